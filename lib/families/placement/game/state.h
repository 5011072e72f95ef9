/* The state of a game, for the files that play and edit it. */
#ifndef PLACEMENT_GAME_STATE_H
#define PLACEMENT_GAME_STATE_H

#include "families/placement/game/game.h"

typedef struct placement_game {
    const placement_world *world;
    game_mode mode;
    const void *puzzle;
    placement *edited; /* the same puzzle, in edit mode, where it is the game's own copy */
    arena puzzle_memory;

    slot_set filled;
    unsigned chosen;    /* the slot under the cursor, when playing */
    point cursor;       /* when editing */
    point anchor;       /* where the slot or goal that is being drawn began */
    uint32_t drawing;   /* the key that began it, or 0 */
    const char *notice; /* a literal about the latest key, or NULL */

    void *pour;        /* while it runs */
    bool has_poured;   /* the snapshot shows the end of a pour */
    pour_state ending; /* of that pour */
    snapshot shot;
    arena snapshot_memory;
} placement_game;

/* Stops any pour, and shows the level before one. */
lvl_status placement_game_reset(placement_game *game);

/* A key in edit mode, other than the one that pours. */
lvl_status placement_edit(placement_game *game, uint32_t key, game_effect *effect);

/* The cells between the anchor and the cursor, or just the cursor. */
cell_area placement_edit_selection(const placement_game *game);

#endif
