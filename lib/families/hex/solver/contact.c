#include "families/hex/solver/contact.h"

#include "base/numbers.h"
#include "families/hex/solver/groups.h"

#include <string.h>

static unsigned group_row(const hex_group *group, int row) {
    return row >= group->lowest && row <= group->highest ? group->rows[row] : 0;
}

/* Adds the group's size to each empty cell around it, and returns the largest sum. */
static unsigned mark_around(hex_contact *contact, const hex_group *group, unsigned colour,
                            const hex_pile *pile, int width) {
    const hex_lanes added = hex_ball_lanes(colour) * (uint16_t)group->size;
    unsigned largest = 0;
    for (int row = MAX(group->lowest - 1, 0); row <= group->highest + 1; row++) {
        const unsigned beside = group_row(group, row);
        const unsigned across = group_row(group, row - 1) | group_row(group, row + 1);
        unsigned around = (beside << 1 | beside >> 1 | hex_spread(across, row + 1)) &
                          hex_row_mask(width, row) & ~hex_pile_bits(pile, row, HEX_ANY);
        for (; around != 0; around &= around - 1) {
            hex_lanes *sums = &contact->touching[row][lowest_bit(around)];
            *sums += added;
            largest = MAX(largest, (*sums)[colour]);
        }
    }
    return largest;
}

void hex_contact_measure(hex_contact *contact, const hex_level *level, const hex_pile *pile,
                         hex_triple triple) {
    const unsigned least = hex_least_clear(level->rules);
    hex_lanes arriving = {0};
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
        arriving += hex_ball_lanes(triple.colours[i]);
    for (unsigned turn = 0; turn < HEX_TURNS; turn += 2)
        for (unsigned place = 0; place < HEX_TRIPLE_SIZE; place++)
            contact->arriving[turn / 2][place] =
                -hex_ball_lanes(hex_turned_colour(triple, turn, place));
    contact->colours = 0;
    contact->needed = hex_lanes_of(UINT16_MAX);
    memset(contact->touching, 0, (size_t)(pile->rows + 2) * sizeof contact->touching[0]);
    for (unsigned colours = hex_triple_colours(triple); colours != 0; colours &= colours - 1) {
        const unsigned colour = lowest_bit(colours);
        if (pile->counts[colour] + arriving[colour] < (int)least)
            continue;
        unsigned largest = 0;
        hex_group_walk walk;
        for (hex_groups_start(&walk, pile, colour); walk.balls_left > 0;) {
            hex_group group;
            hex_groups_next(&walk, &group);
            const unsigned sum = mark_around(contact, &group, colour, pile, level->board.width);
            largest = MAX(largest, sum);
        }
        const unsigned needed = least - MIN(least, arriving[colour]);
        if (largest * arriving[colour] >= needed) {
            contact->colours |= hex_colour_bit(colour);
            contact->needed[colour] = (uint16_t)needed;
        }
    }
}
