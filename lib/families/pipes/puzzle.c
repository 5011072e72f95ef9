#include "families/pipes/puzzle.h"

#include <string.h>

typedef struct step {
    int8_t x;
    int8_t y;
} step;

static const step square_steps[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* From an even row, then from an odd one, which sits half a cell to the right. */
static const step hex_steps[2][6] = {
    {{1, 0}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}},
    {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {0, 1}, {1, 1}},
};

pipes_board *pipes_blank_board(arena *memory, const pipes_board *model) {
    const size_t count = (size_t)pipes_cell_count(model);
    pipes_board *board = ARENA_NEW(memory, pipes_board);
    uint8_t *cells = arena_alloc(memory, count, 2);
    if (!board || !cells)
        return NULL;
    *board = *model;
    board->pieces = cells;
    board->marks = cells + count;
    return board;
}

const char *pipes_direction_name(pipes_grid grid, unsigned direction) {
    static const char *const square[] = {"north", "east", "south", "west"};
    static const char *const hex[] = {"east", "north-east", "north-west",
                                      "west", "south-west", "south-east"};
    return grid == PIPES_HEX ? hex[direction] : square[direction];
}

/* The marks of eight cells at once, with zeros past the last cell. */
static uint64_t eight_marks(const pipes_board *board, int32_t first) {
    const int32_t left = pipes_cell_count(board) - first;
    uint64_t word = 0;
    if (left >= 8)
        memcpy(&word, board->marks + first, 8);
    else
        memcpy(&word, board->marks + first, (size_t)left);
    return word;
}

unsigned pipes_marks_in_use(const pipes_board *board) {
    uint64_t all = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell += 8)
        all |= eight_marks(board, cell);
    for (unsigned half = 32; half >= 8; half /= 2)
        all |= all >> half;
    return all & UINT8_MAX;
}

int32_t pipes_count_marked(const pipes_board *board, unsigned marks) {
    const uint64_t in_each_byte = marks * UINT64_C(0x0101010101010101);
    int32_t count = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell += 8)
        for (uint64_t word = eight_marks(board, cell) & in_each_byte; word; word >>= 8)
            count += (word & UINT8_MAX) != 0;
    return count;
}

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
    const int32_t owner = direction == PIPES_EAST || direction == PIPES_SOUTH ? cell : next;
    const pipes_mark wall =
        direction == PIPES_EAST || direction == PIPES_WEST ? PIPES_WALL_EAST : PIPES_WALL_SOUTH;
    return board->marks[owner] & wall ? PIPES_NO_CELL : next;
}

static void square_neighbours(const pipes_board *board, int32_t cell, int32_t *around) {
    const int32_t width = board->width;
    const int32_t x = cell % width;
    const int32_t last_row = pipes_cell_count(board) - width;
    const bool wrap = board->wrap;
    around[PIPES_NORTH] = cell >= width ? cell - width : wrap ? last_row + x : PIPES_NO_CELL;
    around[PIPES_EAST] = x < width - 1 ? cell + 1 : wrap ? cell - x : PIPES_NO_CELL;
    around[PIPES_SOUTH] = cell < last_row ? cell + width : wrap ? x : PIPES_NO_CELL;
    around[PIPES_WEST] = x > 0 ? cell - 1 : wrap ? cell + width - 1 : PIPES_NO_CELL;
}

static void hex_neighbours(const pipes_board *board, int32_t cell, int32_t *around) {
    const int32_t x = cell % board->width;
    const int32_t y = cell / board->width;
    const bool inland = x > 0 && x < board->width - 1 && y > 0 && y < board->height - 1;
    for (unsigned direction = 0; direction < 6; direction++) {
        const step move = hex_steps[y % 2][direction];
        around[direction] = inland ? cell + move.y * board->width + move.x
                                   : pipes_neighbour(board, cell, direction);
    }
}

void pipes_neighbours(const pipes_board *board, int32_t cell,
                      int32_t around[PIPES_MAX_DIRECTIONS]) {
    if (board->grid == PIPES_HEX)
        hex_neighbours(board, cell, around);
    else
        square_neighbours(board, cell, around);
}

void pipes_reachable_neighbours(const pipes_board *board, int32_t cell,
                                int32_t around[PIPES_MAX_DIRECTIONS]) {
    pipes_neighbours(board, cell, around);
    if (board->grid == PIPES_HEX)
        return;
    if (board->marks[cell] & PIPES_WALL_EAST)
        around[PIPES_EAST] = PIPES_NO_CELL;
    if (board->marks[cell] & PIPES_WALL_SOUTH)
        around[PIPES_SOUTH] = PIPES_NO_CELL;
    if (around[PIPES_WEST] != PIPES_NO_CELL && board->marks[around[PIPES_WEST]] & PIPES_WALL_EAST)
        around[PIPES_WEST] = PIPES_NO_CELL;
    if (around[PIPES_NORTH] != PIPES_NO_CELL &&
        board->marks[around[PIPES_NORTH]] & PIPES_WALL_SOUTH)
        around[PIPES_NORTH] = PIPES_NO_CELL;
}

int32_t pipes_corner_of(const pipes_board *board, int32_t cell) {
    if (!(board->marks[cell] & PIPES_IN_SQUARE))
        return cell;
    /* No square starts in the last column, so a step off the left rim finds none. */
    const int32_t candidates[] = {cell, cell - 1, cell - board->width};
    for (size_t i = 0; i < 3; i++)
        if (candidates[i] >= 0 && board->marks[candidates[i]] & (PIPES_BIG | PIPES_BLOCK))
            return candidates[i];
    return cell - board->width - 1;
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

void pipes_turn_cell(const pipes_board *board, int32_t cell, uint8_t *pieces) {
    if (board->marks[cell] & PIPES_IN_SQUARE)
        pipes_turn_square(board, pipes_corner_of(board, cell), pieces);
    else
        pieces[cell] = pipes_turn(board->grid, pieces[cell]);
}

static int square_turns_between(const pipes_board *board, int32_t corner, const uint8_t *from,
                                const uint8_t *to) {
    int32_t cells[4];
    pipes_square_cells(board, corner, cells);
    uint8_t turned[4] = {from[cells[0]], from[cells[1]], from[cells[2]], from[cells[3]]};
    for (int turns = 0; turns < 4; turns++) {
        bool arrived = true;
        for (int i = 0; i < 4; i++) {
            arrived = arrived && turned[i] == to[cells[(i + turns) % 4]];
            turned[i] = pipes_turn(PIPES_SQUARE, turned[i]);
        }
        if (arrived)
            return turns;
    }
    return -1;
}

int pipes_turns_between(const pipes_board *board, int32_t cell, const uint8_t *from,
                        const uint8_t *to) {
    if (board->marks[cell] & PIPES_IN_SQUARE)
        return square_turns_between(board, pipes_corner_of(board, cell), from, to);
    uint8_t piece = from[cell];
    for (int turns = 0; turns < (int)pipes_direction_count(board->grid); turns++) {
        if (piece == to[cell])
            return turns;
        piece = pipes_turn(board->grid, piece);
    }
    return -1;
}
