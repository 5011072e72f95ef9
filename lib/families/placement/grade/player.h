/* A model of a player. They pour, try one more plank in each slot that the sand comes near, and go
 * on from whichever placement so far came nearest to the goal. */
#ifndef PLACEMENT_GRADE_PLAYER_H
#define PLACEMENT_GRADE_PLAYER_H

#include "families/placement/solver/simulator.h"

enum {
    SHORTFALL_OF_ONE_GOAL = 1000,
    ROUNDS_PER_PLANK = 12, /* then the player gives up */
};

typedef struct play_record {
    bool won;
    slot_set nearest; /* the win, or else the nearest miss */
    uint64_t first_shortfall;
    uint64_t least_shortfall;
    unsigned rounds;    /* placements that were built on; at least one for each plank of the win */
    unsigned tries;     /* planks tried in those rounds */
    unsigned promising; /* tries that came nearer than what they built on */
    unsigned changing;  /* tries that moved any sand into or out of a goal */
} play_record;

/* A lucky player builds on just one of the placements that look equally good. The order of the
 * slots and goals plays no part, and nor does a shift. */
lvl_status placement_play(const placement_simulator *simulator, bool is_lucky, budget *work,
                          play_record *record);

#endif
