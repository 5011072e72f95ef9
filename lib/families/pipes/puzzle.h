/* A pipes board, and the geometry of its grid. A pipes solution is one piece a cell, row by row. */
#ifndef PIPES_PUZZLE_H
#define PIPES_PUZZLE_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    PIPES_MAX_SIDE = 2048,
    PIPES_MAX_DIRECTIONS = 6,
    PIPES_SQUARE_CELLS = 4, /* of a big piece or block */
    PIPES_NO_CELL = -1,
};

/* A piece has bit d set if it opens in direction d, as in the level formats.
 * Square: north 0, east 1, south 2, west 3, which runs clockwise.
 * Hex: E 0, NE 1, NW 2, W 3, SW 4, SE 5, which runs anticlockwise. */
typedef enum pipes_grid {
    PIPES_SQUARE,
    PIPES_HEX,
} pipes_grid;

/* The directions of the square grid. */
enum {
    PIPES_NORTH,
    PIPES_EAST,
    PIPES_SOUTH,
    PIPES_WEST,
};

typedef enum pipes_kind {
    PIPES_NETWORK,
    PIPES_DRAINS,
    PIPES_INLET_OUTLET,
} pipes_kind;

typedef enum pipes_mark {
    PIPES_PUMP = 1 << 0,
    PIPES_DRAIN = 1 << 1,
    PIPES_LOCKED = 1 << 2,
    PIPES_WALL_EAST = 1 << 3,
    PIPES_WALL_SOUTH = 1 << 4,
    PIPES_BIG = 1 << 5,       /* on the top left cell of a big piece */
    PIPES_BLOCK = 1 << 6,     /* on the top left cell of a block */
    PIPES_IN_SQUARE = 1 << 7, /* on all four cells of either */
} pipes_mark;

#define PIPES_ANY_WALL (PIPES_WALL_EAST | PIPES_WALL_SOUTH)

/* How a pack spells the level, and so its solution. */
typedef enum pipes_spelling {
    PIPES_AS_CODE,
    PIPES_AS_LAYOUT,
} pipes_spelling;

typedef struct pipes_board {
    int32_t width;
    int32_t height;
    pipes_grid grid;
    pipes_kind kind;
    bool wrap;
    pipes_spelling spelling;
    uint8_t *pieces; /* by cell, as they face at the start; 0 is blank ground */
    uint8_t *marks;  /* by cell: pipes_mark bits */
} pipes_board;

static inline int32_t pipes_cell_count(const pipes_board *board) {
    return board->width * board->height;
}

static inline unsigned pipes_direction_count(pipes_grid grid) {
    return grid == PIPES_HEX ? 6 : 4;
}

static inline unsigned pipes_opposite(pipes_grid grid, unsigned direction) {
    const unsigned half = pipes_direction_count(grid) / 2;
    return direction < half ? direction + half : direction - half;
}

/* One step clockwise. */
static inline uint8_t pipes_turn(pipes_grid grid, uint8_t piece) {
    if (grid == PIPES_HEX)
        return (uint8_t)(piece >> 1 | (piece & 1) << 5);
    return (uint8_t)((piece << 1 | piece >> 3) & 15);
}

static inline bool pipes_opens(uint8_t piece, unsigned direction) {
    return piece >> direction & 1;
}

/* For messages: printf("cell " PIPES_CELL_FORMAT, PIPES_CELL_PLACE(board, cell)). */
#define PIPES_CELL_FORMAT "(%d, %d)"
#define PIPES_CELL_PLACE(board, cell) (int)((cell) % (board)->width), (int)((cell) / (board)->width)

/* A board of blank ground, like `model` in all but its cells. NULL if memory ran out. */
pipes_board *pipes_blank_board(arena *memory, const pipes_board *model);

const char *pipes_direction_name(pipes_grid grid, unsigned direction);

/* Every mark that some cell has. */
unsigned pipes_marks_in_use(const pipes_board *board);

/* How many cells have any of these marks. */
int32_t pipes_count_marked(const pipes_board *board, unsigned marks);

/* The cell on that side, wall or no wall; PIPES_NO_CELL past the rim. */
int32_t pipes_neighbour(const pipes_board *board, int32_t cell, unsigned direction);

/* The same, but PIPES_NO_CELL behind a wall too. */
int32_t pipes_reachable_neighbour(const pipes_board *board, int32_t cell, unsigned direction);

/* pipes_neighbour and pipes_reachable_neighbour for every direction at once, which is faster. */
void pipes_neighbours(const pipes_board *board, int32_t cell, int32_t around[PIPES_MAX_DIRECTIONS]);
void pipes_reachable_neighbours(const pipes_board *board, int32_t cell,
                                int32_t around[PIPES_MAX_DIRECTIONS]);

/* The top left cell of the square that holds `cell`, or `cell` itself outside any square. */
int32_t pipes_corner_of(const pipes_board *board, int32_t cell);

/* The cells of the square whose top left cell is `corner`, clockwise from there. */
void pipes_square_cells(const pipes_board *board, int32_t corner, int32_t cells[4]);

/* Gives that square a quarter turn clockwise, in `pieces`. */
void pipes_turn_square(const pipes_board *board, int32_t corner, uint8_t *pieces);

/* A player's move: one step clockwise for the piece at `cell`, or for its whole square. */
void pipes_turn_cell(const pipes_board *board, int32_t cell, uint8_t *pieces);

/* The fewest such moves that take `cell`, with its square, from `from` to `to`; or -1. */
int pipes_turns_between(const pipes_board *board, int32_t cell, const uint8_t *from,
                        const uint8_t *to);

#endif
