#include "families/cave/grade/grade.h"

#include "families/cave/rules/pour.h"
#include "families/cave/solver/solver.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_GRAINS_FOLLOWED = 1000000,
};

static const grade_scale second_scale = {
    .ends = {{100, 100}, {78, 100}, {36, 99}, {20, 85}, {12, 58}, {8, 46}},
    .faint_lure = 950,
    .strong_lure = 3000,
    .little_left = 200,
    .much_left = 1000,
    .lure_eighths = 1,
};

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
    placement_choices choices = {.filled = trial->filled,
                                 .watched = slot_set_without(&all, &trial->filled)};
    stepper->mark(stepper->context);
    for (placement_event event = PLACEMENT_MEETS_SLOT; event == PLACEMENT_MEETS_SLOT;) {
        unsigned slot;
        TRY(stepper->advance(stepper->context, &choices, work, &event, &slot));
        if (event == PLACEMENT_MEETS_SLOT)
            slot_set_remove(&choices.watched, slot);
    }
    trial->idle = choices.watched;
    trial->wide_by = stream_miss(site);
    memcpy(trial->amounts, site->amounts, stepper->task->goal_count * sizeof *trial->amounts);
    stepper->take_back(stepper->context);
    return LVL_OK;
}

static lvl_status count_room(void *context, cell_area area, budget *work, uint64_t *cells) {
    const cave_site *site = context;
    uint64_t rock;
    TRY(grid_count(&site->grid, site->solid, area, work, &rock));
    *cells = (uint64_t)area_width(area) * (uint64_t)area_height(area) - rock;
    return LVL_OK;
}

/* -1 or 1 if the latest grain has just slid off that side of the plank's top, or else 0. */
static int32_t spill_side(const cave_pour *pour, const rock_path *plank, int32_t top) {
    point above;
    point beside;
    if (!pour_grain_at(pour, top - 1, &above) || !pour_grain_at(pour, top, &beside) ||
        !rock_path_holds(plank, (point){above.x, top}))
        return 0;
    return beside.x - above.x;
}

static void tell_landing(const cave_pour *pour, step_list *steps) {
    const point last = pour_latest_grain(pour);
    if (pour->end == END_LOST) {
        buffer_format(&steps->text, "falls out of the cave in column %d. ", last.x);
        return;
    }
    buffer_format(&steps->text, "first comes to rest at (%d, %d). ", last.x, last.y);
    step_add_item(steps, "lands", last.x);
    step_add_item(steps, "lands", last.y);
}

/* Follows the first grain that slides off the plank. */
static lvl_status follow_spill(cave_pour *pour, const rock_path *plank, budget *work,
                               step_list *steps) {
    const int32_t top = rock_path_bounds(plank).top;
    int32_t side = 0;
    while (side == 0 && pour->end == END_NOT_YET && pour->resting < MOST_GRAINS_FOLLOWED) {
        TRY(pour_some(pour, 1, work));
        TRY(budget_spend(work, plank->count));
        if (pour->end == END_NOT_YET || pour->end == END_LOST)
            side = spill_side(pour, plank, top);
    }
    if (side == 0)
        return LVL_OK;
    step_add_word(steps, "side", side < 0 ? "left" : "right");
    buffer_format(&steps->text, "The sand slides off it to the %s, and ",
                  side < 0 ? "left" : "right");
    tell_landing(pour, steps);
    return LVL_OK;
}

static lvl_status tell_route(void *context, const slot_set *filled, unsigned slot, budget *work,
                             step_list *steps) {
    const cave_site *site = context;
    cave_pour pour;
    lvl_status status = pour_start(&pour, site->level, filled, work);
    if (status == LVL_OK)
        status = follow_spill(&pour, &site->level->task.slots[slot], work, steps);
    pour_free(&pour);
    return status;
}

static lvl_status mark_stream(void *context, const slot_set *filled, cell_area window, budget *work,
                              bool *marks) {
    const cave_site *site = context;
    cave_pour pour;
    const lvl_status status = pour_all(&pour, site->level, filled, work);
    for (point at = {.y = window.top}; at.y <= window.bottom && status == LVL_OK; at.y++)
        for (at.x = window.left; at.x <= window.right; at.x++)
            *marks++ = pour_has_passed(&pour, at);
    pour_free(&pour);
    return status;
}

static void close_site(void *site) {
    site_free(site);
    free(site);
}

lvl_status cave_open_simulator(const void *puzzle, budget *work, placement_simulator *simulator) {
    cave_site *site = malloc(sizeof *site);
    if (!site)
        return LVL_ERROR_MEMORY;
    *simulator = (placement_simulator){.task = puzzle,
                                       .context = site,
                                       .batch_size = 1,
                                       .run = run_trial,
                                       .close = close_site,
                                       .stepper = &site->stepper,
                                       .room = count_room,
                                       .tell_route = tell_route,
                                       .mark_stream = mark_stream};
    const lvl_status status = cave_open_site(site, puzzle, work);
    if (status != LVL_OK)
        close_site(site);
    return status;
}

lvl_status cave_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                      grading *found) {
    (void)answer;
    placement_simulator simulator;
    TRY(cave_open_simulator(puzzle, work, &simulator));
    const lvl_status status = placement_grade(
        &simulator, version == 1 ? &placement_first_scale : &second_scale, work, found);
    placement_close(&simulator);
    return status;
}

static lvl_status describe(const void *puzzle, solution answer, budget *work, doc_writer *facts) {
    (void)answer;
    return placement_describe(cave_open_simulator, puzzle, work, facts);
}

static lvl_status find_technique(const void *puzzle, size_t most, budget *work, size_t *needed,
                                 buffer *stuck) {
    return placement_find_technique(cave_open_simulator, puzzle, most, work, needed, stuck);
}

static lvl_status explain(const void *puzzle, budget *work, step_list *steps) {
    return placement_explain(cave_open_simulator, cave_solve, puzzle, work, steps);
}

lvl_status cave_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems) {
    if (!request->is_asked_for)
        return LVL_OK;
    placement_simulator simulator;
    TRY(cave_open_simulator(puzzle, request->work, &simulator));
    const lvl_status status = placement_lint(&simulator, request, problems);
    placement_close(&simulator);
    return status;
}

const grade_rules cave_grade_rules = {
    .rank = cave_grade,
    .describe = describe,
    .techniques = plank_technique_names,
    .find_technique = find_technique,
    .explain = explain,
};
