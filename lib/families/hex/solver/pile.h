/* The solver's board: a bitboard with one vector a row. Lane 0 has a bit for each ball of the row
 * and lanes 1 to 6 a bit for each ball of that colour, so that one operation moves a ball, or looks
 * for a shape, whatever the colour. */
#ifndef HEX_SOLVER_PILE_H
#define HEX_SOLVER_PILE_H

#include "base/invariant.h"
#include "base/numbers.h"
#include "families/hex/puzzle.h"

#include <string.h>

typedef uint16_t hex_lanes __attribute__((vector_size(16)));

enum {
    HEX_ANY = 0,      /* the lane of all balls */
    HEX_LOW_ROWS = 8, /* few piles have more */
};

/* A cell, as a row and a bit of that row. */
typedef struct hex_spot {
    uint8_t row;
    uint8_t index;
} hex_spot;

typedef struct hex_pile {
    int rows;         /* those above are empty, but only the low ones are sure to be 0 in `row` */
    uint16_t links;   /* of the move under way */
    uint16_t shapes;  /* formed in the move under way */
    uint16_t rolled;  /* the colours that moved in the latest settling: no others can clear anew */
    hex_lanes counts; /* of balls */
    hex_lanes row[HEX_MAX_ROWS];
} hex_pile;

void hex_pile_from_board(hex_pile *pile, const hex_board *board);

/* `board` comes with its size. */
void hex_pile_to_board(const hex_pile *pile, hex_board *board);

uint64_t hex_pile_hash(const hex_pile *pile);

static inline hex_lanes hex_lanes_of(unsigned bits) {
    return (hex_lanes){0} + (uint16_t)bits;
}

/* 1 in the lanes that a ball of this colour is in. */
static inline hex_lanes hex_ball_lanes(unsigned colour) {
    static const hex_lanes lanes[HEX_COLOURS + 1] = {
        {0},
        {1, 1},
        {1, 0, 1},
        {1, 0, 0, 1},
        {1, 0, 0, 0, 1},
        {1, 0, 0, 0, 0, 1},
        {1, 0, 0, 0, 0, 0, 1},
    };
    return lanes[colour];
}

/* The set of colours whose lanes are not 0. */
static inline uint16_t hex_colours_in(hex_lanes lanes) {
    const hex_lanes bits = (hex_lanes)(lanes != 0) & (hex_lanes){0, 2, 4, 8, 16, 32, 64};
    uint64_t halves[2];
    memcpy(halves, &bits, sizeof halves);
    return (uint16_t)((halves[0] | halves[1]) * UINT64_C(0x0001000100010001) >> 48);
}

static inline uint16_t hex_colours_reaching(hex_lanes counts, unsigned least) {
    return hex_colours_in((hex_lanes)(counts >= hex_lanes_of(MIN(least, HEX_MAX_CELLS + 1))));
}

static inline unsigned hex_row_mask(int width, int row) {
    return (1U << (width - (row & 1))) - 1;
}

static inline unsigned hex_pile_bits(const hex_pile *pile, int row, unsigned lane) {
    return row < pile->rows ? pile->row[row][lane] : 0;
}

/* The cells of the row above or below that touch `bits` of `row`. */
static inline unsigned hex_spread(unsigned bits, int row) {
    return ((bits | bits << 1) << (row & 1)) >> 1;
}

static inline void hex_pile_copy(hex_pile *to, const hex_pile *from) {
    to->rows = from->rows;
    to->links = from->links;
    to->shapes = from->shapes;
    to->counts = from->counts;
    /* A fixed size needs no loop, whose end would be mispredicted. */
    memcpy(to->row, from->row, HEX_LOW_ROWS * sizeof *from->row);
    for (int row = HEX_LOW_ROWS; row < from->rows; row++)
        to->row[row] = from->row[row];
}

static inline void hex_pile_put(hex_pile *pile, hex_spot spot, unsigned colour) {
    INVARIANT(spot.row < HEX_MAX_ROWS &&
              !(hex_pile_bits(pile, spot.row, HEX_ANY) >> spot.index & 1));
    while (pile->rows <= spot.row)
        pile->row[pile->rows++] = (hex_lanes){0};
    pile->row[spot.row] |= hex_ball_lanes(colour) << spot.index;
    pile->counts += hex_ball_lanes(colour);
}

static inline void hex_pile_trim(hex_pile *pile) {
    while (pile->rows > 0 && pile->row[pile->rows - 1][HEX_ANY] == 0)
        pile->rows--;
}

/* Forgets what the last move did, so that the next can start. */
static inline void hex_pile_end_move(hex_pile *pile) {
    pile->links = 0;
    pile->shapes = 0;
}

#endif
