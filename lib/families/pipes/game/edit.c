#include "families/pipes/game/edit.h"

#include "families/pipes/formats/validity.h"

const char pipes_edit_help[] =
    "arrows move  space turns  s shape  1-8 arm  0 blank  p pump  d drain  l lock  "
    "| _ / \\ walls  b big piece  k block  r wrap  t kind";

static uint8_t least_facing(const pipes_board *board, int32_t cell, uint8_t piece) {
    uint8_t least = piece;
    for (uint8_t turned = pipes_turn(board, cell, piece); turned != piece;
         turned = pipes_turn(board, cell, turned))
        if (turned < least)
            least = turned;
    return least;
}

static uint8_t next_shape(const pipes_board *board, int32_t cell, uint8_t piece) {
    const unsigned count = 1U << pipes_side_count(board, cell);
    for (unsigned next = least_facing(board, cell, piece) + 1U; next < count; next++)
        if (least_facing(board, cell, (uint8_t)next) == next)
            return (uint8_t)next;
    return 1;
}

static void set_piece(pipes_board *board, int32_t cell, unsigned piece) {
    board->pieces[cell] = (uint8_t)piece;
    if (piece == 0)
        board->marks[cell] &= (uint8_t) ~(PIPES_PUMP | PIPES_DRAIN | PIPES_LOCKED);
}

static lvl_status toggle_mark(pipes_board *board, pipes_list_name list, int32_t cell,
                              pipes_mark mark, lvl_diagnostics *problems) {
    if (board->marks[cell] & mark) {
        board->marks[cell] &= (uint8_t)~mark;
        return LVL_OK;
    }
    return pipes_add_mark(board, list, cell, NOWHERE, problems);
}

/* The side that faces most nearly that way. */
static uint8_t side_facing(const pipes_tile *tile, point way) {
    uint8_t best = 0;
    double furthest = 0;
    for (uint8_t side = 0; side < tile->side_count; side++) {
        const pipes_point middle = pipes_side_middle(tile, side);
        if (middle.x * way.x + middle.y * way.y > furthest) {
            furthest = middle.x * way.x + middle.y * way.y;
            best = side;
        }
    }
    return best;
}

static lvl_status toggle_wall(pipes_board *board, int32_t cell, point way,
                              lvl_diagnostics *problems) {
    const pipes_side wall = {cell, side_facing(pipes_tile_of(board, cell), way)};
    if (!pipes_opens(pipes_walls_of(board, wall.cell), wall.direction))
        return pipes_add_checked_wall(board, wall, NOWHERE, problems);
    pipes_set_wall(board, wall.cell, wall.direction, false);
    return LVL_OK;
}

static lvl_status toggle_square(pipes_board *board, pipes_list_name list, int32_t cell,
                                lvl_diagnostics *problems) {
    if (!(board->marks[cell] & PIPES_IN_SQUARE))
        return pipes_add_mark(board, list, cell, NOWHERE, problems);
    int32_t cells[4];
    pipes_square_cells(board, pipes_corner_of(board, cell), cells);
    for (size_t i = 0; i < 4; i++)
        board->marks[cells[i]] &= (uint8_t) ~(PIPES_BIG | PIPES_BLOCK | PIPES_IN_SQUARE);
    return LVL_OK;
}

/* Loops come up only for a board that has no pump. */
static pipes_kind next_kind(const pipes_board *board) {
    const pipes_kind last =
        pipes_marks_in_use(board) & PIPES_PUMP ? PIPES_INLET_OUTLET : PIPES_LOOPS;
    return board->kind >= last ? PIPES_NETWORK : board->kind + 1;
}

lvl_status pipes_edit(pipes_board *board, int32_t cell, uint32_t key, bool *changed,
                      lvl_diagnostics *problems) {
    *changed = true;
    if (key >= '1' && key < '1' + pipes_side_count(board, cell)) {
        set_piece(board, cell, board->pieces[cell] ^ 1U << (key - '1'));
        return LVL_OK;
    }
    switch (key) {
    case '0':
        set_piece(board, cell, 0);
        return LVL_OK;
    case 's':
        set_piece(board, cell, next_shape(board, cell, board->pieces[cell]));
        return LVL_OK;
    case 'p':
        return toggle_mark(board, PIPES_LIST_SOURCES, cell, PIPES_PUMP, problems);
    case 'd':
        return toggle_mark(board, PIPES_LIST_DRAINS, cell, PIPES_DRAIN, problems);
    case 'l':
        return toggle_mark(board, PIPES_LIST_LOCKED, cell, PIPES_LOCKED, problems);
    case '|':
        return toggle_wall(board, cell, (point){1, 0}, problems);
    case '_':
        return toggle_wall(board, cell, (point){0, 1}, problems);
    case '/':
        return toggle_wall(board, cell, (point){1, 1}, problems);
    case '\\':
        return toggle_wall(board, cell, (point){-1, 1}, problems);
    case 'b':
        return toggle_square(board, PIPES_LIST_BIGS, cell, problems);
    case 'k':
        return toggle_square(board, PIPES_LIST_BLOCKS, cell, problems);
    case 'r':
        board->wrap = !board->wrap;
        return LVL_OK;
    case 't':
        board->kind = next_kind(board);
        return LVL_OK;
    default:
        *changed = false;
        return LVL_OK;
    }
}
