/* The fixes that may let other placements win: a looser quota, more planks, a resized slot, and
 * rock that comes or goes. */
#include "families/placement/repair/repair.h"
#include "families/placement/solver/search.h"

#include <stdlib.h>

enum {
    FURTHEST_RESIZE = 2, /* of each end of a slot */
    /* In a larger window, rock changes only near a slot. */
    LARGEST_ROCK_WINDOW = 4096,
    ROCK_REACH = 4,
    MOST_PLACEMENTS = 8192, /* that quotas are fitted to */
    UNITS_PER_CHANGE = 50,

    QUOTA_COST = 2, /* and two for each cell of sand by which it moves */
    PLANK_COST = 25,
    RESIZE_COST = 30,
    ROCK_COST = 50,
};

typedef struct change_list {
    const fix_request *request;
    const placement *task;
    fix_sink *sink;
    bool groups_each;
    /* For a last fix: the placement whose fate it must turn, and whether that wins now. */
    const slot_set *witness;
    bool witness_wins;
} change_list;

static size_t count_misses(const placement *task, const placement_census *census) {
    size_t misses = 0;
    for (size_t goal = 0; goal < task->goal_count; goal++)
        misses += !goal_holds(&task->goals[goal], census_count(census, task->goals[goal].area));
    return census->fails ? SIZE_MAX : misses;
}

static lvl_status wins_with(fix_request request, const void *puzzle, const slot_set *filled,
                            bool *wins) {
    placement_census census;
    request.puzzle = puzzle;
    TRY(census_new(&request, &census));
    TRY(census_take(&request, filled, &census));
    *wins = count_misses(puzzle, &census) == 0;
    return LVL_OK;
}

static lvl_status offer(const change_list *list, level_fix change) {
    arena scratch = {0};
    fix_request request = *list->request;
    request.scratch = &scratch;
    const void *fixed;
    bool is_valid = false;
    bool wins = !list->witness_wins;
    lvl_status status = budget_spend(request.work, UNITS_PER_CHANGE + list->task->slot_count);
    if (status == LVL_OK)
        status = placement_apply_fixes(request.context, request.puzzle, (fix_list){&change, 1},
                                       &scratch, &fixed, &is_valid);
    if (status == LVL_OK && is_valid && list->witness)
        status = wins_with(request, fixed, list->witness, &wins);
    arena_free(&scratch);
    if (status != LVL_OK || !is_valid || wins == list->witness_wins)
        return status;
    list->sink->add(list->sink, change);
    if (list->groups_each)
        list->sink->end_group(list->sink, NULL);
    return LVL_OK;
}

/* Only a straight slot, along its own line. A single cell may grow either way. */
static lvl_status offer_resizes(const change_list *list, unsigned slot, bool is_upright) {
    const cell_area old = rock_path_bounds(&list->task->slots[slot]);
    if ((is_upright ? area_width(old) : area_height(old)) > 1)
        return LVL_OK;
    for (int32_t start = -FURTHEST_RESIZE; start <= FURTHEST_RESIZE; start++) {
        for (int32_t end = -FURTHEST_RESIZE; end <= FURTHEST_RESIZE; end++) {
            cell_area area = old;
            *(is_upright ? &area.top : &area.left) += start;
            *(is_upright ? &area.bottom : &area.right) += end;
            const cell_area touched = area_around(old, area);
            if (start == end || area_is_empty(area) || area_is_protected(list->request, touched))
                continue;
            const level_fix change = {PLACEMENT_FIX_SLOT,
                                      PLACEMENT_RESIZED_SLOT,
                                      {(int32_t)slot},
                                      .cost = (uint32_t)(RESIZE_COST + abs(start) + abs(end))};
            TRY(offer(list, fix_with_area(change, area)));
        }
    }
    return LVL_OK;
}

static bool is_near_a_slot(const placement *task, point cell) {
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        if (area_holds(area_grown(rock_path_bounds(&task->slots[slot]), ROCK_REACH), cell))
            return true;
    return false;
}

