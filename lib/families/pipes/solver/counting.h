/* Counts that show at once that a board has no solution, where search would try every way first. */
#ifndef PIPES_SOLVER_COUNTING_H
#define PIPES_SOLVER_COUNTING_H

#include "base/buffer.h"
#include "families/pipes/solver/deduction.h"

/* Whether some count fails for what the deduction has left undecided. If so, and `words` is not
 * NULL, it gets a clause that says which. */
lvl_status pipes_find_failed_count(pipes_deduction *state, const pipes_board *board, buffer *words,
                                   bool *found);

/* The same for a board as it is given, or failing that, after the easy deductions. */
lvl_status pipes_explain_count(const pipes_board *board, budget *work, buffer *words, bool *found);

#endif
