#include "families/cave/rules/pour.h"

#include <stdlib.h>
#include <string.h>

enum {
    GRAINS_BETWEEN_CHARGES = 4096,
};

lvl_status pour_start(cave_pour *pour, const cave *level, const slot_set *filled, budget *work) {
    const cave_grid grid = grid_of(level);
    *pour = (cave_pour){.level = level, .filled = *filled, .grid = grid};
    pour->solid = grid_new_plane(&grid);
    pour->sand = grid_new_plane(&grid);
    pour->path = malloc((size_t)area_height(grid.area) * sizeof *pour->path);
    if (!pour->solid || !pour->sand || !pour->path)
        return LVL_ERROR_MEMORY;
    TRY(budget_surcharge(work, grid_start_cost(&grid) + level->task.slot_count / 2));
    TRY(grid_paint_rock(&grid, pour->solid, level, work));
    FOR_EACH_SLOT(slot, filled)
        TRY(grid_paint(&grid, pour->solid, level, &level->task.slots[slot], 1, work));
    pour->path[0] = grid_index(&grid, level->source);
    pour->path_size = !plane_has(pour->solid, pour->path[0]);
    return LVL_OK;
}

void pour_free(cave_pour *pour) {
    free(pour->solid);
    free(pour->sand);
    free(pour->path);
}

/* Takes the next grain from the end of the path to where it rests. False if it is lost. */
static bool drop_grain(cave_pour *pour) {
    for (cell_index cell = pour->path[pour->path_size - 1];;) {
        const cell_index below = cell + pour->grid.row_bits;
        if (!plane_has(pour->solid, below)) {
            cell = below;
        } else if (!plane_has(pour->solid, below - 1)) {
            cell = below - 1;
        } else if (!plane_has(pour->solid, below + 1)) {
            cell = below + 1;
        } else {
            plane_add(pour->solid, cell);
            plane_add(pour->sand, cell);
            pour->path_size--;
            return true;
        }
        pour->path[pour->path_size++] = cell;
        if (pour->path_size > grid_last_row(&pour->grid))
            return false;
    }
}

lvl_status pour_some(cave_pour *pour, uint64_t grains, budget *work) {
    const uint64_t before = pour->resting;
    while (pour->end == END_NOT_YET && pour->resting - before < grains) {
        if (pour->path_size == 0)
            pour->end = END_BLOCKED;
        else if (pour->resting == pour->level->grains)
            pour->end = END_SPENT;
        else if (drop_grain(pour))
            pour->resting++;
        else
            pour->end = END_LOST;
    }
    TRY(budget_surcharge(work, (pour->resting - before) / 2));
    return budget_spend(work, 1 + pour->resting - before);
}

/* With a floor and grains enough, sand ends up in every cell that it can reach, in whatever order.
 * So each row is the one above, spread by a cell each way, less the rock. Returns its grains. */
static uint64_t flood_row(cave_pour *pour, uint32_t row) {
    const uint32_t words = pour->grid.row_words;
    const uint32_t middle = pour->path[0];
    const uint32_t first = (middle - row) / WORD_BITS;
    const uint32_t last = (middle + row) / WORD_BITS;
    const uint64_t *rock = pour->solid + (size_t)row * words;
    uint64_t *sand = pour->sand + (size_t)row * words;
    const uint64_t *above = sand - words;
    uint64_t grains = 0;
    uint64_t before = 0;
    for (uint32_t i = first; i <= last; i++) {
        const uint64_t here = above[i];
        const uint64_t after = i < last ? above[i + 1] : 0;
        sand[i] =
            (here | here << 1 | here >> 1 | before >> (WORD_BITS - 1) | after << (WORD_BITS - 1)) &
            ~rock[i];
        grains += bit_count(sand[i]);
        before = here;
    }
    return grains;
}

