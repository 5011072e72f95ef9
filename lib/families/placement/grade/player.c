#include "families/placement/grade/player.h"

#include "base/table.h"

#include <stdlib.h>
#include <string.h>

typedef struct attempt {
    placement_trial trial;
    uint64_t shortfall;
    uint64_t name; /* from where its planks lie, so that ties fall alike in duplicates */
    unsigned planks;
} attempt;

typedef struct workbench {
    const placement_simulator *simulator;
    uint64_t slot_names[SLOT_LIMIT];
    placement_trial *batch;
    const attempt **open; /* those that have a plank to spare and have not been built on */
    size_t open_count;
    size_t open_capacity;
    const attempt *nearest;
    table tried;
    arena memory;
} workbench;

static uint64_t goal_shortfall(const placement_goal *goal, uint64_t amount) {
    if (goal_holds(goal, amount))
        return 0;
    /* A miss of any size weighs half. The rest grows with the miss. */
    const uint64_t half = SHORTFALL_OF_ONE_GOAL / 2;
    const uint64_t miss = amount < goal->min ? goal->min - amount : amount - goal->max;
    const uint64_t scale = amount < goal->min ? goal->min : saturating_add(amount, 4);
    return half + MIN(saturating_multiply(half, miss) / scale, half);
}

uint64_t placement_shortfall(const placement *task, const placement_trial *trial) {
    if (trial->failed)
        return SHORTFALL_OF_ONE_GOAL * (task->goal_count + 1);
    uint64_t sum = 0;
    for (size_t i = 0; i < task->goal_count; i++)
        sum += goal_shortfall(&task->goals[i], trial->amounts[i]);
    return sum;
}

static bool is_nearer(const attempt *a, const attempt *b) {
    if (a->shortfall != b->shortfall)
        return a->shortfall < b->shortfall;
    if (a->trial.wide_by != b->trial.wide_by)
        return a->trial.wide_by < b->trial.wide_by;
    return a->planks != b->planks ? a->planks < b->planks : a->name < b->name;
}

static uint64_t name_of(const workbench *bench, const slot_set *filled) {
    uint64_t name = 0;
    FOR_EACH_SLOT(slot, filled)
    name += bench->slot_names[slot];
    return name;
}

static bool was_tried(const workbench *bench, const slot_set *filled) {
    const uint64_t name = name_of(bench, filled);
    size_t cursor = 0;
    for (const attempt *known; (known = table_next(&bench->tried, name, &cursor));)
        if (slot_set_equals(&known->trial.filled, filled))
            return true;
    return false;
}

static lvl_status remember(workbench *bench, const placement_trial *trial) {
    const placement *task = bench->simulator->task;
    attempt *kept = ARENA_NEW(&bench->memory, attempt);
    uint64_t *amounts =
        arena_copy(&bench->memory, trial->amounts, task->goal_count, sizeof *amounts);
    const attempt **open =
        array_grow(bench->open, &bench->open_capacity, bench->open_count + 1, sizeof(attempt *));
    if (open)
        bench->open = open;
    if (!kept || !amounts || !open)
        return LVL_ERROR_MEMORY;
    *kept = (attempt){*trial, placement_shortfall(task, trial), name_of(bench, &trial->filled),
                      slot_set_size(&trial->filled)};
    kept->trial.amounts = amounts;
    if (kept->planks < placement_most_planks(task))
        open[bench->open_count++] = kept;
    if (!bench->nearest || is_nearer(kept, bench->nearest))
        bench->nearest = kept;
    return table_add(&bench->tried, kept->name, kept);
}

static const attempt *take_nearest_open(workbench *bench) {
    size_t best = 0;
    for (size_t i = 1; i < bench->open_count; i++)
        if (is_nearer(bench->open[i], bench->open[best]))
            best = i;
    const attempt *taken = bench->open[best];
    bench->open[best] = bench->open[--bench->open_count];
    return taken;
}

static lvl_status play_round(workbench *bench, budget *work, tinkering *story) {
    const placement *task = bench->simulator->task;
    TRY(budget_spend(work, 1 + bench->open_count / 4));
    const attempt *base = take_nearest_open(bench);
    size_t count = 0;
    for (unsigned slot = 0; slot < task->slot_count; slot++) {
        if (slot_set_has(&base->trial.filled, slot) || slot_set_has(&base->trial.idle, slot))
            continue;
        bench->batch[count].filled = base->trial.filled;
        slot_set_add(&bench->batch[count].filled, slot);
        count += !was_tried(bench, &bench->batch[count].filled);
    }
    TRY(placement_simulate(bench->simulator, bench->batch, count, work));
    story->rounds++;
    for (size_t i = 0; i < count; i++) {
        const placement_trial *trial = &bench->batch[i];
        story->tries++;
        const uint64_t shortfall = placement_shortfall(task, trial);
        story->promising += shortfall < base->shortfall ||
                            (shortfall == base->shortfall && trial->wide_by < base->trial.wide_by);
        story->changing += memcmp(trial->amounts, base->trial.amounts,
                                  task->goal_count * sizeof *trial->amounts) != 0;
        TRY(remember(bench, trial));
    }
    return LVL_OK;
}

static lvl_status tinker_at(workbench *bench, budget *work, tinkering *story) {
    const placement *task = bench->simulator->task;
    const cell_area slots = placement_slot_bounds(task);
    TRY(placement_slot_signatures(task, (point){slots.left, slots.top}, bench->slot_names));
    bench->batch = placement_trials_new(task, task->slot_count + 1, &bench->memory);
    if (!bench->batch)
        return LVL_ERROR_MEMORY;
    TRY(placement_simulate(bench->simulator, bench->batch, 1, work));
    TRY(remember(bench, bench->batch));
    story->first_shortfall = bench->nearest->shortfall;
    const unsigned patience = ROUNDS_PER_PLANK * placement_most_planks(task);
    while (bench->nearest->shortfall > 0 && bench->open_count > 0 && story->rounds < patience)
        TRY(play_round(bench, work, story));
    story->nearest = bench->nearest->trial.filled;
    story->least_shortfall = bench->nearest->shortfall;
    story->won = story->least_shortfall == 0;
    return LVL_OK;
}

lvl_status placement_tinker(const placement_simulator *simulator, budget *work, tinkering *story) {
    workbench bench = {.simulator = simulator};
    *story = (tinkering){0};
    const lvl_status status = tinker_at(&bench, work, story);
    free(bench.open);
    table_free(&bench.tried);
    arena_free(&bench.memory);
    return status;
}
