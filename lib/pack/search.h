/* Running a family's solver, and holding what it finds against the family's rules. */
#ifndef PACK_SEARCH_H
#define PACK_SEARCH_H

#include "pack/level.h"

#include <lvlkit/verify.h>

typedef struct finding {
    lvl_verdict verdict;
    bool complete; /* the search ran to its end */
    search_result found;
} finding;

/* Decides any level; `request->wanted` is at least 2. A spent budget is a verdict and no failure.
 * A solution that the rules refuse is LVL_ERROR_INTERNAL, with a diagnostic. */
lvl_status level_search(const lvl_level *level, const search_request *request, finding *result,
                        lvl_diagnostics *problems);

/* The stored solution if it wins, else the solver's first, in `memory`. NULL for a level with no
 * goal. With none to be had it is LVL_ERROR_INVALID or LVL_ERROR_BUDGET, with a diagnostic. */
lvl_status level_find_answer(const lvl_level *level, budget *work, arena *memory,
                             const solution **answer, lvl_diagnostics *problems);

#endif
