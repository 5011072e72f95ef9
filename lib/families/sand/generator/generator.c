#include "families/sand/generator/generator.h"

#include "families/sand/generator/goals.h"
#include "families/sand/generator/looks.h"
#include "families/sand/generator/terrain.h"
#include "families/sand/grade/steadiness.h"

#include <stdlib.h>

enum {
    NEWEST_VERSION = 2,
    ATTEMPTS = 40,
    /* A candidate is the best of several layouts. It stops at a good one, or after this effort. */
    MOST_LAYOUTS = 12,
    MOST_FAIR_LAYOUTS = 24,
    PATIENCE = 25000000,
    GOOD_QUALITY = 1380,
    GOOD_FAIR_QUALITY = 850,
    QUALITY_PER_DISTANCE = 10,
    GOAL_DRAWS = 400,
    ROWS_SCANNED_PER_UNIT = 2,
    UNITS_PER_REVIEWED_ROW = 4,
    /* Most attempts at a band fail for the grade, and that is no reason to give way. */
    STRICTER_FOR_A_BAND = 3,
    MOST_STRICT_ATTEMPTS = 24,
};

/* What holds for all the layouts of one candidate. */
typedef struct level_order {
    candidate_request *request;
    const sand_plan *plan;
    sand_terrain terrain;
    slot_set blind; /* for looks.h */
    bool is_strict;
    unsigned barred_flaws;
} level_order;

typedef struct level_sketch {
    const char *rejection;
    arena memory;
    sand_layout layout;
    outcome_table table;
    goal_choice best;
    unsigned grade;
    unsigned miss; /* how far that grade lies outside the band */
} level_sketch;

/* Of the gravest. */
static const char *name_flaws(unsigned flaws) {
    static const char *const names[] = {
        "a cup asks for a single grain",
        "a cup or dry place hangs in the air",
        "a dry place does not matter",
        "a wrong placement misses the goal only narrowly",
        "the budget ran out before more steps and other seeds were tried",
        "the solution changes with more steps",
        "the solution loses under other seeds",
    };
    return flaws ? names[highest_bit(flaws)] : NULL;
}

static bool plays_better(const goal_choice *a, const goal_choice *b) {
    return a->flaws != b->flaws ? a->flaws < b->flaws : a->quality > b->quality;
}

/* Keeps the goal that comes nearest to the band, and of those in it the best. */
static lvl_status choose_goal(const level_order *order, level_sketch *sketch) {
    candidate_request *request = order->request;
    slot_looks looks;
    if (order->plan->is_fair)
        looks_find(&sketch->layout, &order->blind, &looks);
    sketch->rejection = "no goal had a single solution that needs every plank";
    for (unsigned i = 0; i < GOAL_DRAWS; i++) {
        TRY(budget_spend(request->work, sketch->table.row_count / ROWS_SCANNED_PER_UNIT));
        goal_choice choice;
        if (!goals_draw(&sketch->table, order->plan, &request->random, &choice))
            continue;
        if (order->plan->is_fair) {
            TRY(budget_spend(request->work, sketch->table.row_count * UNITS_PER_REVIEWED_ROW));
            choice.quality -= QUALITY_PER_DISTANCE * (int32_t)looks_distance(&looks, &choice);
        }
        if (choice.flaws & order->barred_flaws) {
            sketch->rejection = name_flaws(choice.flaws & order->barred_flaws);
            continue;
        }
        if (sketch->best.winner && sketch->miss == 0 && !plays_better(&choice, &sketch->best))
            continue;
        unsigned grade = 0;
        TRY(goals_grade(&sketch->table, &sketch->layout, &choice, request->work, &grade));
        const unsigned miss = band_miss(request, grade);
        if (!sketch->best.winner || miss <= sketch->miss) {
            sketch->best = choice;
            sketch->grade = grade;
            sketch->miss = miss;
        }
    }
    return LVL_OK;
}

static lvl_status reject(level_sketch *sketch, const char *reason) {
    sketch->rejection = reason;
    sketch->best.winner = NULL;
    return LVL_OK;
}

