/* A designer's own board, studied once for all the levels that are built on it. */
#ifndef SAND_GENERATOR_BASE_H
#define SAND_GENERATOR_BASE_H

#include "families/sand/generator/plan.h"

/* For a plan that has its base, rules and flow. Gives it the hollows, and the steps if it has none.
 * What no level can come of is LVL_ERROR_INFEASIBLE, with the place and the reason. */
lvl_status base_study(sand_plan *plan, arena *memory, lvl_diagnostics *problems);

#endif
