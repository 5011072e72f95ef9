#include "families/pipes/formats/validity.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <string.h>

const pipes_list pipes_lists[PIPES_LIST_COUNT] = {
    [PIPES_LIST_SOURCES] = {"sources", "pump", 0, PIPES_PUMP},
    [PIPES_LIST_DRAINS] = {"drains", "drain", 0, PIPES_DRAIN},
    [PIPES_LIST_LOCKED] = {"locked", "lock", 'l', PIPES_LOCKED},
    [PIPES_LIST_WALLS] = {"walls", "wall", 'w', PIPES_WALLED},
    [PIPES_LIST_BIGS] = {"bigs", "big piece", 'b', PIPES_BIG},
    [PIPES_LIST_BLOCKS] = {"blocks", "block", 'k', PIPES_BLOCK},
};

static int32_t numbers_per_cell(const pipes_board *board, pipes_list_name list) {
    if (list != PIPES_LIST_WALLS)
        return 1;
    return board->grid == PIPES_SQUARE ? 2 : PIPES_MAX_DIRECTIONS;
}

pipes_side pipes_wall_of_number(const pipes_board *board, int32_t number) {
    if (board->grid == PIPES_SQUARE)
        return (pipes_side){number / 2, number % 2 ? PIPES_SOUTH : PIPES_EAST};
    return (pipes_side){number / PIPES_MAX_DIRECTIONS, (uint8_t)(number % PIPES_MAX_DIRECTIONS)};
}

/* A wall is listed with just one of its two cells. */
static bool lists_wall(const pipes_board *board, int32_t number) {
    const pipes_side wall = pipes_wall_of_number(board, number);
    return pipes_opens(pipes_walls_of(board, wall.cell), wall.direction) &&
           (board->grid == PIPES_SQUARE ||
            pipes_owns_side(pipes_tiling_of(board), pipes_address_of(board, wall.cell).tile,
                            wall.direction));
}

bool pipes_list_next(const pipes_board *board, pipes_list_name list, int32_t *number) {
    const int32_t each = numbers_per_cell(board, list);
    const int32_t cells = pipes_cell_count(board);
    const int32_t first = *number + 1;
    for (int32_t cell = first / each; cell < cells; cell++) {
        if (!(board->marks[cell] & pipes_lists[list].marks))
            continue;
        for (*number = MAX(first, cell * each); *number < (cell + 1) * each; ++*number)
            if (list != PIPES_LIST_WALLS || lists_wall(board, *number))
                return true;
    }
    return false;
}

lvl_status pipes_check_extent(const pipes_board *model, position at, lvl_diagnostics *problems) {
    const char *units = pipes_tiling_of(model)->tile_count > 1 ? "units" : "cells";
    const int32_t shortest = MIN(model->width, model->height);
    if (MAX(model->width, model->height) > PIPES_MAX_SIDE)
        return report_error(problems, at, "limit", "a pipes board's side is limited to %d %s",
                            PIPES_MAX_SIDE, units);
    if (pipes_cell_count(model) > PIPES_MAX_CELLS)
        return report_error(problems, at, "limit", "a pipes board is limited to %d cells",
                            PIPES_MAX_CELLS);
    if (shortest < 1)
        return report_error(problems, at, "pipes-size", "a side cannot be 0");
    if (shortest < pipes_least_side(model))
        return report_error(problems, at, "pipes-size",
                            "each side of a board that wraps needs at least %" PRId32 " %s",
                            pipes_least_side(model), units);
    if (pipes_cell_count(model) < 2)
        return report_error(problems, at, "pipes-size", "a board needs at least 2 cells");
    return LVL_OK;
}

lvl_status pipes_check_size(int64_t width, int64_t height, bool wrap, position at,
                            lvl_diagnostics *problems) {
    const pipes_board model = {.width = (int32_t)MIN(width, INT32_MAX),
                               .height = (int32_t)MIN(height, INT32_MAX),
                               .wrap = wrap};
    return pipes_check_extent(&model, at, problems);
}

