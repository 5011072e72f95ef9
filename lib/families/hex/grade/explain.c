/* A solution in a player's words: what each move builds, what tempts instead, and what clears. */
#include "base/numbers.h"
#include "families/hex/formats/formats.h"
#include "families/hex/grade/choices.h"
#include "families/hex/grade/grade.h"
#include "families/hex/rules/outcomes.h"
#include "families/hex/rules/words.h"
#include "families/hex/solver/groups.h"
#include "families/hex/solver/solver.h"

static void say_stock(buffer *steps, const hex_level *level) {
    const unsigned least = hex_least_clear(level->rules);
    const unsigned colours = hex_level_colours(level);
    unsigned scarce = 0;
    size_t index = 0;
    buffer_text(steps, "With the queue there are ");
    for (unsigned rest = colours; rest != 0; rest &= rest - 1) {
        const unsigned colour = lowest_bit(rest);
        const unsigned count = hex_level_stock(level, colour);
        buffer_separator(steps, index++, bit_count(colours), "and");
        buffer_format(steps, "%u %s", count, hex_colour_name(colour));
        scarce |= count < least ? hex_colour_bit(colour) : 0;
    }
    buffer_text(steps, " balls.");
    if (scarce) {
        buffer_format(steps, " Nothing clears with fewer than %u, so ", least);
        hex_say_colours(steps, scarce);
        buffer_text(steps, " can only fill space.");
    }
    buffer_char(steps, '\n');
}

static void say_landing(buffer *steps, const hex_board *before, const hex_board *landed) {
    size_t index = 0;
    buffer_text(steps, "  The balls come to rest: ");
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(landed, &cell);) {
        if (hex_ball_at(before, cell) != HEX_EMPTY)
            continue;
        hex_cell group[HEX_MAX_CELLS];
        const unsigned size = hex_find_group(landed, cell, &(hex_cell_set){0}, group);
        buffer_format(steps, "%s%s in row %d, column %d", index++ > 0 ? "; " : "",
                      hex_colour_name(hex_ball_at(landed, cell)), cell.row, cell.column);
        if (size > 1)
            buffer_format(steps, ", in a group of %u", size);
    }
    buffer_text(steps, ".\n");
}

static void say_temptation(buffer *steps, const hex_level *level, const hex_board *board,
                           unsigned depth, hex_move move) {
    hex_choices choices;
    hex_weigh_choices(level, board, depth, &choices);
    const hex_choice *right = &choices.inputs[hex_input_index(move)];
    unsigned better;
    unsigned as_good;
    hex_rank_score(&choices, right->score, &better, &as_good);
    const hex_move tempting = hex_input(choices.best_looking);
    if (better == 0)
        buffer_text(steps, " No other landing builds larger groups.");
    else if (choices.inputs[choices.best_looking].finished != right->finished)
        buffer_format(steps, " It takes foresight: %d/%d builds larger groups, and fails.",
                      tempting.column, tempting.turn);
}

static lvl_status say_coins(buffer *steps, const hex_level *level, const hex_board *board,
                            unsigned depth, hex_move move, budget *work) {
    hex_outcomes outcomes = {0};
    const lvl_status status = hex_outcomes_of_move(&outcomes, level, board, depth, move, work);
    if (status == LVL_OK && outcomes.count > 1)
        buffer_format(steps,
                      "  That is with every coin falling left. The move has %zu outcomes, and the "
                      "win is certain in each.\n",
                      outcomes.count);
    hex_outcomes_free(&outcomes);
    return status;
}

static lvl_status say_moves(buffer *steps, const hex_level *level, const hex_line *line,
                            bool is_only, budget *work) {
    hex_board board = level->board;
    for (unsigned depth = 0; depth < line->length; depth++) {
        const hex_move move = line->moves[depth];
        buffer_format(steps, "Move %u: drop ", depth + 1);
        hex_say_triple(steps, level->queue[depth]);
        buffer_format(steps, " at column %d with turn %d.", move.column, move.turn);
        if (is_only)
            say_temptation(steps, level, &board, depth, move);
        buffer_char(steps, '\n');

        hex_cascade play = hex_drop(&board, level->queue[depth], move);
        hex_event link = hex_settle(level, &play);
        say_landing(steps, &board, &play.board);
        for (; link.kind == HEX_EVENT_CLEAR; link = hex_settle(level, &play)) {
            buffer_format(steps, "  Link %d: ", play.links + 1);
            hex_say_clearing(steps, &play.board, &link.clearing);
            buffer_text(steps, ".\n");
            hex_apply(&play, &link);
        }
        TRY(say_coins(steps, level, &board, depth, move, work));
        board = play.board;
    }
    return LVL_OK;
}

static lvl_status say_solutions(buffer *steps, const hex_level *level, const search_result *found,
                                budget *work) {
    if (found->solution_count == 0) {
        buffer_text(steps, "Every way of dropping the queue falls short of the goal");
        buffer_text(steps, level->ties == HEX_TIES_RANDOM
                               ? ", at least for some fall of the coins.\n"
                               : ".\n");
        return LVL_OK;
    }
    const hex_line first = hex_line_of(&found->solutions[0]);
    TRY(say_moves(steps, level, &first, found->count == 1, work));
    buffer_text(steps, "That meets the goal. ");
    if (found->count == 1) {
        buffer_text(steps, "At each step, every move with another result can fail, whatever "
                           "follows it, so this is the only solution.\n");
    } else if (found->solution_count == 1) {
        buffer_text(steps, "If a coin falls right there is more than one way to go on, so this is "
                           "not the only solution.\n");
    } else {
        const hex_line second = hex_line_of(&found->solutions[1]);
        buffer_format(steps, "So does a second solution, which differs from move %u: ",
                      hex_lines_part_at(&first, &second) + 1);
        hex_say_line(steps, &second);
        buffer_text(steps, ".\n");
    }
    return LVL_OK;
}

lvl_status hex_explain(const void *puzzle, budget *work, step_list *list) {
    const hex_level *level = puzzle;
    buffer *steps = &list->text;
    step_begin(list, "reasoning");
    buffer_text(steps, "The goal is to ");
    hex_say_goal(steps, &level->goal);
    buffer_text(steps, ". ");
    hex_say_rules(steps, level);
    buffer_char(steps, '\n');
    say_stock(steps, level);

    arena memory = {0};
    const search_request request = {.wanted = 2, .listed = 2, .work = work, .memory = &memory};
    search_result found = {0};
    lvl_status status = hex_solve(level, &request, &found);
    if (status == LVL_OK && found.count > 0 && found.solution_count == 0)
        status = LVL_ERROR_BUDGET;
    if (status == LVL_OK)
        status = say_solutions(steps, level, &found, work);
    arena_free(&memory);
    return status;
}
