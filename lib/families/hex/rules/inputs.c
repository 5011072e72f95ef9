#include "families/hex/rules/inputs.h"

#include "families/hex/rules/outcomes.h"

static lvl_status count_equals(const hex_level *level, const hex_board *board, unsigned depth,
                               const hex_outcomes *made, budget *work, unsigned *count) {
    *count = 0;
    for (unsigned input = 0; input < hex_input_count(board); input++) {
        /* One end settles most inputs, and spares listing thousands. */
        hex_cascade play = hex_drop(board, level->queue[depth], hex_input(input));
        hex_finish(level, &play);
        if (!hex_outcomes_contain(made, &play.board, hex_judge_move(level, &play)))
            continue;
        hex_outcomes other = {0};
        const lvl_status status =
            hex_outcomes_of_move(&other, level, board, depth, hex_input(input), work);
        *count += hex_outcomes_equal(made, &other);
        hex_outcomes_free(&other);
        TRY(status);
    }
    return LVL_OK;
}

lvl_status hex_count_inputs(const hex_level *level, const hex_line *line, budget *work,
                            unsigned inputs[HEX_MAX_QUEUE]) {
    hex_board board = level->board;
    for (unsigned depth = 0; depth < line->length; depth++) {
        hex_outcomes made = {0};
        lvl_status status =
            hex_outcomes_of_move(&made, level, &board, depth, line->moves[depth], work);
        if (status == LVL_OK) {
            status = count_equals(level, &board, depth, &made, work, &inputs[depth]);
            board = made.items[0]->board;
        }
        hex_outcomes_free(&made);
        TRY(status);
    }
    return LVL_OK;
}