lvl_status pipes_check_leaks(const pipes_board *model, position at, lvl_diagnostics *problems) {
    if (!model->leaks || model->kind == PIPES_DRAINS)
        return LVL_OK;
    return report_error(problems, at, "pipes-leaks", "only a board of kind drains may have leaks");
}

lvl_status pipes_check_piece(const pipes_board *model, pipes_piece piece, position at,
                             lvl_diagnostics *problems) {
    if (!pipes_is_split(piece) || (model->kind != PIPES_LOOPS && !model->leaks))
        return LVL_OK;
    return report_error(problems, at, "pipes-channels",
                        "a board %s has no piece with several channels",
                        model->leaks ? "with leaks" : "of loops, which holds no water,");
}

static bool is_split(const pipes_board *board, int32_t cell) {
    return pipes_is_split(pipes_piece_at(board, board->pieces, cell));
}

/* Each of these finds the words that complete "the lock at (3, 4) ...", or NULL if all is well. */

static const char *piece_mark_fault(const pipes_board *board, int32_t cell, uint8_t mark) {
    if (board->pieces[cell] == 0)
        return "is on blank ground";
    if (board->kind == PIPES_LOOPS && mark != PIPES_LOCKED)
        return "is not allowed, since a board of loops has no pump or drain";
    const unsigned ends = (board->marks[cell] | mark) & (PIPES_PUMP | PIPES_DRAIN);
    if (ends == (PIPES_PUMP | PIPES_DRAIN))
        return "makes one cell both a pump and a drain";
    if (mark != PIPES_LOCKED && is_split(board, cell))
        return "is on a piece with several channels";
    if (board->kind == PIPES_INLET_OUTLET && mark != PIPES_LOCKED &&
        bit_count(board->pieces[cell]) != 1)
        return "must be on a piece with one arm, since the board is inlet-outlet";
    return NULL;
}

static const char *wall_fault(const pipes_board *board, pipes_side wall) {
    const int32_t next = pipes_neighbour(board, wall.cell, wall.direction);
    if (pipes_opens(pipes_walls_of(board, wall.cell), wall.direction))
        return "is listed twice";
    if (next == PIPES_NO_CELL)
        return "is on the rim of a board that does not wrap";
    if (pipes_corner_of(board, wall.cell) == pipes_corner_of(board, next))
        return "is inside a square";
    return NULL;
}

static const char *square_fault(const pipes_board *board, int32_t corner, uint8_t mark) {
    if (board->kind != PIPES_NETWORK)
        return "is not allowed, since only networks have squares";
    if (corner % board->width == board->width - 1 || corner / board->width == board->height - 1)
        return "crosses the board's edge";
    /* Going clockwise round the square, the way on from cell i is direction i + 1. */
    int32_t cells[4];
    pipes_square_cells(board, corner, cells);
    for (unsigned i = 0; i < 4; i++) {
        const uint8_t marks = board->marks[cells[i]];
        if (marks & PIPES_IN_SQUARE)
            return "overlaps another square";
        if (marks & (PIPES_PUMP | PIPES_DRAIN | PIPES_LOCKED))
            return "holds a pump, drain or lock";
        if (is_split(board, cells[i]))
            return "holds a piece with several channels";
        if (pipes_opens(pipes_walls_of(board, cells[i]), (i + 1) % 4))
            return "has a wall inside it";
    }
    for (unsigned i = 0; i < 4 && mark == PIPES_BIG; i++)
        if (pipes_opens(board->pieces[cells[i]], (i + 1) % 4) !=
            pipes_opens(board->pieces[cells[(i + 1) % 4]], (i + 3) % 4))
            return "has a cell that opens toward another which does not open back";
    return NULL;
}

static const char *mark_fault(const pipes_board *board, int32_t cell, uint8_t mark) {
    if (board->marks[cell] & mark)
        return "is listed twice";
    if (mark & (PIPES_PUMP | PIPES_DRAIN | PIPES_LOCKED))
        return piece_mark_fault(board, cell, mark);
    if (board->grid != PIPES_SQUARE)
        return "is not allowed, since only the square grid has squares";
    return square_fault(board, cell, mark);
}

