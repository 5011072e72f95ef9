#include "families/placement/repair/repair.h"

#include "families/placement/repair/repair.h"

enum {
    LARGEST_WINDOW = 1 << 24,
    CELLS_PER_UNIT = 3,
};

const char *const placement_fix_kinds[] = {"goal", "slot", "rock", NULL};

static placement_goal with_quota(placement_goal goal, level_fix made) {
    goal.min = made.values[0] == QUOTA_STAYS ? goal.min : (uint64_t)made.values[0];
    goal.max = made.values[1] == QUOTA_STAYS ? goal.max : (uint64_t)made.values[1];
    return goal;
}

static point fix_cell(level_fix made) {
    return (point){made.target[0], made.target[1]};
}

/* A puzzle being fixed. Slots keep their numbers until the end. */
typedef struct draft {
    placement *task; /* and so the whole puzzle */
    rock_path *slots;
    placement_goal *goals;
    slot_set removed;
} draft;

static lvl_status apply_fix(const placement_physics *physics, draft *level, level_fix made,
                            arena *memory) {
    switch ((placement_fix_form)made.form) {
    case PLACEMENT_NEW_QUOTA:
        level->goals[made.target[0]] = with_quota(level->goals[made.target[0]], made);
        break;
    case PLACEMENT_NEW_PLACE:
        level->task->place = (unsigned)made.values[0];
        break;
    case PLACEMENT_DRY_PLACE:
        level->goals[level->task->goal_count++] = (placement_goal){.area = fix_area(made)};
        break;
    case PLACEMENT_REMOVED_SLOT:
        slot_set_add(&level->removed, (unsigned)made.target[0]);
        break;
    case PLACEMENT_RESIZED_SLOT:
        return rock_path_along(fix_area(made), memory, &level->slots[made.target[0]]);
    case PLACEMENT_ADDED_ROCK:
    case PLACEMENT_REMOVED_ROCK:
        return physics->toggle_rock(level->task, fix_cell(made), memory);
    }
    return LVL_OK;
}

protected_area placement_board_area(const fix_request *request) {
    const placement_physics *physics = request->context;
    const cell_area area =
        area_around(physics->window(request->puzzle), placement_slot_bounds(request->puzzle));
    return (protected_area){{area.left, area.top}, {area.right, area.bottom}};
}

lvl_status placement_apply_fixes(const placement_physics *physics, const void *puzzle,
                                 fix_list fixes, arena *memory, const void **fixed,
                                 bool *is_valid) {
    const placement *original = puzzle;
    draft level = {.task = arena_copy(memory, puzzle, 1, physics->puzzle_size),
                   .slots = ARENA_ARRAY(memory, rock_path, original->slot_count),
                   .goals =
                       ARENA_ARRAY(memory, placement_goal, original->goal_count + fixes.count)};
    if (!level.task || !level.slots || !level.goals)
        return LVL_ERROR_MEMORY;
    for (size_t goal = 0; goal < original->goal_count; goal++)
        level.goals[goal] = original->goals[goal];
    for (unsigned slot = 0; slot < original->slot_count; slot++) {
        level.slots[slot] = original->slots[slot];
        level.slots[slot].is_repeat = false; /* what it repeats may be fixed */
    }
    for (size_t i = 0; i < fixes.count; i++)
        TRY(apply_fix(physics, &level, fixes.items[i], memory));
    level.task->goals = level.goals;
    level.task->slots = level.slots;
    level.task->slot_count = 0;
    for (unsigned slot = 0; slot < original->slot_count; slot++)
        if (!slot_set_has(&level.removed, slot))
            level.slots[level.task->slot_count++] = level.slots[slot];
    *fixed = level.task;
    *is_valid = physics->finish(level.task, puzzle) && level.task->goal_count <= GOAL_LIMIT;
    return LVL_OK;
}

bool placement_may_fix_goal(const fix_request *request, const placement_goal *goal) {
    return goal_is_everywhere(goal) || !area_is_protected(request, goal->area);
}

level_fix placement_fit_quota(size_t goal, uint64_t amount, quota_bounds bounds, uint32_t cost) {
    return (level_fix){PLACEMENT_FIX_GOAL,
                       PLACEMENT_NEW_QUOTA,
                       {(int32_t)goal},
                       {bounds == QUOTA_MAX ? QUOTA_STAYS : (int32_t)amount,
                        bounds == QUOTA_MIN ? QUOTA_STAYS : (int32_t)amount},
                       cost + (bounds == QUOTA_BOTH)};
}

static void say_quota(const placement_goal *old, level_fix made, buffer *words) {
    const placement_goal new_goal = with_quota(*old, made);
    buffer_text(words, "changed the quota of ");
    placement_name_goal(old, words);
    buffer_text(words, " from ");
    placement_name_quota(old, words);
    buffer_text(words, " to ");
    placement_name_quota(&new_goal, words);
}

