/* Warnings about plank puzzles that are careless, and the plain reasons why one fails. */
#ifndef PLACEMENT_GRADE_LINT_H
#define PLACEMENT_GRADE_LINT_H

#include "families/placement/solver/simulator.h"

/* For a level with a goal and any verdict. What needs no search is said even if the budget then
 * runs out. */
lvl_status placement_lint(const placement_simulator *simulator, const lint_request *request,
                          lvl_diagnostics *problems);

#endif
