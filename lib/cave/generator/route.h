/* Planting the solution. */
#ifndef CAVE_GENERATOR_ROUTE_H
#define CAVE_GENERATOR_ROUTE_H

#include "cave/generator/sketch.h"

/* Leads the sand over planks and ledges from cup to cup, and settles the floor and the grains. If
 * `planted`, the sketch is sound. */
lvl_status plant_route(cave_sketch *sketch, bool *planted);

#endif
