/* Rock off the solution's route: dry places, and ledges that only lead the sand astray. Each is
 * kept only if the sketch stays sound. They come before the plain decoys. */
#ifndef CAVE_GENERATOR_LEDGES_H
#define CAVE_GENERATOR_LEDGES_H

#include "families/cave/generator/sketch.h"

/* Ends a route. Where the base's slots allow other ways to fill the cups, it adds dry places that
 * those ways wet. */
lvl_status shut_out_rivals(cave_sketch *sketch, bool *sound);

lvl_status add_dry_place(cave_sketch *sketch, bool *added);
lvl_status add_ledges(cave_sketch *sketch);

#endif
