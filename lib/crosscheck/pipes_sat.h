/* Pipes as a satisfiability problem. Clauses say that nothing leaks. That the water comes from a
 * pump is added as needed: each island in a model earns a clause that it must open to the outside.
 */
#ifndef CROSSCHECK_PIPES_SAT_H
#define CROSSCHECK_PIPES_SAT_H

#include "crosscheck/engine.h"

/* CaDiCaL cannot survive a failed allocation, so a larger board is LVL_ERROR_BUDGET at once. */
enum {
    PIPES_SAT_MAX_CELLS = 100000
};

/* `puzzle` is a pipes_board. */
engine_count pipes_sat_count;

#endif
