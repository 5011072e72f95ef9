/* Many placements run at once, each in one bit of every word: its lane.
 *
 * A cell's value is a few binary digits, and each digit is a word. So a test of a rule is one AND
 * for all lanes, and a change is a short addition with carries. Placements send their sand much the
 * same ways, so few more cells are awake for all of them than for one. Smoothing divides, and so
 * cannot be done like this. */
#ifndef SAND_SOLVER_LANES_H
#define SAND_SOLVER_LANES_H

#include "families/placement/solver/search.h"
#include "families/sand/puzzle.h"

enum {
    SAND_LANES = 128,
};

typedef struct sand_lanes sand_lanes;

/* Whether lanes can run the level at all. */
bool sand_lanes_suit(const sand_puzzle *puzzle);

/* The puzzle suits lanes, and stays where it is. */
lvl_status sand_lanes_new(const sand_puzzle *puzzle, arena *memory, sand_lanes **lanes);

/* Runs up to SAND_LANES trials and fills in their amounts, and if asked, their idle slots. A trial
 * in which a value outgrew its digits is left as it was, but marked as failed. */
lvl_status sand_lanes_run(sand_lanes *lanes, placement_trial *trials, size_t count, bool finds_idle,
                          budget *work);

#endif