static lvl_status refuse_mark(const pipes_board *board, pipes_list_name list, int32_t cell,
                              const char *fault, position at, lvl_diagnostics *problems) {
    return report_error(problems, at, "pipes-mark", "the %s at " PIPES_CELL_FORMAT " %s",
                        pipes_lists[list].noun, PIPES_CELL_PLACE(board, cell), fault);
}

lvl_status pipes_add_checked_wall(pipes_board *board, pipes_side wall, position at,
                                  lvl_diagnostics *problems) {
    const char *fault = wall_fault(board, wall);
    if (fault)
        return refuse_mark(board, PIPES_LIST_WALLS, wall.cell, fault, at, problems);
    pipes_set_wall(board, wall.cell, wall.direction, true);
    return LVL_OK;
}

lvl_status pipes_add_mark(pipes_board *board, pipes_list_name list, int64_t number, position at,
                          lvl_diagnostics *problems) {
    const int32_t limit = pipes_cell_count(board) * numbers_per_cell(board, list);
    if (number < 0 || number >= limit)
        return report_error(problems, at, "pipes-mark",
                            "this %s is off the board: its number must be from 0 to %" PRId32,
                            pipes_lists[list].noun, limit - 1);
    if (list == PIPES_LIST_WALLS)
        return pipes_add_checked_wall(board, pipes_wall_of_number(board, (int32_t)number), at,
                                      problems);
    const int32_t cell = (int32_t)number;
    const uint8_t mark = pipes_lists[list].marks;
    const char *fault = mark_fault(board, cell, mark);
    if (fault)
        return refuse_mark(board, list, cell, fault, at, problems);
    board->marks[cell] |= mark;
    if (mark & (PIPES_BIG | PIPES_BLOCK)) {
        int32_t cells[4];
        pipes_square_cells(board, cell, cells);
        for (size_t i = 0; i < 4; i++)
            board->marks[cells[i]] |= PIPES_IN_SQUARE;
    }
    return LVL_OK;
}

lvl_status pipes_check_ends(const pipes_board *board, position at, lvl_diagnostics *problems) {
    if (board->kind == PIPES_LOOPS)
        return LVL_OK;
    const int32_t pumps = pipes_count_marked(board, PIPES_PUMP);
    if (pumps == 0)
        return report_error(problems, at, "pipes-ends", "the board has no pump");
    if (board->kind == PIPES_NETWORK)
        return LVL_OK;
    const int32_t drains = pipes_count_marked(board, PIPES_DRAIN);
    if (board->kind == PIPES_INLET_OUTLET && (pumps != 1 || drains != 1))
        return report_error(problems, at, "pipes-ends",
                            "an inlet-outlet board has one pump and one drain, not %" PRId32
                            " and %" PRId32,
                            pumps, drains);
    if (drains == 0)
        report_warning(problems, at, "no-drain", "the board is of kind drains, but has no drain");
    return LVL_OK;
}

lvl_status pipes_checked_copy(const pipes_board *board, arena *memory, pipes_board **copy,
                              lvl_diagnostics *problems) {
    TRY(pipes_check_extent(board, NOWHERE, problems));
    TRY(pipes_check_leaks(board, NOWHERE, problems));
    for (int32_t cell = 0; board->has_channels && cell < pipes_cell_count(board); cell++)
        TRY(pipes_check_piece(board, pipes_piece_at(board, board->pieces, cell), NOWHERE,
                              problems));
    *copy = pipes_blank_board(memory, board);
    if (!*copy)
        return LVL_ERROR_MEMORY;
    memcpy((*copy)->pieces, board->pieces, pipes_pieces_size(board));
    for (pipes_list_name list = 0; list < PIPES_LIST_COUNT; list++)
        for (int32_t number = -1; pipes_list_next(board, list, &number);)
            TRY(pipes_add_mark(*copy, list, number, NOWHERE, problems));
    return pipes_check_ends(*copy, NOWHERE, problems);
}
