/* Shapes for a board, by name or from rows of text, stretched over any grid. */
#ifndef PIPES_GENERATOR_OUTLINE_H
#define PIPES_GENERATOR_OUTLINE_H

#include "doc/option.h"
#include "families/pipes/generator/ground.h"

/* NULL-terminated. */
extern const char *const pipes_shape_names[];

/* The option's `check`. */
lvl_status pipes_check_shape_rows(const doc_node *rows, lvl_diagnostics *problems);

typedef struct pipes_outline {
    unsigned name; /* an index of pipes_shape_names, unless it has `inside` */
    bool *inside;  /* by character, row after row */
    int32_t columns;
    int32_t rows;
} pipes_outline;

/* Text is padded to `least_side` with what is outside. */
lvl_status pipes_outline_init(pipes_outline *outline, const option_value *value, size_t least_side,
                              arena *memory);

/* For an outline of text: sizes the board so that a character is a unit across, and the outline
 * keeps its proportions. */
void pipes_outline_size_board(const pipes_outline *outline, pipes_board *board);

/* Bars all that lies outside. */
lvl_status pipes_outline_apply(const pipes_outline *outline, const pipes_board *board,
                               pipes_ground *ground, arena *memory, lvl_diagnostics *problems);

#endif
