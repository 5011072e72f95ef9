/* One level for a game: its data, its solutions as moves, and judging a player's. */
#include "doc/data.h"
#include "play/game.h"
#include "run/data.h"
#include "run/search.h"

#include <stdlib.h>

/* What one call works with. It must stay where it is, since the budget points into it. */
typedef struct inquiry {
    canceller cancel;
    budget work;
    arena memory;
    size_t first_problem;
} inquiry;

typedef struct owned_solutions {
    lvl_solutions shown; /* first, so that it leads back here */
    arena memory;
} owned_solutions;

static void begin_inquiry(inquiry *call, const lvl_game_options *options,
                          lvl_diagnostics *problems) {
    const lvl_game_options settings = options ? *options : (lvl_game_options){0};
    *call = (inquiry){.cancel = {.ask = settings.should_cancel, .context = settings.context},
                      .first_problem = lvl_diagnostics_size(problems)};
    call->work = budget_cancellable(settings.budget, &call->cancel);
}

static lvl_status end_inquiry(inquiry *call, const lvl_level *level, lvl_status status,
                              lvl_diagnostics *problems) {
    level_annotate(level, problems, call->first_problem);
    arena_free(&call->memory);
    return status;
}

lvl_status lvl_level_data(lvl_data **data, const lvl_level *level, const lvl_game_options *options,
                          lvl_diagnostics *problems) {
    *data = NULL;
    TRY(level_require_game(level, problems));
    inquiry call;
    begin_inquiry(&call, options, problems);
    data_builder builder;
    const lvl_status status = level_put_data(level, &call.work, data_begin(&builder), problems);
    return end_inquiry(&call, level, data_finish(&builder, status, data), problems);
}

static lvl_status solve(inquiry *call, const lvl_level *level, size_t limit, owned_solutions *found,
                        lvl_diagnostics *problems) {
    const search_request request = {.wanted = MAX(limit, 2),
                                    .listed = MAX(limit, 1),
                                    .work = &call->work,
                                    .jobs = 1,
                                    .memory = &call->memory};
    finding result;
    TRY(level_search(level, &request, &result, problems));
    const size_t count = MIN(result.found.solution_count, limit);
    lvl_answer *answers = ARENA_ARRAY(&found->memory, lvl_answer, count);
    if (!answers)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        TRY(level->family->game->list_moves(level->puzzle, result.found.solutions[i],
                                            &found->memory, &answers[i]));
    found->shown = (lvl_solutions){result.verdict, answers, count};
    return LVL_OK;
}

lvl_status lvl_solve(lvl_solutions **solutions, const lvl_level *level, size_t limit,
                     const lvl_game_options *options, lvl_diagnostics *problems) {
    *solutions = NULL;
    if (level->puzzle && limit > 0)
        TRY(level_require_game(level, problems));
    inquiry call;
    begin_inquiry(&call, options, problems);
    owned_solutions *found = calloc(1, sizeof *found);
    if (!found)
        return LVL_ERROR_MEMORY;
    lvl_level_diagnostics(level, problems);
    const lvl_status status = solve(&call, level, limit, found, problems);
    if (status == LVL_OK)
        *solutions = &found->shown;
    else
        lvl_solutions_free(&found->shown);
    return end_inquiry(&call, level, status, problems);
}

void lvl_solutions_free(lvl_solutions *solutions) {
    owned_solutions *owned = (owned_solutions *)solutions;
    if (owned)
        arena_free(&owned->memory);
    free(owned);
}

static lvl_status judge(inquiry *call, const lvl_level *level, lvl_answer moves, buffer *fault,
                        lvl_diagnostics *problems) {
    if (!level_has_goal(level))
        return report_error(problems, level->at, "bad-solution",
                            "the level has no goal, so nothing wins it");
    solution answer;
    const lvl_status taken =
        level->family->game->take_moves(level->puzzle, moves, &call->memory, &answer, problems);
    if (taken != LVL_OK)
        return taken == LVL_ERROR_USAGE ? LVL_ERROR_INVALID : taken;
    bool wins = false;
    TRY(level->family->judge(level->puzzle, &answer, &call->work, &wins, fault));
    TRY(buffer_status(fault));
    if (wins)
        return LVL_OK;
    return report_error(problems, level->at, "bad-solution", "the answer does not win: %s",
                        buffer_string(fault));
}

lvl_status lvl_judge(const lvl_level *level, const lvl_answer *answer,
                     const lvl_game_options *options, lvl_diagnostics *problems) {
    TRY(level_require_game(level, problems));
    inquiry call;
    begin_inquiry(&call, options, problems);
    buffer fault = {0};
    const lvl_status status = judge(&call, level, *answer, &fault, problems);
    buffer_free(&fault);
    return end_inquiry(&call, level, status, problems);
}