static lvl_status offer_rocks(const change_list *list) {
    const fix_request *request = list->request;
    const placement_physics *physics = request->context;
    placement_census rock;
    TRY(census_new(request, &rock));
    const bool is_whole = census_size(&rock) > 0 && census_size(&rock) <= LARGEST_ROCK_WINDOW;
    list->sink->is_partial = list->sink->is_partial || !is_whole;
    TRY(budget_spend(request->work, (uint64_t)census_size(&rock) * (1 + list->task->slot_count)));
    if (census_size(&rock) > 0)
        TRY(physics->mark_rock(request->puzzle, request->work, rock.marks));
    for (point cell = {.y = rock.window.top}; cell.y <= rock.window.bottom; cell.y++) {
        for (cell.x = rock.window.left; cell.x <= rock.window.right; cell.x++) {
            if (fix_is_protected(request, cell, cell) ||
                !(is_whole || is_near_a_slot(list->task, cell)))
                continue;
            const bool is_rock = *census_mark(&rock, cell);
            TRY(offer(list, (level_fix){PLACEMENT_FIX_ROCK,
                                        is_rock ? PLACEMENT_REMOVED_ROCK : PLACEMENT_ADDED_ROCK,
                                        {cell.x, cell.y},
                                        .cost = ROCK_COST + is_rock}));
        }
    }
    return LVL_OK;
}

/* To remove a slot that the intended solution leaves empty does all that resizing it could. */
static lvl_status is_worth_resizing(const change_list *list, unsigned slot, bool *is_worth) {
    const fix_request *request = list->request;
    const slot_set intended = placement_filled(list->task, request->intended);
    *is_worth = !list->witness || slot_set_has(list->witness, slot);
    if (!*is_worth || !request->intended || slot_set_has(&intended, slot))
        return LVL_OK;
    const level_fix removal = {PLACEMENT_FIX_SLOT, PLACEMENT_REMOVED_SLOT,
                               .target = {(int32_t)slot}};
    const void *fixed;
    bool can_go;
    TRY(placement_apply_fixes(request->context, request->puzzle, (fix_list){&removal, 1},
                              request->scratch, &fixed, &can_go));
    *is_worth = !can_go;
    return LVL_OK;
}

static lvl_status offer_physical_changes(const change_list *list) {
    for (unsigned slot = 0;
         slot < list->task->slot_count && fix_is_allowed(list->request, PLACEMENT_FIX_SLOT);
         slot++) {
        bool is_worth;
        TRY(is_worth_resizing(list, slot, &is_worth));
        if (!is_worth)
            continue;
        TRY(offer_resizes(list, slot, false));
        TRY(offer_resizes(list, slot, true));
    }
    return fix_is_allowed(list->request, PLACEMENT_FIX_ROCK) ? offer_rocks(list) : LVL_OK;
}

/* The last fix must make the intended solution win if it does not, and else a rival lose. */
static lvl_status offer_last_physical_changes(change_list list) {
    const fix_request *request = list.request;
    const placement_physics *physics = request->context;
    if (!request->intended)
        return offer_physical_changes(&list);
    const slot_set intended = placement_filled(list.task, request->intended);
    slot_set witness = intended;
    list.witness = &witness;
    TRY(wins_with(*request, request->puzzle, &intended, &list.witness_wins));
    const search_request asked = {
        .wanted = 2, .listed = 2, .work = request->work, .jobs = 1, .memory = request->scratch};
    search_result found = {0};
    if (list.witness_wins)
        TRY(physics->solve(request->puzzle, &asked, &found));
    for (size_t i = 0; i < found.solution_count && slot_set_equals(&witness, &intended); i++)
        witness = placement_filled(list.task, &found.solutions[i]);
    return offer_physical_changes(&list);
}

/* The goals that the placement misses, or SIZE_MAX if no quotas would let it win. A cup is never
 * told to hold nothing. */
