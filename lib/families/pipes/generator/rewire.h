/* Changing the wet pipes in one place, so that they stay trees that reach every terminal. */
#ifndef PIPES_GENERATOR_REWIRE_H
#define PIPES_GENERATOR_REWIRE_H

#include "families/pipes/generator/sketch.h"

/* Makes a joint on that side, between two wet cells, and parts one of them from its old parent.
 * False if that cannot be done there. */
bool pipes_rewire(pipes_sketch *sketch, pipes_side side);

/* The same on some side near the cell. */
bool pipes_rewire_near(pipes_sketch *sketch, int32_t cell);

/* Makes the neighbour on that side the cell's parent. A joint may go there, and none is there yet.
 * False if the trees would not survive it. */
bool pipes_take_parent(pipes_sketch *sketch, pipes_side side, bool allows_any_piece);

/* Joins the cell to every neighbour that it can, so that its piece cannot face wrongly. */
void pipes_make_hub(pipes_sketch *sketch, int32_t cell);

#endif
