/* The complete solver. */
#ifndef PIPES_SOLVER_SOLVER_H
#define PIPES_SOLVER_SOLVER_H

#include "families/pipes/puzzle.h"
#include "family.h"

/* Counts as family.h describes. Spares face as given in every solution. */
lvl_status pipes_solve(const pipes_board *board, const search_request *request,
                       search_result *result);

#endif
