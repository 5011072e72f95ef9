/* Deciding sides by trying them: one that soon leads to a contradiction is the other way. */
#ifndef PIPES_SOLVER_LOOKAHEAD_H
#define PIPES_SOLVER_LOOKAHEAD_H

#include "pipes/solver/deduction.h"

/* Goes on while that pays. `consistent` becomes false if the board has no solution. The deduction
 * must allow trials. */
lvl_status pipes_look_ahead(pipes_deduction *state, budget *work, bool *consistent);

#endif
