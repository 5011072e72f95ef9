/* The two passes of a step over a band of blocks. Each writes only inside its band, so threads can
 * take one band each. */
#ifndef SAND_AUTOMATON_ENGINE_BAND_H
#define SAND_AUTOMATON_ENGINE_BAND_H

#include "families/sand/rules/automaton/engine/kernels.h"

/* What the bands of a step share. */
typedef struct step_plan {
    const sand_kernels *kernels;
    sand_grid grid;
    rule_program program;
    /* For numbering the coins. */
    uint64_t seed;
    uint64_t cells_before; /* in all earlier steps */
    uint32_t board_width;
    uint32_t coins_per_cell;
} step_plan;

typedef struct band {
    size_t first_block;
    size_t end_block;
} band;

/* False if a value is past the grid's limit. */
bool sand_band_survey(const step_plan *plan, band part);

/* What the rules did in a band. Neither figure's sum depends on how the board is cut. */
typedef struct band_work {
    uint64_t changes;
    uint64_t units; /* at least what its matches cost, with their coins and lost changes */
} band_work;

/* `allowance` is a copy of the budget, so that a step of a large board can stop in the middle. */
lvl_status sand_band_update(const step_plan *plan, band part, budget allowance, band_work *done);

#endif
