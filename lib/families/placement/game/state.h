/* The state of a game, for the files that play it. */
#ifndef PLACEMENT_GAME_STATE_H
#define PLACEMENT_GAME_STATE_H

#include "families/placement/game/game.h"

typedef struct placement_game {
    const placement_world *world;
    const void *puzzle;
    slot_set filled;
    unsigned chosen; /* the slot under the cursor */

    void *pour;        /* while it runs */
    bool has_poured;   /* the snapshot shows the end of a pour */
    pour_state ending; /* of that pour */
    snapshot shot;
    arena snapshot_memory;
} placement_game;

#endif
