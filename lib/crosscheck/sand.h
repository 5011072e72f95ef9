/* Sand the plain way: every cell, every rule and every placement, one at a time. */
#ifndef CROSSCHECK_SAND_H
#define CROSSCHECK_SAND_H

#include "crosscheck/engine.h"
#include "families/sand/puzzle.h"

/* Runs all of the puzzle's steps, with a plank in each slot flagged in `filled` (or NULL). `values`
 * has room for the board. `diverged_at` is the step that diverged, from 1, or else 0. */
lvl_status plain_sand_run(const sand_puzzle *puzzle, const bool *filled, budget *work,
                          int64_t *values, uint32_t *diverged_at);

engine_count plain_sand_count;

#endif
