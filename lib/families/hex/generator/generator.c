/* The generator's options, and the plan that they make. */
#include "families/hex/generator/generator.h"

#include "base/diagnostics.h"
#include "base/numbers.h"
#include "families/hex/generator/make.h"
#include "families/hex/rules/words.h"
#include "families/hex/solver/pile.h"

enum {
    OPTION_MOVES,
    OPTION_COLOURS,
    OPTION_GOAL,
    OPTION_CHAIN,
    OPTION_RULES,
    OPTION_TIES,
    OPTION_BASE,
    OPTION_COUNT,
};

typedef enum goal_choice {
    GOAL_CLEAR_ALL,
    GOAL_CLEAR_COLOUR,
    GOAL_CHAIN,
    GOAL_HEXAGON,
    GOAL_PYRAMID,
} goal_choice;

enum {
    USUAL_CHAIN = 2,
    LONGEST_CHAIN = 6,
    SPARE_BALLS = 12, /* between the smallest pile and the largest */
    TIGHT_CHAIN = 3,
    TIGHTEST_CHAIN = 4,
    ATTEMPTS = 10000,
};

static const char *const goal_names[] = {"clear-all", "clear-colour", "chain",
                                         "hexagon",   "pyramid",      NULL};

static const option options[OPTION_COUNT] = {
    [OPTION_MOVES] = {.info = {.name = "moves",
                               .value_name = "N",
                               .help = "triples in the queue, all of them needed: 1 to 4",
                               .fallback = "2"},
                      .kind = OPTION_INTEGER,
                      .low = 1,
                      .high = HEX_MAX_GENERATED_MOVES},
    [OPTION_COLOURS] = {.info = {.name = "colours",
                                 .value_name = "N",
                                 .help = "colours in the pile: 2 to 6",
                                 .fallback = "4",
                                 .alias = "colors"},
                        .kind = OPTION_INTEGER,
                        .low = 2,
                        .high = HEX_COLOURS},
    [OPTION_GOAL] = {.info = {.name = "goal",
                              .value_name = "clear-all|clear-colour|chain|hexagon|pyramid",
                              .help = "what wins",
                              .fallback = "clear-colour"},
                     .kind = OPTION_CHOICE,
                     .choices = goal_names},
    [OPTION_CHAIN] =
        {.info = {.name = "chain",
                  .value_name = "N",
                  .help = "links that the last move needs: usually 2 for --goal chain, which it "
                          "implies; another goal gets it as well"},
         .kind = OPTION_INTEGER,
         .low = 1,
         .high = LONGEST_CHAIN},
    [OPTION_RULES] = {.info = {.name = "rules",
                               .value_name = "NAME",
                               .help = "classic or arcade",
                               .fallback = "classic"},
                      .kind = OPTION_CHOICE,
                      .choices = hex_preset_names},
    [OPTION_TIES] = {.info = {.name = "ties",
                              .value_name = "random|left|right",
                              .help = "how a tie falls",
                              .fallback = "random"},
                     .kind = OPTION_CHOICE,
                     .choices = hex_ties_names},
    [OPTION_BASE] = {.info = {.name = "base",
                              .value_name = "FILE",
                              .help = "make a queue for this pile, and a goal unless it has one"},
                     .kind = OPTION_LEVEL},
};

/* A designer's pile, which needs a queue and perhaps a goal */

enum {
    TO_CLEAR_PERCENT = 35, /* of the balls of a queue are drawn from the colours to clear */
    FEWEST_COLOURS = 2,
    MOST_GOALS = 32,
};

/* Each level gets one of them. Starts as {0}. */
typedef struct goal_list {
    hex_goal items[MOST_GOALS];
    unsigned count;
} goal_list;

#define refuse(problems, ...)                                                                      \
    report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "bad-base", __VA_ARGS__)

static unsigned pile_colours(const hex_board *board) {
    return hex_level_colours(&(hex_level){.board = *board});
}

/* Adds a goal to clear each colour of the pile, with a chain of `links`. */
static void add_colour_goals(goal_list *goals, const hex_board *board, unsigned links) {
    for (unsigned rest = pile_colours(board); rest != 0; rest &= rest - 1)
        goals->items[goals->count++] = (hex_goal){.clear = rest & -rest, .chain = links};
}