static size_t count_quotas_to_loosen(const change_list *list, const placement_census *census) {
    for (const placement_goal *goal = list->task->goals;
         goal < list->task->goals + list->task->goal_count; goal++) {
        const uint64_t amount = census_count(census, goal->area);
        if (!goal_holds(goal, amount) &&
            (amount == 0 || !placement_may_fix_goal(list->request, goal)))
            return SIZE_MAX;
    }
    return count_misses(list->task, census);
}

static void add_looser_quotas(const change_list *list, const placement_census *census) {
    fix_sink *sink = list->sink;
    for (size_t i = 0; i < list->task->goal_count; i++) {
        const placement_goal *goal = &list->task->goals[i];
        const uint64_t amount = census_count(census, goal->area);
        if (goal_holds(goal, amount))
            continue;
        const uint64_t miss = amount < goal->min ? goal->min - amount : amount - goal->max;
        /* A dry place that may get wet is further from its design than any cup. */
        const uint32_t cost =
            (goal_is_dry(goal) ? ROCK_COST : QUOTA_COST) + 2 * (uint32_t)MIN(miss, UINT16_MAX);
        sink->add(sink,
                  placement_fit_quota(i, amount, amount < goal->min ? QUOTA_MIN : QUOTA_MAX, cost));
        if (!list->groups_each)
            sink->add(sink, placement_fit_quota(i, amount, QUOTA_BOTH, cost));
    }
    if (list->groups_each)
        sink->end_group(sink, NULL);
}

/* For each placement that may be the solution and misses up to `most` goals. Suggestions are only
 * for those that miss no more than any before them. */
static lvl_status offer_quotas(const change_list *list, size_t most) {
    const fix_request *request = list->request;
    const slot_set slots = slot_set_first(request->intended ? 0 : list->task->slot_count);
    placement_census census;
    subset_walk walk;
    TRY(census_new(request, &census));
    subset_walk_start(&walk, &slots, list->task->place);
    for (size_t seen = 0; seen < MOST_PLACEMENTS && !walk.finished; seen++) {
        slot_set filled = placement_filled(list->task, request->intended);
        subset_walk_next(&walk, &filled);
        if (slot_set_size(&filled) == 0)
            continue;
        TRY(census_take(request, &filled, &census));
        TRY(budget_spend(request->work, list->task->goal_count));
        const size_t misses = count_quotas_to_loosen(list, &census);
        if (misses == 0 || misses > most)
            continue;
        add_looser_quotas(list, &census);
        most = list->groups_each ? misses : most;
    }
    list->sink->is_partial = list->sink->is_partial || !walk.finished || census_size(&census) == 0;
    return LVL_OK;
}

static lvl_status offer_more_planks(const change_list *list) {
    const placement *task = list->task;
    for (unsigned place = task->place + 1; place <= task->slot_count && !list->request->intended;
         place++)
        TRY(offer(list,
                  (level_fix){PLACEMENT_FIX_GOAL, PLACEMENT_NEW_PLACE, .values = {(int32_t)place},
                              .cost = PLANK_COST * (place - task->place)}));
    return LVL_OK;
}

lvl_status placement_list_changes(const fix_request *request, size_t fixes_left, fix_sink *group) {
    const change_list list = {request, request->puzzle, .sink = group};
    if (fix_is_allowed(request, PLACEMENT_FIX_GOAL)) {
        TRY(offer_quotas(&list, fixes_left));
        TRY(offer_more_planks(&list));
    }
    return fixes_left > 1 ? offer_physical_changes(&list) : offer_last_physical_changes(list);
}

lvl_status placement_suggest_changes(const fix_request *request, fix_sink *groups) {
    const change_list list = {request, request->puzzle, groups, .groups_each = true};
    if (fix_is_allowed(request, PLACEMENT_FIX_GOAL) && !request->intended) {
        TRY(offer_quotas(&list, list.task->goal_count));
        TRY(offer_more_planks(&list));
    }
    return offer_physical_changes(&list);
}
