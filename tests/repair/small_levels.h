/* Random levels that are small enough to try every set of fixes on. */
#ifndef REPAIR_SMALL_LEVELS_H
#define REPAIR_SMALL_LEVELS_H

#include "base/random.h"
#include "family/family.h"

const void *small_board(rng *random, arena *memory);
const void *small_board_with_channels(rng *random, arena *memory);
const void *small_board_with_leaks(rng *random, arena *memory);
const void *small_cave(rng *random, arena *memory);
const void *small_sand(rng *random, arena *memory);
const void *small_pile(rng *random, arena *memory);

#endif
