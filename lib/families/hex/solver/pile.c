#include "families/hex/solver/pile.h"

#include "base/hash.h"
#include "base/numbers.h"

#include <string.h>

void hex_pile_from_board(hex_pile *pile, const hex_board *board) {
    *pile = (hex_pile){0};
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);)
        hex_pile_put(pile, (hex_spot){(uint8_t)cell.row, (uint8_t)(cell.column / 2)},
                     hex_ball_at(board, cell));
}

void hex_pile_to_board(const hex_pile *pile, hex_board *board) {
    memset(board->balls, HEX_EMPTY, sizeof board->balls);
    for (int row = 0; row < pile->rows; row++)
        for (unsigned colour = 1; colour <= HEX_COLOURS; colour++)
            for (unsigned bits = pile->row[row][colour]; bits != 0; bits &= bits - 1)
                board->balls[row][lowest_bit(bits)] = (uint8_t)colour;
}

uint64_t hex_pile_hash(const hex_pile *pile) {
    uint64_t hash = 0;
    for (int row = 0; row < pile->rows; row++) {
        uint64_t halves[2];
        memcpy(halves, &pile->row[row], sizeof halves);
        hash = (hash ^ hash >> 29 ^ halves[0]) * HASH_GOLDEN_RATIO + halves[1];
    }
    return hash_mix(hash);
}

/* Dropping and rolling */

/* Whether the row has a ball within `reach` columns of `column`. */
static bool has_ball_near(const hex_pile *pile, int row, int column, int reach) {
    const int first =
        (column - reach - (row & 1) + 3) / 2; /* each one too high, to stay positive */
    const int last = (column + reach - (row & 1) + 2) / 2;
    const unsigned near = ((2U << last) - (1U << first)) >> 1;
    return (hex_pile_bits(pile, row, HEX_ANY) & near) != 0;
}

static hex_spot spot_at(int row, int column) {
    return (hex_spot){(uint8_t)row, (uint8_t)(column / 2)};
}

hex_spots hex_pile_touchdown(const hex_pile *pile, int width, hex_move move) {
    const bool points_up = move.turn % 2 == 0;
    int column = move.column;
    int row = pile->rows;
    while (row > 0 && !has_ball_near(pile, row - 1, column, points_up ? 2 : 1) &&
           !has_ball_near(pile, row, column, points_up ? 1 : 2))
        row--;
    const int lowest = column - points_up;
    if ((lowest + row) & 1)
        column += lowest >= width - 1 ? -1 : 1;
    if (points_up)
        return (hex_spots){
            {spot_at(row + 1, column), spot_at(row, column - 1), spot_at(row, column + 1)}};
    return (hex_spots){
        {spot_at(row + 1, column + 1), spot_at(row + 1, column - 1), spot_at(row, column)}};
}

static unsigned settle_from(hex_pile *pile, int width, int row, hex_coins *coins) {
    unsigned rolls = 0;
    hex_lanes rolled = {0};
    for (hex_roll roll = {.row = row > 1 ? row : 1}; hex_pile_find_roll(pile, width, &roll);
         rolls++) {
        if (roll.is_tie)
            roll.goes_right = hex_toss(coins);
        rolled |= hex_pile_roll(pile, &roll);
    }
    hex_pile_end_settling(pile, rolled);
    return rolls;
}

unsigned hex_pile_drop(hex_pile *pile, int width, hex_move move, hex_triple triple,
                       hex_coins *coins) {
    const hex_spots spots = hex_pile_touchdown(pile, width, move);
    hex_pile_put_triple(pile, &spots, triple, move.turn);
    return settle_from(pile, width, spots.balls[HEX_TRIPLE_SIZE - 1].row, coins);
}

unsigned hex_pile_settle(hex_pile *pile, int width, hex_coins *coins) {
    return settle_from(pile, width, 1, coins);
}

/* Groups and shapes */

void hex_groups_start(hex_group_walk *walk, const hex_pile *pile, unsigned colour) {
    *walk = (hex_group_walk){.balls_left = pile->counts[colour]};
    for (int row = 0; row < pile->rows; row++)
        walk->left[row] = pile->row[row][colour];
}

/* The runs of `balls` that hold one of `seeds`. */
static unsigned fill_row(unsigned seeds, unsigned balls) {
    for (unsigned before = 0; seeds != before;) {
        before = seeds;
        seeds |= (seeds << 1 | seeds >> 1) & balls;
    }
    return seeds;
}

void hex_groups_next(hex_group_walk *walk, hex_group *group) {
    uint16_t *left = walk->left;
    while (left[walk->row] == 0)
        walk->row++;
    int row = walk->row;
    group->lowest = group->highest = row;
    group->size = 0;
    group->rows[row] = 0;
    /* Climb while the group does, and step down wherever it has an arm that hangs. */
    unsigned seeds = left[row] & -(unsigned)left[row];
    for (;;) {
        const unsigned found = fill_row(seeds, left[row]);
        left[row] &= (uint16_t)~found;
        group->rows[row] |= (uint16_t)found;
        group->size += bit_count(found);
        if (row > group->lowest && (seeds = hex_spread(found, row) & left[row - 1]) != 0) {
            row--;
            continue;
        }
        while ((seeds = hex_spread(group->rows[row], row) & left[row + 1]) == 0 &&
               row < group->highest)
            row++;
        if (seeds == 0)
            break;
        if (++row > group->highest)
            group->rows[group->highest = row] = 0;
    }
    walk->balls_left -= group->size;
}

