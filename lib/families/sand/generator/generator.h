/* Plank puzzles for any rule set that moves sand.
 *
 * Nothing here assumes how the sand moves. A candidate is a layout (layout.h) with slots laid
 * across the sand's paths (slots.h). Every placement is then run once, into a table (outcomes.h),
 * and the goal is chosen from that table so that a single placement meets it (goals.h). */
#ifndef SAND_GENERATOR_GENERATOR_H
#define SAND_GENERATOR_GENERATOR_H

#include "family.h"

extern const generator sand_generator;

#endif
