/* The exact search over a cave's placements. */
#ifndef CAVE_SOLVER_SOLVER_H
#define CAVE_SOLVER_SOLVER_H

#include "families/cave/solver/site.h"

/* A site with the stepper that suits the cave. Call site_free in every case. */
lvl_status cave_open_site(cave_site *site, const cave *level, budget *work);

/* The placements that miss by at most `slack`, which is 0 for a flooded cave. */
lvl_status cave_search(const cave *level, uint64_t slack, const search_request *request,
                       search_result *result);

/* The hook of that name. */
lvl_status cave_solve(const void *puzzle, const search_request *request, search_result *result);

#endif
