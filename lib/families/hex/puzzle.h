/* A hex level: a pile, its rules, the triples to drop and what to achieve with them. */
#ifndef HEX_PUZZLE_H
#define HEX_PUZZLE_H

#include "families/hex/rules/board.h"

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

#endif
