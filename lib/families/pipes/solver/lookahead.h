/* Deciding sides by trying them: one that soon leads to a contradiction when open is closed. */
#ifndef PIPES_SOLVER_LOOKAHEAD_H
#define PIPES_SOLVER_LOOKAHEAD_H

#include "families/pipes/solver/deduction.h"

/* The deduction must allow trials. `consistent` becomes false if the board has no solution. */

/* Sweeps the whole board, while that pays. */
lvl_status pipes_look_ahead(pipes_deduction *state, budget *work, bool *consistent);

/* Works outward from the pumps as far as it can settle each cell, looking further where it must.
 * Among spares, that is where nearly all that can be learnt lies. */
lvl_status pipes_follow_water(pipes_deduction *state, const pipes_board *board, budget *work,
                              bool *consistent);

#endif
