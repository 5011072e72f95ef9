/* A game in progress: moves, undoing, and hints. */
#include "play/game.h"
#include "doc/data.h"
#include "family/grade.h"
#include "run/search.h"

#include <stdlib.h>

enum {
    CELLS_REMEMBERED = 1 << 25,
    FEWEST_STATES = 16,
    MOST_STATES = 10000,
    HINT_BUDGET = 300000000,
    REASONING_SHARE = 4, /* its words take memory too */
};

const char *lvl_move_name(lvl_move_kind kind) {
    static const char *const names[] = {
        [LVL_MOVE_NONE] = "none",
        [LVL_MOVE_UNDO] = "undo",
        [LVL_MOVE_RESTART] = "restart",
        [LVL_MOVE_TURN] = "turn",
        [LVL_MOVE_MARK] = "mark",
        [LVL_MOVE_UNMARK] = "unmark",
        [LVL_MOVE_FILL] = "fill",
        [LVL_MOVE_EMPTY] = "empty",
        [LVL_MOVE_POUR] = "pour",
        [LVL_MOVE_AIM] = "aim",
        [LVL_MOVE_DROP] = "drop",
        [LVL_MOVE_MARK_JOINED] = "mark-joined",
        [LVL_MOVE_MARK_APART] = "mark-apart",
        [LVL_MOVE_UNMARK_EDGE] = "unmark-edge",
        [LVL_MOVE_CHECKPOINT] = "checkpoint",
        [LVL_MOVE_RETURN] = "return",
    };
    return (size_t)kind < COUNT_OF(names) ? names[kind] : NULL;
}

lvl_status level_require_game(const lvl_level *level, lvl_diagnostics *problems) {
    TRY(level_require_valid(level, problems));
    if (level->family->game)
        return LVL_OK;
    return report_missing_part(level->family, "game", level->at, problems);
}

lvl_status game_new(lvl_game **game, const lvl_level *level, const game_rules *rules,
                    const lvl_game_options *options) {
    lvl_game *made = malloc(sizeof *made);
    if (!made)
        return LVL_ERROR_MEMORY;
    *made = (lvl_game){.level = level, .rules = rules, .options = *options};
    const lvl_status status = rules->start(level->puzzle, options->seed, &made->state);
    if (status == LVL_OK)
        *game = made;
    else
        free(made);
    return status;
}

lvl_status lvl_game_new(lvl_game **game, const lvl_level *level, const lvl_game_options *options,
                        lvl_diagnostics *problems) {
    *game = NULL;
    const lvl_game_options settings = options ? *options : (lvl_game_options){0};
    TRY(level_require_game(level, problems));
    return game_new(game, level, level->family->game, &settings);
}

void lvl_game_free(lvl_game *game) {
    if (!game)
        return;
    for (size_t i = 0; i < game->earlier_count; i++)
        game->rules->destroy(game->earlier[i]);
    game->rules->destroy(game->state);
    if (game->checkpoint)
        game->rules->destroy(game->checkpoint);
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
    if (!game->rules->press)
        return LVL_OK;
    void *before;
    TRY(begin_change(game, &before));
    const lvl_status status = game->rules->press(game->state, key, effect, problems);
    return end_change(game, before, status, *effect);
}

