/* The next step from a player's position, and what is kept from one hint to the next. */
#include "doc/data.h"
#include "family/grade.h"
#include "play/game.h"
#include "run/search.h"

enum {
    HINT_BUDGET = 300000000,
    REASONING_SHARE = 4, /* its words take memory too */
};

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
    if (notes->has_sought_reasoning)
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
