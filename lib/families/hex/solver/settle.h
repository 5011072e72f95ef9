/* Dropping and rolling, on bitboards. */
#ifndef HEX_SOLVER_SETTLE_H
#define HEX_SOLVER_SETTLE_H

#include "base/numbers.h"
#include "families/hex/solver/pile.h"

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

#endif
