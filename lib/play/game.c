#include "play/game.h"

#include "doc/data.h"

#include <stdlib.h>

enum {
    CELLS_REMEMBERED = 1 << 25,
    FEWEST_STATES = 16,
    MOST_STATES = 10000,
};

const char *lvl_move_name(lvl_move_kind kind) {
    static const char *const names[] = {
        [LVL_MOVE_NONE] = "none", [LVL_MOVE_UNDO] = "undo",   [LVL_MOVE_RESTART] = "restart",
        [LVL_MOVE_TURN] = "turn", [LVL_MOVE_MARK] = "mark",   [LVL_MOVE_UNMARK] = "unmark",
        [LVL_MOVE_FILL] = "fill", [LVL_MOVE_EMPTY] = "empty", [LVL_MOVE_POUR] = "pour",
        [LVL_MOVE_AIM] = "aim",   [LVL_MOVE_DROP] = "drop",
    };
    return (size_t)kind < COUNT_OF(names) ? names[kind] : NULL;
}

lvl_status game_new(lvl_game **game, const lvl_level *level, const game_rules *rules,
                    game_mode mode, const lvl_game_options *options) {
    lvl_game *made = malloc(sizeof *made);
    if (!made)
        return LVL_ERROR_MEMORY;
    *made = (lvl_game){.level = level, .rules = rules, .mode = mode, .options = *options};
    const lvl_status status = rules->start(level->puzzle, mode, options->seed, &made->state);
    if (status == LVL_OK)
        *game = made;
    else
        free(made);
    return status;
}

lvl_status lvl_game_new(lvl_game **game, const lvl_level *level, const lvl_game_options *options,
                        lvl_diagnostics *problems) {
    *game = NULL;
    lvl_game_options settings = options ? *options : (lvl_game_options){0};
    TRY(level_require_valid(level, problems));
    return game_new(game, level, level->family->game, GAME_PLAYING, &settings);
}

void lvl_game_free(lvl_game *game) {
    if (!game)
        return;
    for (size_t i = 0; i < game->earlier_count; i++)
        game->rules->destroy(game->earlier[i]);
    game->rules->destroy(game->state);
    free(game->earlier);
    steps_free(&game->notes.reasoning);
    arena_free(&game->notes.memory);
    free(game);
}

/* Each state is a whole game, so a large board gets fewer. */
static size_t states_to_keep(const lvl_level *level) {
    uint32_t width = 0;
    uint32_t height = 0;
    if (level->puzzle)
        level->family->measure(level->puzzle, &width, &height);
    const uint64_t states = CELLS_REMEMBERED / MAX((uint64_t)width * height, 1);
    return (size_t)CLAMP(states, FEWEST_STATES, MOST_STATES);
}

static lvl_status make_room(lvl_game *game) {
    void **earlier = array_grow(game->earlier, &game->earlier_capacity, game->earlier_count + 1,
                                sizeof *earlier);
    if (!earlier)
        return LVL_ERROR_MEMORY;
    game->earlier = earlier;
    return LVL_OK;
}

static void remember(lvl_game *game, void *state) {
    if (game->earlier_count >= states_to_keep(game->level)) {
        game->rules->destroy(game->earlier[0]);
        game->earlier_count--;
        memmove(game->earlier, game->earlier + 1, game->earlier_count * sizeof *game->earlier);
    }
    game->earlier[game->earlier_count++] = state;
}

static lvl_status begin_change(lvl_game *game, void **before) {
    TRY(make_room(game));
    return game->rules->copy(game->state, before);
}

/* A refusal has changed nothing. Any other failure may have come halfway. */
static lvl_status end_change(lvl_game *game, void *before, lvl_status status, game_effect effect) {
    if (status != LVL_OK && status != LVL_ERROR_USAGE) {
        game->rules->destroy(game->state);
        game->state = before;
    } else if (status == LVL_OK && effect == GAME_CHANGED) {
        remember(game, before);
    } else {
        game->rules->destroy(before);
    }
    return status;
}

lvl_status game_press(lvl_game *game, uint32_t key, game_effect *effect,
                      lvl_diagnostics *problems) {
    void *before;
    TRY(begin_change(game, &before));
    const lvl_status status = game->rules->press(game->state, key, effect, problems);
    return end_change(game, before, status, *effect);
}

/* A level restarts as it was, but free play deals anew. */
lvl_status game_restart(lvl_game *game, const lvl_level *level) {
    game->deals += !level->puzzle;
    void *fresh;
    TRY(make_room(game));
    TRY(game->rules->start(level->puzzle, game->mode, game->options.seed + game->deals, &fresh));
    remember(game, game->state);
    game->state = fresh;
    return LVL_OK;
}

static lvl_status undo(lvl_game *game, lvl_diagnostics *problems) {
    if (game->earlier_count == 0)
        return report_bad_move(problems, "there is nothing to undo");
    game->rules->destroy(game->state);
    game->state = game->earlier[--game->earlier_count];
    return LVL_OK;
}

lvl_status lvl_game_move(lvl_game *game, const lvl_move *move, lvl_diagnostics *problems) {
    if (move->kind == LVL_MOVE_UNDO)
        return undo(game, problems);
    if (move->kind == LVL_MOVE_RESTART)
        return game_restart(game, game->level);
    void *before;
    TRY(begin_change(game, &before));
    game_effect effect = GAME_IGNORED;
    const lvl_status status = game->rules->move(game->state, *move, &effect, problems);
    return end_change(game, before, status, effect);
}

lvl_game_status lvl_game_status_of(const lvl_game *game) {
    return game->rules->status(game->state);
}

lvl_status lvl_game_tick(lvl_game *game, uint32_t ticks) {
    const bool is_moving = lvl_game_status_of(game) == LVL_GAME_MOVING;
    return is_moving ? game->rules->tick(game->state, ticks) : LVL_OK;
}

lvl_status lvl_game_state(lvl_data **state, const lvl_game *game) {
    static const char *const names[] = {[LVL_GAME_WAITING] = "waiting",
                                        [LVL_GAME_MOVING] = "moving",
                                        [LVL_GAME_WON] = "won",
                                        [LVL_GAME_LOST] = "lost"};
    data_builder builder;
    doc_writer *writer = data_begin(&builder);
    doc_put_word(writer, "status", names[lvl_game_status_of(game)]);
    doc_put_bool(writer, "can_undo", game->earlier_count > 0);
    return data_finish(&builder, game->rules->describe(game->state, writer), state);
}
