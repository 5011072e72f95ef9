/* The ways in which a pipes piece, or a square of four, may face. */
#ifndef CROSSCHECK_PIPES_FACINGS_H
#define CROSSCHECK_PIPES_FACINGS_H

#include "families/pipes/puzzle.h"

/* The cells that turn as one, and what they hold after each turn that makes a difference. */
typedef struct pipes_facings {
    int32_t cells[PIPES_SQUARE_CELLS]; /* clockwise from the top left */
    size_t cell_count;
    pipes_piece pieces[PIPES_MAX_DIRECTIONS][PIPES_SQUARE_CELLS];
    size_t count;
} pipes_facings;

pipes_facings pipes_facings_at(const pipes_board *board, int32_t cell);

unsigned pipes_arms_of(uint8_t piece);

#endif
