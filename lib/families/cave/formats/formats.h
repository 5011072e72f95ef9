/* A cave's keys in a pack, and its line file. */
#ifndef CAVE_FORMATS_FORMATS_H
#define CAVE_FORMATS_FORMATS_H

#include "families/cave/puzzle.h"

enum {
    CAVE_READ_FLOOR,
    CAVE_READ_SOURCE,
    CAVE_READ_GRAINS,
    CAVE_READ_OPTION_COUNT,
};

extern const option cave_read_options[CAVE_READ_OPTION_COUNT];
extern const char *const cave_keys[];
extern const level_format cave_line_format;

/* The hooks of these names. */
lvl_status cave_read(const doc_node *node, level_draft *draft);
void cave_write(const void *puzzle, doc_writer *writer);

#endif
