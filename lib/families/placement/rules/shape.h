/* The set of cells that some paths cover, however it was cut into them. The cost depends on the
 * number of runs, and not on their lengths or crossings. */
#ifndef PLACEMENT_RULES_SHAPE_H
#define PLACEMENT_RULES_SHAPE_H

#include "families/placement/rules/path.h"

typedef struct rock_shape {
    const rock_path *paths;
    size_t count;
    point origin; /* cells are taken relative to it */
} rock_shape;

/* Sorts straight runs, and joins those that overlap or touch along one row or column. Returns how
 * many are left. */
size_t runs_merge(cell_area *runs, size_t count);

/* Equal for equal sets of cells. */
lvl_status rock_shape_signature(rock_shape shape, uint64_t *signature);

/* Exact. */
lvl_status rock_shape_equals(rock_shape a, rock_shape b, bool *same);

#endif
