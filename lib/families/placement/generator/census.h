/* Where a placement's sand ends up, so that the amount in any area takes four look-ups. */
#ifndef PLACEMENT_GENERATOR_CENSUS_H
#define PLACEMENT_GENERATOR_CENSUS_H

#include "families/placement/generator/edits.h"

typedef struct placement_census {
    cell_area window; /* empty if the level is too large, and then every run fails */
    bool *marks;      /* its cells, row by row */
    uint32_t *sums;   /* of the marks above and left of each corner */
    bool fails;       /* the run could not be finished */
} placement_census;

/* Room for the request's puzzle. */
lvl_status census_new(const edit_request *request, placement_census *census);

lvl_status census_take(const edit_request *request, const slot_set *filled,
                       placement_census *census);

/* Counts afresh after the marks have changed. */
void census_add_up(placement_census *census);

uint32_t census_count(const placement_census *census, cell_area area);

static inline size_t census_size(const placement_census *census) {
    return area_is_empty(census->window)
               ? 0
               : (size_t)area_width(census->window) * (size_t)area_height(census->window);
}

/* The cell is in the window. */
static inline bool *census_mark(const placement_census *census, point cell) {
    const cell_area window = census->window;
    return &census->marks[(size_t)(cell.y - window.top) * (size_t)area_width(window) +
                          (size_t)(cell.x - window.left)];
}

#endif
