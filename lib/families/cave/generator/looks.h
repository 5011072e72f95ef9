/* What shows of a slot at a glance. If planks looked any different from decoys, a player would
 * learn to pick them by that. So each decoy is chosen to look as the planks do, in the ways that
 * the decoys so far do not. */
#ifndef CAVE_GENERATOR_LOOKS_H
#define CAVE_GENERATOR_LOOKS_H

#include "families/cave/generator/sketch.h"

typedef enum look {
    LOOK_ROWS,
    LOOK_ORDER, /* the planks that come before it in the numbering */
    LOOK_TOP,
    LOOK_LENGTH,
    LOOK_UPRIGHT,
    LOOK_ROCK,
    LOOK_COLUMNS,
    LOOK_UNDER_SOURCE,
    LOOK_CUP,
    LOOK_DRY_PLACE,
    LOOK_COUNT,
} look;

enum {
    LOOK_CLASSES = 64,
};

/* For each look and each class of it, the decoys that are still wanted, in fractions of one. */
typedef struct look_needs {
    const cave_sketch *sketch;
    int32_t wanted[LOOK_COUNT][LOOK_CLASSES];
} look_needs;

void looks_find_needs(const cave_sketch *sketch, look_needs *needs);

/* The higher, the better a decoy at `run` would hide the planks. */
int32_t looks_score(const look_needs *needs, cell_area run);

/* The lower, the less the planks of a finished sketch stand out. */
uint64_t looks_imbalance(const cave_sketch *sketch);

/* Every set of numbers is as likely to be the answer. */
void looks_draw_numbering(const cave_plan *plan, rng *random, slot_numbering *numbering);

#endif
