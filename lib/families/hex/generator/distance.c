#include "families/hex/generator/distance.h"

#include "base/numbers.h"
#include "families/hex/solver/groups.h"

enum {
    MISSED_CLEAR = 2, /* on top of the balls that a colour or a link lacks */
    MISSED_SHAPE = 2, /* for each ball that the shape lacks */
};

static unsigned largest_group(const hex_pile *pile, unsigned colour) {
    unsigned largest = 0;
    hex_group_walk walk;
    for (hex_groups_start(&walk, pile, colour); walk.balls_left > largest;) {
        hex_group group;
        hex_groups_next(&walk, &group);
        largest = MAX(largest, group.size);
    }
    return largest;
}

static unsigned clear_distance(const hex_level *level, const hex_pile *pile) {
    unsigned distance = 0;
    for (unsigned rest = level->goal.clear; rest != 0; rest &= rest - 1) {
        const unsigned count = pile->counts[lowest_bit(rest)];
        if (count > 0)
            distance += MISSED_CLEAR + MAX(count, level->rules.connect) -
                        largest_group(pile, lowest_bit(rest));
    }
    return distance;
}

/* The next link would be the largest group, and each after it starts from nothing. */
static unsigned chain_distance(const hex_level *level, unsigned links, const hex_pile *pile) {
    if (pile->links >= links)
        return 0;
    unsigned largest = 0;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++)
        if (pile->counts[colour] > largest)
            largest = MAX(largest, largest_group(pile, colour));
    return (links - pile->links) * (level->rules.connect + MISSED_CLEAR) - largest;
}

static bool has_colour(hex_lanes lanes) {
    unsigned bits = 0;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++)
        bits |= lanes[colour];
    return bits != 0;
}

static unsigned shape_distance(const hex_level *level, const hex_pile *pile) {
    if ((level->goal.shape & ~(unsigned)pile->shapes) == 0)
        return 0;
    /* anywhere[n]: the places where at least n + 1 of the shape's balls are of one colour. */
    hex_lanes anywhere[HEX_SHAPE_SIZE] = {0};
    for (int row = 0; row < pile->rows; row++) {
        const hex_figure figure =
            hex_figure_at(pile, row, (hex_shape)lowest_bit(level->goal.shape));
        hex_lanes here[HEX_SHAPE_SIZE] = {0};
        for (int ball = 0; ball < HEX_SHAPE_SIZE; ball++) {
            for (int n = ball; n > 0; n--)
                here[n] |= here[n - 1] & figure.balls[ball];
            here[0] |= figure.balls[ball];
        }
        for (int n = 0; n < HEX_SHAPE_SIZE; n++)
            anywhere[n] |= here[n];
    }
    unsigned missing = 1;
    while (missing < HEX_SHAPE_SIZE && !has_colour(anywhere[HEX_SHAPE_SIZE - 1 - missing]))
        missing++;
    return missing * MISSED_SHAPE;
}

unsigned hex_goal_distance(const hex_level *level, unsigned links, const hex_pile *pile) {
    return clear_distance(level, pile) + chain_distance(level, links, pile) +
           shape_distance(level, pile);
}
