/* The fixes that rule a rival placement out: fewer planks, a tighter quota, a dry place where only
 * its sand goes, or the loss of one of its slots. */
#include "families/placement/repair/repair.h"

#include <stdlib.h>

enum {
    RIVALS_AT_ONCE = 16,
    UNITS_PER_DRY_PLACE = 3,
    /* A dry place shrinks only as far as its rivals still miss by more than this, if they did. */
    DRY_SLACK = 2,

    PLACE_COST = 1,
    QUOTA_COST = 2,
    DRY_PLACE_COST = 10,
    REMOVAL_COST = 20,
};

typedef struct rivalry {
    const fix_request *request;
    const placement *task;
    slot_set intended;
    slot_set removable;
    slot_set held; /* slots that could go, but for what their loss would do to the level */
    placement_census own;
    placement_census other;
    cell_area *dry_places;
    size_t dry_count;
    fix_sink *groups;
} rivalry;

static level_fix removal_of(unsigned slot) {
    return (level_fix){
        PLACEMENT_FIX_SLOT, PLACEMENT_REMOVED_SLOT, {(int32_t)slot}, .cost = REMOVAL_COST};
}

/* Only slots that can all go at once, so that no removal depends on another. */
static lvl_status find_removable(rivalry *state) {
    const fix_request *request = state->request;
    level_fix removals[SLOT_LIMIT];
    size_t count = 0;
    for (unsigned slot = 0; slot < state->task->slot_count; slot++) {
        if (slot_set_has(&state->intended, slot) ||
            area_is_protected(request, rock_path_bounds(&state->task->slots[slot])))
            continue;
        removals[count] = removal_of(slot);
        const void *fixed;
        bool is_valid;
        TRY(budget_spend(request->work, state->task->slot_count + state->task->goal_count));
        TRY(placement_apply_fixes(request->context, request->puzzle,
                                  (fix_list){removals, count + 1}, request->scratch, &fixed,
                                  &is_valid));
        slot_set_add(is_valid ? &state->removable : &state->held, slot);
        count += is_valid;
    }
    return LVL_OK;
}

/* The areas that end in row `y`, have no mark and can grow no way. `heights` counts the unmarked
 * cells that end there in each column, and `stack` has room for every column. */
static void add_dry_places(rivalry *state, const placement_census *taken, int32_t y,
                           const int32_t *heights, int32_t *stack) {
    const cell_area window = taken->window;
    const int32_t width = area_width(window);
    size_t size = 0;
    for (int32_t x = 0; x <= width; x++) {
        const int32_t here = x < width ? heights[x] : 0;
        while (size > 0 && heights[stack[size - 1]] >= here) {
            const int32_t height = heights[stack[--size]];
            const int32_t left = window.left + (size > 0 ? stack[size - 1] + 1 : 0);
            const int32_t right = window.left + x - 1;
            if (height > here && (y == window.bottom ||
                                  census_count(taken, (cell_area){left, y + 1, right, y + 1}) > 0))
                state->dry_places[state->dry_count++] = (cell_area){left, y - height + 1, right, y};
        }
        stack[size++] = x;
    }
}

/* Any dry place that the intended solution allows lies inside one of these. */
static lvl_status find_dry_places(rivalry *state) {
    const fix_request *request = state->request;
    placement_census *taken = &state->other;
    const cell_area window = taken->window;
    const size_t width = (size_t)area_width(window);
    int32_t *heights = ARENA_ARRAY(request->scratch, int32_t, width);
    int32_t *stack = ARENA_ARRAY(request->scratch, int32_t, width + 1);
    state->dry_places = ARENA_ARRAY(request->scratch, cell_area, census_size(taken));
    if (!heights || !stack || !state->dry_places)
        return LVL_ERROR_MEMORY;
    TRY(budget_spend(request->work, (uint64_t)census_size(taken) * (2 + request->area_count)));
    for (point cell = {.y = window.top}; cell.y <= window.bottom; cell.y++)
        for (cell.x = window.left; cell.x <= window.right; cell.x++)
            *census_mark(taken, cell) =
                *census_mark(&state->own, cell) || fix_is_protected(request, cell, cell) ||
                abs(cell.x) > COORDINATE_LIMIT || abs(cell.y) > COORDINATE_LIMIT;
    census_add_up(taken);
    for (int32_t y = window.top; y <= window.bottom; y++) {
        const bool *row = census_mark(taken, (point){window.left, y});
        for (size_t x = 0; x < width; x++)
            heights[x] = row[x] ? 0 : heights[x] + 1;
        add_dry_places(state, taken, y, heights, stack);
    }
    return LVL_OK;
}

