/* Warnings about levels that are sound but careless. */
#ifndef RUN_LINT_H
#define RUN_LINT_H

#include "pack/level_table.h"
#include "run/run.h"

/* For a level with a goal that has been searched. Each lint has `budget_units` of its own. */
lvl_status lint_level(job *task, const search_result *found, bool stored_solution_wins,
                      lvl_expectation expect, uint64_t budget_units);

/* Warns if an earlier file has the level's id, and else adds the level to `ids`. */
lvl_status lint_id(job *task, level_table *ids);

#endif
