/* A cave's physics, for the fixes that repair it. */
#include "families/placement/repair/repair.h"
#include "families/cave/rules/pour.h"
#include "families/cave/solver/solver.h"

#include <stdlib.h>

/* Less the last row, which no grain is ever in. */
static cell_area window(const void *puzzle) {
    cell_area area = grid_of(puzzle).area;
    area.bottom--;
    return area;
}

static void mark_plane(const cave_grid *grid, const uint64_t *plane, bool *marks) {
    for (point cell = {.y = grid->area.top}; cell.y < grid->area.bottom; cell.y++)
        for (cell.x = grid->area.left; cell.x <= grid->area.right; cell.x++)
            *marks++ = plane_has(plane, grid_index(grid, cell));
}

static lvl_status mark_sand(const void *puzzle, const slot_set *filled, budget *work, bool *marks,
                            bool *fails) {
    cave_pour pour;
    const lvl_status status = pour_all(&pour, puzzle, filled, work);
    if (status == LVL_OK)
        mark_plane(&pour.grid, pour.sand, marks);
    pour_free(&pour);
    *fails = false;
    return status;
}

static lvl_status mark_rock(const void *puzzle, budget *work, bool *marks) {
    const cave_grid grid = grid_of(puzzle);
    uint64_t *plane = grid_new_plane(&grid);
    const lvl_status status =
        plane ? grid_paint_rock(&grid, plane, puzzle, work) : LVL_ERROR_MEMORY;
    if (status == LVL_OK)
        mark_plane(&grid, plane, marks);
    free(plane);
    return status;
}

static lvl_status toggle_rock(void *fixed, point cell, arena *memory) {
    return cave_toggle_rock(fixed, cell, memory);
}

static bool finish(void *fixed, const void *original) {
    cave *level = fixed;
    cave_find_lowest_row(level);
    const bool moves_floor =
        level->has_floor && level->lowest_row != ((const cave *)original)->lowest_row;
    return !moves_floor && cave_check(level, NULL) == LVL_OK;
}

static const placement_physics physics = {
    .puzzle_size = sizeof(cave),
    .solve = cave_solve,
    .window = window,
    .mark_sand = mark_sand,
    .mark_rock = mark_rock,
    .toggle_rock = toggle_rock,
    .finish = finish,
};

static lvl_status apply(const void *puzzle, fix_list fixes, arena *memory, const void **fixed,
                        bool *is_valid) {
    return placement_apply_fixes(&physics, puzzle, fixes, memory, fixed, is_valid);
}

const fix_rules cave_repair = PLACEMENT_REPAIR_RULES(&physics, apply);
