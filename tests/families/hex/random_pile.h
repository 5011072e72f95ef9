/* Hex levels from random play, made without the generator or the solver's physics. */
#ifndef HEX_RANDOM_PILE_H
#define HEX_RANDOM_PILE_H

#include "base/random.h"
#include "families/hex/puzzle.h"

/* Any size up to `greatest_width`, any rules and ties, a pile at rest, and a queue. No goal. */
hex_level random_pile(rng *random, int greatest_width, unsigned triples);

/* A goal that the level's rules allow. */
hex_goal random_goal(rng *random, const hex_level *level);

hex_move random_input(rng *random, const hex_board *board);

#endif
