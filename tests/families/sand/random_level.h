/* Seeded random sand levels, and the comparison with the plain loop. */
#ifndef SAND_RANDOM_LEVEL_H
#define SAND_RANDOM_LEVEL_H

#include "base/random.h"
#include "families/sand/rules/engine/engine.h"

/* Rules of every kind of symbol, sparse enough to match often. `largest` bounds their amounts. */
sand_rules random_rules(rng *random, point stencil, int64_t largest, arena *memory);

sand_board random_board(rng *random, point size, arena *memory);

/* Slots and goals on the puzzle's board. */
void add_random_task(rng *random, sand_puzzle *puzzle, arena *memory);

/* The field after all the puzzle's steps, with no planks. */
sand_field run_on_engine(const sand_puzzle *puzzle, sand_engine_options options, budget *work,
                         arena *memory);

/* Asserts that both sets of kernels and the exact step end as the plain loop does. Returns the step
 * that diverged, or 0. */
uint32_t assert_runs_agree(const sand_puzzle *puzzle);

#endif
