#include "families/pipes/formats/validity.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <string.h>

const pipes_list pipes_lists[PIPES_LIST_COUNT] = {
    [PIPES_LIST_SOURCES] = {"sources", "pump", 0, PIPES_PUMP},
    [PIPES_LIST_DRAINS] = {"drains", "drain", 0, PIPES_DRAIN},
    [PIPES_LIST_LOCKED] = {"locked", "lock", 'l', PIPES_LOCKED},
    [PIPES_LIST_WALLS] = {"walls", "wall", 'w', PIPES_ANY_WALL},
    [PIPES_LIST_BIGS] = {"bigs", "big piece", 'b', PIPES_BIG},
    [PIPES_LIST_BLOCKS] = {"blocks", "block", 'k', PIPES_BLOCK},
};

static int32_t list_limit(const pipes_board *board, pipes_list_name list) {
    return pipes_cell_count(board) * (list == PIPES_LIST_WALLS ? 2 : 1);
}

static int32_t member_cell(pipes_list_name list, int32_t number) {
    return list == PIPES_LIST_WALLS ? number / 2 : number;
}

static uint8_t member_mark(pipes_list_name list, int32_t number) {
    if (list == PIPES_LIST_WALLS)
        return number % 2 ? PIPES_WALL_SOUTH : PIPES_WALL_EAST;
    return pipes_lists[list].marks;
}

bool pipes_list_next(const pipes_board *board, pipes_list_name list, int32_t *number) {
    const int32_t limit = list_limit(board, list);
    for (int32_t next = *number + 1; next < limit; next++) {
        if (board->marks[member_cell(list, next)] & member_mark(list, next)) {
            *number = next;
            return true;
        }
    }
    return false;
}

lvl_status pipes_check_size(int64_t width, int64_t height, bool wrap, position at,
                            lvl_diagnostics *problems) {
    if (MAX(width, height) > PIPES_MAX_SIDE)
        return report_error(problems, at, "limit", "a pipes board's side is limited to %d cells",
                            PIPES_MAX_SIDE);
    if (wrap && MIN(width, height) < 3)
        return report_error(problems, at, "pipes-size",
                            "each side of a board that wraps needs at least 3 cells");
    if (MIN(width, height) < 2)
        return report_error(problems, at, "pipes-size", "each side needs at least 2 cells");
    return LVL_OK;
}

/* Each of these finds the words that complete "the lock at (3, 4) ...", or NULL if all is well. */

static const char *piece_mark_fault(const pipes_board *board, int32_t cell, uint8_t mark) {
    if (board->pieces[cell] == 0)
        return "is on blank ground";
    const unsigned ends = (board->marks[cell] | mark) & (PIPES_PUMP | PIPES_DRAIN);
    if (ends == (PIPES_PUMP | PIPES_DRAIN))
        return "makes one cell both a pump and a drain";
    if (board->kind == PIPES_INLET_OUTLET && mark != PIPES_LOCKED &&
        bit_count(board->pieces[cell]) != 1)
        return "must be on a piece with one arm, since the board is inlet-outlet";
    return NULL;
}

static const char *wall_fault(const pipes_board *board, int32_t cell, uint8_t mark) {
    const bool on_rim = mark == PIPES_WALL_EAST ? cell % board->width == board->width - 1
                                                : cell / board->width == board->height - 1;
    return on_rim && !board->wrap ? "is on the rim of a board that does not wrap" : NULL;
}

static const char *square_fault(const pipes_board *board, int32_t corner, uint8_t mark) {
    if (board->kind != PIPES_NETWORK)
        return "is not allowed, since only networks have squares";
    if (corner % board->width == board->width - 1 || corner / board->width == board->height - 1)
        return "crosses the board's edge";
    static const uint8_t inner_walls[4] = {PIPES_ANY_WALL, PIPES_WALL_SOUTH, 0, PIPES_WALL_EAST};
    int32_t cells[4];
    pipes_square_cells(board, corner, cells);
    for (unsigned i = 0; i < 4; i++) {
        const uint8_t marks = board->marks[cells[i]];
        if (marks & PIPES_IN_SQUARE)
            return "overlaps another square";
        if (marks & (PIPES_PUMP | PIPES_DRAIN | PIPES_LOCKED))
            return "holds a pump, drain or lock";
        if (marks & inner_walls[i])
            return "has a wall inside it";
    }
    /* Going clockwise round the square, the way on from cell i is direction i + 1. */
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
    if (board->grid == PIPES_HEX)
        return "is not allowed on a hex grid";
    return mark & PIPES_ANY_WALL ? wall_fault(board, cell, mark) : square_fault(board, cell, mark);
}

lvl_status pipes_add_mark(pipes_board *board, pipes_list_name list, int64_t number, position at,
                          lvl_diagnostics *problems) {
    const char *noun = pipes_lists[list].noun;
    if (number < 0 || number >= list_limit(board, list))
        return report_error(problems, at, "pipes-mark",
                            "this %s is off the board: its number must be from 0 to %" PRId32, noun,
                            list_limit(board, list) - 1);
    const int32_t cell = member_cell(list, (int32_t)number);
    const uint8_t mark = member_mark(list, (int32_t)number);
    const char *fault = mark_fault(board, cell, mark);
    if (fault)
        return report_error(problems, at, "pipes-mark", "the %s at " PIPES_CELL_FORMAT " %s", noun,
                            PIPES_CELL_PLACE(board, cell), fault);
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
    TRY(pipes_check_size(board->width, board->height, board->wrap, NOWHERE, problems));
    *copy = pipes_blank_board(memory, board);
    if (!*copy)
        return LVL_ERROR_MEMORY;
    memcpy((*copy)->pieces, board->pieces, (size_t)pipes_cell_count(board));
    for (pipes_list_name list = 0; list < PIPES_LIST_COUNT; list++)
        for (int32_t number = -1; pipes_list_next(board, list, &number);)
            TRY(pipes_add_mark(*copy, list, number, NOWHERE, problems));
    return pipes_check_ends(*copy, NOWHERE, problems);
}
