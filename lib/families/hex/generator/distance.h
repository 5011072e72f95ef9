#ifndef HEX_GENERATOR_DISTANCE_H
#define HEX_GENERATOR_DISTANCE_H

#include "families/hex/solver/pile.h"

/* How far a finished move is from the goal: roughly, how many balls are missing or out of place.
 * It is 0 only if the goal is met, with a chain of at least `links`. */
unsigned hex_goal_distance(const hex_level *level, unsigned links, const hex_pile *pile);

#endif
