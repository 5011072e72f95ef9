/* Plank puzzles for any rule set that moves sand. Nothing here assumes how the sand moves.
 *
 * A candidate starts as a sketch of terrain or of a base, with slots laid across the sand's paths.
 * Every placement is then run once, into a table, and the goal is chosen from that table so that a
 * single placement meets it and its slots look like any others. */
#include "family/generator.h"
#include "families/sand/generator/goals.h"
#include "families/sand/grade/grade.h"

#include <stdlib.h>

enum {
    NEWEST_VERSION = 2,
    ATTEMPTS = 40,
    /* A candidate is the best of several sketches. It stops at a good one, or after this effort. */
    MOST_SKETCHES = 12,
    MOST_FAIR_SKETCHES = 24,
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

/* What shows of a slot at a glance must not tell whether it is in the solution. Left alone, the
 * solutions would favour long slots high in the stream. So a candidate first draws slots blindly,
 * and then prefers the solution that looks most like those. */

typedef enum look_kind {
    LOOK_NUMBER,
    LOOK_LENGTH,
    LOOK_TOUCHES_ROCK,
    LOOK_TOUCHES_SLOT,
    LOOK_IS_UNDER_SAND,
    LOOK_OFF_CENTRE,
    LOOK_IS_OVER_CUP, /* this one depends on the goal */
    LOOK_COUNT,
} look_kind;

typedef struct slot_looks {
    const sand_sketch *sketch;
    int32_t of[SLOT_LIMIT][LOOK_COUNT]; /* each weighed, so that they can be added up */
    slot_set blind;
} slot_looks;

/* The most by which two slots differ in each look. */
static const int32_t weights[LOOK_COUNT] = {
    [LOOK_NUMBER] = 400,       [LOOK_LENGTH] = 300,        [LOOK_TOUCHES_ROCK] = 100,
    [LOOK_TOUCHES_SLOT] = 100, [LOOK_IS_UNDER_SAND] = 250, [LOOK_OFF_CENTRE] = 100,
    [LOOK_IS_OVER_CUP] = 150,
};

/* The cells in line with it, along the flow. */
static cell_area line_through(const sand_sketch *sketch, cell_area slot) {
    const sand_board *board = &sketch->puzzle.board;
    return sketch->plan->flow.sideways ? (cell_area){0, slot.top, board->width - 1, slot.bottom}
                                       : (cell_area){slot.left, 0, slot.right, board->height - 1};
}

static bool is_over_cup(const sand_sketch *sketch, unsigned slot, const goal_choice *choice) {
    const cell_area line = line_through(sketch, rock_path_bounds(&sketch->puzzle.task.slots[slot]));
    for (unsigned i = 0; i < choice->cups; i++)
        if (areas_overlap(line, choice->goals[i].area))
            return true;
    return false;
}

static bool is_under_sand(const sand_sketch *sketch, cell_area slot) {
    const sand_board *board = &sketch->puzzle.board;
    const cell_area line = line_through(sketch, slot);
    for (int32_t y = line.top; y <= line.bottom; y++)
        for (int32_t x = line.left; x <= line.right; x++)
            if (sand_cell_units(*sand_board_cell(board, x, y)) > 0)
                return true;
    return false;
}

static void looks_find(const sand_sketch *sketch, const slot_set *blind, slot_looks *looks) {
    const placement *task = &sketch->puzzle.task;
    const sand_board *board = &sketch->puzzle.board;
    const bool sideways = sketch->plan->flow.sideways;
    const int32_t breadth = plan_breadth(sketch->plan);
    looks->sketch = sketch;
    looks->blind = *blind;
    for (unsigned slot = 0; slot < task->slot_count; slot++) {
        const cell_area bounds = rock_path_bounds(&task->slots[slot]);
        const cell_area around = area_shared(area_grown(bounds, 1), sand_board_area(board));
        const int32_t ends = sideways ? bounds.top + bounds.bottom : bounds.left + bounds.right;
        const int32_t length = area_length(bounds);
        const int32_t percentages[LOOK_COUNT] = {
            [LOOK_NUMBER] = (int32_t)(100 * slot / task->slot_count),
            [LOOK_LENGTH] = 100 * length / plan_plank_length(sketch->plan) / 2,
            [LOOK_TOUCHES_ROCK] = 100 * (sand_board_room(board, around) < area_size(around)),
            [LOOK_TOUCHES_SLOT] = 100 * sketch_meets_slot(sketch, area_grown(bounds, 1), slot),
            [LOOK_IS_UNDER_SAND] = 100 * is_under_sand(sketch, bounds),
            [LOOK_OFF_CENTRE] = 100 * abs(ends + 1 - breadth) / breadth,
        };
        for (size_t kind = 0; kind < LOOK_COUNT; kind++)
            looks->of[slot][kind] = percentages[kind] * weights[kind] / 100;
    }
}

/* How unlike the blind slots the winner's look, on average for one. They are as many. Numbers are
 * compared in pairs, first with first. Of the other looks only the sums are. */
static unsigned looks_distance(const slot_looks *looks, const goal_choice *choice) {
    const slot_set *planks = &choice->winner->planks;
    int32_t gaps[LOOK_COUNT] = {0};
    unsigned blind = slot_set_next(&looks->blind, 0);
    FOR_EACH_SLOT(slot, planks) {
        for (size_t kind = 0; kind < LOOK_COUNT; kind++) {
            const int32_t gap = looks->of[slot][kind] - looks->of[blind][kind];
            gaps[kind] += kind == LOOK_NUMBER ? abs(gap) : gap;
        }
        gaps[LOOK_IS_OVER_CUP] +=
            weights[LOOK_IS_OVER_CUP] *
            (is_over_cup(looks->sketch, slot, choice) - is_over_cup(looks->sketch, blind, choice));
        blind = slot_set_next(&looks->blind, blind + 1);
    }
    unsigned distance = 0;
    for (size_t kind = 0; kind < LOOK_COUNT; kind++)
        distance += (unsigned)abs(gaps[kind]);
    return distance / MAX(slot_set_size(planks), 1);
}

/* What holds for all the sketches of one candidate. */
typedef struct level_order {
    candidate_request *request;
    const sand_plan *plan;
    sand_terrain terrain;
    slot_set blind; /* slots drawn blindly, for the solution to look like */
    bool is_strict;
    unsigned barred_flaws;
} level_order;

typedef struct sketch_study {
    const char *rejection;
    arena memory;
    sand_sketch sketch;
    outcome_table table;
    goal_choice best;
    unsigned grade;
    unsigned miss; /* how far that grade lies outside the band */
} sketch_study;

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
static lvl_status choose_goal(const level_order *order, sketch_study *study) {
    candidate_request *request = order->request;
    slot_looks looks;
    if (order->plan->is_fair)
        looks_find(&study->sketch, &order->blind, &looks);
    study->rejection = "no goal had a single solution that needs every plank";
    for (unsigned i = 0; i < GOAL_DRAWS; i++) {
        TRY(budget_spend(request->work, study->table.row_count / ROWS_SCANNED_PER_UNIT));
        goal_choice choice;
        if (!goals_draw(&study->table, order->plan, &request->random, &choice))
            continue;
        if (order->plan->is_fair) {
            TRY(budget_spend(request->work, study->table.row_count * UNITS_PER_REVIEWED_ROW));
            choice.quality -= QUALITY_PER_DISTANCE * (int32_t)looks_distance(&looks, &choice);
        }
        if (choice.flaws & order->barred_flaws) {
            study->rejection = name_flaws(choice.flaws & order->barred_flaws);
            continue;
        }
        if (study->best.winner && study->miss == 0 && !plays_better(&choice, &study->best))
            continue;
        const char *rejection;
        TRY(goals_check_technique(&study->table, &study->sketch, &choice, request->work,
                                  &rejection));
        if (rejection) {
            study->rejection = rejection;
            continue;
        }
        unsigned grade = 0;
        TRY(goals_grade(&study->table, &study->sketch, &choice, request->work, &grade));
        const unsigned miss = band_miss(request, grade);
        if (!study->best.winner || miss <= study->miss) {
            study->best = choice;
            study->grade = grade;
            study->miss = miss;
        }
    }
    return LVL_OK;
}

static lvl_status reject(sketch_study *study, const char *reason) {
    study->rejection = reason;
    study->best.winner = NULL;
    return LVL_OK;
}

static lvl_status try_sketch(const level_order *order, bool is_plain, sketch_study *study) {
    const sand_plan *plan = order->plan;
    rng *random = &order->request->random;
    budget *work = order->request->work;
    sand_sketch *sketch = &study->sketch;
    sand_pour pour;
    TRY(sand_sketch_start(plan, random, &study->memory, sketch));
    sketch->is_plain = is_plain;
    if (!plan->base)
        terrain_build(sketch,
                      is_plain && plan->terrain == TERRAIN_MIXED ? TERRAIN_BINS : order->terrain,
                      random);
    TRY(sand_pour_new(&sketch->puzzle, 1, &study->memory, &pour));
    TRY(sketch_lay_slots(sketch, &pour, random, work, &study->memory));
    if (sketch->puzzle.task.slot_count < plan->slots)
        return reject(study, "the sand passed too few places for a slot");
    /* Sand that never spreads can be steered nowhere but onto a plank. */
    const bool with_open_places = !order->is_strict || !plan->flow.spreads;
    TRY(outcomes_choose_areas(&study->table, sketch, with_open_places, &pour, random, work));
    TRY(outcomes_fill(&study->table, sketch, &pour, work, &study->memory));
    if (study->table.rows[0].failed)
        return reject(study, "the run diverged");
    if (study->table.contender_count == 0)
        return reject(study, "no placement of every plank met the base's goals");
    return choose_goal(order, study);
}

static bool is_better(const sketch_study *a, const sketch_study *b) {
    if (!a->best.winner || !b->best.winner)
        return !b->best.winner;
    return a->miss != b->miss ? a->miss < b->miss : plays_better(&a->best, &b->best);
}

/* The flaws that take more pours to find. Only a sketch that would be kept is worth them. */
static lvl_status check_steadiness(const level_order *order, sketch_study *study) {
    goal_choice *choice = &study->best;
    budget *work = order->request->work;
    sand_puzzle level = study->sketch.puzzle;
    level.task = goals_task(&study->sketch, choice);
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
    return barred ? reject(study, name_flaws(barred)) : LVL_OK;
}

static lvl_status find_best_sketch(const level_order *order, sketch_study *kept) {
    const sand_plan *plan = order->plan;
    const budget *work = order->request->work;
    const budget before = *work;
    const unsigned most = plan->is_fair ? MOST_FAIR_SKETCHES : MOST_SKETCHES;
    const int32_t good = plan->is_fair ? GOOD_FAIR_QUALITY : GOOD_QUALITY;
    for (unsigned i = 0; i < most && budget_effort_since(&before, work) < PATIENCE; i++) {
        /* A plain sketch has the most room, which a request that must give way may need. */
        const bool needs_room = !order->is_strict && !kept->best.winner && i % 2 == 0;
        sketch_study study = {0};
        lvl_status status = try_sketch(order, !plan->is_fair || needs_room, &study);
        if (status == LVL_OK && plan->is_fair && study.best.winner && is_better(&study, kept))
            status = check_steadiness(order, &study);
        if (status == LVL_OK && is_better(&study, kept)) {
            arena_free(&kept->memory);
            *kept = study;
        } else {
            arena_free(&study.memory);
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
static lvl_status hand_over(const sketch_study *study, arena *memory, candidate *made) {
    const goal_choice *choice = &study->best;
    sand_puzzle level = study->sketch.puzzle;
    level.task = goals_task(&study->sketch, choice);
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
        .puzzle = puzzle, .grade = study->grade, .concession = name_flaws(choice->flaws)};
    return placement_answer(&choice->winner->planks, memory, &made->answer);
}

static level_order draw_order(candidate_request *request, const sand_plan *plan) {
    level_order order = {.request = request, .plan = plan, .terrain = plan->terrain};
    if (!plan->is_fair)
        return order;
    if (plan->terrain == TERRAIN_MIXED)
        order.terrain =
            (sand_terrain)rng_between(&request->random, TERRAIN_BINS, TERRAIN_COUNT - 1);
    order.blind = sketch_random_planks(plan->slots, plan->place, &request->random);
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
    sketch_study kept = {0};
    lvl_status status = find_best_sketch(&order, &kept);
    if (status == LVL_OK && kept.best.winner)
        status = hand_over(&kept, request->memory, made);
    else
        made->rejection = kept.rejection;
    arena_free(&kept.memory);
    return status;
}

/* Levels of one base must differ in where the solution's planks lie, or the goals. */
static uint64_t essence(const void *plan, const void *puzzle, solution answer) {
    return ((const sand_plan *)plan)->base ? placement_essence(puzzle, answer, true) : 0;
}

const generator sand_generator = {
    .version = NEWEST_VERSION,
    .unpinned_versions = {1, 2, 2},
    .options = {sand_generator_options, SAND_GENERATOR_OPTION_COUNT},
    .attempts = ATTEMPTS,
    .plan = sand_make_plan,
    .make = make,
    .essence = essence,
};
