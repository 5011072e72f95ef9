/* The plain way to solve a placement puzzle: try every set of slots. */
#ifndef CROSSCHECK_SUBSETS_H
#define CROSSCHECK_SUBSETS_H

#include "base/budget.h"
#include "families/placement/puzzle.h"

/* Whether planks in the slots flagged in `filled`, and in no others, meet the goal. */
typedef lvl_status subset_judge(void *context, const bool *filled, budget *work, bool *wins);

/* As engine_count. */
lvl_status count_winning_subsets(const placement *task, subset_judge *judge, void *context,
                                 uint64_t wanted, budget *work, uint64_t *count);

#endif
