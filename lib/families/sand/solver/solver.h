/* Trying placements on the engine, for the shared search, grade and explanation. */
#ifndef SAND_SOLVER_SOLVER_H
#define SAND_SOLVER_SOLVER_H

#include "families/sand/puzzle.h"

/* The hooks of these names. */
lvl_status sand_solve(const void *puzzle, const search_request *request, search_result *result);
lvl_status sand_grade(const void *puzzle, solution answer, budget *work, unsigned *grade);
lvl_status sand_explain(const void *puzzle, budget *work, buffer *steps);

#endif
