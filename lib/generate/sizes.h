/* Sections that climb through sizes. */
#ifndef GENERATE_SIZES_H
#define GENERATE_SIZES_H

#include "doc/option.h"

/* Starts as {0}, for a section of one size. */
typedef struct size_steps {
    const option *row;
    option_value *items;
    uint32_t count;
} size_steps;

/* Whether `node` is a list of sizes or a range, "5x5..9x9", and not one size. */
bool sizes_are_several(const option *row, const doc_node *node);

lvl_status sizes_read(size_steps *sizes, const option *row, const doc_node *node, arena *memory,
                      lvl_diagnostics *problems);
void sizes_write(const size_steps *sizes, doc_writer *writer);

/* The index of the size of level `number` (from 1) of `count`. The sizes get even shares, and the
 * last level has the last size. */
uint32_t sizes_step(const size_steps *sizes, uint32_t number, uint32_t count);

#endif
