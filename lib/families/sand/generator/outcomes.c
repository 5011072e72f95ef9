#include "families/sand/generator/goals.h"
#include "families/sand/solver/solver.h"

enum {
    TRIALS_AT_ONCE = 256,
    SAMPLE_POURS = 24,
    AREAS_PER_POUR = 2,
    TRIES_PER_POUR = 24,
    BREADTH_PER_AREA_COLUMN = 8,
    DEPTH_PER_AREA_ROW = 6,
};

static bool is_listed(const outcome_table *table, cell_area area) {
    for (unsigned i = 0; i < table->area_count; i++)
        if (area_equals(table->areas[i], area))
            return true;
    return false;
}

/* Along the flow, between the silos and the bins. */
static cell_area propose_area(const sand_sketch *sketch, bool broad, rng *random) {
    const sand_plan *plan = sketch->plan;
    const cell_area zone = plan_slot_zone(plan);
    const int32_t usual = MAX(plan_breadth(plan) / BREADTH_PER_AREA_COLUMN, 2);
    const int32_t width = rng_between(random, usual, broad ? area_width(zone) : 2 * usual);
    const int32_t tallest = MAX(plan_depth(plan) / DEPTH_PER_AREA_ROW, 2);
    const int32_t height = rng_between(random, 2, broad ? 2 * tallest : tallest);
    const int32_t left = rng_between(random, 0, area_width(zone) - width);
    const int32_t bottom = rng_between(random, zone.top, zone.bottom + 1);
    return (cell_area){left, MAX(bottom - height + 1, zone.top - 1), left + width - 1, bottom};
}

/* The fullest of some random areas, or none. Only a broad one may hold slots and ledges. */
static cell_area find_full_area(const outcome_table *table, const sand_sketch *sketch,
                                const sand_field *field, bool broad, rng *random) {
    cell_area best = AREA_NOWHERE;
    uint64_t most = 0;
    for (unsigned i = 0; i < (broad ? 2 : TRIES_PER_POUR); i++) {
        const cell_area area = plan_turn(sketch->plan, propose_area(sketch, broad, random));
        const bool is_free = sand_board_is_clear(&sketch->puzzle.board, area) &&
                             !sketch_meets_slot(sketch, area, SLOT_LIMIT);
        if ((!broad && !is_free) || is_listed(table, area))
            continue;
        const uint64_t amount = sand_field_count(field, area);
        best = amount > most ? area : best;
        most = MAX(most, amount);
    }
    return best;
}

static lvl_status pour_at_random(const sand_sketch *sketch, sand_pour *pour, rng *random,
                                 budget *work) {
    const placement *task = &sketch->puzzle.task;
    const slot_set planks = sketch_random_planks(task->slot_count, task->place, random);
    return sand_pour_run(pour, &planks, sketch->puzzle.steps, work);
}

/* A base may have more hollows than the table has room for. Those that sand gets to come first. */
static lvl_status add_hollows(outcome_table *table, const sand_sketch *sketch, sand_pour *pour,
                              rng *random, budget *work) {
    const sand_plan *plan = sketch->plan;
    const bool takes_all = plan->hollow_count <= BIN_LIMIT;
    for (unsigned i = 0; i < (takes_all ? 1 : SAMPLE_POURS); i++) {
        TRY(pour_at_random(sketch, pour, random, work));
        TRY(budget_spend(work, plan->hollow_count));
        for (size_t k = 0; k < plan->hollow_count; k++) {
            const cell_area hollow = plan->hollows[k];
            if (table->area_count < table->first_bin + BIN_LIMIT &&
                (takes_all || sand_field_count(&pour->field, hollow) > 0) &&
                !is_listed(table, hollow) && !sketch_meets_slot(sketch, hollow, SLOT_LIMIT))
                table->areas[table->area_count++] = hollow;
        }
    }
    return LVL_OK;
}

static lvl_status add_open_places(outcome_table *table, const sand_sketch *sketch, sand_pour *pour,
                                  rng *random, budget *work) {
    /* Sand that never spreads stays on the plank that it meets. With more planks than goals, one
     * cup must then take in several. */
    const sand_plan *plan = sketch->plan;
    const bool needs_broad = !plan->flow.spreads && plan->place > plan->cups + plan->dry;
    for (unsigned i = 0; i < SAMPLE_POURS; i++) {
        TRY(pour_at_random(sketch, pour, random, work));
        for (unsigned k = 0; k < AREAS_PER_POUR && table->area_count < AREA_LIMIT; k++) {
            const cell_area area =
                find_full_area(table, sketch, &pour->field, needs_broad && k == 0, random);
            if (!area_is_empty(area))
                table->areas[table->area_count++] = area;
        }
    }
    return LVL_OK;
}

