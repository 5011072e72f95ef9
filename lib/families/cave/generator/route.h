/* Planting the solution. */
#ifndef CAVE_GENERATOR_ROUTE_H
#define CAVE_GENERATOR_ROUTE_H

#include "families/cave/generator/sketch.h"

/* Gives a base with endless grains only some of those that it would hold, so that planks can matter
 * by saving grains. */
void limit_grains(cave_sketch *sketch);

/* Leads the sand over planks and ledges from cup to cup. If `planted`, the sketch is sound. */
lvl_status plant_route(cave_sketch *sketch, bool *planted);

/* Puts a floor under the route, and settles the number of grains. */
lvl_status lay_floor(cave_sketch *sketch, bool *sound);

#endif
