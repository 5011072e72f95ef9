#include "families/pipes/grade/lint.h"

#include "families/pipes/formats/validity.h"
#include "families/pipes/grade/explain.h"
#include "families/pipes/grade/player.h"
#include "families/pipes/solver/counting.h"
#include "families/pipes/solver/solver.h"

static position place_of_board(const lint_request *request) {
    const bool has_code = request->node && doc_find(request->node, "code");
    return lint_place(request, has_code ? "code" : "layout");
}

/* The player works on all of the board at once, so the first flaw is close to its cause. */
static lvl_status tell_first_flaw(const pipes_board *board, const lint_request *request,
                                  buffer *words, lvl_diagnostics *problems) {
    pipes_player player;
    lvl_status status = pipes_player_start(&player, board, PIPES_LOOK_AHEAD, request->work);
    if (status == LVL_OK)
        status = pipes_player_play(&player);
    if (status == LVL_OK && player.notes.flaw.kind != PIPES_NO_FLAW) {
        pipes_say_flaw(board, player.notes.flaw, words);
        report_warning(problems, place_of_board(request), "first-flaw",
                       "by forced steps alone, %s; change a piece, lock or wall there or close by",
                       buffer_string(words));
    }
    pipes_player_free(&player);
    return status;
}

static lvl_status tell_failed_count(const pipes_board *board, const lint_request *request,
                                    buffer *words, lvl_diagnostics *problems) {
    bool fails;
    TRY(pipes_explain_count(board, request->work, words, &fails));
    if (fails)
        report_warning(problems, place_of_board(request), "bad-count",
                       "%s; no turning mends that, so change a piece", buffer_string(words));
    return LVL_OK;
}

static lvl_status suggest_wrapping(const pipes_board *board, position at, budget *work,
                                   lvl_diagnostics *problems) {
    pipes_board wrapped = *board;
    if (wrapped.wrap || !wrapped.may_be_meant_to_wrap ||
        MIN(wrapped.width, wrapped.height) < PIPES_SHORTEST_WRAP)
        return LVL_OK;
    wrapped.wrap = true;
    search_result found = {0};
    TRY(pipes_solve(&wrapped, &(search_request){.wanted = 1, .work = work, .jobs = 1}, &found));
    if (found.count > 0)
        report_warning(problems, at, "try-wrap",
                       "the board has a solution if it wraps, which older hexapipes files do not "
                       "say; add \"wrap\": true, or read it as wrapping" FLAGS("--wrap"));
    return LVL_OK;
}

lvl_status pipes_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems) {
    if (request->verdict != LVL_VERDICT_UNSOLVABLE)
        return LVL_OK;
    if (!request->is_asked_for)
        return suggest_wrapping(puzzle, request->at, request->work, problems);
    buffer count = {0};
    buffer flaw = {0};
    lvl_status status = tell_failed_count(puzzle, request, &count, problems);
    if (status == LVL_OK)
        status = tell_first_flaw(puzzle, request, &flaw, problems);
    if (count.failed || flaw.failed)
        status = LVL_ERROR_MEMORY;
    buffer_free(&count);
    buffer_free(&flaw);
    return status;
}
