#include "families/cave/rules/grid.h"

#include <stdlib.h>

enum {
    LONGEST_SHORT_RUN = 64,
    UNITS_PER_LONG_RUN = 20, /* for sorting it */
};

/* The long runs of some paths, kept back until they have been merged. */
typedef struct run_list {
    cell_area *items;
    size_t count;
    size_t capacity;
} run_list;

static cell_area add_reachable(cell_area bounds, const cave *level, const rock_path *paths,
                               size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (uint32_t j = 0; j < rock_path_runs(&paths[i]) && !paths[i].is_repeat; j++) {
            const cell_area run = cave_within_reach(level, rock_path_run(&paths[i], j), 0);
            if (!area_is_empty(run))
                bounds = area_around(bounds, run);
        }
    }
    return bounds;
}

static cell_area area_of(const cave *level) {
    const point spout = level->source;
    if (level->has_floor) {
        const int32_t floor = level->lowest_row + CAVE_FLOOR_GAP;
        const int32_t spread = floor - spout.y;
        return (cell_area){spout.x - spread, spout.y, spout.x + spread, floor};
    }
    /* A grain beside all rock falls straight, and one below it is as good as lost. */
    cell_area bounds = area_between(spout, spout);
    bounds = add_reachable(bounds, level, level->rocks, level->rock_count);
    bounds = add_reachable(bounds, level, level->task.slots, level->task.slot_count);
    return (cell_area){bounds.left - 1, bounds.top, bounds.right + 1, bounds.bottom + 1};
}

cave_grid grid_of(const cave *level) {
    const cell_area area = area_of(level);
    const uint32_t row_words = ((uint32_t)area_width(area) + WORD_BITS - 1) / WORD_BITS;
    return (cave_grid){area, row_words, row_words * WORD_BITS};
}

uint64_t *grid_new_plane(const cave_grid *grid) {
    return calloc((size_t)grid->row_words * (size_t)area_height(grid->area), sizeof(uint64_t));
}

static uint64_t bits_from(cell_index first) {
    return UINT64_MAX << (first % WORD_BITS);
}

static uint64_t bits_through(cell_index last) {
    return UINT64_MAX >> (WORD_BITS - 1 - last % WORD_BITS);
}

void plane_add_range(uint64_t *plane, cell_index first, cell_index last) {
    uint64_t mask = bits_from(first);
    for (uint32_t word = first / WORD_BITS; word < last / WORD_BITS; word++, mask = UINT64_MAX)
        plane[word] |= mask;
    plane[last / WORD_BITS] |= mask & bits_through(last);
}

void plane_remove_range(uint64_t *plane, cell_index first, cell_index last) {
    uint64_t mask = bits_from(first);
    for (uint32_t word = first / WORD_BITS; word < last / WORD_BITS; word++, mask = UINT64_MAX)
        plane[word] &= ~mask;
    plane[last / WORD_BITS] &= ~(mask & bits_through(last));
}

uint64_t plane_count_range(const uint64_t *plane, cell_index first, cell_index last) {
    uint64_t count = 0;
    uint64_t mask = bits_from(first);
    for (uint32_t word = first / WORD_BITS; word < last / WORD_BITS; word++, mask = UINT64_MAX)
        count += bit_count(plane[word] & mask);
    return count + bit_count(plane[last / WORD_BITS] & mask & bits_through(last));
}

static void paint_run(const cave_grid *grid, uint64_t *plane, cell_area run) {
    const cell_index first = grid_index(grid, (point){run.left, run.top});
    const cell_index last = grid_index(grid, (point){run.right, run.bottom});
    if (run.top == run.bottom)
        plane_add_range(plane, first, last);
    else
        for (cell_index cell = first; cell <= last; cell += grid->row_bits)
            plane_add(plane, cell);
}

static lvl_status paint_short_runs(const cave_grid *grid, uint64_t *plane, const cave *level,
                                   const rock_path *path, run_list *long_runs, uint64_t *rows) {
    for (uint32_t i = 0; i < rock_path_runs(path); i++) {
        const cell_area run = cave_within_reach(level, rock_path_run(path, i), 0);
        if (area_is_empty(run))
            continue;
        if (area_width(run) + area_height(run) <= LONGEST_SHORT_RUN) {
            paint_run(grid, plane, run);
            *rows += (uint64_t)area_height(run);
            continue;
        }
        cell_area *grown =
            array_grow(long_runs->items, &long_runs->capacity, long_runs->count + 1, sizeof *grown);
        if (!grown)
            return LVL_ERROR_MEMORY;
        long_runs->items = grown;
        grown[long_runs->count++] = run;
    }
    return LVL_OK;
}

lvl_status grid_paint(const cave_grid *grid, uint64_t *plane, const cave *level,
                      const rock_path *paths, size_t count, budget *work) {
    run_list long_runs = {0};
    uint64_t rows = 0;
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < count && status == LVL_OK; i++) {
        if (paths[i].is_repeat)
            continue;
        status = budget_spend(work, paths[i].count);
        if (status == LVL_OK)
            status = paint_short_runs(grid, plane, level, &paths[i], &long_runs, &rows);
    }
    if (status == LVL_OK)
        status = budget_surcharge(work, rows / 2 + UNITS_PER_LONG_RUN * (uint64_t)long_runs.count);
    const size_t merged = runs_merge(long_runs.items, long_runs.count);
    for (size_t i = 0; long_runs.items && i < merged && status == LVL_OK; i++) {
        const cell_area run = long_runs.items[i];
        paint_run(grid, plane, run);
        status = budget_spend(work, (uint32_t)(area_height(run) + area_width(run) / WORD_BITS));
    }
    free(long_runs.items);
    return status;
}

lvl_status grid_paint_rock(const cave_grid *grid, uint64_t *plane, const cave *level,
                           budget *work) {
    const cell_area area = grid->area;
    if (level->has_floor)
        paint_run(grid, plane, (cell_area){area.left, area.bottom, area.right, area.bottom});
    return grid_paint(grid, plane, level, level->rocks, level->rock_count, work);
}

lvl_status grid_count(const cave_grid *grid, const uint64_t *plane, cell_area area, budget *work,
                      uint64_t *count) {
    area = area_shared(area, grid->area);
    *count = 0;
    if (area_is_empty(area))
        return LVL_OK;
    for (int32_t y = area.top; y <= area.bottom; y++) {
        TRY(budget_spend(work, 1 + (uint32_t)area_width(area) / WORD_BITS / WORDS_PER_UNIT));
        *count += plane_count_range(plane, grid_index(grid, (point){area.left, y}),
                                    grid_index(grid, (point){area.right, y}));
    }
    return LVL_OK;
}
