/* Plank puzzles for any rule set that moves sand.
 *
 * Nothing here assumes how the sand moves (flow.h). A candidate is a layout (layout.h) of terrain
 * (terrain.h) or of a base (base.h), with slots laid across the sand's paths (slots.h). Every
 * placement is then run once, into a table (outcomes.h), and the goal is chosen from that table so
 * that a single placement meets it (goals.h) and its slots look like any others (looks.h). */
#ifndef SAND_GENERATOR_GENERATOR_H
#define SAND_GENERATOR_GENERATOR_H

#include "family/generator.h"

extern const generator sand_generator;

#endif
