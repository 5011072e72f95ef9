/* A game in progress, with the states that undoing leads back to. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "family/game.h"
#include "pack/level.h"

/* What hints have found out about the level. */
typedef struct hint_notes {
    arena memory;
    bool has_sought_answer;
    const solution *answer;
    bool has_sought_reasoning;
    step_list reasoning;
} hint_notes;

struct lvl_game {
    const lvl_level *level; /* in free play it has no puzzle */
    const game_rules *rules;
    lvl_game_options options;
    uint64_t deals; /* how often free play has been restarted */

    void *state;
    void *checkpoint; /* or NULL */
    void **earlier;
    size_t earlier_count;
    size_t earlier_capacity;

    hint_notes notes;
};

/* Refuses an invalid level, and one whose family has no game. */
lvl_status level_require_game(const lvl_level *level, lvl_diagnostics *problems);

/* As in data: "waiting", "won" and so on. */
const char *game_status_name(const lvl_game *game);

lvl_status game_new(lvl_game **game, const lvl_level *level, const game_rules *rules,
                    const lvl_game_options *options);

/* Passes on a key that stands for no move. After a failure the game is as it was. */
lvl_status game_press(lvl_game *game, uint32_t key, game_effect *effect, lvl_diagnostics *problems);

#endif
