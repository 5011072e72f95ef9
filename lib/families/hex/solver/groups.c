#include "families/hex/solver/groups.h"

#include "base/numbers.h"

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
