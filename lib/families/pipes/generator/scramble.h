/* Turning a solved board into the one that the player is given. */
#ifndef PIPES_GENERATOR_SCRAMBLE_H
#define PIPES_GENERATOR_SCRAMBLE_H

#include "families/pipes/generator/sketch.h"

/* `pieces` starts as a copy of the sketch's. False if no wet piece can be put out of place. */
bool pipes_scramble(const pipes_sketch *sketch, uint8_t *pieces);

#endif
