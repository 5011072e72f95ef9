#include "families/sand/game/game.h"

#include "families/sand/game/planks.h"
#include "families/sand/game/playground.h"

#include <stdlib.h>

enum {
    KEY_RELOAD = 'r',
};

/* One of the two is NULL. Editing is always done in the game of planks. */
typedef struct either_game {
    void *planks;
    playground *ground;
    game_mode mode;
} either_game;

static void release(either_game game) {
    placement_game_destroy(game.planks);
    playground_free(game.ground);
}

static lvl_status hand_over(either_game made, void **game) {
    either_game *kept = malloc(sizeof *kept);
    if (!kept) {
        release(made);
        return LVL_ERROR_MEMORY;
    }
    *kept = made;
    *game = kept;
    return LVL_OK;
}

static lvl_status begin(const void *puzzle, uint64_t seed, either_game *made) {
    if (puzzle && (made->mode == GAME_EDITING || placement_has_goal(puzzle)))
        return placement_game_start(&sand_world, puzzle, made->mode, &made->planks);
    return playground_new(puzzle, seed, &made->ground);
}

static lvl_status start(const void *puzzle, game_mode mode, uint64_t seed, void **game) {
    either_game made = {.mode = mode};
    TRY(begin(puzzle, seed, &made));
    return hand_over(made, game);
}

static lvl_status copy(const void *game, void **twin) {
    const either_game *state = game;
    either_game made = {.mode = state->mode};
    TRY(state->ground ? playground_copy(state->ground, &made.ground)
                      : placement_game_copy(state->planks, &made.planks));
    return hand_over(made, twin);
}

static void destroy(void *game) {
    if (game)
        release(*(either_game *)game);
    free(game);
}

static lvl_status press(void *game, uint32_t key, game_effect *effect) {
    either_game *state = game;
    if (key == KEY_RELOAD && state->mode == GAME_PLAYING) {
        *effect = GAME_WANTS_RELOAD;
        return LVL_OK;
    }
    return state->ground ? playground_press(state->ground, key, effect)
                         : placement_game_press(state->planks, key, effect);
}

static bool is_moving(const void *game) {
    const either_game *state = game;
    return state->ground ? playground_is_running(state->ground)
                         : placement_game_is_moving(state->planks);
}

static lvl_status tick(void *game) {
    either_game *state = game;
    if (!is_moving(game))
        return LVL_OK;
    return state->ground ? playground_step(state->ground) : placement_game_tick(state->planks);
}

static game_standing standing(const void *game) {
    const either_game *state = game;
    return state->ground ? GAME_OPEN : placement_game_standing(state->planks);
}

static void draw(const void *game, picture *drawing) {
    const either_game *state = game;
    if (state->ground)
        playground_draw(state->ground, drawing);
    else
        placement_game_draw(state->planks, drawing);
}

static lvl_status hint(void *game, const solution *answer, budget *work, buffer *words) {
    either_game *state = game;
    if (state->planks)
        return placement_game_hint(state->planks, answer, work, words);
    buffer_text(words, "There is no goal. Press space and then Enter to pour from the cursor.");
    return buffer_status(words);
}

static lvl_status edited(const void *game, level_draft *draft) {
    const either_game *state = game;
    if (state->planks)
        return placement_game_edited(state->planks, draft);
    return report_error(draft->problems, NOWHERE, "bad-board", "free play has no level to edit");
}

/* A playground keeps what was drawn. A puzzle starts again, since its slots may have changed. */
static lvl_status reload(void *game, const void *puzzle) {
    either_game *state = game;
    either_game made = {.mode = state->mode};
    TRY(state->ground && !placement_has_goal(puzzle)
            ? playground_with_rules(state->ground, puzzle, &made.ground)
            : begin(puzzle, 0, &made));
    release(*state);
    *state = made;
    return LVL_OK;
}

const game_rules sand_game = {
    .play_help = "arrows move  space sets a plank or the pen  Enter runs  r reloads",
    .edit_help = "o 2-9 sand  # wall  . empty  < > steps  " PLACEMENT_EDIT_HELP,
    .has_free_play = true,
    .start = start,
    .copy = copy,
    .destroy = destroy,
    .press = press,
    .is_moving = is_moving,
    .tick = tick,
    .standing = standing,
    .draw = draw,
    .hint = hint,
    .edited = edited,
    .reload = reload,
};
