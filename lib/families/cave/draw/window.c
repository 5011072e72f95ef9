/* Choosing the part of a cave to show, and painting it. */
#include "families/cave/draw/draw.h"

enum {
    NEAR_REACH = 48,
    WIDEST_WINDOW = 1201,
    TALLEST_WINDOW = 600,
};

static cell_area add_near(cell_area bounds, const cave *level, cell_area cells) {
    cells.bottom = MIN(cells.bottom, level->lowest_row + CAVE_FLOOR_GAP);
    cells = cave_within_reach(level, cells, NEAR_REACH);
    return area_is_empty(cells) ? bounds : area_around(bounds, cells);
}

static cell_area add_paths(cell_area bounds, const cave *level, const rock_path *paths,
                           size_t count) {
    for (size_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < rock_path_runs(&paths[i]) && !paths[i].is_repeat; j++)
            bounds = add_near(bounds, level, rock_path_run(&paths[i], j));
    return bounds;
}

static cell_area level_bounds(const cave *level) {
    const placement *task = &level->task;
    cell_area bounds = area_between(level->source, level->source);
    bounds = add_paths(bounds, level, level->rocks, level->rock_count);
    bounds = add_paths(bounds, level, task->slots, task->slot_count);
    for (size_t i = 0; i < task->goal_count; i++)
        if (!goal_is_everywhere(&task->goals[i]))
            bounds = add_near(bounds, level, task->goals[i].area);
    return bounds;
}

/* Only on a floor can sand lie beside all rock, and there it is widest in its lowest row. */
static cell_area add_heap(cell_area bounds, const cave_pour *pour) {
    const int32_t y = pour->grid.area.bottom - 1;
    for (point at = {pour->grid.area.left, y}; at.x <= pour->grid.area.right; at.x++)
        if (plane_has(pour->sand, grid_index(&pour->grid, at)))
            bounds = area_around(bounds, area_between(at, at));
    return bounds;
}

cell_area cave_window(const cave_pour *pour, int32_t margin) {
    const cave *level = pour->level;
    if (!level->has_floor)
        return area_grown(level_bounds(level), margin);
    cell_area window = area_grown(add_heap(level_bounds(level), pour), margin);
    window.bottom = pour->grid.area.bottom;
    return window;
}

void cave_measure(const void *puzzle, uint32_t *width, uint32_t *height) {
    const cell_area bounds = level_bounds(puzzle);
    *width = (uint32_t)area_width(bounds);
    *height = (uint32_t)area_height(bounds);
}

static void paint_rock(const cave *level, snapshot *shot) {
    for (size_t i = 0; i < level->rock_count; i++)
        for (uint32_t j = 0; j < rock_path_runs(&level->rocks[i]) && !level->rocks[i].is_repeat;
             j++)
            snapshot_paint(shot, rock_path_run(&level->rocks[i], j), SNAPSHOT_ROCK);
    const int32_t floor = level->lowest_row + CAVE_FLOOR_GAP;
    if (level->has_floor)
        snapshot_paint(shot, (cell_area){shot->window.left, floor, shot->window.right, floor},
                       SNAPSHOT_ROCK);
}

static void paint_sand(const cave_pour *pour, snapshot *shot) {
    const cell_area shown = area_shared(shot->window, pour->grid.area);
    for (point at = {.y = shown.top}; at.y <= shown.bottom; at.y++)
        for (at.x = shown.left; at.x <= shown.right; at.x++)
            if (plane_has(pour->sand, grid_index(&pour->grid, at)))
                *snapshot_cell(shot, at) = SNAPSHOT_SAND;
}

lvl_status cave_snapshot(const cave_pour *pour, cell_area window, arena *memory, budget *work,
                         snapshot *shot) {
    const cave *level = pour->level;
    const point spout = level->source;
    if (area_width(window) > WIDEST_WINDOW) {
        window.left = MAX(window.left, spout.x - WIDEST_WINDOW / 2);
        window.right = MIN(window.right, spout.x + WIDEST_WINDOW / 2);
    }
    window.bottom = MIN(window.bottom, window.top + TALLEST_WINDOW - 1);
    TRY(snapshot_init(shot, &level->task, window, &pour->filled, memory));
    snapshot_paint(shot, area_between(spout, spout), SNAPSHOT_SOURCE);
    paint_rock(level, shot);
    paint_sand(pour, shot);
    return pour_amounts(pour, memory, &shot->amounts, work);
}