/* Leaves the pour as it was if the grains would run out first. */
static lvl_status try_flood(cave_pour *pour, budget *work) {
    plane_add(pour->sand, pour->path[0]);
    uint64_t total = 1;
    uint32_t rows = 1;
    for (uint64_t grains = 1;
         grains > 0 && total <= pour->level->grains && rows < grid_last_row(&pour->grid); rows++) {
        TRY(budget_spend(work, 1 + 2 * rows / WORD_BITS / WORDS_PER_UNIT));
        grains = flood_row(pour, rows);
        total += grains;
    }
    if (total > pour->level->grains) {
        memset(pour->sand, 0, (size_t)rows * pour->grid.row_words * sizeof *pour->sand);
        return LVL_OK;
    }
    pour->resting = total;
    pour->path_size = 0;
    pour->end = END_BLOCKED;
    return LVL_OK;
}

lvl_status pour_all(cave_pour *pour, const cave *level, const slot_set *filled, budget *work) {
    TRY(pour_start(pour, level, filled, work));
    if (level->has_floor && pour->path_size > 0)
        TRY(try_flood(pour, work));
    while (pour->end == END_NOT_YET)
        TRY(pour_some(pour, GRAINS_BETWEEN_CHARGES, work));
    return LVL_OK;
}

bool pour_stream_at(const cave_pour *pour, int32_t y, point *cell) {
    const uint32_t row = (uint32_t)(y - pour->grid.area.top);
    if (y < pour->grid.area.top || (row >= pour->path_size && pour->end != END_LOST))
        return false;
    const uint32_t known = MIN(row, pour->path_size - 1);
    *cell = (point){grid_cell(&pour->grid, pour->path[known], known).x, y};
    return true;
}

bool pour_has_passed(const cave_pour *pour, point cell) {
    point stream;
    return grid_has(&pour->grid, pour->sand, cell) ||
           (pour_stream_at(pour, cell.y, &stream) && stream.x == cell.x);
}

/* The cell in which a grain rests stays in the path, just past its end. */
static uint32_t latest_row(const cave_pour *pour) {
    return pour->path_size - (pour->end == END_LOST);
}

point pour_latest_grain(const cave_pour *pour) {
    return grid_cell(&pour->grid, pour->path[latest_row(pour)], latest_row(pour));
}

bool pour_grain_at(const cave_pour *pour, int32_t y, point *cell) {
    const point last = pour_latest_grain(pour);
    if (y != last.y)
        return pour_stream_at(pour, y, cell);
    *cell = last;
    return true;
}

lvl_status pour_amounts(const cave_pour *pour, arena *memory, const uint64_t **amounts,
                        budget *work) {
    const placement *task = &pour->level->task;
    uint64_t *counts = ARENA_ARRAY(memory, uint64_t, task->goal_count);
    if (!counts)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < task->goal_count; i++)
        TRY(grid_count(&pour->grid, pour->sand, task->goals[i].area, work, &counts[i]));
    *amounts = counts;
    return LVL_OK;
}

const char *pour_end_name(pour_end end) {
    static const char *const names[] = {[END_NOT_YET] = "pouring",
                                        [END_BLOCKED] = "blocked",
                                        [END_SPENT] = "spent",
                                        [END_LOST] = "lost"};
    return names[end];
}

lvl_status cave_judge(const void *puzzle, const solution *answer, budget *work, bool *wins,
                      buffer *fault) {
    const cave *level = puzzle;
    *wins = false;
    if (!placement_allows(&level->task, answer, fault))
        return LVL_OK;
    const slot_set filled = placement_filled(&level->task, answer);
    arena scratch = {0};
    const uint64_t *amounts;
    cave_pour pour;
    lvl_status status = pour_all(&pour, level, &filled, work);
    if (status == LVL_OK)
        status = pour_amounts(&pour, &scratch, &amounts, work);
    if (status == LVL_OK)
        *wins = placement_is_met(&level->task, amounts, fault);
    pour_free(&pour);
    arena_free(&scratch);
    return status;
}
