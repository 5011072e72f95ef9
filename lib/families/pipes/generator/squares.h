/* Finding room for big pieces and blocks. */
#ifndef PIPES_GENERATOR_SQUARES_H
#define PIPES_GENERATOR_SQUARES_H

#include "families/pipes/generator/sketch.h"

/* Marks the plan's squares on a blank sketch. False if its outline left no room for them. */
bool pipes_place_squares(pipes_sketch *sketch);

/* Whether the side of a cell lies inside a square, of a kind among the marks `kinds`. */
bool pipes_is_inside_square(const pipes_sketch *sketch, pipes_side side, unsigned kinds);

#endif
