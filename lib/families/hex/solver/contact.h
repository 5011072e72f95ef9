/* A quick test that a landed triple clears nothing.
 *
 * A pile at rest has nothing to clear, so whatever clears holds a new ball. Its group is at most
 * the new balls of its colour and the groups that they touch. */
#ifndef HEX_SOLVER_CONTACT_H
#define HEX_SOLVER_CONTACT_H

#include "families/hex/solver/settle.h"

typedef struct hex_contact {
    unsigned colours; /* the triple's that might clear */
    /* For each of those, how many balls its new ones must touch. */
    int needed[HEX_COLOURS + 1];
    /* For each of those and each empty cell, the sizes of the groups around it, added up. */
    uint8_t touching[HEX_COLOURS + 1][HEX_MAX_ROWS][HEX_MAX_WIDTH];
} hex_contact;

void hex_contact_measure(hex_contact *contact, const hex_level *level, const hex_pile *pile,
                         hex_triple triple);

/* The colours that might clear once the triple rests on `spots`. No other can. */
static inline unsigned hex_contact_suspects(const hex_contact *contact, hex_spots spots,
                                            hex_triple triple, unsigned turn) {
    unsigned suspects = 0;
    for (unsigned colours = contact->colours; colours != 0; colours &= colours - 1) {
        const unsigned colour = (unsigned)__builtin_ctz(colours);
        int touched = 0;
        for (unsigned place = 0; place < HEX_TRIPLE_SIZE; place++) {
            const hex_spot spot = spots.balls[place];
            if (hex_turned_colour(triple, turn, place) == colour)
                touched += contact->touching[colour][spot.row][spot.index];
        }
        suspects |= (unsigned)(touched >= contact->needed[colour]) << colour;
    }
    return suspects;
}

#endif
