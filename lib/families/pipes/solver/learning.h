/* Tracing a contradiction back to a nogood worth keeping. */
#ifndef PIPES_SOLVER_LEARNING_H
#define PIPES_SOLVER_LEARNING_H

#include "families/pipes/solver/search.h"

/* Turns `blamed`, which has a fact of the current depth, into `learnt`, which has exactly one. That
 * comes first, and the deepest of the rest second. Returns the number of depths among the rest. */
int32_t pipes_learn(pipes_search *search);

#endif
