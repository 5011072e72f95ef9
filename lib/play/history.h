/* A game, and the states that undoing leads back to. */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "pack/level.h"

/* Starts as {0}. */
typedef struct history {
    const game_rules *rules;
    void *game; /* NULL until started */
    void **earlier;
    size_t count;
    size_t capacity;
    size_t most; /* beyond this many states, the oldest is forgotten */
} history;

/* Starts the level's game. One that was under way is a step to undo. */
lvl_status history_start(history *past, const lvl_level *level, game_mode mode, uint64_t seed);
void history_free(history *past);

/* Passes a key to the game. After a failure the game is as it was. */
lvl_status history_press(history *past, uint32_t key, game_effect *effect);

/* False if there is nothing to undo. */
bool history_undo(history *past);

#endif
