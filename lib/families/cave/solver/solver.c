#include "families/cave/solver/solver.h"

#include "families/cave/solver/site.h"
#include "families/placement/grade/grade.h"

#include <string.h>

typedef struct cave_solver {
    cave_site site;
    placement_stepper stepper;
    placement_simulator simulator;
} cave_solver;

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
    cave_solver *solver = context;
    const placement_stepper *stepper = &solver->stepper;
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
    trial->wide_by = stream_miss(&solver->site);
    memcpy(trial->amounts, solver->site.amounts,
           stepper->task->goal_count * sizeof *trial->amounts);
    stepper->take_back(stepper->context);
    return LVL_OK;
}

/* Call site_free in every case. */
static lvl_status solver_init(cave_solver *solver, const cave *level, budget *work) {
    solver->simulator = (placement_simulator){&level->task, solver, 1, run_trial};
    TRY(site_init(&solver->site, level, work));
    if (level->has_floor && level->grains == CAVE_ENDLESS)
        return row_stepper(&solver->site, &solver->stepper);
    return grain_stepper(&solver->site, &solver->stepper);
}

lvl_status cave_solve(const void *puzzle, const search_request *request, search_result *result) {
    cave_solver solver;
    lvl_status status = solver_init(&solver, puzzle, request->work);
    solver.site.prunes = true;
    if (status == LVL_OK)
        status = placement_search_lazily(&solver.stepper, request, result);
    site_free(&solver.site);
    return status;
}

lvl_status cave_grade(const void *puzzle, solution answer, budget *work, unsigned *grade) {
    (void)answer;
    cave_solver solver;
    lvl_status status = solver_init(&solver, puzzle, work);
    if (status == LVL_OK)
        status = placement_grade(&solver.simulator, work, grade);
    site_free(&solver.site);
    return status;
}

lvl_status cave_explain(const void *puzzle, budget *work, buffer *steps) {
    cave_solver solver;
    lvl_status status = solver_init(&solver, puzzle, work);
    const search_request request = {2, 2, work, 1, &solver.site.memory};
    search_result found = {0};
    if (status == LVL_OK)
        status = cave_solve(puzzle, &request, &found);
    if (status == LVL_OK)
        status = placement_explain(&solver.simulator, &found, work, steps);
    site_free(&solver.site);
    return status;
}
