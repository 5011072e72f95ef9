/* The easy deductions for a plain square network whose solution is known, 64 cells at a time.
 *
 * Knowing the solution, one need only track which sides are decided, never which way: that is one
 * bit a side, and each rule is a few logical operations on a strip of cells. */
#ifndef PIPES_SOLVER_STRIPS_H
#define PIPES_SOLVER_STRIPS_H

#include "families/pipes/solver/deduction.h"

typedef struct pipes_strip pipes_strip;

typedef struct pipes_strips {
    pipes_strip *strips;
    int32_t count;
} pipes_strips;

/* Looks only at the board's size. */
lvl_status pipes_strips_init(pipes_strips *all, const pipes_board *board, arena *memory);

/* Stands in for pipes_deduction_load, at a cost that follows what is left undecided: only the
 * pending cells and one pump get a state, and nothing else is ever reached from those.
 *
 * The board is solved, and is a forest with a pump at each root and nowhere else. It has no blank,
 * wall, lock or square. `inflow` holds the direction of each cell's parent, and UINT8_MAX at a
 * root. `heads` is scratch, by cell. */
void pipes_strips_load(pipes_strips *all, const pipes_board *board, const uint8_t *inflow,
                       int32_t *heads, pipes_deduction *state);

#endif