static lvl_status start_rivalry(rivalry *state) {
    const fix_request *request = state->request;
    if (fix_is_allowed(request, PLACEMENT_FIX_SLOT))
        TRY(find_removable(state));
    if (!fix_is_allowed(request, PLACEMENT_FIX_GOAL))
        return LVL_OK;
    TRY(census_new(request, &state->own));
    TRY(census_new(request, &state->other));
    TRY(census_take(request, &state->intended, &state->own));
    state->groups->is_partial = state->groups->is_partial || state->own.fails;
    return state->own.fails ? LVL_OK : find_dry_places(state);
}

static lvl_status add_goal_fixes(rivalry *state, const slot_set *rival) {
    const fix_request *request = state->request;
    fix_sink *sink = state->groups;
    const unsigned planks = slot_set_size(&state->intended);
    if (slot_set_size(rival) > planks)
        sink->add(sink, (level_fix){PLACEMENT_FIX_GOAL, PLACEMENT_NEW_PLACE,
                                    .values = {(int32_t)planks}, .cost = PLACE_COST});
    if (state->own.fails)
        return LVL_OK;
    TRY(census_take(request, rival, &state->other));
    TRY(budget_spend(request->work,
                     (uint64_t)(state->task->goal_count + state->dry_count) * UNITS_PER_DRY_PLACE));
    for (size_t goal = 0; goal < state->task->goal_count; goal++) {
        const uint32_t own = census_count(&state->own, state->task->goals[goal].area);
        const uint32_t other = census_count(&state->other, state->task->goals[goal].area);
        if (own == other || !placement_may_fix_goal(request, &state->task->goals[goal]))
            continue;
        sink->add(sink,
                  placement_fit_quota(goal, own, other < own ? QUOTA_MIN : QUOTA_MAX, QUOTA_COST));
        sink->add(sink, placement_fit_quota(goal, own, QUOTA_BOTH, QUOTA_COST));
    }
    const level_fix dry = {PLACEMENT_FIX_GOAL, PLACEMENT_DRY_PLACE, .cost = DRY_PLACE_COST};
    for (size_t i = 0; i < state->dry_count; i++)
        if (census_count(&state->other, state->dry_places[i]) > 0)
            sink->add(sink, fix_with_area(dry, state->dry_places[i]));
    return LVL_OK;
}

static lvl_status add_rival(rivalry *state, const slot_set *rival) {
    fix_sink *sink = state->groups;
    if (fix_is_allowed(state->request, PLACEMENT_FIX_GOAL))
        TRY(add_goal_fixes(state, rival));
    FOR_EACH_SLOT(slot, rival) {
        if (slot_set_has(&state->removable, slot))
            sink->add(sink, removal_of(slot));
        sink->is_partial = sink->is_partial || slot_set_has(&state->held, slot);
    }
    buffer reason = {0};
    buffer_text(&reason, "the level is also won with ");
    placement_name_slots(rival, &reason);
    sink->end_group(sink, buffer_string(&reason));
    const lvl_status status = buffer_status(&reason);
    buffer_free(&reason);
    return status;
}

/* An answer of the fixed puzzle, by the numbers that its slots had before. */
static slot_set as_numbered_before(solution answer, fix_list made) {
    slot_set removed = {0};
    for (size_t i = 0; i < made.count; i++)
        if (made.items[i].form == PLACEMENT_REMOVED_SLOT)
            slot_set_add(&removed, (unsigned)made.items[i].target[0]);
    slot_set filled = {0};
    for (size_t i = 0; i < answer.size; i++) {
        unsigned slot = answer.bytes[i];
        FOR_EACH_SLOT(gone, &removed) {
            slot += gone <= slot;
        }
        slot_set_add(&filled, slot);
    }
    return filled;
}

