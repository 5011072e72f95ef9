/* A board as it is typed, before any step. */
#ifndef SAND_RULES_BOARD_H
#define SAND_RULES_BOARD_H

#include "families/placement/rules/path.h"

enum {
    SAND_SIDE_LIMIT = 4096,
    SAND_MOST_UNITS = 9,

    /* The board to draw on where there are only rules. */
    SAND_BLANK_WIDTH = 32,
    SAND_BLANK_HEIGHT = 16,
};

/* The other cells are the digits 2 to 9. */
enum {
    CELL_EMPTY = '.',
    CELL_WALL = '#',
    CELL_GRAIN = 'o',
};

typedef struct sand_board {
    int32_t width;
    int32_t height;
    char *cells; /* row by row from the top */
} sand_board;

static inline size_t sand_board_size(const sand_board *board) {
    return (size_t)board->width * (size_t)board->height;
}

static inline cell_area sand_board_area(const sand_board *board) {
    return (cell_area){0, 0, board->width - 1, board->height - 1};
}

static inline char *sand_board_cell(const sand_board *board, int32_t x, int32_t y) {
    return &board->cells[(size_t)y * (size_t)board->width + (size_t)x];
}

static inline span sand_board_row(const sand_board *board, int32_t y) {
    return (span){sand_board_cell(board, 0, y), (size_t)board->width};
}

static inline bool sand_is_cell(char c) {
    return c == CELL_EMPTY || c == CELL_WALL || c == CELL_GRAIN || (c >= '2' && c <= '9');
}

static inline bool sand_is_cell_key(uint32_t key) {
    return key <= INT8_MAX && sand_is_cell((char)key);
}

static inline int32_t sand_cell_units(char cell) {
    return is_digit(cell) ? cell - '0' : cell == CELL_GRAIN;
}

/* `units` is from 0 to SAND_MOST_UNITS. */
static inline char sand_cell_of_units(int32_t units) {
    return ".o23456789"[units];
}

/* All empty. */
lvl_status sand_board_new(int32_t width, int32_t height, arena *memory, sand_board *board);
lvl_status sand_board_copy(const sand_board *board, arena *memory, sand_board *twin);

/* `area` is on the board. */
void sand_board_fill(sand_board *board, cell_area area, char cell);

/* Whether `area` lies on the board and holds neither wall nor sand. */
bool sand_board_is_clear(const sand_board *board, cell_area area);

/* The cells of `area` that are on the board and no wall. */
uint64_t sand_board_room(const sand_board *board, cell_area area);

/* `at` is where to complain if there are no rows. */
lvl_status sand_board_parse(text_lines rows, position at, arena *memory, sand_board *board,
                            lvl_diagnostics *problems);

#endif
