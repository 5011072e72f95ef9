/* The rock that a cave starts with, before any cup or slot. */
#ifndef CAVE_GENERATOR_TERRAIN_H
#define CAVE_GENERATOR_TERRAIN_H

#include "base/random.h"
#include "families/cave/puzzle.h"

typedef enum cave_terrain {
    TERRAIN_RAGGED,
    TERRAIN_HOLLOWS,
    TERRAIN_SHAFTS,
    TERRAIN_OVERHANGS,
    TERRAIN_BOX,
    TERRAIN_MIXED, /* one of those before the box, level by level */
} cave_terrain;

extern const char *const cave_terrain_names[];

/* Walls and a ceiling around `bounds`, which starts at 0,0, with an opening over column `spout`. */
lvl_status cave_draw_terrain(cave_terrain kind, cell_area bounds, int32_t spout, rng *random,
                             arena *memory, rock_path **rocks, size_t *count);

#endif
