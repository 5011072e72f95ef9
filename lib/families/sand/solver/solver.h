/* The search for placements that win. Sand can carry a plank's effect anywhere, so all are run. */
#ifndef SAND_SOLVER_SOLVER_H
#define SAND_SOLVER_SOLVER_H

#include "family/family.h"

/* The hook of that name. */
lvl_status sand_solve(const void *puzzle, const search_request *request, search_result *result);

#endif
