/* Slots that all matter: each lies where sand passes under some placement of the earlier ones. */
#ifndef SAND_GENERATOR_SLOTS_H
#define SAND_GENERATOR_SLOTS_H

#include "families/sand/generator/scene.h"
#include "families/sand/rules/pour.h"

/* Gives the scene the plan's number of slots, in reading order, or fewer if the sand passes too few
 * places. `pour` is of the scene's puzzle. */
lvl_status scene_lay_slots(sand_scene *scene, sand_pour *pour, rng *random, budget *work,
                           arena *memory);

/* A random set of `count` of the scene's slots, or all of them if it has no more. */
slot_set scene_random_planks(const sand_scene *scene, unsigned count, rng *random);

#endif
