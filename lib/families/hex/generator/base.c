#include "families/hex/generator/base.h"

#include "families/hex/generator/make.h"
#include "families/hex/rules/words.h"
#include "families/hex/solver/groups.h"

enum {
    TO_CLEAR_PERCENT = 35, /* of the balls of a queue are drawn from the colours to clear */
    FEWEST_COLOURS = 2,
};

#define refuse(problems, ...)                                                                      \
    report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "bad-base", __VA_ARGS__)

static unsigned pile_colours(const hex_board *board) {
    return hex_level_colours(&(hex_level){.board = *board});
}

void hex_add_colour_goals(hex_goals *goals, const hex_board *board, unsigned links) {
    for (unsigned rest = pile_colours(board); rest != 0; rest &= rest - 1)
        goals->items[goals->count++] = (hex_goal){.clear = rest & -rest, .chain = links};
}

void hex_add_any_goals(hex_goals *goals, const hex_level *level) {
    hex_add_colour_goals(goals, &level->board, 0);
    goals->items[goals->count++] = (hex_goal){.clear = HEX_ALL_COLOURS};
    /* A long queue makes a short chain in too many ways. */
    for (unsigned links = MAX(level->queue_length - 1, 1); links <= level->queue_length + 1;
         links++)
        goals->items[goals->count++] = (hex_goal){.chain = links};
    for (unsigned rest = level->rules.shapes; rest != 0; rest &= rest - 1)
        goals->items[goals->count++] = (hex_goal){.shape = rest & -rest};
}

static lvl_status check_pile(const hex_level *level, lvl_diagnostics *problems) {
    hex_cell ball;
    const char *fate = hex_find_restless_ball(level, &ball);
    if (fate)
        return refuse(problems,
                      "the base's %s ball in row %d, column %d would %s before the first move; "
                      "lvl-sim shows the pile settled",
                      hex_colour_name(hex_ball_at(&level->board, ball)), ball.row, ball.column,
                      fate);
    if (pile_colours(&level->board) == 0)
        return refuse(problems, "the base has no balls");
    return LVL_OK;
}

/* The fewest balls that a queue must bring before the goal can be met. */
static unsigned balls_lacking(const hex_level *level, hex_goal goal) {
    const unsigned least = hex_least_clear(level->rules);
    unsigned counts[HEX_COLOURS];
    unsigned for_colours = 0;
    unsigned most = 0;
    for (unsigned i = 0; i < HEX_COLOURS; i++) {
        counts[i] = hex_count_balls(&level->board, hex_colour_bit(i + 1));
        if (goal.clear & hex_colour_bit(i + 1) && counts[i] > 0)
            for_colours += least - MIN(counts[i], least);
        most = MAX(most, counts[i]);
    }
    unsigned for_chain = 0;
    for (unsigned links = 0; links < goal.chain && for_chain <= HEX_MAX_CELLS; links++) {
        unsigned *largest = counts;
        for (unsigned i = 1; i < HEX_COLOURS; i++)
            largest = counts[i] > *largest ? &counts[i] : largest;
        for_chain += least - MIN(*largest, least);
        *largest -= MIN(*largest, least);
    }
    const unsigned for_shape = goal.shape ? HEX_SHAPE_SIZE - MIN(most, HEX_SHAPE_SIZE) : 0;
    return MAX(for_colours, MAX(for_chain, for_shape));
}

static lvl_status refuse_goal(const hex_level *level, hex_goal goal, lvl_diagnostics *problems) {
    buffer words = {0};
    hex_say_goal(&words, &goal);
    const lvl_status status = refuse(
        problems,
        "to %s, the base lacks at least %u balls, and the queue brings only %u" FLAGS("--moves"),
        buffer_string(&words), balls_lacking(level, goal), level->queue_length * HEX_TRIPLE_SIZE);
    buffer_free(&words);
    return status;
}

static lvl_status keep_possible_goals(const hex_level *level, hex_goals *goals,
                                      lvl_diagnostics *problems) {
    hex_goal nearest = goals->items[0];
    unsigned kept = 0;
    for (unsigned i = 0; i < goals->count; i++) {
        const hex_goal goal = goals->items[i];
        if (goal.shape & ~level->rules.shapes)
            return refuse(problems, "the goal's shape is not one of the base's shapes");
        if (!goal.chain && !goal.shape && !(goal.clear & pile_colours(&level->board)))
            return refuse(
                problems,
                "the base has no ball that its goal asks to clear, so it is solved as it stands");
        if (balls_lacking(level, goal) < balls_lacking(level, nearest))
            nearest = goal;
        if (balls_lacking(level, goal) <= level->queue_length * HEX_TRIPLE_SIZE)
            goals->items[kept++] = goal;
    }
    goals->count = kept;
    return kept > 0 ? LVL_OK : refuse_goal(level, nearest, problems);
}

lvl_status hex_check_base(const hex_level *base, hex_goals *goals, lvl_diagnostics *problems) {
    TRY(check_pile(base, problems));
    return keep_possible_goals(base, goals, problems);
}

lvl_status hex_base_colours(const hex_level *base, unsigned count, unsigned *colours,
                            lvl_diagnostics *problems) {
    *colours = pile_colours(&base->board);
    if (count > 0 && count < bit_count(*colours))
        return refuse(problems, "the base has %u colours already" FLAGS("--colours"),
                      bit_count(*colours));
    for (unsigned colour = 1; bit_count(*colours) < MAX(count, FEWEST_COLOURS); colour++)
        *colours |= hex_colour_bit(colour);
    return LVL_OK;
}

/* With the pile fixed, a planted line has too little room to shake off its rivals. Solving random
 * queues finds a level sooner. */
lvl_status hex_draw_queue(hex_level level, unsigned colours, candidate_request *request,
                          candidate *made) {
    rng *random = &request->random;
    const unsigned to_clear = level.goal.clear & colours;
    const unsigned tries =
        1U << (level.queue_length - 1); /* long queues have more to choose from */
    for (unsigned try = 0; try < tries && !made->puzzle; try++) {
        for (unsigned i = 0; i < level.queue_length * HEX_TRIPLE_SIZE; i++) {
            const bool is_to_clear = to_clear != 0 && rng_percent(random, TO_CLEAR_PERCENT);
            level.queue[i / HEX_TRIPLE_SIZE].colours[i % HEX_TRIPLE_SIZE] =
                hex_colour_among(is_to_clear ? to_clear : colours, random);
        }
        TRY(hex_try_level(&level, request, made));
    }
    return LVL_OK;
}