lvl_status outcomes_choose_areas(outcome_table *table, const sand_sketch *sketch,
                                 bool with_open_places, sand_pour *pour, rng *random,
                                 budget *work) {
    const sand_plan *plan = sketch->plan;
    *table = (outcome_table){.first_bin = (unsigned)plan->given.goal_count};
    for (size_t i = 0; i < plan->given.goal_count; i++)
        table->areas[table->area_count++] = plan->given.goals[i].area;
    for (unsigned i = 0; i < sketch->bin_count; i++)
        table->areas[table->area_count++] = sketch->bins[i];
    if (plan->base)
        TRY(add_hollows(table, sketch, pour, random, work));
    table->first_open = table->area_count;
    return with_open_places ? add_open_places(table, sketch, pour, random, work) : LVL_OK;
}

static uint64_t ways_to_fill_exactly(unsigned slots, unsigned planks) {
    return placement_count_subsets(slots, planks) - placement_count_subsets(slots, planks - 1);
}

/* Sets of one size are ranked by the combinatorial number system. */
static size_t row_of(const outcome_table *table, const slot_set *planks) {
    uint64_t rank = 0;
    unsigned size = 0;
    FOR_EACH_SLOT(slot, planks)
        rank += ways_to_fill_exactly(slot, ++size);
    return size > 0 ? (size_t)(rank + placement_count_subsets(table->slot_count, size - 1)) : 0;
}

const outcome *outcomes_find(const outcome_table *table, const slot_set *planks) {
    return &table->rows[row_of(table, planks)];
}

static void record(outcome_table *table, const placement *given, const placement_trial *trial) {
    outcome *row = &table->rows[row_of(table, &trial->filled)];
    *row = (outcome){.planks = trial->filled,
                     .idle = trial->idle,
                     .failed = trial->failed,
                     .misses_given_goal = !placement_is_met(given, trial->amounts, NULL)};
    for (unsigned i = 0; i < table->area_count && !row->failed; i++) {
        row->amounts[i] = (uint16_t)MIN(trial->amounts[i], UINT16_MAX);
        table->ever_wet |= (uint64_t)(row->amounts[i] > 0) << i;
    }
}

/* The first version decides by the effort of single pours, so it cannot run them in lanes. */
static lvl_status pour_each(sand_pour *pour, const placement *task, placement_trial *trials,
                            size_t count, budget *work) {
    for (placement_trial *trial = trials; trial < trials + count; trial++) {
        TRY(sand_pour_run(pour, &trial->filled, pour->puzzle->steps, work));
        trial->failed = pour->field.diverged;
        for (size_t i = 0; i < task->goal_count; i++)
            trial->amounts[i] = sand_field_count(&pour->field, task->goals[i].area);
    }
    return LVL_OK;
}

static lvl_status run_all(outcome_table *table, const sand_plan *plan,
                          const placement_simulator *simulator, sand_pour *pour, budget *work,
                          arena *memory) {
    const placement *task = simulator->task;
    placement_trial *trials = placement_trials_new(task, TRIALS_AT_ONCE, memory);
    if (!trials)
        return LVL_ERROR_MEMORY;
    const slot_set slots = slot_set_first(task->slot_count);
    subset_walk walk;
    subset_walk_start(&walk, &slots, task->place);
    while (!walk.finished) {
        const size_t count = placement_next_trials(&walk, trials, TRIALS_AT_ONCE);
        TRY(plan->version == 1 ? pour_each(pour, task, trials, count, work)
                               : placement_simulate(simulator, trials, count, work));
        for (size_t i = 0; i < count; i++)
            record(table, &plan->given, &trials[i]);
    }
    return LVL_OK;
}

lvl_status outcomes_fill(outcome_table *table, const sand_sketch *sketch, sand_pour *pour,
                         budget *work, arena *memory) {
    sand_puzzle measured = sketch->puzzle;
    placement *task = &measured.task;
    placement_goal goals[AREA_LIMIT];
    for (unsigned i = 0; i < table->area_count; i++)
        goals[i] = (placement_goal){.area = table->areas[i]};
    task->goals = goals;
    task->goal_count = table->area_count;

    table->slot_count = task->slot_count;
    table->row_count = (size_t)placement_count_subsets(task->slot_count, task->place);
    table->rows = ARENA_ARRAY(memory, outcome, table->row_count);
    table->contenders = ARENA_ARRAY(memory, const outcome *, table->row_count);
    if (!table->rows || !table->contenders)
        return LVL_ERROR_MEMORY;
    placement_simulator simulator;
    TRY(sand_simulator_open(&measured, (sand_simulator_options){.finds_idle = true}, &simulator));
    const lvl_status status = run_all(table, sketch->plan, &simulator, pour, work, memory);
    placement_close(&simulator);
    for (const outcome *row = table->rows; row < table->rows + table->row_count; row++)
        if (slot_set_size(&row->planks) == task->place && !row->misses_given_goal)
            table->contenders[table->contender_count++] = row;
    return status;
}
