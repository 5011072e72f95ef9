/* A pile of balls, packed hexagonally. Row 0 is the floor and columns count half balls, so a cell
 * exists where row and column are both even or both odd. */
#ifndef HEX_RULES_BOARD_H
#define HEX_RULES_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    HEX_MIN_WIDTH = 4,
    HEX_USUAL_WIDTH = 10,
    HEX_MAX_WIDTH = 16,
    HEX_MIN_HEIGHT = 4,
    HEX_USUAL_HEIGHT = 12,
    HEX_MAX_HEIGHT = 24,
    HEX_SPARE_ROWS = 2, /* above the height, where a triple starts */
    HEX_MAX_ROWS = HEX_MAX_HEIGHT + HEX_SPARE_ROWS,
    HEX_MAX_CELLS = HEX_MAX_ROWS * HEX_MAX_WIDTH,
    HEX_NEIGHBOURS = 6,

    HEX_EMPTY = 0,
    HEX_COLOURS = 6, /* numbered from 1 */
};

typedef struct hex_cell {
    int row;
    int column;
} hex_cell;

/* Only bytes, so that two boards compare and hash as memory. */
typedef struct hex_board {
    uint8_t width; /* balls on the floor */
    uint8_t height;
    uint8_t balls[HEX_MAX_ROWS][HEX_MAX_WIDTH]; /* by row, then half the column */
} hex_board;

/* Starts as {0}. */
typedef struct hex_cell_set {
    uint16_t rows[HEX_MAX_ROWS];
} hex_cell_set;

extern const hex_cell hex_neighbour_offsets[HEX_NEIGHBOURS];

static inline hex_cell hex_offset(hex_cell cell, hex_cell by) {
    return (hex_cell){cell.row + by.row, cell.column + by.column};
}

static inline int hex_last_column(const hex_board *board) {
    return 2 * board->width - 2;
}

static inline int hex_row_size(const hex_board *board, int row) {
    return board->width - row % 2;
}

/* Cell `index` of a row, from 0 at the left. */
static inline hex_cell hex_cell_in_row(int row, int index) {
    return (hex_cell){row, 2 * index + row % 2};
}

static inline bool hex_exists(const hex_board *board, hex_cell cell) {
    return cell.row >= 0 && cell.row < board->height + HEX_SPARE_ROWS && cell.column >= 0 &&
           cell.column <= hex_last_column(board) && (cell.row + cell.column) % 2 == 0;
}

/* HEX_EMPTY where no cell exists, too. */
static inline uint8_t hex_ball_at(const hex_board *board, hex_cell cell) {
    return hex_exists(board, cell) ? board->balls[cell.row][cell.column / 2] : HEX_EMPTY;
}

/* The cell exists. */
static inline void hex_put(hex_board *board, hex_cell cell, uint8_t colour) {
    board->balls[cell.row][cell.column / 2] = colour;
}

static inline void hex_set_add(hex_cell_set *set, hex_cell cell) {
    set->rows[cell.row] |= (uint16_t)(1U << cell.column / 2);
}

static inline bool hex_set_has(const hex_cell_set *set, hex_cell cell) {
    return (set->rows[cell.row] >> cell.column / 2 & 1) != 0;
}

/* Sets of colours have this bit for each. */
static inline unsigned hex_colour_bit(unsigned colour) {
    return 1U << colour;
}

/* Walks the balls from the floor up, each row from left to right:
 * for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);) */
#define HEX_BEFORE_FIRST ((hex_cell){0, -2})
bool hex_next_ball(const hex_board *board, hex_cell *cell);

/* The number of rows up to the highest ball. */
int hex_pile_rows(const hex_board *board);

/* How many balls have one of a set of colours. */
unsigned hex_count_balls(const hex_board *board, unsigned colours);

bool hex_boards_equal(const hex_board *a, const hex_board *b);

/* '.' for HEX_EMPTY. */
char hex_colour_letter(unsigned colour);
const char *hex_colour_name(unsigned colour);

/* A letter in either case, a digit or a full stop. */
bool hex_colour_of(uint32_t character, uint8_t *colour);

#endif
