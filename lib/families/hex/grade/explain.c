/* How a player finds the solution: by working back from the last clearing, and then, move by move,
 * by where the balls that it needs can come to rest. */
#include "base/numbers.h"
#include "families/hex/grade/fates.h"
#include "families/hex/grade/grade.h"
#include "families/hex/rules/outcomes.h"
#include "families/hex/rules/physics.h"
#include "families/hex/rules/words.h"
#include "families/hex/solver/pile.h"
#include "families/hex/solver/solver.h"

enum {
    UNITS_PER_INPUT = 1000,
};

/* The solution, and the move that is being told. */
typedef struct telling {
    const hex_level *level;
    hex_line line;
    bool is_only;
    hex_fates fates;
    unsigned depth;
    hex_board board; /* before that move */
    step_list *steps;
    buffer *words;
    budget *work;
} telling;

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

static const char *plural(unsigned count) {
    return count == 1 ? "" : "s";
}

/* Where the balls of one colour in the last move's first link come from. */
static void say_sources(const telling *story, unsigned colour) {
    const hex_level *level = story->level;
    unsigned counts[HEX_MAX_QUEUE + 1] = {0};
    unsigned groups = 0;
    hex_cell_set seen = {0};
    hex_cell first = {0};
    for (const hex_fate *ball = story->fates.balls; ball < story->fates.balls + story->fates.count;
         ball++) {
        if (ball->colour != colour || ball->clears != story->line.length || ball->clears_with != 1)
            continue;
        counts[ball->arrives]++;
        if (ball->arrives > 0)
            continue;
        step_add_place(story->steps, ball->first_rest.row, ball->first_rest.column);
        if (hex_set_has(&seen, ball->first_rest))
            continue;
        hex_cell group[HEX_MAX_CELLS];
        hex_find_group(&level->board, ball->first_rest, &seen, group);
        first = groups++ == 0 ? ball->first_rest : first;
    }
    size_t sources = 0;
    for (unsigned move = 0; move <= story->line.length; move++)
        sources += counts[move] > 0;
    if (sources == 0)
        return;
    buffer_format(story->words, " Its first clearing takes %s: ", hex_colour_name(colour));
    for (size_t move = 0, said = 0; move <= story->line.length; move++) {
        if (counts[move] == 0)
            continue;
        buffer_separator(story->words, said++, sources, "and");
        if (move > 0)
            buffer_format(story->words, "%u from triple %zu", counts[move], move);
        else
            buffer_format(story->words, "%u from the pile (%u group%s, from row %d, column %d on)",
                          counts[0], groups, plural(groups), first.row, first.column);
    }
    buffer_char(story->words, '.');
}

static void say_plan(const telling *story) {
    step_begin(story->steps, "work-back");
    buffer_text(story->words, "Work back from the last move.");
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++)
        say_sources(story, colour);
    buffer_char(story->words, '\n');
}

static bool is_needed_from(const telling *story, const hex_fate *ball) {
    return ball->arrives == story->depth + 1 && ball->clears > 0;
}

static void say_landing(const telling *story, const hex_board *landed) {
    size_t said = 0;
    buffer_text(story->words, "  The balls come to rest: ");
    for (const hex_fate *ball = story->fates.balls; ball < story->fates.balls + story->fates.count;
         ball++) {
        if (ball->arrives != story->depth + 1)
            continue;
        const hex_cell cell = ball->first_rest;
        hex_cell group[HEX_MAX_CELLS];
        const unsigned size = hex_find_group(landed, cell, &(hex_cell_set){0}, group);
        step_add_place(story->steps, cell.row, cell.column);
        buffer_format(story->words, "%s%s in row %d, column %d", said++ > 0 ? "; " : "",
                      hex_colour_name(ball->colour), cell.row, cell.column);
        if (size > 1)
            buffer_format(story->words, ", in a group of %u", size);
    }
    buffer_text(story->words, ".\n");
}

