/* The exact search over a cave's placements, and the trials that grading needs. */
#ifndef CAVE_SOLVER_SOLVER_H
#define CAVE_SOLVER_SOLVER_H

#include "families/cave/puzzle.h"

/* The hooks of these names. */
lvl_status cave_solve(const void *puzzle, const search_request *request, search_result *result);
lvl_status cave_grade(const void *puzzle, solution answer, budget *work, unsigned *grade);
lvl_status cave_explain(const void *puzzle, budget *work, buffer *steps);

#endif
