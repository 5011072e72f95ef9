/* A candidate's board and slots, before it has goals. The board is a base, or else terrain between
 * silos upstream and bins downstream. */
#ifndef SAND_GENERATOR_SKETCH_H
#define SAND_GENERATOR_SKETCH_H

#include "base/random.h"
#include "families/sand/generator/plan.h"
#include "families/sand/rules/pour.h"

enum {
    BIN_LIMIT = 32,
};

typedef struct sand_sketch {
    const sand_plan *plan;
    /* Even silos and bins, and slots that pack closely, as the first version always has them. */
    bool is_plain;
    sand_puzzle puzzle;
    cell_area bins[BIN_LIMIT]; /* their insides, on the board */
    unsigned bin_count;
} sand_sketch;

/* With the base's board or an empty one, and no slots or goal. It shares what it has of the plan.
 */
lvl_status sand_sketch_start(const sand_plan *plan, rng *random, arena *memory,
                             sand_sketch *sketch);

/* Whether `area`, on the board, meets the bounds of any slot but `except`. */
bool sketch_meets_slot(const sand_sketch *sketch, cell_area area, unsigned except);

/* Silos upstream and rock with bins in it downstream, onto the sketch's empty board (terrain.c).
 * `terrain` is not TERRAIN_MIXED. */
void terrain_build(sand_sketch *sketch, sand_terrain terrain, rng *random);

/* Gives the sketch the plan's number of slots, the base's and then new ones in reading order, or
 * fewer if the sand passes too few places. Each lies where sand passes under some placement of the
 * earlier ones. `pour` is of the sketch's puzzle. */
lvl_status sketch_lay_slots(sand_sketch *sketch, sand_pour *pour, rng *random, budget *work,
                            arena *memory);

/* A random set of `count` of the first `slots` slots, or all of them if they are no more. */
slot_set sketch_random_planks(unsigned slots, unsigned count, rng *random);

#endif
