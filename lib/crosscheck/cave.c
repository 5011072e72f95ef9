#include "crosscheck/cave.h"

#include "crosscheck/subsets.h"

#include <stdlib.h>

enum {
    MOST_CELLS = 1 << 28,
    CELLS_CLEARED_PER_UNIT = 256,
    STEPS_PER_UNIT = 4,
};

/* A byte for each cell that a grain could look at. */
typedef struct plain_cave {
    const cave *level;
    cell_area area;
    bool *taken;
    uint64_t *amounts;
} plain_cave;

static bool *cell_at(const plain_cave *map, int32_t x, int32_t y) {
    const size_t row = (size_t)(y - map->area.top);
    return &map->taken[row * (size_t)area_width(map->area) + (size_t)(x - map->area.left)];
}

static lvl_status take_area(const plain_cave *map, cell_area area, budget *work) {
    area = area_shared(area, map->area);
    uint64_t cells = 0;
    for (int32_t y = area.top; y <= area.bottom && !area_is_empty(area); y++)
        for (int32_t x = area.left; x <= area.right; x++, cells++)
            *cell_at(map, x, y) = true;
    return budget_spend(work, 1 + cells / STEPS_PER_UNIT);
}

static lvl_status take_path(const plain_cave *map, const rock_path *path, budget *work) {
    for (uint32_t i = 0; i < rock_path_runs(path); i++)
        TRY(take_area(map, rock_path_run(path, i), work));
    return LVL_OK;
}

/* Where a grain stops: at rest, or in the map's last row if it is lost. */
static point drop_grain(const plain_cave *map) {
    point grain = map->level->source;
    for (; grain.y < map->area.bottom; grain.y++) {
        if (!*cell_at(map, grain.x, grain.y + 1))
            continue;
        if (!*cell_at(map, grain.x - 1, grain.y + 1))
            grain.x--;
        else if (!*cell_at(map, grain.x + 1, grain.y + 1))
            grain.x++;
        else
            break;
    }
    return grain;
}

static lvl_status pour(const plain_cave *map, budget *work, plain_pour *outcome) {
    const cave *level = map->level;
    for (;; outcome->resting++) {
        outcome->end = "blocked";
        if (*cell_at(map, level->source.x, level->source.y))
            return LVL_OK;
        outcome->end = "spent";
        if (outcome->resting == level->grains)
            return LVL_OK;
        const point grain = drop_grain(map);
        const uint64_t steps = (uint64_t)(grain.y - level->source.y) + level->task.goal_count;
        TRY(budget_spend(work, 1 + steps / STEPS_PER_UNIT));
        outcome->end = "lost";
        if (grain.y == map->area.bottom)
            return LVL_OK;
        *cell_at(map, grain.x, grain.y) = true;
        for (size_t i = 0; i < level->task.goal_count; i++)
            map->amounts[i] += area_holds(level->task.goals[i].area, grain);
    }
}

static lvl_status build_and_pour(const plain_cave *map, const bool *filled, budget *work,
                                 plain_pour *outcome) {
    const cave *level = map->level;
    const placement *task = &level->task;
    const cell_area area = map->area;
    for (size_t i = 0; i < level->rock_count; i++)
        TRY(take_path(map, &level->rocks[i], work));
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        if (filled[slot])
            TRY(take_path(map, &task->slots[slot], work));
    if (level->has_floor)
        TRY(take_area(map, (cell_area){area.left, area.bottom, area.right, area.bottom}, work));
    *outcome = (plain_pour){.wins = true};
    TRY(pour(map, work, outcome));
    for (size_t i = 0; i < task->goal_count; i++)
        outcome->wins &= goal_holds(&task->goals[i], map->amounts[i]);
    return LVL_OK;
}

lvl_status cave_plain_pour(const cave *level, const bool *filled, budget *work,
                           plain_pour *outcome) {
    const point spout = level->source;
    const int32_t rows = level->lowest_row + CAVE_FLOOR_GAP - spout.y;
    plain_cave map = {level, {spout.x - rows, spout.y, spout.x + rows, spout.y + rows}, NULL, NULL};
    const size_t cells = (size_t)area_width(map.area) * (size_t)area_height(map.area);
    TRY(budget_spend(work, cells > MOST_CELLS ? UINT64_MAX : cells / CELLS_CLEARED_PER_UNIT));
    map.taken = calloc(cells, sizeof *map.taken);
    map.amounts = calloc(level->task.goal_count + 1, sizeof *map.amounts);
    const lvl_status status =
        map.taken && map.amounts ? build_and_pour(&map, filled, work, outcome) : LVL_ERROR_MEMORY;
    free(map.taken);
    free(map.amounts);
    return status;
}

static lvl_status judge(void *context, const bool *filled, budget *work, bool *wins) {
    const cave *const *level = context;
    plain_pour outcome;
    TRY(cave_plain_pour(*level, filled, work, &outcome));
    *wins = outcome.wins;
    return LVL_OK;
}

lvl_status cave_plain_count(const void *puzzle, uint64_t wanted, budget *work, uint64_t *count) {
    const cave *level = puzzle;
    return count_winning_subsets(&level->task, judge, &level, wanted, work, count);
}