/* Whether the input brings each ball that clears later to the cell where the solution has it. */
static bool places_what_is_needed(const telling *story, hex_move input) {
    hex_cascade play = hex_drop(&story->board, story->level->queue[story->depth], input);
    hex_settle(story->level, &play);
    for (const hex_fate *ball = story->fates.balls; ball < story->fates.balls + story->fates.count;
         ball++)
        if (is_needed_from(story, ball) &&
            hex_ball_at(&play.board, ball->first_rest) != ball->colour)
            return false;
    return true;
}

static size_t say_needed_balls(const telling *story) {
    size_t count = 0;
    for (unsigned i = 0; i < story->fates.count; i++)
        count += is_needed_from(story, &story->fates.balls[i]);
    for (size_t i = 0, said = 0; i < story->fates.count; i++) {
        const hex_fate *ball = &story->fates.balls[i];
        if (!is_needed_from(story, ball))
            continue;
        buffer_text(story->words, said == 0 ? "what clears later needs " : "");
        buffer_separator(story->words, said++, count, "and");
        buffer_format(story->words, "%s in row %d, column %d", hex_colour_name(ball->colour),
                      ball->first_rest.row, ball->first_rest.column);
    }
    return count;
}

/* Narrows the landings down by what a player can see, and owns up to what takes trying. */
static void say_how_to_find(const telling *story, const hex_choices *choices) {
    const hex_choice *right = &choices->inputs[hex_input_index(story->line.moves[story->depth])];
    const bool clears = right->links > 0;
    unsigned landings = 0;
    unsigned fitting = 0;
    unsigned failing = 0;
    for (unsigned input = 0; input < choices->count; input++) {
        if (hex_lands_like_an_earlier(choices, input))
            continue;
        const bool fits = clears ? choices->inputs[input].links > 0
                                 : places_what_is_needed(story, hex_input(input));
        landings++;
        fitting += fits;
        failing += fits && choices->inputs[input].finished != right->finished;
    }
    buffer *words = story->words;
    buffer_text(words, "  To find it: ");
    if (clears)
        buffer_format(words, "of its %u landings, %u clear%s something.", landings, fitting,
                      fitting == 1 ? "s" : "");
    else if (say_needed_balls(story) > 0)
        buffer_format(words, ". Of its %u landings, %u give%s that.", landings, fitting,
                      fitting == 1 ? "s" : "");
    else
        buffer_format(words,
                      "none of its balls clears, so it only shapes the ground. It has %u landings.",
                      landings);
    if (story->is_only && failing > 0)
        buffer_text(
            words, clears
                       ? " Follow each as the pile falls: only this result wins for certain."
                       : " Try the rest of the queue on each: only this one leaves a certain win.");
    buffer_char(words, '\n');
}

static void say_temptation(const telling *story, const hex_choices *choices) {
    const hex_choice *right = &choices->inputs[hex_input_index(story->line.moves[story->depth])];
    const hex_choice *best = &choices->inputs[choices->best_looking];
    const hex_move tempting = hex_input(choices->best_looking);
    if (best->score == right->score)
        buffer_text(story->words, " No other landing builds larger groups.");
    else if (best->finished != right->finished)
        buffer_format(story->words, " It takes foresight: %d/%d builds larger groups, and fails.",
                      tempting.column, tempting.turn);
}

static lvl_status say_coins(const telling *story) {
    hex_outcomes outcomes = {0};
    const lvl_status status =
        hex_outcomes_of_move(&outcomes, story->level, &story->board, story->depth,
                             story->line.moves[story->depth], story->work);
    if (status == LVL_OK && outcomes.count > 1)
        buffer_format(story->words,
                      "  That is with every coin falling left. The move has %zu outcomes, and the "
                      "win is certain in each.\n",
                      outcomes.count);
    hex_outcomes_free(&outcomes);
    return status;
}