/* A level restarts as it was, but free play deals anew. */
static lvl_status restart(lvl_game *game) {
    const lvl_level *level = game->level;
    game->deals += !level->puzzle;
    void *fresh;
    TRY(make_room(game));
    TRY(game->rules->start(level->puzzle, game->options.seed + game->deals, &fresh));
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

static lvl_status set_checkpoint(lvl_game *game) {
    void *copy;
    TRY(game->rules->copy(game->state, &copy));
    if (game->checkpoint)
        game->rules->destroy(game->checkpoint);
    game->checkpoint = copy;
    return LVL_OK;
}

static lvl_status return_to_checkpoint(lvl_game *game, lvl_diagnostics *problems) {
    if (!game->checkpoint)
        return report_bad_move(problems, "no checkpoint has been set");
    void *copy;
    TRY(make_room(game));
    TRY(game->rules->copy(game->checkpoint, &copy));
    remember(game, game->state);
    game->state = copy;
    return LVL_OK;
}

lvl_status lvl_game_move(lvl_game *game, const lvl_move *move, lvl_diagnostics *problems) {
    if (move->kind == LVL_MOVE_UNDO)
        return undo(game, problems);
    if (move->kind == LVL_MOVE_RESTART)
        return restart(game);
    if (move->kind == LVL_MOVE_CHECKPOINT)
        return set_checkpoint(game);
    if (move->kind == LVL_MOVE_RETURN)
        return return_to_checkpoint(game, problems);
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

const char *game_status_name(const lvl_game *game) {
    static const char *const names[] = {[LVL_GAME_WAITING] = "waiting",
                                        [LVL_GAME_MOVING] = "moving",
                                        [LVL_GAME_WON] = "won",
                                        [LVL_GAME_LOST] = "lost"};
    return names[lvl_game_status_of(game)];
}

lvl_status lvl_game_state(lvl_data **state, const lvl_game *game) {
    data_builder builder;
    doc_writer *writer = data_begin(&builder);
    doc_put_word(writer, "status", game_status_name(game));
    doc_put_bool(writer, "can_undo", game->earlier_count > 0);
    doc_put_bool(writer, "has_checkpoint", game->checkpoint != NULL);
    return data_finish(&builder, game->rules->describe(game->state, writer), state);
}

typedef struct hint_job {
    lvl_game *game;
    canceller cancel;
    uint64_t units;
} hint_job;

static lvl_status seek_answer(hint_job *job) {
    const lvl_level *level = job->game->level;
    hint_notes *notes = &job->game->notes;
    if (notes->has_sought_answer || !level->puzzle)
        return LVL_OK;
    budget work = budget_cancellable(job->units, &job->cancel);
    TRY(only_memory_fails(level_find_answer(level, &work, &notes->memory, &notes->answer, NULL)));
    notes->has_sought_answer = true;
    return LVL_OK;
}

static lvl_status seek_reasoning(void *context, const step_list **steps) {
    hint_job *job = context;
    const lvl_level *level = job->game->level;
    hint_notes *notes = &job->game->notes;
    *steps = &notes->reasoning;
    if (notes->has_sought_reasoning || !level->family->grade)
        return LVL_OK;
    steps_free(&notes->reasoning);
    budget work = budget_cancellable(job->units / REASONING_SHARE + 1, &job->cancel);
    TRY(only_memory_fails(level->family->grade->explain(level->puzzle, &work, &notes->reasoning)));
    TRY(steps_status(&notes->reasoning));
    notes->has_sought_reasoning = true;
    return LVL_OK;
}

static lvl_status advise_nothing(step_list *advice, const char *reason) {
    steps_free(advice);
    step_begin(advice, "none");
    buffer_text(&advice->text, reason);
    return steps_status(advice);
}

static lvl_status advise(lvl_game *game, step_list *advice, lvl_move *move) {
    /* Free play may never come to rest. */
    if (game->rules->move)
        TRY(lvl_game_tick(game, UINT32_MAX));
    if (lvl_game_status_of(game) == LVL_GAME_WON)
        return advise_nothing(advice, "The level is won.");
    hint_job job = {
        .game = game,
        .cancel = {.ask = game->options.should_cancel, .context = game->options.context},
        .units = game->options.budget > 0 ? game->options.budget : HINT_BUDGET,
    };
    TRY(seek_answer(&job));
    budget work = budget_cancellable(job.units, &job.cancel);
    const hint_request request = {game->notes.answer, &work, seek_reasoning, &job};
    const lvl_status status = game->rules->hint(game->state, &request, advice, move);
    if (status == LVL_ERROR_BUDGET)
        return advise_nothing(advice, "No way to win was found in time.");
    TRY(status);
    TRY(steps_status(advice));
    return advice->count > 0 ? LVL_OK : advise_nothing(advice, "No solution is known.");
}

lvl_status lvl_game_hint(lvl_data **step, lvl_move *move, lvl_game *game) {
    *move = (lvl_move){0};
    step_list advice = {0};
    lvl_status status = advise(game, &advice, move);
    if (step) {
        data_builder builder;
        doc_writer *writer = data_begin(&builder);
        if (status == LVL_OK)
            step_write(&advice, 0, writer);
        status = data_finish(&builder, status, step);
    }
    steps_free(&advice);
    return status;
}
