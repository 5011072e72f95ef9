#include "families/placement/generator/census.h"

enum {
    LARGEST_WINDOW = 1 << 24,
    CELLS_PER_UNIT = 3,
};

lvl_status census_new(const edit_request *request, placement_census *census) {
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

lvl_status census_take(const edit_request *request, const slot_set *filled,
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