static lvl_status say_move(telling *story) {
    const hex_level *level = story->level;
    const hex_move move = story->line.moves[story->depth];
    const hex_triple triple = level->queue[story->depth];
    TRY(budget_spend(story->work, (uint64_t)hex_input_count(&level->board) * UNITS_PER_INPUT));
    hex_choices choices;
    hex_weigh_choices(level, &story->board, story->depth, &choices);
    hex_cascade play = hex_drop(&story->board, triple, move);
    hex_event link = hex_settle(level, &play);

    step_begin(story->steps, link.kind == HEX_EVENT_CLEAR ? "clear" : "build");
    step_add_number(story->steps, "move", story->depth + 1);
    step_add_number(story->steps, "column", move.column);
    step_add_number(story->steps, "turn", move.turn);
    step_settles(story->steps, (int32_t)story->depth);
    buffer_format(story->words, "Move %u: drop ", story->depth + 1);
    hex_say_triple(story->words, triple);
    buffer_format(story->words, " at column %d with turn %d.", move.column, move.turn);
    if (story->is_only)
        say_temptation(story, &choices);
    buffer_char(story->words, '\n');
    say_how_to_find(story, &choices);
    say_landing(story, &play.board);
    for (; link.kind == HEX_EVENT_CLEAR; link = hex_settle(level, &play)) {
        buffer_format(story->words, "  Link %d: ", play.links + 1);
        hex_say_clearing(story->words, &play.board, &link.clearing);
        buffer_text(story->words, ".\n");
        hex_apply(&play, &link);
    }
    TRY(say_coins(story));
    story->board = play.board;
    return LVL_OK;
}

static void say_conclusion(const hex_level *level, const search_result *found, step_list *steps) {
    buffer *words = &steps->text;
    step_begin(steps, "conclusion");
    if (found->solution_count == 0) {
        buffer_text(words, "Every way of dropping the queue falls short of the goal");
        buffer_text(words, level->ties == HEX_TIES_RANDOM
                               ? ", at least for some fall of the coins.\n"
                               : ".\n");
        return;
    }
    buffer_text(words, "That meets the goal. ");
    if (found->count == 1) {
        buffer_text(words, "At each step, every move with another result can fail, whatever "
                           "follows it, so this is the only solution.\n");
    } else if (found->solution_count == 1) {
        buffer_text(words, "If a coin falls right there is more than one way to go on, so this is "
                           "not the only solution.\n");
    } else {
        const hex_line first = hex_line_of(&found->solutions[0]);
        const hex_line second = hex_line_of(&found->solutions[1]);
        buffer_format(words, "So does a second solution, which differs from move %u: ",
                      hex_lines_part_at(&first, &second) + 1);
        hex_say_line(words, &second);
        buffer_text(words, ".\n");
    }
}

static lvl_status say_solution(const hex_level *level, budget *work, arena *memory,
                               step_list *steps) {
    const search_request request = {.wanted = 2, .listed = 2, .work = work, .memory = memory};
    search_result found = {0};
    TRY(hex_solve(level, &request, &found));
    if (found.count > 0 && found.solution_count == 0)
        return LVL_ERROR_BUDGET;
    if (found.count > 0) {
        telling story = {
            level,          hex_line_of(found.solutions), found.count == 1, .board = level->board,
            .steps = steps, .words = &steps->text,        .work = work};
        hex_follow_balls(level, &story.line, &story.fates);
        if (story.line.length > 1)
            say_plan(&story);
        for (; story.depth < story.line.length; story.depth++)
            TRY(say_move(&story));
    }
    say_conclusion(level, &found, steps);
    return LVL_OK;
}

lvl_status hex_explain(const void *puzzle, budget *work, step_list *steps) {
    const hex_level *level = puzzle;
    step_begin(steps, "goal");
    buffer_text(&steps->text, "The goal is to ");
    hex_say_goal(&steps->text, &level->goal);
    buffer_text(&steps->text, ". ");
    hex_say_rules(&steps->text, level);
    buffer_char(&steps->text, '\n');
    step_begin(steps, "stock");
    say_stock(&steps->text, level);

    arena memory = {0};
    const lvl_status status = say_solution(level, work, &memory, steps);
    arena_free(&memory);
    return status;
}
