/* Running a family's solver, and holding what it finds against the family's rules. */
#ifndef RUN_SEARCH_H
#define RUN_SEARCH_H

#include "pack/level.h"

#include <lvlkit/verify.h>

typedef struct finding {
    lvl_verdict verdict;
    bool complete; /* the search ran to its end */
    search_result found;
} finding;

lvl_verdict verdict_for_count(uint64_t count, bool ran_to_its_end);

/* Replaying an answer has a budget of its own, so that a small one for the search still leaves a
 * solution in hand. */
budget budget_for_rules(const budget *search);

/* `work` completes "the budget ran out while ...". */
lvl_status report_spent_budget(const lvl_level *level, const char *work, lvl_diagnostics *problems);
lvl_status report_unsolvable(const lvl_level *level, lvl_diagnostics *problems);

/* The family's warnings that nobody need ask for. level_search gives those of an unsolvable level.
 */
lvl_status level_warn(const lvl_level *level, lvl_verdict verdict, budget *work,
                      lvl_diagnostics *problems);

/* Decides any level, if `request->wanted` is at least 2. A spent budget is a verdict and no
 * failure. A solution that the rules refuse is LVL_ERROR_INTERNAL, with a diagnostic. */
lvl_status level_search(const lvl_level *level, const search_request *request, finding *result,
                        lvl_diagnostics *problems);

/* The stored solution if it wins, else the solver's first, in `memory`. NULL for a level with no
 * goal. With none to be had it is LVL_ERROR_INVALID or LVL_ERROR_BUDGET, with a diagnostic. */
lvl_status level_find_answer(const lvl_level *level, budget *work, arena *memory,
                             const solution **answer, lvl_diagnostics *problems);

#endif
