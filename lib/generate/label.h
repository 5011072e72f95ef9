/* Patterns for ids, titles, worlds, intros and meta, in which {n} and the like stand for facts of a
 * level. */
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
    const char *world;
    const char *intro;
    const doc_node *meta; /* each text in it is a pattern */
    bool has_dates;
    day_number first_date;
} labels;

/* The keys that labels_read takes from a section. */
#define LABEL_KEYS "name", "id", "title", "world", "intro", "meta", "first-date"

lvl_status labels_read(labels *names, const doc_node *map, uint32_t count,
                       lvl_diagnostics *problems);
void labels_write(const labels *names, doc_writer *writer);

/* Refuses a pattern that has an unknown placeholder, or would give `count` levels one id. */
lvl_status labels_check_id(const labels *names, uint32_t count, position at,
                           lvl_diagnostics *problems);

/* Whether any of the patterns has {par}. */
bool labels_use_par(const labels *names);

/* The id of level `number`, from 1. */
void labels_append_id(buffer *out, const char *pattern_text, const labels *names, uint32_t number);

/* Gives the level each of the words that it lacks: its title, world, intro and keys of meta. */
lvl_status labels_apply(const labels *names, uint32_t number, lvl_level *level);

#endif
