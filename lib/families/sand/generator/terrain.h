/* The board of a candidate that has no base: silos upstream, and rock with bins in it downstream.
 */
#ifndef SAND_GENERATOR_TERRAIN_H
#define SAND_GENERATOR_TERRAIN_H

#include "families/sand/generator/layout.h"

/* Onto the layout's empty board. `terrain` is not TERRAIN_MIXED. */
void terrain_build(sand_layout *layout, sand_terrain terrain, rng *random);

#endif
