#include "crosscheck/pipes_facings.h"

#include <string.h>

/* The top left cell of the square that holds `cell`. Squares never reach past the last column, so
 * a step back into the row above finds no corner. */
static int32_t corner_of(const pipes_board *board, int32_t cell) {
    const int32_t corners[] = {cell, cell - 1, cell - board->width, cell - board->width - 1};
    for (size_t i = 0; i < PIPES_SQUARE_CELLS; i++)
        if (corners[i] >= 0 && board->marks[corners[i]] & (PIPES_BIG | PIPES_BLOCK))
            return corners[i];
    return PIPES_NO_CELL;
}

pipes_facings pipes_facings_at(const pipes_board *board, int32_t cell) {
    pipes_facings ways = {.cells = {cell}, .cell_count = 1, .count = 1};
    const int32_t corner = corner_of(board, cell);
    if (corner != PIPES_NO_CELL) {
        pipes_square_cells(board, corner, ways.cells);
        ways.cell_count = PIPES_SQUARE_CELLS;
    }
    for (size_t i = 0; i < ways.cell_count; i++)
        ways.pieces[0][i] = pipes_piece_at(board, board->pieces, ways.cells[i]);
    if (board->marks[cell] & PIPES_LOCKED)
        return ways;

    for (; ways.count < pipes_side_count(board, cell); ways.count++) {
        const pipes_piece *before = ways.pieces[ways.count - 1];
        pipes_piece *after = ways.pieces[ways.count];
        for (size_t i = 0; i < ways.cell_count; i++)
            after[(i + 1) % ways.cell_count] = pipes_turn_piece(board, cell, before[i]);
        if (memcmp(after, ways.pieces[0], ways.cell_count * sizeof *after) == 0)
            break;
    }
    return ways;
}

unsigned pipes_arms_of(uint8_t piece) {
    unsigned arms = 0;
    for (; piece != 0; piece >>= 1)
        arms += piece & 1U;
    return arms;
}