static lvl_status try_layout(const level_order *order, bool is_plain, level_sketch *sketch) {
    const sand_plan *plan = order->plan;
    rng *random = &order->request->random;
    budget *work = order->request->work;
    sand_layout *layout = &sketch->layout;
    sand_pour pour;
    TRY(layout_start(plan, random, &sketch->memory, layout));
    layout->is_plain = is_plain;
    if (!plan->base)
        terrain_build(layout,
                      is_plain && plan->terrain == TERRAIN_MIXED ? TERRAIN_BINS : order->terrain,
                      random);
    TRY(sand_pour_new(&layout->puzzle, 1, &sketch->memory, &pour));
    TRY(layout_lay_slots(layout, &pour, random, work, &sketch->memory));
    if (layout->puzzle.task.slot_count < plan->slots)
        return reject(sketch, "the sand passed too few places for a slot");
    /* Sand that never spreads can be steered nowhere but onto a plank. */
    const bool with_open_places = !order->is_strict || !plan->flow.spreads;
    TRY(outcomes_choose_areas(&sketch->table, layout, with_open_places, &pour, random, work));
    TRY(outcomes_fill(&sketch->table, layout, &pour, work, &sketch->memory));
    if (sketch->table.rows[0].failed)
        return reject(sketch, "the run diverged");
    if (sketch->table.contender_count == 0)
        return reject(sketch, "no placement of every plank met the base's goals");
    return choose_goal(order, sketch);
}

static bool is_better(const level_sketch *a, const level_sketch *b) {
    if (!a->best.winner || !b->best.winner)
        return !b->best.winner;
    return a->miss != b->miss ? a->miss < b->miss : plays_better(&a->best, &b->best);
}

/* The flaws that take more pours to find. Only a sketch that would be kept is worth them. */
static lvl_status check_steadiness(const level_order *order, level_sketch *sketch) {
    goal_choice *choice = &sketch->best;
    budget *work = order->request->work;
    sand_puzzle level = sketch->layout.puzzle;
    level.task = goals_task(&sketch->layout, choice);
    seed_trial seeds = {0};
    steps_trial steps = {0};
    lvl_status status = sand_try_other_seeds(&level, &choice->winner->planks, work, &seeds);
    if (status == LVL_OK && !seeds.is_lucky)
        status = sand_try_more_steps(&level, &choice->winner->planks, 1, work, &steps);
    if (status != LVL_OK && status != LVL_ERROR_BUDGET)
        return status;
    choice->flaws |= (seeds.is_lucky ? FLAW_LUCKY : 0U) | (steps.differs ? FLAW_UNSETTLED : 0U) |
                     (status == LVL_ERROR_BUDGET ? FLAW_UNCHECKED : 0U);
    const unsigned barred = choice->flaws & order->barred_flaws;
    return barred ? reject(sketch, name_flaws(barred)) : LVL_OK;
}

static lvl_status find_best_layout(const level_order *order, level_sketch *kept) {
    const sand_plan *plan = order->plan;
    const budget *work = order->request->work;
    const budget before = *work;
    const unsigned most = plan->is_fair ? MOST_FAIR_LAYOUTS : MOST_LAYOUTS;
    const int32_t good = plan->is_fair ? GOOD_FAIR_QUALITY : GOOD_QUALITY;
    for (unsigned i = 0; i < most && budget_effort_since(&before, work) < PATIENCE; i++) {
        /* A plain layout has the most room, which a request that must give way may need. */
        const bool needs_room = !order->is_strict && !kept->best.winner && i % 2 == 0;
        level_sketch sketch = {0};
        lvl_status status = try_layout(order, !plan->is_fair || needs_room, &sketch);
        if (status == LVL_OK && plan->is_fair && sketch.best.winner && is_better(&sketch, kept))
            status = check_steadiness(order, &sketch);
        if (status == LVL_OK && is_better(&sketch, kept)) {
            arena_free(&kept->memory);
            *kept = sketch;
        } else {
            arena_free(&sketch.memory);
        }
        /* A small budget may run out in the search for something better. */
        if (status != LVL_OK)
            return status == LVL_ERROR_BUDGET && kept->best.winner ? LVL_OK : status;
        if (kept->best.winner && kept->miss == 0 && !kept->best.flaws && kept->best.quality >= good)
            break;
    }
    return LVL_OK;
}

