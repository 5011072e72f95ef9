/* Changing the wet pipes in one place, so that they stay trees that reach every terminal. */
#ifndef PIPES_GENERATOR_REWIRE_H
#define PIPES_GENERATOR_REWIRE_H

#include "families/pipes/generator/sketch.h"

/* Makes a joint on that side, between two wet cells, and parts one of them from its old parent.
 * False if that cannot be done there. */
bool pipes_rewire(pipes_sketch *sketch, pipes_side side);

/* The same on some side near the cell. */
bool pipes_rewire_near(pipes_sketch *sketch, int32_t cell);

#endif
