#include "families/cave/grade/grade.h"

#include "families/cave/solver/solver.h"
#include "families/placement/grade/grade.h"

#include <string.h>

/* A player aims the stream at the highest cup that falls short. Cups of one height count alike, so
 * that their order plays no part. */
static uint64_t stream_miss(const cave_site *site) {
    const placement *task = &site->level->task;
    int32_t highest = INT32_MAX;
    uint64_t miss = 0;
    for (size_t i = 0; i < task->goal_count && site->path_size > 0; i++) {
        const cell_area cup = task->goals[i].area;
        if (site->amounts[i] >= task->goals[i].min || cup.top > highest)
            continue;
        const int32_t above = cup.top - 2 - site->grid.area.top;
        const uint32_t row = (uint32_t)CLAMP(above, 0, (int32_t)site->path_size - 1);
        const int32_t x = grid_cell(&site->grid, site->path[row], row).x;
        miss = cup.top < highest ? 0 : miss;
        miss += (uint64_t)(MAX(cup.left - x, 0) + MAX(x - cup.right, 0));
        highest = cup.top;
    }
    return miss;
}

/* The slots that the pour never meets are the idle ones. */
static lvl_status run_trial(void *context, placement_trial *trial, size_t count, budget *work) {
    (void)count;
    cave_site *site = context;
    const placement_stepper *stepper = &site->stepper;
    const slot_set all = slot_set_first(stepper->task->slot_count);
    placement_choices choices = {trial->filled, slot_set_differing(&all, &trial->filled), 1};
    stepper->mark(stepper->context);
    for (placement_event event = PLACEMENT_MEETS_SLOT; event == PLACEMENT_MEETS_SLOT;) {
        unsigned slot;
        TRY(stepper->advance(stepper->context, &choices, work, &event, &slot));
        if (event == PLACEMENT_MEETS_SLOT)
            slot_set_remove(&choices.undecided, slot);
    }
    trial->idle = choices.undecided;
    trial->wide_by = stream_miss(site);
    memcpy(trial->amounts, site->amounts, stepper->task->goal_count * sizeof *trial->amounts);
    stepper->take_back(stepper->context);
    return LVL_OK;
}

static placement_simulator simulator_of(cave_site *site) {
    return (placement_simulator){&site->level->task, site, 1, run_trial};
}

lvl_status cave_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                      unsigned *grade) {
    (void)version;
    (void)answer;
    cave_site site;
    lvl_status status = cave_open_site(&site, puzzle, work);
    const placement_simulator simulator = simulator_of(&site);
    if (status == LVL_OK)
        status = placement_grade(&simulator, work, grade);
    site_free(&site);
    return status;
}

lvl_status cave_explain(const void *puzzle, budget *work, step_list *steps) {
    cave_site site;
    lvl_status status = cave_open_site(&site, puzzle, work);
    const placement_simulator simulator = simulator_of(&site);
    const search_request request = {2, 2, work, 1, &site.memory};
    search_result found = {0};
    if (status == LVL_OK)
        status = cave_solve(puzzle, &request, &found);
    if (status == LVL_OK)
        status = placement_explain(&simulator, &found, work, steps);
    site_free(&site);
    return status;
}
