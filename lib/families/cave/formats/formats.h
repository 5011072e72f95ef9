/* A cave's keys in a pack, its line file, and its picture. */
#ifndef CAVE_FORMATS_FORMATS_H
#define CAVE_FORMATS_FORMATS_H

#include "families/cave/puzzle.h"
#include "family/format.h"

enum {
    CAVE_READ_FLOOR,
    CAVE_READ_SOURCE,
    CAVE_READ_GRAINS,
    CAVE_READ_OPTION_COUNT,
};

extern const option cave_read_options[CAVE_READ_OPTION_COUNT];
extern const char *const cave_keys[];
extern const level_format cave_line_format;
extern const level_format cave_drawing_format;

/* With no rock, and every key at its default. NULL if memory ran out. */
cave *cave_new(arena *memory);

/* Applies the read options, checks the limits, and makes `level` the draft's puzzle. */
lvl_status cave_finish_reading(cave *level, const option_value *flags, level_draft *draft);

/* Refuses a level that has more than rock, for the format called `format`. */
lvl_status cave_check_is_bare(const level_content *content, const char *format, bool shows_source,
                              lvl_diagnostics *problems);

lvl_status cave_read(const doc_node *node, level_draft *draft);
void cave_write(const void *puzzle, doc_writer *writer);
void cave_write_data(const void *puzzle, const solution *answer, doc_writer *writer);

#endif
