#include "families/hex/game/game.h"

#include "families/hex/formats/formats.h"

#include <stdlib.h>

static lvl_status copy(const void *state, void **twin) {
    hex_game *game = malloc(sizeof *game);
    if (!game)
        return LVL_ERROR_MEMORY;
    *game = *(const hex_game *)state;
    *twin = game;
    return LVL_OK;
}

static lvl_status start(const void *puzzle, game_mode mode, uint64_t seed, void **state) {
    hex_game game = {
        .level = puzzle ? *(const hex_level *)puzzle : hex_blank_level(),
        .mode = mode,
        .coins = {hash_combine(seed, 0)},
        .dealer = {hash_combine(seed, 1)},
        .queue_cursor = -1,
    };
    if (mode == GAME_PLAYING)
        hex_game_begin(&game);
    return copy(&game, state);
}

static lvl_status press(void *state, uint32_t key, game_effect *effect) {
    hex_game *game = state;
    *effect = game->mode == GAME_EDITING ? hex_edit_press(game, key) : hex_game_press(game, key);
    return LVL_OK;
}

static bool is_moving(const void *state) {
    const hex_game *game = state;
    return game->phase != HEX_AIMING;
}

static lvl_status tick(void *state) {
    hex_game_tick(state);
    return LVL_OK;
}

static game_standing standing(const void *state) {
    const hex_game *game = state;
    return game->mode == GAME_EDITING ? GAME_OPEN : hex_game_standing(game);
}

static void draw(const void *state, picture *drawing) {
    const hex_game *game = state;
    (game->mode == GAME_EDITING ? hex_edit_draw : hex_game_draw)(game, drawing);
}

static lvl_status edited(const void *state, level_draft *draft) {
    const hex_game *game = state;
    return hex_finish_draft(game->level, &(hex_places){0}, draft);
}

const game_rules hex_game_rules = {
    .play_help = "j l or arrows move  a b turn right, left  k drops",
    .edit_help = "arrows move  r b g y p c paint  space empties  s settles  Tab board/queue  "
                 "+ - triples  o goal  t ties",
    .has_free_play = true,
    .start = start,
    .copy = copy,
    .destroy = free,
    .press = press,
    .is_moving = is_moving,
    .tick = tick,
    .standing = standing,
    .draw = draw,
    .hint = hex_game_hint,
    .edited = edited,
};
