/* Locks and walls. Each agrees with the sketch's solution, so it can only take others away. */
#ifndef PIPES_GENERATOR_FIXTURES_H
#define PIPES_GENERATOR_FIXTURES_H

#include "families/pipes/generator/sketch.h"

/* Both return false if the plan has none left, or none can go there. */
bool pipes_add_wall(pipes_sketch *sketch, pipes_side side);
bool pipes_add_lock(pipes_sketch *sketch, int32_t cell);

/* Does nothing if the cell has none. */
void pipes_remove_lock(pipes_sketch *sketch, int32_t cell);

/* Whether the sketch has as many as its plan. */
bool pipes_has_all_fixtures(const pipes_sketch *sketch);

/* Adds the rest at random, as far as there is room, on and beside wet pipes first. */
void pipes_add_other_fixtures(pipes_sketch *sketch);

#endif
