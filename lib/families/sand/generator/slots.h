/* Slots that all matter: each lies where sand passes under some placement of the earlier ones. */
#ifndef SAND_GENERATOR_SLOTS_H
#define SAND_GENERATOR_SLOTS_H

#include "families/sand/generator/layout.h"
#include "families/sand/rules/automaton/pour.h"

/* Gives the layout the plan's number of slots, the base's and then new ones in reading order, or
 * fewer if the sand passes too few places. `pour` is of the layout's puzzle. */
lvl_status layout_lay_slots(sand_layout *layout, sand_pour *pour, rng *random, budget *work,
                            arena *memory);

/* A random set of `count` of the first `slots` slots, or all of them if they are no more. */
slot_set layout_random_planks(unsigned slots, unsigned count, rng *random);

#endif
