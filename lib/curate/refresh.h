/* Bringing a level's stored solution and grade up to date. */
#ifndef CURATE_REFRESH_H
#define CURATE_REFRESH_H

#include "run/run.h"

/* `level` is the job's, and valid. One that is unsolvable fails and loses both. One that the budget
 * leaves without a solution fails and stays as it is. */
lvl_status refresh_level(job *task, lvl_level *level, uint64_t budget_units, bool *changed);

/* The same for a solution that is missing or does not win, and for a grade that is missing. */
lvl_status complete_level(job *task, lvl_level *level, uint64_t budget_units);

#endif
