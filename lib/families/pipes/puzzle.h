/* A pipes board: `width` by `height` units of a tiling. Its cells are numbered as a layout lists
 * them. A solution has the form of the board's own `pieces`. */
#ifndef PIPES_PUZZLE_H
#define PIPES_PUZZLE_H

#include "base/arena.h"
#include "base/numbers.h"
#include "families/pipes/rules/tiling.h"

enum {
    PIPES_MAX_SIDE = 2048,
    PIPES_MAX_CELLS = PIPES_MAX_SIDE * PIPES_MAX_SIDE,
    PIPES_SQUARE_CELLS = 4, /* of a big piece or block */
    PIPES_NO_CELL = -1,
};

typedef enum pipes_kind {
    PIPES_NETWORK,
    PIPES_DRAINS,
    PIPES_INLET_OUTLET,
    PIPES_LOOPS, /* no pump and no drain: every arm meets an arm */
} pipes_kind;

typedef enum pipes_mark {
    PIPES_PUMP = 1 << 0,
    PIPES_DRAIN = 1 << 1,
    PIPES_LOCKED = 1 << 2,
    PIPES_WALLED = 1 << 3,    /* on both cells beside a wall; only pipes_set_wall changes it */
    PIPES_BIG = 1 << 4,       /* on the top left cell of a big piece */
    PIPES_BLOCK = 1 << 5,     /* on the top left cell of a block */
    PIPES_IN_SQUARE = 1 << 6, /* on all four cells of either */
} pipes_mark;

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
    bool leaks;        /* water may run out anywhere. Only on a drains board without channels. */
    bool has_channels; /* `pieces` has room for pieces with several channels */
    bool may_be_meant_to_wrap; /* it is from a file that could not say so */
    pipes_spelling spelling;
    /* By cell, all the open sides at the start; 0 is blank ground. With `has_channels`, what
     * pipes_piece_at needs follows in the same array. */
    uint8_t *pieces;
    uint8_t *marks; /* by cell: pipes_mark bits */
    uint8_t *walls; /* by cell with the mark PIPES_WALLED: the sides that have one */
} pipes_board;

typedef struct pipes_side {
    int32_t cell;
    uint8_t direction;
} pipes_side;

/* A cell as users name it: the column and row of its unit, and which tile of that it is. */
typedef struct pipes_address {
    int32_t x;
    int32_t y;
    unsigned tile;
} pipes_address;

/* Whether a solution may leave pieces dry. */
static inline bool pipes_has_spares(pipes_kind kind) {
    return kind == PIPES_DRAINS || kind == PIPES_INLET_OUTLET;
}

static inline bool pipes_opens(uint8_t piece, unsigned direction) {
    return piece >> direction & 1;
}

/* A board of blank ground, like `model` in all but its cells. NULL if memory ran out. */
pipes_board *pipes_blank_board(arena *memory, const pipes_board *model);

/* Copies the pieces, marks and walls to a board with as many cells, and room for any channels. */
void pipes_copy_cells(pipes_board *copy, const pipes_board *original);

/* Cells. These look only at the board's size, grid and wrap. */

static inline const pipes_tiling *pipes_tiling_of(const pipes_board *board) {
    return &pipes_tilings[board->grid];
}

static inline int32_t pipes_cell_count(const pipes_board *board) {
    return board->width * board->height * (int32_t)pipes_tiling_of(board)->tile_count;
}

/* In units. With wrap it is what hexapipes offers, whose smallest boards have 5x5 cells or so. */
static inline int32_t pipes_least_side(const pipes_board *board) {
    if (!board->wrap)
        return 1;
    return pipes_tiling_of(board)->tile_count == PIPES_MAX_TILES ? 2 : 3;
}

pipes_address pipes_address_of(const pipes_board *board, int32_t cell);

/* The address is on the board. */
static inline int32_t pipes_cell_at(const pipes_board *board, pipes_address address) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    const int32_t unit = address.y * board->width + address.x;
    if (tiling->lists_tile_by_tile)
        return (int32_t)address.tile * board->width * board->height + unit;
    return unit * (int32_t)tiling->tile_count + (int32_t)address.tile;
}

static inline const pipes_tile *pipes_tile_of(const pipes_board *board, int32_t cell) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    return &tiling->tiles[tiling->tile_count == 1 ? 0 : pipes_address_of(board, cell).tile];
}

static inline unsigned pipes_side_count(const pipes_board *board, int32_t cell) {
    return pipes_tile_of(board, cell)->side_count;
}

/* How many units back a row starts, so that a staggered board stands upright. */
static inline int32_t pipes_row_setback(const pipes_board *board, int32_t y, unsigned tile) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    if (!tiling->is_staggered || (board->wrap && tiling->seam == PIPES_SEAM_PLAIN))
        return 0;
    return (y + tiling->tiles[tile].is_set_back) / 2;
}

/* Where the board lies on the plane of its tiling. */
static inline pipes_spot pipes_spot_at(const pipes_board *board, pipes_address at) {
    return (pipes_spot){at.x - pipes_row_setback(board, at.y, at.tile), at.y, at.tile};
}

