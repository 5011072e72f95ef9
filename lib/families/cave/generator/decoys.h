/* Slots that are not in the solution. Each is put where the sand goes under some placement, and
 * kept only if the sketch stays sound. */
#ifndef CAVE_GENERATOR_DECOYS_H
#define CAVE_GENERATOR_DECOYS_H

#include "families/cave/generator/sketch.h"

lvl_status add_decoy(cave_sketch *sketch, bool *added);

/* Takes out a random plain decoy that the sand needs no plank in to reach another. */
void remove_decoy(cave_sketch *sketch);

#endif