/* Adds every kind of goal that the rules allow. */
static void add_any_goals(goal_list *goals, const hex_level *level) {
    add_colour_goals(goals, &level->board, 0);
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

static lvl_status keep_possible_goals(const hex_level *level, goal_list *goals,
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

/* Refuses a pile that is not at rest, and drops the goals that it lacks the balls for; it is
 * refused if none is left. */
static lvl_status check_base(const hex_level *base, goal_list *goals, lvl_diagnostics *problems) {
    TRY(check_pile(base, problems));
    return keep_possible_goals(base, goals, problems);
}

/* The set of colours for the queue: the pile's, and others until they are `count`, unless 0. */
static lvl_status base_colours(const hex_level *base, unsigned count, unsigned *colours,
                               lvl_diagnostics *problems) {
    *colours = pile_colours(&base->board);
    if (count > 0 && count < bit_count(*colours))
        return refuse(problems, "the base has %u colours already" FLAGS("--colours"),
                      bit_count(*colours));
    for (unsigned colour = 1; bit_count(*colours) < MAX(count, FEWEST_COLOURS); colour++)
        *colours |= hex_colour_bit(colour);
    return LVL_OK;
}

/* One attempt at a queue for the plan's level. With the pile fixed, a planted line has too little
 * room to shake off its rivals, and solving random queues finds a level sooner. */
static lvl_status draw_queue(hex_plan plan, unsigned colours, candidate_request *request,
                             candidate *made) {
    hex_level *level = &plan.level;
    rng *random = &request->random;
    const unsigned to_clear = level->goal.clear & colours;
    const unsigned tries =
        1U << (level->queue_length - 1); /* long queues have more to choose from */
    for (unsigned try = 0; try < tries && !made->puzzle; try++) {
        for (unsigned i = 0; i < level->queue_length * HEX_TRIPLE_SIZE; i++) {
            const bool is_to_clear = to_clear != 0 && rng_percent(random, TO_CLEAR_PERCENT);
            level->queue[i / HEX_TRIPLE_SIZE].colours[i % HEX_TRIPLE_SIZE] =
                hex_colour_among(is_to_clear ? to_clear : colours, random);
        }
        TRY(hex_try_level(&plan, request, made));
    }
    return LVL_OK;
}

/* The plan */

typedef struct run_plan {
    hex_plan common;
    goal_list goals;       /* to draw from, or none */
    unsigned base_colours; /* with a base, the set for its queue; else 0 */
} run_plan;

/* Four triples of few colours can clear in so many ways that only a long chain has just one. Where
 * a group is no larger than a shape, play is as loose as with a colour fewer. */
static unsigned default_chain(const hex_plan *plan, unsigned colours, goal_choice choice) {
    const hex_level *level = &plan->level;
    const bool is_longest = level->queue_length == HEX_MAX_GENERATED_MOVES;
    const unsigned variety = level->rules.connect > HEX_SHAPE_SIZE ? colours : colours - 1;
    if (is_longest && variety <= 2)
        return hex_is_loose(plan) || choice == GOAL_CHAIN ? TIGHTEST_CHAIN : TIGHT_CHAIN;
    if (choice != GOAL_CHAIN)
        return 0;
    return is_longest && variety == 3 ? TIGHT_CHAIN : USUAL_CHAIN;
}

static hex_goal goal_of(goal_choice choice, unsigned chain) {
    hex_goal goal = {.chain = chain};
    if (choice == GOAL_CLEAR_ALL)
        goal.clear = HEX_ALL_COLOURS;
    else if (choice == GOAL_HEXAGON || choice == GOAL_PYRAMID)
        goal.shape = hex_shape_bit(choice == GOAL_HEXAGON ? HEX_HEXAGON : HEX_PYRAMID);
    return goal;
}

/* Enough balls to look like a game under way, and for every clearing that the goal takes. */
static void size_pile(hex_plan *plan) {
    const hex_level *level = &plan->level;
    const unsigned queued = level->queue_length * HEX_TRIPLE_SIZE;
    const bool clears_all = level->goal.clear == HEX_ALL_COLOURS;
    const unsigned clearings = MAX(level->goal.chain, clears_all ? plan->colours : 1);
    const unsigned cleared = clearings * level->rules.connect;
    const unsigned natural = clears_all ? 2 * plan->colours + 4 : 2 * plan->colours + 10;
    plan->fewest_balls = MAX(cleared, natural + queued) - queued;
    plan->most_balls = plan->fewest_balls + SPARE_BALLS;
}

/* A ball that plays no part can lie anywhere, and each place is another solution. A long queue has
 * many such balls, unless it ends in a chain that uses them. */
static unsigned links_to_plant(const hex_plan *plan) {
    const hex_level *level = &plan->level;
    if (level->goal.chain > 0 || level->queue_length < 3)
        return level->goal.chain;
    if (level->queue_length > 3 || level->goal.shape)
        return TIGHT_CHAIN;
    return hex_is_loose(plan) ? 0 : USUAL_CHAIN;
}

static goal_choice goal_asked(const option_value *values) {
    const bool is_only_chain = values[OPTION_CHAIN].given && !values[OPTION_GOAL].given;
    return is_only_chain ? GOAL_CHAIN : (goal_choice)values[OPTION_GOAL].number;
}

static void plan_from_nothing(const option_value *values, run_plan *plan,
                              lvl_diagnostics *problems) {
    hex_level *level = &plan->common.level;
    const goal_choice choice = goal_asked(values);
    const unsigned colours = (unsigned)values[OPTION_COLOURS].number;
    const option_value *chain = &values[OPTION_CHAIN];
    level->goal = goal_of(choice, chain->given ? (unsigned)chain->number
                                               : default_chain(&plan->common, colours, choice));
    if (!chain->given && choice != GOAL_CHAIN && level->goal.chain > 0)
        report(problems, LVL_SEVERITY_WARNING, NOWHERE, "chain-added",
               "four triples of %u colours are almost never unique, so the goal also asks for a "
               "chain of %u links; the option chain sets another",
               colours, level->goal.chain);
    for (unsigned colour = 1; colour <= colours && choice == GOAL_CLEAR_COLOUR; colour++)
        plan->goals.items[plan->goals.count++] =
            (hex_goal){.clear = hex_colour_bit(colour), .chain = level->goal.chain};
    plan->common.colours = colours;
    /* With many balls of the colour to clear, a long queue has many ways to shape them. */
    plan->common.has_scarce_goal = !hex_is_loose(&plan->common) && level->queue_length > 2 &&
                                   colours > 2 && level->goal.chain == 0;
    size_pile(&plan->common);
    plan->common.planted_links = links_to_plant(&plan->common);
}

static lvl_status plan_from_base(const option_value *values, run_plan *plan,
                                 lvl_diagnostics *problems) {
    const hex_level *level = &plan->common.level;
    const goal_choice choice = goal_asked(values);
    const bool asks_for_goal = values[OPTION_GOAL].given || values[OPTION_CHAIN].given;
    const unsigned links = values[OPTION_CHAIN].given ? (unsigned)values[OPTION_CHAIN].number
                           : choice == GOAL_CHAIN     ? USUAL_CHAIN
                                                      : 0;
    goal_list *goals = &plan->goals;
    if (hex_has_goal(level) && asks_for_goal)
        return report_failure(
            LVL_ERROR_USAGE, problems, NOWHERE, "bad-base",
            "the base keeps its own goal, so ask for no other" FLAGS("--goal, --chain"));
    if (hex_has_goal(level))
        goals->items[goals->count++] = level->goal;
    else if (!asks_for_goal)
        add_any_goals(goals, level);
    else if (choice == GOAL_CLEAR_COLOUR)
        add_colour_goals(goals, &level->board, links);
    else
        goals->items[goals->count++] = goal_of(choice, links);
    const option_value *colours = &values[OPTION_COLOURS];
    TRY(check_base(level, goals, problems));
    return base_colours(level, colours->given ? (unsigned)colours->number : 0, &plan->base_colours,
                        problems);
}

static lvl_status make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                            arena *memory, const void **planned, lvl_diagnostics *problems) {
    (void)budget_units;
    run_plan *plan = ARENA_NEW(memory, run_plan);
    if (!plan)
        return LVL_ERROR_MEMORY;
    *planned = plan;
    plan->common.version = version;
    const hex_level *base = values[OPTION_BASE].puzzle;
    hex_level *level = &plan->common.level;
    *level = base ? *base : hex_blank_level();
    if (!base || values[OPTION_RULES].given)
        level->rules = hex_presets[values[OPTION_RULES].number];
    if (!base || values[OPTION_TIES].given)
        level->ties = (hex_ties)values[OPTION_TIES].number;
    level->queue_length = (unsigned)values[OPTION_MOVES].number;
    memset(level->queue, 0, sizeof level->queue);
    if (base)
        return plan_from_base(values, plan, problems);
    plan_from_nothing(values, plan, problems);
    return LVL_OK;
}

static lvl_status make(candidate_request *request, candidate *made) {
    const run_plan *planned = request->plan;
    hex_plan plan = planned->common;
    if (planned->goals.count > 0)
        plan.level.goal = planned->goals.items[rng_below(&request->random, planned->goals.count)];
    if (planned->base_colours != 0)
        return draw_queue(plan, planned->base_colours, request, made);
    return hex_make_level(&plan, request, made);
}

/* On one pile, the same drops toward the same goal differ only in the balls that fill space. */
static uint64_t essence(const void *plan, const void *puzzle, solution answer) {
    const hex_goal *goal = &((const hex_level *)puzzle)->goal;
    if (((const run_plan *)plan)->base_colours == 0)
        return 0;
    uint64_t hash = hash_combine(hash_combine(goal->clear, goal->chain), goal->shape);
    const hex_line line = hex_line_of(&answer);
    for (unsigned i = 0; i < line.length; i++)
        hash = hash_combine(hash, line.moves[i].column * 2U + line.moves[i].turn % 2);
    return hash;
}

const generator hex_generator = {
    .version = 2,
    .unpinned_versions = {1, 1, 2},
    .options = {options, OPTION_COUNT},
    .attempts = ATTEMPTS,
    .plan = make_plan,
    .make = make,
    .essence = essence,
};
