#include "families/cave/puzzle.h"

#include "base/hash.h"

#include <stdlib.h>

/* The first of the paths that go lower than `row`, and lower than all others, or `so_far`. */
static const rock_path *lowest_path(const rock_path *paths, size_t count, const rock_path *so_far,
                                    int32_t *row) {
    for (size_t i = 0; i < count; i++) {
        for (uint32_t j = 0; j < paths[i].count && !paths[i].is_repeat; j++) {
            if (paths[i].points[j].y > *row) {
                *row = paths[i].points[j].y;
                so_far = &paths[i];
            }
        }
    }
    return so_far;
}

/* NULL if nothing is lower than the source. */
static const rock_path *find_lowest(const cave *level, int32_t *row) {
    *row = level->source.y;
    const rock_path *rock = lowest_path(level->rocks, level->rock_count, NULL, row);
    return lowest_path(level->task.slots, level->task.slot_count, rock, row);
}

void cave_find_lowest_row(cave *level) {
    find_lowest(level, &level->lowest_row);
}

lvl_status cave_check(const cave *level, lvl_diagnostics *problems) {
    const int32_t depth = level->lowest_row - level->source.y;
    if (depth <= CAVE_DEPTH_LIMIT)
        return LVL_OK;
    int32_t row;
    const rock_path *lowest = find_lowest(level, &row);
    return report_error(
        problems, lowest ? lowest->at : NOWHERE, "limit",
        "this path goes %d rows below the source; the limit on a cave's depth is %d", depth,
        CAVE_DEPTH_LIMIT);
}

cave *cave_copy(const cave *level, arena *memory) {
    cave *twin = arena_copy(memory, level, 1, sizeof *level);
    rock_path *rocks = ARENA_ARRAY(memory, rock_path, level->rock_count);
    if (!twin || !rocks || placement_copy(&level->task, memory, &twin->task) != LVL_OK)
        return NULL;
    for (size_t i = 0; i < level->rock_count; i++)
        if (rock_path_copy(&level->rocks[i], memory, &rocks[i]) != LVL_OK)
            return NULL;
    twin->rocks = rocks;
    return twin;
}

/* Clears the longer of the runs that go right and down from `from`, whose cell is `first`. */
static cell_area take_run(bool *first, point from, cell_area area) {
    const size_t width = (size_t)area_width(area);
    int32_t across = 1;
    int32_t down = 1;
    while (from.x + across <= area.right && first[across])
        across++;
    while (from.y + down <= area.bottom && first[(size_t)down * width])
        down++;
    const bool is_upright = down > across;
    for (size_t i = 0; i < (size_t)MAX(across, down); i++)
        first[is_upright ? i * width : i] = false;
    return area_between(from, is_upright ? (point){from.x, from.y + down - 1}
                                         : (point){from.x + across - 1, from.y});
}

lvl_status cave_trace_rock(bool *is_rock, cell_area area, arena *memory, rock_path **paths,
                           size_t *count) {
    rock_path *found = NULL;
    size_t capacity = 0;
    lvl_status status = LVL_OK;
    *count = 0;
    for (point at = {.y = area.top}; at.y <= area.bottom; at.y++) {
        for (at.x = area.left; at.x <= area.right && status == LVL_OK; at.x++, is_rock++) {
            if (!*is_rock)
                continue;
            rock_path *grown = array_grow(found, &capacity, *count + 1, sizeof *grown);
            found = grown ? grown : found;
            status = grown
                         ? rock_path_along(take_run(is_rock, at, area), memory, &found[(*count)++])
                         : LVL_ERROR_MEMORY;
        }
    }
    *paths = status == LVL_OK ? arena_copy(memory, found, *count, sizeof *found) : NULL;
    free(found);
    return *paths ? LVL_OK : LVL_ERROR_MEMORY;
}

/* Adds what is left of `run` on either side of `hole`, or all of it if it misses the hole. */
static lvl_status keep_around(cell_area run, point hole, arena *memory, rock_path *rocks,
                              size_t *count) {
    cell_area parts[] = {run, run};
    if (!area_holds(run, hole)) {
        parts[1] = AREA_NOWHERE;
    } else if (run.top == run.bottom) {
        parts[0].right = hole.x - 1;
        parts[1].left = hole.x + 1;
    } else {
        parts[0].bottom = hole.y - 1;
        parts[1].top = hole.y + 1;
    }
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!area_is_empty(parts[i]))
            TRY(rock_path_along(parts[i], memory, &rocks[(*count)++]));
    return LVL_OK;
}

lvl_status cave_toggle_rock(cave *level, point cell, arena *memory) {
    size_t room = level->rock_count + 1;
    for (size_t i = 0; i < level->rock_count; i++)
        if (rock_path_holds(&level->rocks[i], cell))
            room += 2 * (size_t)rock_path_runs(&level->rocks[i]);
    rock_path *rocks = ARENA_ARRAY(memory, rock_path, room);
    if (!rocks)
        return LVL_ERROR_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < level->rock_count; i++) {
        const rock_path *path = &level->rocks[i];
        if (!rock_path_holds(path, cell))
            rocks[count++] = *path;
        else
            for (uint32_t j = 0; j < rock_path_runs(path) && !path->is_repeat; j++)
                TRY(keep_around(rock_path_run(path, j), cell, memory, rocks, &count));
    }
    const bool was_air = room == level->rock_count + 1;
    if (was_air)
        TRY(rock_path_between(cell, cell, memory, &rocks[count++]));
    level->rocks = rocks;
    level->rock_count = count;
    return LVL_OK;
}

static rock_shape shape_of(const cave *level) {
    return (rock_shape){level->rocks, level->rock_count, level->source};
}

lvl_status cave_signature(const void *puzzle, uint64_t *signature) {
    const cave *level = puzzle;
    uint64_t of_rock;
    uint64_t of_task;
    TRY(rock_shape_signature(shape_of(level), &of_rock));
    TRY(placement_signature(&level->task, level->source, &of_task));
    *signature =
        hash_combine(hash_combine(of_rock, of_task), hash_combine(level->grains, level->has_floor));
    return LVL_OK;
}

lvl_status cave_is_duplicate(const void *a, const void *b, bool *same) {
    const cave *first = a;
    const cave *second = b;
    *same = first->has_floor == second->has_floor && first->grains == second->grains;
    if (*same)
        TRY(placement_is_same(&first->task, first->source, &second->task, second->source, same));
    if (*same)
        TRY(rock_shape_equals(shape_of(first), shape_of(second), same));
    return LVL_OK;
}