void placement_say_fix(const void *puzzle, level_fix made, buffer *words) {
    const placement *task = puzzle;
    switch ((placement_fix_form)made.form) {
    case PLACEMENT_NEW_QUOTA:
        say_quota(&task->goals[made.target[0]], made, words);
        break;
    case PLACEMENT_NEW_PLACE:
        buffer_format(words, "changed place, the number of planks, from %u to %d", task->place,
                      made.values[0]);
        break;
    case PLACEMENT_DRY_PLACE:
        buffer_text(words, "added the dry place ");
        placement_name_area(fix_area(made), words);
        break;
    case PLACEMENT_REMOVED_SLOT:
        buffer_format(words, "removed slot %d, on ", made.target[0] + 1);
        placement_name_area(rock_path_bounds(&task->slots[made.target[0]]), words);
        break;
    case PLACEMENT_RESIZED_SLOT:
        buffer_format(words, "resized slot %d, on ", made.target[0] + 1);
        placement_name_area(rock_path_bounds(&task->slots[made.target[0]]), words);
        buffer_text(words, ", so that it covers ");
        placement_name_area(fix_area(made), words);
        break;
    case PLACEMENT_ADDED_ROCK:
    case PLACEMENT_REMOVED_ROCK:
        buffer_format(words, "made (%d, %d) %s", made.target[0], made.target[1],
                      made.form == PLACEMENT_ADDED_ROCK ? "solid" : "empty");
        break;
    }
}

static void put_area(doc_writer *writer, cell_area area) {
    const point corners[] = {{area.left, area.top}, {area.right, area.bottom}};
    doc_write_key(writer, "area");
    rock_path_write(&(rock_path){.points = corners, .count = COUNT_OF(corners)}, writer);
}

void placement_write_fix(const void *puzzle, level_fix made, doc_writer *writer) {
    const placement *task = puzzle;
    switch ((placement_fix_form)made.form) {
    case PLACEMENT_NEW_QUOTA:
        doc_put_integer(writer, "goal", made.target[0] + 1);
        if (!goal_is_everywhere(&task->goals[made.target[0]]))
            put_area(writer, task->goals[made.target[0]].area);
        break;
    case PLACEMENT_NEW_PLACE:
        doc_put_integer(writer, "place", made.values[0]);
        break;
    case PLACEMENT_DRY_PLACE:
        put_area(writer, fix_area(made));
        break;
    case PLACEMENT_REMOVED_SLOT:
    case PLACEMENT_RESIZED_SLOT:
        doc_put_integer(writer, "slot", made.target[0] + 1);
        put_area(writer, rock_path_bounds(&task->slots[made.target[0]]));
        break;
    case PLACEMENT_ADDED_ROCK:
    case PLACEMENT_REMOVED_ROCK:
        doc_put_integer(writer, "x", made.target[0]);
        doc_put_integer(writer, "y", made.target[1]);
        break;
    }
}

lvl_status census_new(const fix_request *request, placement_census *census) {
    const placement_physics *physics = request->context;
    const cell_area window = physics->window(request->puzzle);
    const uint64_t corners =
        (uint64_t)(area_width(window) + 1) * (uint64_t)(area_height(window) + 1);
    *census = (placement_census){.window = AREA_NOWHERE, .fails = true};
    if (corners > LARGEST_WINDOW)
        return LVL_OK;
    census->window = window;
    census->marks = ARENA_ARRAY(request->scratch, bool, (size_t)corners);
    census->sums = ARENA_ARRAY(request->scratch, uint32_t, (size_t)corners);
    return census->marks && census->sums ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status census_take(const fix_request *request, const slot_set *filled,
                       placement_census *census) {
    const placement_physics *physics = request->context;
    if (census_size(census) == 0)
        return LVL_OK;
    TRY(budget_spend(request->work, census_size(census) / CELLS_PER_UNIT));
    TRY(physics->mark_sand(request->puzzle, filled, request->work, census->marks, &census->fails));
    census_add_up(census);
    return LVL_OK;
}

void census_add_up(placement_census *census) {
    const size_t width = (size_t)area_width(census->window);
    const bool *mark = census->marks;
    uint32_t *above = census->sums;
    for (int32_t y = 0; y < area_height(census->window); y++, above += width + 1) {
        uint32_t in_row = 0;
        for (size_t x = 1; x <= width; x++) {
            in_row += *mark++;
            above[width + 1 + x] = above[x] + in_row;
        }
    }
}

uint32_t census_count(const placement_census *census, cell_area area) {
    const cell_area window = census->window;
    if (area_is_empty(area_shared(area, window)))
        return 0;
    area = area_from(area_shared(area, window), (point){window.left, window.top});
    const size_t stride = (size_t)area_width(window) + 1;
    const uint32_t *top = &census->sums[(size_t)area.top * stride];
    const uint32_t *bottom = &census->sums[(size_t)(area.bottom + 1) * stride];
    return bottom[area.right + 1] - bottom[area.left] - top[area.right + 1] + top[area.left];
}
