#include "families/hex/solver/contact.h"

#include "base/numbers.h"
#include "families/hex/solver/groups.h"

#include <string.h>

static unsigned group_row(const hex_group *group, int row) {
    return row >= group->lowest && row <= group->highest ? group->rows[row] : 0;
}

/* Adds the group's size to each empty cell around it, and returns the largest sum. */
static unsigned mark_around(uint8_t touching[][HEX_MAX_WIDTH], const hex_group *group,
                            const hex_pile *pile, int width) {
    unsigned largest = 0;
    for (int row = MAX(group->lowest - 1, 0); row <= group->highest + 1; row++) {
        const unsigned beside = group_row(group, row);
        const unsigned across = group_row(group, row - 1) | group_row(group, row + 1);
        unsigned around = (beside << 1 | beside >> 1 | hex_spread(across, row + 1)) &
                          hex_row_mask(width, row) & ~hex_pile_bits(pile, row, HEX_ANY);
        for (; around != 0; around &= around - 1) {
            uint8_t *sum = &touching[row][lowest_bit(around)];
            *sum = (uint8_t)MIN(*sum + group->size, UINT8_MAX);
            largest = MAX(largest, *sum);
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
    contact->colours = 0;
    for (unsigned colours = hex_triple_colours(triple); colours != 0; colours &= colours - 1) {
        const unsigned colour = lowest_bit(colours);
        if (pile->counts[colour] + arriving[colour] < (int)least)
            continue;
        memset(contact->touching[colour], 0, (size_t)(pile->rows + 2) * HEX_MAX_WIDTH);
        unsigned largest = 0;
        hex_group_walk walk;
        for (hex_groups_start(&walk, pile, colour); walk.balls_left > 0;) {
            hex_group group;
            hex_groups_next(&walk, &group);
            const unsigned sum =
                mark_around(contact->touching[colour], &group, pile, level->board.width);
            largest = MAX(largest, sum);
        }
        /* Sums stop at what a byte holds, and so must the need. */
        contact->needed[colour] = MIN((int)least - arriving[colour], UINT8_MAX);
        if ((int)largest * arriving[colour] >= contact->needed[colour])
            contact->colours |= hex_colour_bit(colour);
    }
}
