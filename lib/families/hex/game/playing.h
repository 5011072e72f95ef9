/* A hex game in progress: a level being played, or the endless game. */
#ifndef HEX_GAME_PLAYING_H
#define HEX_GAME_PLAYING_H

#include "base/random.h"
#include "families/hex/rules/physics.h"
#include "family/game.h"

typedef enum hex_phase {
    HEX_AIMING,
    HEX_FALLING,
    HEX_SETTLING,
    HEX_CLEARING, /* the balls that are about to go are on show */
} hex_phase;

/* It points at nothing, so it is copied as it is. */
typedef struct hex_game {
    hex_level level; /* without a goal, its queue is dealt without end */
    bool is_still;   /* it is only shown, in the editor, and holds no triple */
    rng coins;
    rng dealer;

    hex_cascade play;
    hex_status status;
    unsigned moves_made;
    uint64_t score;
    hex_move aim;
    hex_cell_set hinted; /* the balls that a hint for this move spoke of */
    hex_move dropped;    /* the latest move */
    hex_event roll;      /* what the latest tick did, if it was a roll */
    bool has_rolled;
    hex_phase phase;
    int countdown; /* the falling triple's row, or the ticks until a clearing */
} hex_game;

static inline bool hex_game_is_endless(const hex_game *game) {
    return !hex_has_goal(&game->level);
}

/* The held triple's place in the level's queue. */
static inline unsigned hex_game_depth(const hex_game *game) {
    return hex_game_is_endless(game) ? 0 : game->moves_made;
}

void hex_game_begin(hex_game *game);
lvl_status hex_game_move(void *state, lvl_move move, game_effect *effect,
                         lvl_diagnostics *problems);
lvl_game_status hex_game_status(const void *state);
lvl_status hex_game_tick(void *state, uint32_t ticks);
lvl_move hex_game_move_for_key(const void *state, uint32_t key);

/* The input that an aim or a drop names. */
lvl_status hex_game_input(const hex_board *board, lvl_move move, hex_move *input,
                          lvl_diagnostics *problems);

static inline lvl_move hex_drop_move(hex_move input) {
    return (lvl_move){LVL_MOVE_DROP, input.column, input.turn};
}

#endif
