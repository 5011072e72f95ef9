#include "families/cave/solver/solver.h"

#include "base/invariant.h"

#include <stdlib.h>

enum {
    UNITS_PER_SPAN = 100, /* dear, so that the budget bounds memory too */
};

/* Calls with no `spans` count each row's. A call with them fills each row from its end, which
 * leaves `row_starts` true. */
static lvl_status sort_spans(cave_site *site, slot_span *spans, budget *work) {
    const placement *task = &site->level->task;
    for (unsigned slot = task->slot_count; slot-- > 0;) {
        for (uint32_t i = 0; i < rock_path_runs(&task->slots[slot]); i++) {
            const cell_area run =
                cave_within_reach(site->level, rock_path_run(&task->slots[slot], i), 0);
            if (area_is_empty(run))
                continue;
            TRY(budget_spend(work, (uint64_t)area_height(run) * (i > 0 ? UNITS_PER_SPAN : 1)));
            for (int32_t y = run.top; y <= run.bottom; y++) {
                size_t *start = &site->row_starts[y - site->grid.area.top];
                if (spans)
                    spans[--*start] =
                        (slot_span){grid_index(&site->grid, (point){run.left, y}),
                                    grid_index(&site->grid, (point){run.right, y}), slot};
                else
                    ++*start;
            }
        }
    }
    return LVL_OK;
}

static lvl_status list_spans(cave_site *site, budget *work) {
    const size_t rows = (size_t)area_height(site->grid.area);
    site->row_starts = ARENA_ARRAY(&site->memory, size_t, rows + 1);
    if (!site->row_starts)
        return LVL_ERROR_MEMORY;
    TRY(sort_spans(site, NULL, work));
    for (size_t row = 1; row <= rows; row++)
        site->row_starts[row] += site->row_starts[row - 1];
    site->spans = ARENA_ARRAY(&site->memory, slot_span, site->row_starts[rows]);
    return site->spans ? sort_spans(site, site->spans, work) : LVL_ERROR_MEMORY;
}

static lvl_status site_init(cave_site *site, const cave *level, budget *work) {
    const placement *task = &level->task;
    *site = (cave_site){.level = level, .grid = grid_of(level)};
    site->solid = grid_new_plane(&site->grid);
    site->slotted = grid_new_plane(&site->grid);
    site->amounts = ARENA_ARRAY(&site->memory, uint64_t, task->goal_count);
    site->marked_amounts =
        ARENA_ARRAY(&site->memory, uint64_t, task->goal_count * site_most_marks(site));
    if (!site->solid || !site->slotted || !site->amounts || !site->marked_amounts)
        return LVL_ERROR_MEMORY;
    TRY(budget_surcharge(work, grid_start_cost(&site->grid)));
    TRY(grid_paint_rock(&site->grid, site->solid, level, work));
    TRY(grid_paint(&site->grid, site->slotted, level, task->slots, task->slot_count, work));
    return list_spans(site, work);
}

void site_free(cave_site *site) {
    free(site->solid);
    free(site->slotted);
    arena_free(&site->memory);
}

lvl_status cave_open_site(cave_site *site, const cave *level, budget *work) {
    TRY(site_init(site, level, work));
    if (cave_is_flooded(level))
        return site_pour_by_rows(site);
    return site_pour_by_grains(site);
}

lvl_status cave_search(const cave *level, uint64_t slack, const search_request *request,
                       search_result *result) {
    INVARIANT(slack == 0 || !cave_is_flooded(level));
    cave_site site;
    lvl_status status = cave_open_site(&site, level, request->work);
    site.slack = slack;
    site.prunes = true;
    if (status == LVL_OK)
        status = placement_search_lazily(&site.stepper, request, result);
    site_free(&site);
    return status;
}

lvl_status cave_solve(const void *puzzle, const search_request *request, search_result *result) {
    return cave_search(puzzle, 0, request, result);
}
