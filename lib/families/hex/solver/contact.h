/* A quick test that a landed triple clears nothing.
 *
 * A pile at rest has nothing to clear, so whatever clears holds a new ball. Its group is at most
 * the new balls of its colour and the groups that they touch. */
#ifndef HEX_SOLVER_CONTACT_H
#define HEX_SOLVER_CONTACT_H

#include "families/hex/solver/settle.h"

typedef struct hex_contact {
    unsigned colours; /* the triple's that might clear */
    /* How many balls a colour's new ones must touch: for the other colours, too many. */
    hex_lanes needed;
    /* By half the turn and then by place, a mask of the lanes of the ball there. */
    hex_lanes arriving[HEX_TURNS / 2][HEX_TRIPLE_SIZE];
    /* For each empty cell, the sizes of the groups around it, added up by colour. */
    hex_lanes touching[HEX_MAX_ROWS][HEX_MAX_WIDTH];
} hex_contact;

void hex_contact_measure(hex_contact *contact, const hex_level *level, const hex_pile *pile,
                         hex_triple triple);

/* The colours that might clear once the triple rests on `spots`. No other can. */
static inline unsigned hex_contact_suspects(const hex_contact *contact, const hex_spots *spots,
                                            unsigned turn) {
    const hex_lanes *arriving = contact->arriving[turn / 2];
    const hex_spot *ball = spots->balls;
    const hex_lanes touched = (contact->touching[ball[0].row][ball[0].index] & arriving[0]) +
                              (contact->touching[ball[1].row][ball[1].index] & arriving[1]) +
                              (contact->touching[ball[2].row][ball[2].index] & arriving[2]);
    return hex_colours_in((hex_lanes)(touched >= contact->needed));
}

#endif
