/* Where each drop's three balls can come to rest, before anything clears.
 *
 * A ball that joins a pile at rest never frees another, so only the new balls roll, and they do not
 * care about colours. One table therefore serves every triple on every pile of the same outline. */
#ifndef HEX_SOLVER_LANDINGS_H
#define HEX_SOLVER_LANDINGS_H

#include "base/arena.h"
#include "base/status.h"
#include "families/hex/solver/pile.h"

enum {
    HEX_MAX_DROPS = HEX_MAX_INPUTS / HEX_TRIPLE_SIZE,
};

/* A column with the triple pointing up or down: three inputs. */
typedef struct hex_drop_ends {
    const hex_spots *ends; /* the first is where every coin falls left */
    uint16_t end_count;
    hex_move move; /* of turn 0 or 1 */
} hex_drop_ends;

/* A drop that snaps to the same place as the one before it is left out. */
typedef struct hex_landings {
    size_t bytes;
    unsigned count;
    hex_drop_ends drops[];
} hex_landings;

lvl_status hex_find_landings(const hex_level *level, const hex_pile *pile, arena *memory,
                             const hex_landings **landings);

/* A quick test that a landed triple clears nothing.
 *
 * A pile at rest has nothing to clear, so whatever clears holds a new ball. Its group is at most
 * the new balls of its colour and the groups that they touch. */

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
