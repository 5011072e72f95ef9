/* A hex level: a pile, its rules, the triples to drop and what to achieve with them.
 *
 * The balls are packed hexagonally. Row 0 is the floor and columns count half balls, so a cell
 * exists where row and column are both even or both odd. */
#ifndef HEX_PUZZLE_H
#define HEX_PUZZLE_H

#include "family/family.h"

/* The pile */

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

/* The level */

enum {
    HEX_TRIPLE_SIZE = 3,
    HEX_SHAPE_SIZE = 6,
    HEX_TURNS = 6,
    HEX_MAX_QUEUE = 16,
    HEX_MAX_INPUTS = (2 * HEX_MAX_WIDTH - 3) * HEX_TURNS,
    HEX_ALL_COLOURS = ((1 << HEX_COLOURS) - 1) << 1,
};

typedef enum hex_shape {
    HEX_HEXAGON,
    HEX_PYRAMID,
    HEX_INVERTED_PYRAMID,
    HEX_STRAIGHT,
    HEX_SHAPES,
} hex_shape;

typedef enum hex_preset {
    HEX_CLASSIC,
    HEX_ARCADE,
    HEX_PRESETS,
} hex_preset;

typedef enum hex_ties {
    HEX_TIES_RANDOM,
    HEX_TIES_LEFT,
    HEX_TIES_RIGHT,
} hex_ties;

typedef enum hex_status {
    HEX_PLAYING,
    HEX_WON,
    HEX_LOST,
} hex_status;

typedef struct hex_rules {
    unsigned connect; /* the smallest group that clears */
    unsigned shapes;  /* a set of hex_shape_bit */
} hex_rules;

/* All of it must hold. A part that is 0 asks for nothing. */
typedef struct hex_goal {
    unsigned clear; /* a set of hex_colour_bit */
    unsigned chain;
    unsigned shape; /* one hex_shape_bit */
} hex_goal;

typedef struct hex_triple {
    uint8_t colours[HEX_TRIPLE_SIZE];
} hex_triple;

/* What a player puts in. The bytes of a solution are an array of these. */
typedef struct hex_move {
    uint8_t column;
    uint8_t turn;
} hex_move;

typedef struct hex_line {
    hex_move moves[HEX_MAX_QUEUE];
    unsigned length;
} hex_line;

/* With a goal, the queue is not empty and the board is at rest with nothing to clear. */
typedef struct hex_level {
    hex_board board;
    hex_rules rules;
    hex_ties ties;
    hex_goal goal;
    hex_triple queue[HEX_MAX_QUEUE];
    unsigned queue_length;
} hex_level;

/* Each ends with NULL. */
extern const char *const hex_shape_names[];
extern const char *const hex_preset_names[];
extern const char *const hex_ties_names[];

extern const char *const hex_status_names[];
extern const hex_rules hex_presets[HEX_PRESETS];

static inline unsigned hex_shape_bit(hex_shape shape) {
    return 1U << shape;
}

static inline unsigned hex_triple_colours(hex_triple triple) {
    return hex_colour_bit(triple.colours[0]) | hex_colour_bit(triple.colours[1]) |
           hex_colour_bit(triple.colours[2]);
}

static inline bool hex_has_goal(const hex_level *level) {
    return level->goal.clear != 0 || level->goal.chain != 0 || level->goal.shape != 0;
}

static inline unsigned hex_input_count(const hex_board *board) {
    return (unsigned)(hex_last_column(board) - 1) * HEX_TURNS;
}

/* Inputs are numbered from 0, by column and then by turn. */
static inline hex_move hex_input(unsigned index) {
    return (hex_move){(uint8_t)(index / HEX_TURNS + 1), (uint8_t)(index % HEX_TURNS)};
}

static inline unsigned hex_input_index(hex_move move) {
    return (move.column - 1U) * HEX_TURNS + move.turn;
}

static inline bool hex_move_exists(const hex_board *board, hex_move move) {
    return move.column >= 1 && move.column < hex_last_column(board) && move.turn < HEX_TURNS;
}

/* Empty, of the usual size, with every default. */
hex_level hex_blank_level(void);

/* HEX_PRESETS if the rules have no name. */
hex_preset hex_preset_of(hex_rules rules);

/* The set of colours on the board or in the queue. */
unsigned hex_level_colours(const hex_level *level);

/* The balls of a colour on the board and in the queue. */
unsigned hex_level_stock(const hex_level *level, unsigned colour);

/* The first move in which two different solutions differ, from 0. */
unsigned hex_lines_part_at(const hex_line *a, const hex_line *b);

/* An absent answer is an empty line. */
hex_line hex_line_of(const solution *answer);
lvl_status hex_line_keep(const hex_line *line, arena *memory, solution *answer);

#endif
