/* Caves for tests: small and tangled ones drawn at random, and ones read from text. */
#ifndef CAVE_RANDOM_CAVE_H
#define CAVE_RANDOM_CAVE_H

#include "base/random.h"
#include "families/cave/puzzle.h"

/* Paths cross each other and the source, and may lie out of reach. The goals are taken from what
 * some placement does, so that most caves can be solved. */
cave *random_cave(rng *random, arena *memory);

/* The keys of a level, in YAML. NULL if they are refused. */
const cave *cave_from_text(const char *text, arena *memory);

#endif
