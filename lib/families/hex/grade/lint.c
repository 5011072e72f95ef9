/* What is careless in a hex level, and why another cannot be won. */
#include "base/numbers.h"
#include "families/hex/grade/grade.h"
#include "families/hex/rules/outcomes.h"
#include "families/hex/solver/pile.h"

enum {
    INPUTS_PER_OBVIOUS_MOVE = 4,
};

static lvl_status lint_moves(const hex_level *level, const lint_request *request,
                             lvl_diagnostics *problems) {
    const hex_line line = hex_line_of(request->answer);
    const unsigned all = hex_input_count(&level->board);
    unsigned inputs[HEX_MAX_QUEUE];
    TRY(hex_count_inputs(level, &line, request->work, inputs));
    for (unsigned depth = 0; depth < line.length; depth++)
        if (inputs[depth] * INPUTS_PER_OBVIOUS_MOVE > all)
            report_warning(problems, lint_place(request, "queue"), "obvious-move",
                           "%u of the %u inputs make move %u (%d/%d), so a player finds it by "
                           "chance; cover part of the group that it joins, or give its triple "
                           "another colour",
                           inputs[depth], all, depth + 1, line.moves[depth].column,
                           line.moves[depth].turn);
    return LVL_OK;
}

static void lint_stock(const hex_level *level, const lint_request *request,
                       lvl_diagnostics *problems) {
    const position at = lint_place(request, "goal");
    const unsigned least = hex_least_clear(level->rules);
    unsigned links = 0;
    unsigned most = 0;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++) {
        const unsigned count = hex_level_stock(level, colour);
        const bool is_piled = hex_count_balls(&level->board, hex_colour_bit(colour)) > 0;
        if ((level->goal.clear & hex_colour_bit(colour)) && is_piled && count < least)
            report_warning(problems, at, "too-few-balls",
                           "%s must clear, but has only %u of the %u balls that it takes, even "
                           "with the queue; add more",
                           hex_colour_name(colour), count, least);
        links += count / least;
        most = MAX(most, count);
    }
    if (links < level->goal.chain)
        report_warning(problems, at, "too-few-balls",
                       "the balls are enough for a chain of %u at most; add more, or shorten it",
                       links);
    if (level->goal.shape && most < HEX_SHAPE_SIZE)
        report_warning(problems, at, "too-few-balls",
                       "no colour has the %d balls of a shape, even with the queue; add more",
                       HEX_SHAPE_SIZE);
}

lvl_status hex_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems) {
    if (!request->is_asked_for)
        return LVL_OK;
    if (request->verdict == LVL_VERDICT_UNSOLVABLE)
        lint_stock(puzzle, request, problems);
    return request->answer ? lint_moves(puzzle, request, problems) : LVL_OK;
}
