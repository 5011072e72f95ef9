#include "families/pipes/generator/squares.h"

#include <string.h>

static bool place_square(pipes_board *board, int32_t corner, pipes_mark kind) {
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(board, corner, cells);
    for (size_t i = 0; i < PIPES_SQUARE_CELLS; i++) {
        if (board->marks[cells[i]] & PIPES_IN_SQUARE)
            return false;
    }
    for (size_t i = 0; i < PIPES_SQUARE_CELLS; i++)
        board->marks[cells[i]] = PIPES_IN_SQUARE;
    board->marks[corner] |= (uint8_t)kind;
    return true;
}

/* Tries the first `count` corners of the sketch's list, in random order. */
static bool place_among(pipes_sketch *sketch, size_t count) {
    const pipes_plan *plan = sketch->plan;
    const int32_t wanted = plan->bigs + plan->blocks;
    int32_t placed = 0;
    for (size_t i = 0; i < count && placed < wanted; i++) {
        const int32_t corner = pipes_draw_from(sketch->random, sketch->list, i, count);
        placed +=
            place_square(sketch->board, corner, placed < plan->bigs ? PIPES_BIG : PIPES_BLOCK);
    }
    return placed == wanted;
}

/* Whether the four cells may be joined in any way, and none has to be. */
static bool has_room(const pipes_sketch *sketch, int32_t corner) {
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(sketch->board, corner, cells);
    for (unsigned i = 0; i < PIPES_SQUARE_CELLS; i++) {
        const unsigned onward = (PIPES_EAST + i) % PIPES_SQUARE_CELLS;
        if (!pipes_opens(sketch->ground->usable[cells[i]], onward) ||
            pipes_required_sides(sketch->ground, cells[i]) != 0)
            return false;
    }
    return true;
}

static size_t list_corners(pipes_sketch *sketch, int32_t left, int32_t top, int32_t stride) {
    const pipes_board *board = sketch->board;
    size_t count = 0;
    for (int32_t y = top; y + 1 < board->height; y += stride) {
        for (int32_t x = left; x + 1 < board->width; x += stride) {
            sketch->list[count] = y * board->width + x;
            count += !sketch->ground->is_outlined || has_room(sketch, sketch->list[count]);
        }
    }
    return count;
}

bool pipes_place_squares(pipes_sketch *sketch) {
    const pipes_board *board = sketch->board;
    if (sketch->plan->bigs + sketch->plan->blocks == 0 ||
        place_among(sketch, list_corners(sketch, 0, 0, 1)))
        return true;
    /* Too many to scatter. In rows and columns, a whole board has room for all of the plan. */
    memset(board->marks, 0, (size_t)pipes_cell_count(board));
    const int32_t left = rng_between(sketch->random, 0, board->width % 2);
    const int32_t top = rng_between(sketch->random, 0, board->height % 2);
    return place_among(sketch, list_corners(sketch, left, top, 2));
}

bool pipes_is_inside_square(const pipes_sketch *sketch, pipes_side side, unsigned kinds) {
    const pipes_board *board = sketch->board;
    const int32_t next = pipes_step(sketch->lattice, side.cell, side.direction);
    if (!(board->marks[side.cell] & board->marks[next] & PIPES_IN_SQUARE))
        return false;
    const int32_t corner = pipes_corner_of(board, side.cell);
    return board->marks[corner] & kinds && corner == pipes_corner_of(board, next);
}