lvl_status placement_find_rivals(const fix_request *request, fix_list made, fix_sink *groups) {
    const placement_physics *physics = request->context;
    const void *fixed;
    bool is_valid;
    TRY(placement_apply_fixes(physics, request->puzzle, made, request->scratch, &fixed, &is_valid));
    if (!is_valid) {
        groups->is_partial = true;
        groups->end_group(groups, "the level has no room for more goals");
        return LVL_OK;
    }
    const search_request asked = {.wanted = RIVALS_AT_ONCE,
                                  .listed = RIVALS_AT_ONCE,
                                  .work = request->work,
                                  .jobs = 1,
                                  .memory = request->scratch};
    search_result found = {0};
    TRY(physics->solve(fixed, &asked, &found));
    if (found.count < 2)
        return LVL_OK;
    rivalry state = {.request = request,
                     .task = request->puzzle,
                     .intended = placement_filled(request->puzzle, request->intended),
                     .groups = groups};
    TRY(start_rivalry(&state));
    for (size_t i = 0; i < found.solution_count; i++) {
        const slot_set rival = as_numbered_before(found.solutions[i], made);
        if (!slot_set_equals(&rival, &state.intended))
            TRY(add_rival(&state, &rival));
    }
    return LVL_OK;
}

/* Shrinking dry places. They are found as large as can be, which would tell the player where no
 * sand goes. */

typedef struct shrinking {
    const fix_request *request;
    const void *puzzle;   /* with every fix */
    placement_goal *goal; /* the dry place, in it */
} shrinking;

static lvl_status is_unique(const shrinking *state, bool *unique) {
    const placement_physics *physics = state->request->context;
    arena memory = {0};
    const search_request asked = {
        .wanted = 2, .work = state->request->work, .jobs = 1, .memory = &memory};
    search_result found = {0};
    const lvl_status status = physics->solve(state->puzzle, &asked, &found);
    arena_free(&memory);
    *unique = found.count == 1;
    return status;
}

/* Moves one edge of the dry place toward the `opposite` one, by halving. */
static lvl_status shrink_edge(const shrinking *state, int32_t *edge, int32_t opposite) {
    const int32_t step = opposite > *edge ? 1 : -1;
    int32_t serves = *edge;
    for (int32_t fails = opposite + step; abs(fails - serves) > 1;) {
        bool unique;
        *edge = serves + (fails - serves) / 2;
        TRY(is_unique(state, &unique));
        *(unique ? &serves : &fails) = *edge;
    }
    *edge = serves;
    return LVL_OK;
}

static lvl_status shrink(const shrinking *state) {
    placement_goal *goal = state->goal;
    bool unique = false;
    for (goal->max = DRY_SLACK + 1; goal->max > 0 && !unique;) {
        goal->max--;
        TRY(is_unique(state, &unique));
    }
    cell_area *area = &goal->area;
    TRY(shrink_edge(state, &area->top, area->bottom));
    TRY(shrink_edge(state, &area->left, area->right));
    TRY(shrink_edge(state, &area->right, area->left));
    TRY(shrink_edge(state, &area->bottom, area->top));
    goal->max = 0;
    return LVL_OK;
}

lvl_status placement_soften(const fix_request *request, level_fix *made, size_t count) {
    const placement_physics *physics = request->context;
    const void *fixed;
    bool is_valid;
    TRY(placement_apply_fixes(physics, request->puzzle, (fix_list){made, count}, request->scratch,
                              &fixed, &is_valid));
    placement *task = arena_copy(request->scratch, fixed, 1, physics->puzzle_size);
    placement_goal *goals =
        task ? arena_copy(request->scratch, task->goals, task->goal_count, sizeof *goals) : NULL;
    if (!goals)
        return LVL_ERROR_MEMORY;
    task->goals = goals;
    placement_goal *added = &goals[((const placement *)request->puzzle)->goal_count];
    for (size_t i = 0; i < count; i++) {
        if (made[i].form != PLACEMENT_DRY_PLACE)
            continue;
        TRY(shrink(&(shrinking){request, task, added}));
        made[i] = fix_with_area(made[i], added++->area);
    }
    return LVL_OK;
}
