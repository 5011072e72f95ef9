/* The parts that are added to a sketch in turn. */
#ifndef CAVE_GENERATOR_PARTS_H
#define CAVE_GENERATOR_PARTS_H

#include "families/cave/generator/sketch.h"

/* Planting the solution (route.c) */

/* Gives a base with endless grains only some of those that it would hold, so that planks can matter
 * by saving grains. */
void limit_grains(cave_sketch *sketch);

/* Leads the sand over planks and ledges from cup to cup. If `planted`, the sketch is sound. */
lvl_status plant_route(cave_sketch *sketch, bool *planted);

/* Puts a floor under the route, and settles the number of grains. */
lvl_status lay_floor(cave_sketch *sketch, bool *sound);

/* Rock off the solution's route: dry places, and ledges that only lead the sand astray (ledges.c).
 * Each is kept only if the sketch stays sound. They come before the plain decoys. */

/* Ends a route. Where the base's slots allow other ways to fill the cups, it adds dry places that
 * those ways wet. */
lvl_status shut_out_rivals(cave_sketch *sketch, bool *sound);

lvl_status add_dry_place(cave_sketch *sketch, bool *added);
lvl_status add_ledges(cave_sketch *sketch);

/* Decoys (decoys.c) */

/* The lower, the less the planks of a finished sketch stand out. */
uint64_t looks_imbalance(const cave_sketch *sketch);

/* Every set of numbers is as likely to be the answer. */
void looks_draw_numbering(const cave_plan *plan, rng *random, slot_numbering *numbering);

lvl_status add_decoy(cave_sketch *sketch, bool *added);

/* Takes out a random plain decoy that the sand needs no plank in to reach another. */
void remove_decoy(cave_sketch *sketch);

#endif
