/* What lies off the solution's route: dry places, ledges and decoy slots. Each is put where the
 * sand goes under some placement, and kept only if the sketch stays sound. */
#ifndef CAVE_GENERATOR_DECOYS_H
#define CAVE_GENERATOR_DECOYS_H

#include "families/cave/generator/sketch.h"

/* These two come before any decoy. */
lvl_status add_dry_place(cave_sketch *sketch, bool *added);
lvl_status add_ledges(cave_sketch *sketch);

lvl_status add_decoy(cave_sketch *sketch, bool *added);

/* Takes out a random decoy that the sand needs no plank in to reach another. */
void remove_decoy(cave_sketch *sketch);

#endif