/* With wrap: the step from a cell to its next copy downward. The one across is `width` along. */
static inline pipes_spot pipes_downward_period(const pipes_board *board) {
    const pipes_seam seam = pipes_tiling_of(board)->seam;
    const int32_t rows = seam == PIPES_SEAM_RIGHT ? board->height - 1 : board->height + 1;
    return (pipes_spot){seam == PIPES_SEAM_PLAIN ? 0 : -(rows / 2), board->height, 0};
}

/* The way back from the plane. The column may be off the board, and without wrap, the row too. */
static inline pipes_address pipes_address_on(const pipes_board *board, pipes_spot spot) {
    if (board->wrap && (spot.down < 0 || spot.down >= board->height)) {
        const int32_t laps = floor_divide(spot.down, board->height);
        spot.along -= laps * pipes_downward_period(board).along;
        spot.down -= laps * board->height;
    }
    return (pipes_address){spot.along + pipes_row_setback(board, spot.down, spot.tile), spot.down,
                           spot.tile};
}

static inline pipes_spot pipes_spot_of(const pipes_board *board, int32_t cell) {
    return pipes_spot_at(board, pipes_address_of(board, cell));
}

/* With wrap the board repeats all over the plane. Without, PIPES_NO_CELL is off it. */
int32_t pipes_cell_on(const pipes_board *board, pipes_spot spot);

/* The tile's corners are counted from here. Some coordinates may be negative. */
static inline pipes_point pipes_centre_of(const pipes_board *board, int32_t cell) {
    return pipes_spot_centre(pipes_tiling_of(board), pipes_spot_of(board, cell));
}

/* The cell on that side, wall or no wall; PIPES_NO_CELL past the rim. For inner loops, see
 * rules/lattice.h. */
int32_t pipes_neighbour(const pipes_board *board, int32_t cell, unsigned direction);

/* The neighbour's number for the same side. */
static inline unsigned pipes_back(const pipes_board *board, int32_t cell, unsigned direction) {
    return pipes_tile_of(board, cell)->sides[direction].back;
}

/* "(3, 4)", or "(3, 4, 1)" where a unit has several tiles. */
typedef struct pipes_cell_name {
    char text[40];
} pipes_cell_name;
pipes_cell_name pipes_name_cell(const pipes_board *board, int32_t cell);

/* For messages: printf("cell " PIPES_CELL_FORMAT, PIPES_CELL_PLACE(board, cell)). */
#define PIPES_CELL_FORMAT "%s"
#define PIPES_CELL_PLACE(board, cell) pipes_name_cell(board, cell).text

/* Marks and walls */

/* Every mark that some cell has. */
unsigned pipes_marks_in_use(const pipes_board *board);

/* How many cells have any of these marks. */
int32_t pipes_count_marked(const pipes_board *board, unsigned marks);

/* The sides of a cell that have a wall. */
static inline uint8_t pipes_walls_of(const pipes_board *board, int32_t cell) {
    return board->marks[cell] & PIPES_WALLED ? board->walls[cell] : 0;
}

/* Puts up or takes down a wall, for the cells on both sides. */
void pipes_set_wall(pipes_board *board, int32_t cell, unsigned direction, bool stands);

/* As pipes_neighbour, but PIPES_NO_CELL behind a wall too. */
int32_t pipes_reachable_neighbour(const pipes_board *board, int32_t cell, unsigned direction);

/* Channels */

/* The channels of a piece, each a byte with its sides, ascending from the lowest byte. So a piece
 * with one channel is just its sides, and a crossover on the square grid is 0x0A05. */
typedef uint64_t pipes_piece;

static inline bool pipes_is_split(pipes_piece piece) {
    return piece > UINT8_MAX;
}

/* The sides of all its channels. */
static inline uint8_t pipes_arms(pipes_piece piece) {
    piece |= piece >> 32;
    piece |= piece >> 16;
    return (uint8_t)(piece | piece >> 8);
}

/* The channel shares no side with the piece. One with no side adds nothing. */
pipes_piece pipes_add_channel(pipes_piece piece, uint8_t channel);

/* The channel that opens on that side, or 0. */
uint8_t pipes_channel_with(pipes_piece piece, unsigned side);

/* Whether two channels of one piece cannot pass each other without a bridge. */
bool pipes_channels_cross(uint8_t a, uint8_t b);

/* As pipes_rotate. */
pipes_piece pipes_rotate_piece(pipes_piece piece, unsigned turns, unsigned side_count);

/* The bytes of the board's `pieces`, and of a solution. */
static inline size_t pipes_pieces_size(const pipes_board *board) {
    return (size_t)pipes_cell_count(board) * (1 + board->has_channels * sizeof(pipes_piece));
}

/* In these two, `pieces` is the board's own or a solution. */
pipes_piece pipes_piece_at(const pipes_board *board, const uint8_t *pieces, int32_t cell);
void pipes_put_piece(const pipes_board *board, uint8_t *pieces, int32_t cell, pipes_piece piece);

/* Whether some piece has several channels. */
bool pipes_uses_channels(const pipes_board *board);

/* Turning */

/* A piece of that cell, one step clockwise. */
uint8_t pipes_turn(const pipes_board *board, int32_t cell, uint8_t piece);
pipes_piece pipes_turn_piece(const pipes_board *board, int32_t cell, pipes_piece piece);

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
