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

/* Dropping and rolling */

/* Where a triple's balls are: A, B and C of turn 0 or 1. Each two further turns move the colours
 * round by one place. */
typedef struct hex_spots {
    hex_spot balls[HEX_TRIPLE_SIZE];
} hex_spots;

/* The balls of a row that can roll. One that leans both ways, or neither, is a tie. */
typedef struct hex_leaning {
    unsigned rolling;
    unsigned left;
    unsigned right;
} hex_leaning;

/* The next ball to roll. */
typedef struct hex_roll {
    int row;
    unsigned bit;
    bool is_tie;
    bool goes_right; /* unless it is a tie */
} hex_roll;

/* One way for the coins to fall: a bit a toss, and 1 is right. They repeat after 64. */
typedef struct hex_coins {
    uint64_t bits;
    unsigned tossed;
} hex_coins;

static inline bool hex_toss(hex_coins *coins) {
    return (coins->bits >> coins->tossed++ % 64 & 1) != 0;
}

/* The coins of a written solution. */
static inline hex_coins hex_written_coins(const hex_level *level) {
    return (hex_coins){.bits = level->ties == HEX_TIES_RIGHT ? UINT64_MAX : 0};
}

static inline uint8_t hex_turned_colour(hex_triple triple, unsigned turn, unsigned place) {
    static const uint8_t wrapped[] = {0, 1, 2, 0, 1};
    return triple.colours[wrapped[place + turn / 2]];
}

static inline hex_leaning hex_lean(unsigned balls, unsigned below, int width, int row) {
    const unsigned gaps = ~below & hex_row_mask(width, row - 1);
    const unsigned over_left_gap = balls & gaps << (~row & 1);
    const unsigned over_right_gap = balls & gaps >> (row & 1);
    const unsigned left = over_left_gap & ~(balls << 1);
    const unsigned right = over_right_gap & ~(balls >> 1);
    return (hex_leaning){left | right | (over_left_gap & over_right_gap), left, right};
}

/* Looks from `roll->row` up, since no ball below can roll. False if the pile is at rest. */
static inline bool hex_pile_find_roll(const hex_pile *pile, int width, hex_roll *roll) {
    for (int row = roll->row; row < pile->rows; row++) {
        const hex_leaning lean =
            hex_lean(pile->row[row][HEX_ANY], pile->row[row - 1][HEX_ANY], width, row);
        if (lean.rolling != 0) {
            const unsigned bit = lean.rolling & -lean.rolling;
            *roll = (hex_roll){row, bit, ((lean.left ^ lean.right) & bit) == 0,
                               (lean.right & bit) != 0};
            return true;
        }
    }
    return false;
}

/* Leaves `roll->row` where the next search starts. Returns lanes that are not 0 for the ball's. */
static inline hex_lanes hex_pile_roll(hex_pile *pile, hex_roll *roll) {
    const int row = roll->row;
    const int steps = (row & 1) + roll->goes_right; /* 0, 1 or 2: a bit lower, the same, higher */
    const hex_lanes ball = pile->row[row] & hex_lanes_of(roll->bit);
    pile->row[row] ^= ball;
    pile->row[row - 1] |= ball >> (steps == 0) << (steps == 2);
    roll->row = row > 1 ? row - 1 : 1;
    return ball;
}

/* `rolled` has lanes that are not 0 for the balls that rolled. */
static inline void hex_pile_end_settling(hex_pile *pile, hex_lanes rolled) {
    pile->rolled = hex_colours_in(rolled);
    hex_pile_trim(pile);
}

/* Where a triple joins the pile, after its drop and snap. */
hex_spots hex_pile_touchdown(const hex_pile *pile, int width, hex_move move);

/* The spots lie within two rows of the pile's top. */
static inline void hex_pile_put_triple(hex_pile *pile, const hex_spots *spots, hex_triple triple,
                                       unsigned turn) {
    INVARIANT(pile->rows + HEX_SPARE_ROWS <= HEX_MAX_ROWS);
    pile->row[pile->rows] = pile->row[pile->rows + 1] = (hex_lanes){0};
    int rows = pile->rows;
    hex_lanes counts = pile->counts;
    for (unsigned place = 0; place < HEX_TRIPLE_SIZE; place++) {
        const hex_spot spot = spots->balls[place];
        const hex_lanes ball = hex_ball_lanes(hex_turned_colour(triple, turn, place));
        INVARIANT(spot.row <= pile->rows + 1 && !(pile->row[spot.row][HEX_ANY] >> spot.index & 1));
        pile->row[spot.row] |= ball << spot.index;
        counts += ball;
        rows = MAX(rows, spot.row + 1);
    }
    pile->rows = rows;
    pile->counts = counts;
}

/* These two return the number of rolls. The first needs a pile at rest. */
unsigned hex_pile_drop(hex_pile *pile, int width, hex_move move, hex_triple triple,
                       hex_coins *coins);
unsigned hex_pile_settle(hex_pile *pile, int width, hex_coins *coins);

/* Groups and shapes */

/* Touching balls of one colour. Rows outside `lowest` to `highest` are undefined. */
typedef struct hex_group {
    int lowest;
    int highest;
    unsigned size;
    uint16_t rows[HEX_MAX_ROWS];
} hex_group;

/* Hands out the groups of one colour. */
typedef struct hex_group_walk {
    int row; /* no ball is left below it */
    unsigned balls_left;
    uint16_t left[HEX_MAX_ROWS + 1];
} hex_group_walk;

void hex_groups_start(hex_group_walk *walk, const hex_pile *pile, unsigned colour);

/* `walk->balls_left` is not 0. */
void hex_groups_next(hex_group_walk *walk, hex_group *group);

/* A shape's six cells, each shifted to the bit of its lower left one. Where all six have a bit, a
 * colour forms the shape. */
typedef struct hex_figure {
    hex_lanes balls[HEX_SHAPE_SIZE];
} hex_figure;

/* For the shapes of three rows, with the lowest in `row`. */
static inline hex_figure hex_figure_at(const hex_pile *pile, int row, hex_shape shape) {
    const hex_lanes base = pile->row[row];
    const hex_lanes middle = row + 1 < pile->rows ? pile->row[row + 1] : (hex_lanes){0};
    const hex_lanes top = row + 2 < pile->rows ? pile->row[row + 2] : (hex_lanes){0};
    const hex_lanes up_left = middle << (~row & 1);
    const hex_lanes up_right = middle >> (row & 1);
    if (shape == HEX_HEXAGON)
        return (hex_figure){{base, base >> 1, up_left, up_right >> 1, top, top >> 1}};
    if (shape == HEX_PYRAMID)
        return (hex_figure){{base, base >> 1, base >> 2, up_right, up_right >> 1, top >> 1}};
    return (hex_figure){{base, up_left, up_right, top << 1, top, top >> 1}};
}

/* Every shape is a group of six, so no smaller group than this ever clears. */
static inline unsigned hex_least_clear(hex_rules rules) {
    return rules.shapes != 0 && rules.connect > HEX_SHAPE_SIZE ? HEX_SHAPE_SIZE : rules.connect;
}

/* Takes one link of a chain, looking only at a set of colours. False if nothing clears. */
bool hex_pile_clear(hex_pile *pile, hex_rules rules, unsigned colours);

#endif
