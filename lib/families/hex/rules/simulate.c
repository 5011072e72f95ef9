#include "families/hex/rules/simulate.h"

#include "families/hex/draw/draw.h"
#include "families/hex/formats/formats.h"
#include "families/hex/rules/inputs.h"
#include "families/hex/rules/outcomes.h"

/* A stored solution is only known to have the form of one. */
static lvl_status check_moves(const hex_level *level, const hex_line *line,
                              lvl_diagnostics *problems) {
    for (unsigned i = 0; i < line->length; i++)
        if (i == level->queue_length || !hex_move_exists(&level->board, line->moves[i]))
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-move",
                                  "move %u (%d/%d) is off the board or past the end of the queue",
                                  i + 1, line->moves[i].column, line->moves[i].turn);
    return LVL_OK;
}

static lvl_status branch(const hex_level *level, const hex_outcomes *before, unsigned depth,
                         hex_move move, budget *work, hex_outcomes *after) {
    for (size_t i = 0; i < before->count; i++) {
        const hex_outcome *outcome = before->items[i];
        TRY(outcome->status == HEX_PLAYING
                ? hex_outcomes_of_move(after, level, &outcome->board, depth, move, work)
                : hex_outcomes_add(after, &outcome->board, outcome->status, work));
    }
    return LVL_OK;
}

static lvl_status play_every_coin(const hex_level *level, const hex_line *line, budget *work,
                                  hex_outcomes *outcomes) {
    /* Only a move can win. */
    hex_level aimless = *level;
    aimless.goal = (hex_goal){0};
    TRY(hex_outcomes_of_cascade(outcomes, &aimless, &(hex_cascade){.board = level->board}, work));
    for (unsigned depth = 0; depth < line->length; depth++) {
        hex_outcomes after = {0};
        const lvl_status status = branch(level, outcomes, depth, line->moves[depth], work, &after);
        hex_outcomes_free(outcomes);
        *outcomes = after;
        TRY(status);
    }
    return LVL_OK;
}

static void write_outcomes(const hex_outcomes *outcomes, doc_writer *facts) {
    doc_write_key(facts, "outcomes");
    doc_begin_list(facts, DOC_STACKED);
    for (size_t i = 0; i < outcomes->count; i++) {
        doc_begin_map(facts, DOC_STACKED);
        doc_write_key(facts, "board");
        hex_write_rows(&outcomes->items[i]->board, facts);
        doc_put_word(facts, "status", hex_status_names[outcomes->items[i]->status]);
        doc_end(facts);
    }
    doc_end(facts);
}

lvl_status hex_simulate(const void *puzzle, const simulation_request *request, doc_writer *facts,
                        picture *drawing, lvl_diagnostics *problems) {
    const hex_level *level = puzzle;
    const hex_line line = hex_line_of(request->moves);
    TRY(check_moves(level, &line, problems));
    hex_outcomes outcomes = {0};
    const lvl_status status = play_every_coin(level, &line, request->work, &outcomes);
    if (status == LVL_OK)
        write_outcomes(&outcomes, facts);
    if (status == LVL_OK && drawing) {
        hex_draw_story(drawing, level, &line);
        if (outcomes.count > 1)
            picture_caption(drawing,
                            "Shown: the first of %zu outcomes, with every coin falling left.",
                            outcomes.count);
    }
    hex_outcomes_free(&outcomes);
    return status;
}

lvl_status hex_describe_solution(const void *puzzle, solution answer, budget *work,
                                 doc_writer *facts) {
    const hex_line line = hex_line_of(&answer);
    unsigned inputs[HEX_MAX_QUEUE];
    TRY(hex_count_inputs(puzzle, &line, work, inputs));
    doc_write_key(facts, "inputs");
    doc_begin_list(facts, DOC_INLINE);
    for (unsigned i = 0; i < line.length; i++)
        doc_write_unsigned(facts, inputs[i]);
    doc_end(facts);
    return LVL_OK;
}
