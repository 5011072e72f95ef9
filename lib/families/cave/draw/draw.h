/* Pictures of a cave. */
#ifndef CAVE_DRAW_DRAW_H
#define CAVE_DRAW_DRAW_H

#include "families/cave/rules/pour.h"
#include "families/placement/draw/views.h"
#include "family/view.h"

/* What matters of a pour, with `margin` cells around it: the source, the slots and goals, the sand,
 * and the rock that is in or near its reach. */
cell_area cave_window(const cave_pour *pour, int32_t margin);

/* The pour as it stands, with amounts. A window too large to draw is cut down around the source. */
lvl_status cave_snapshot(const cave_pour *pour, cell_area window, arena *memory, budget *work,
                         snapshot *shot);

void cave_measure(const void *puzzle, uint32_t *width, uint32_t *height);

#endif