/* No two goals start in the same cell. */
static int compare_goals(const void *first, const void *second) {
    const cell_area a = ((const placement_goal *)first)->area;
    const cell_area b = ((const placement_goal *)second)->area;
    return a.left != b.left ? a.left - b.left : a.top - b.top;
}

/* The base's goals come first, so that they keep their letters. */
static lvl_status hand_over(const level_sketch *sketch, arena *memory, candidate *made) {
    const goal_choice *choice = &sketch->best;
    sand_puzzle level = sketch->layout.puzzle;
    level.task = goals_task(&sketch->layout, choice);
    const size_t given = level.task.goal_count - choice->count;
    placement_goal goals[MOST_GOALS];
    for (size_t i = 0; i < level.task.goal_count; i++)
        goals[(i + given) % level.task.goal_count] = choice->goals[i];
    qsort(goals + given, choice->cups, sizeof *goals, compare_goals);
    qsort(goals + given + choice->cups, choice->count - choice->cups, sizeof *goals, compare_goals);
    level.task.goals = goals;

    sand_puzzle *puzzle = ARENA_NEW(memory, sand_puzzle);
    if (!puzzle)
        return LVL_ERROR_MEMORY;
    TRY(sand_puzzle_copy(&level, memory, puzzle));
    *made = (candidate){
        .puzzle = puzzle, .grade = sketch->grade, .concession = name_flaws(choice->flaws)};
    return placement_answer(&choice->winner->planks, memory, &made->answer);
}

static level_order draw_order(candidate_request *request, const sand_plan *plan) {
    level_order order = {.request = request, .plan = plan, .terrain = plan->terrain};
    if (!plan->is_fair)
        return order;
    if (plan->terrain == TERRAIN_MIXED)
        order.terrain =
            (sand_terrain)rng_between(&request->random, TERRAIN_BINS, TERRAIN_COUNT - 1);
    order.blind = layout_random_planks(plan->slots, plan->place, &request->random);
    const unsigned strict_attempts =
        request->highest_grade > 0
            ? MIN(plan->strict_attempts * STRICTER_FOR_A_BAND, MOST_STRICT_ATTEMPTS)
            : plan->strict_attempts;
    order.is_strict = request->attempt < strict_attempts;
    if (order.is_strict)
        order.barred_flaws = UINT32_MAX;
    else if (plan->margin_is_demanded)
        order.barred_flaws = FLAW_IDLE_DRY_PLACE | FLAW_THIN_MARGIN | FLAW_UNSETTLED | FLAW_LUCKY;
    return order;
}

static lvl_status make(candidate_request *request, candidate *made) {
    const sand_plan plan = sand_plan_for_attempt(request->plan, request->attempt);
    const level_order order = draw_order(request, &plan);
    level_sketch kept = {0};
    lvl_status status = find_best_layout(&order, &kept);
    if (status == LVL_OK && kept.best.winner)
        status = hand_over(&kept, request->memory, made);
    else
        made->rejection = kept.rejection;
    arena_free(&kept.memory);
    return status;
}

/* Levels of one base must differ in where the solution's planks lie, or the goals. */
static uint64_t essence(const void *plan, const void *puzzle, solution answer) {
    if (!((const sand_plan *)plan)->base)
        return 0;
    const placement *task = puzzle;
    uint64_t sum = 1;
    for (size_t i = 0; i < answer.size + task->goal_count; i++) {
        const cell_area area = i < answer.size ? rock_path_bounds(&task->slots[answer.bytes[i]])
                                               : task->goals[i - answer.size].area;
        const int32_t sides[] = {area.left, area.top, area.right, area.bottom};
        uint64_t hash = i < answer.size;
        for (size_t k = 0; k < COUNT_OF(sides); k++)
            hash = hash_combine(hash, (uint64_t)sides[k]);
        sum += hash;
    }
    return sum;
}

const generator sand_generator = {
    .version = NEWEST_VERSION,
    .unpinned_versions = {1, 2},
    .options = {sand_generator_options, SAND_GENERATOR_OPTION_COUNT},
    .attempts = ATTEMPTS,
    .plan = sand_make_plan,
    .make = make,
    .essence = essence,
};
