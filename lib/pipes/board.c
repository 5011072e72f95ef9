#include "pipes/board.h"

typedef struct step {
    int8_t x;
    int8_t y;
} step;

enum {
    NORTH,
    EAST,
    SOUTH,
    WEST,
};

static const step square_steps[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* From an even row, then from an odd one, which sits half a cell to the right. */
static const step hex_steps[2][6] = {
    {{1, 0}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}},
    {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {0, 1}, {1, 1}},
};

static step hex_step(const pipes_board *board, int32_t y, unsigned direction) {
    const step inside = hex_steps[y % 2][direction];
    /* Whatever the height, the seam joins the top row as an odd one to the bottom as an even one.
     */
    if (y + inside.y < 0)
        return hex_steps[1][direction];
    if (y + inside.y >= board->height)
        return hex_steps[0][direction];
    return inside;
}

int32_t pipes_neighbour(const pipes_board *board, int32_t cell, unsigned direction) {
    const int32_t row = cell / board->width;
    const step move =
        board->grid == PIPES_HEX ? hex_step(board, row, direction) : square_steps[direction];
    const int32_t x = cell % board->width + move.x;
    const int32_t y = row + move.y;
    if (x >= 0 && x < board->width && y >= 0 && y < board->height)
        return y * board->width + x;
    if (!board->wrap)
        return PIPES_NO_CELL;
    return (y + board->height) % board->height * board->width + (x + board->width) % board->width;
}

int32_t pipes_reachable_neighbour(const pipes_board *board, int32_t cell, unsigned direction) {
    const int32_t next = pipes_neighbour(board, cell, direction);
    if (next == PIPES_NO_CELL || board->grid == PIPES_HEX)
        return next;
    const int32_t owner = direction == EAST || direction == SOUTH ? cell : next;
    const pipes_mark wall =
        direction == EAST || direction == WEST ? PIPES_WALL_EAST : PIPES_WALL_SOUTH;
    return board->marks[owner] & wall ? PIPES_NO_CELL : next;
}

void pipes_square_cells(const pipes_board *board, int32_t corner, int32_t cells[4]) {
    cells[0] = corner;
    cells[1] = corner + 1;
    cells[2] = corner + board->width + 1;
    cells[3] = corner + board->width;
}

void pipes_turn_square(const pipes_board *board, int32_t corner, uint8_t *pieces) {
    int32_t cells[4];
    pipes_square_cells(board, corner, cells);
    uint8_t arriving = pieces[cells[3]];
    for (size_t i = 0; i < 4; i++) {
        const uint8_t leaving = pieces[cells[i]];
        pieces[cells[i]] = pipes_turn(PIPES_SQUARE, arriving);
        arriving = leaving;
    }
}
