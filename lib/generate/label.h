/* Patterns for ids, titles and meta, in which {n} and the like stand for facts of a level. */
#ifndef GENERATE_LABEL_H
#define GENERATE_LABEL_H

#include "pack/level.h"

/* Since 1 January 1970. */
typedef int32_t day_number;

/* What a section says about its levels. Each pattern may be NULL. */
typedef struct labels {
    const char *name; /* of the section; NULL for a request */
    const char *id;
    const char *title;
    const doc_node *meta; /* each text in it is a pattern */
    bool has_dates;
    day_number first_date;
} labels;

/* Reads `name`, `id`, `title`, `meta` and `first-date` from among the keys of a section. */
lvl_status labels_read(labels *names, const doc_node *map, uint32_t count,
                       lvl_diagnostics *problems);
void labels_write(const labels *names, doc_writer *writer);

/* Refuses a pattern that has an unknown placeholder, or would give `count` levels one id. */
lvl_status labels_check_id(const labels *names, uint32_t count, position at,
                           lvl_diagnostics *problems);

/* For level `number`, from 1. `level` may be NULL for the pattern of an id. */
void label_expand(buffer *out, const char *pattern_text, const labels *names, uint32_t number,
                  const lvl_level *level);

/* The same in the level's memory. NULL if that ran out. */
const char *label_text(const char *pattern_text, const labels *names, uint32_t number,
                       lvl_level *level);

/* Gives the level its title, unless it has one, and the keys of the meta that it lacks. */
lvl_status labels_apply(const labels *names, uint32_t number, lvl_level *level);

#endif