static hex_lanes complete(hex_figure figure) {
    const hex_lanes *ball = figure.balls;
    return ball[0] & ball[1] & ball[2] & ball[3] & ball[4] & ball[5];
}

static hex_lanes find_straights(const hex_pile *pile) {
    hex_lanes found = {0};
    for (int row = 0; row < pile->rows; row++) {
        const hex_lanes twos = pile->row[row] & pile->row[row] >> 1;
        found |= twos & twos >> 2 & twos >> 4;
        if (row + HEX_SHAPE_SIZE > pile->rows)
            continue;
        hex_lanes rightward = pile->row[row];
        hex_lanes leftward = pile->row[row];
        for (int top = row; top < row + HEX_SHAPE_SIZE - 1; top++) {
            rightward = rightward << (top & 1) & pile->row[top + 1];
            leftward = leftward >> (~top & 1) & pile->row[top + 1];
        }
        found |= rightward | leftward;
    }
    return found;
}

/* Returns the set of colours that form one of the shapes, and notes those shapes. */
static unsigned find_shapes(hex_pile *pile, unsigned allowed) {
    hex_lanes found[HEX_SHAPES] = {0};
    for (int row = 0; row + 2 < pile->rows; row++) {
        found[HEX_HEXAGON] |= complete(hex_figure_at(pile, row, HEX_HEXAGON));
        found[HEX_PYRAMID] |= complete(hex_figure_at(pile, row, HEX_PYRAMID));
        found[HEX_INVERTED_PYRAMID] |= complete(hex_figure_at(pile, row, HEX_INVERTED_PYRAMID));
    }
    if (allowed & hex_shape_bit(HEX_STRAIGHT))
        found[HEX_STRAIGHT] = find_straights(pile);
    unsigned shaped = 0;
    for (; allowed != 0; allowed &= allowed - 1) {
        const unsigned colours = hex_colours_in(found[lowest_bit(allowed)]);
        pile->shapes |= (uint16_t)(colours != 0 ? allowed & -allowed : 0);
        shaped |= colours;
    }
    return shaped;
}

/* The caller takes them off the counts. */
static void remove_balls(hex_pile *pile, int row, unsigned colour, unsigned bits) {
    INVARIANT((bits & ~(unsigned)pile->row[row][colour]) == 0);
    pile->row[row] &= ~hex_lanes_of(bits);
}

static void remove_group(hex_pile *pile, unsigned colour, const hex_group *group) {
    for (int row = group->lowest; row <= group->highest; row++)
        remove_balls(pile, row, colour, group->rows[row]);
    pile->counts -= hex_ball_lanes(colour) * (uint16_t)group->size;
}

static void remove_colours(hex_pile *pile, unsigned colours) {
    for (; colours != 0; colours &= colours - 1) {
        const unsigned colour = lowest_bit(colours);
        for (int row = 0; row < pile->rows; row++)
            remove_balls(pile, row, colour, pile->row[row][colour]);
        pile->counts -= hex_ball_lanes(colour) * pile->counts[colour];
    }
}

/* The colours with at least `least` balls that touch another of their own. One pass over the rows
 * tells that of all colours, and spares most of them the walk through their groups. */
static unsigned find_crowded_colours(const hex_pile *pile, unsigned least) {
    hex_lanes counts = {0};
    hex_lanes below = {0};
    for (int row = 0; row < pile->rows; row++) {
        const hex_lanes here = pile->row[row];
        const hex_lanes across = row + 1 < pile->rows ? below | pile->row[row + 1] : below;
        const hex_lanes spread = row & 1 ? across | across >> 1 : across | across << 1;
        hex_lanes bits = here & (here << 1 | here >> 1 | spread);
        bits -= bits >> 1 & 0x5555;
        bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
        counts += ((bits + (bits >> 4)) & 0x0F0F) * 0x0101 >> 8;
        below = here;
    }
    return hex_colours_reaching(counts, least);
}

bool hex_pile_clear(hex_pile *pile, hex_rules rules, unsigned colours) {
    const unsigned least = hex_least_clear(rules);
    const uint16_t balls_before = pile->counts[HEX_ANY];
    bool shapes_are_known = false;
    unsigned shaped = 0;
    if (least > 1)
        colours &= find_crowded_colours(pile, least);
    for (; colours != 0; colours &= colours - 1) {
        const unsigned colour = lowest_bit(colours);
        hex_group_walk walk;
        for (hex_groups_start(&walk, pile, colour); walk.balls_left >= least;) {
            hex_group group;
            hex_groups_next(&walk, &group);
            if (group.size < least)
                continue;
            if (!shapes_are_known)
                shaped = find_shapes(pile, rules.shapes);
            shapes_are_known = true;
            if (group.size >= rules.connect)
                remove_group(pile, colour, &group);
        }
    }
    remove_colours(pile, shaped);
    if (pile->counts[HEX_ANY] == balls_before)
        return false;
    pile->links++;
    return true;
}
