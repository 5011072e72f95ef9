/* Cups for the route: built of rock, or found among a base's hollows. */
#ifndef CAVE_GENERATOR_CUPS_H
#define CAVE_GENERATOR_CUPS_H

#include "families/cave/generator/sketch.h"

/* The inside's columns and rows. It may take `spare_rows`, and would do well to leave `needed` of
 * them. */
point cup_draw_size(cave_sketch *sketch, int32_t spare_rows, int32_t needed);

/* Builds a cup whose bottom `stream` would hit in the middle, so that it fills before it spills.
 * False if it has no room. */
bool cup_build(cave_sketch *sketch, point size, point stream);

/* A random hollow that the answer so far leaves more than half empty. */
lvl_status cup_pick_hollow(cave_sketch *sketch, cell_area *area);

/* Makes a cup of a hollow that the answer fills, and `earlier` planks, if given, do not. */
lvl_status cup_find(cave_sketch *sketch, const slot_set *earlier, bool *found);

#endif
