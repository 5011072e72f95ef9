/* Grades, efforts, pars and lessons of levels. */
#ifndef RUN_GRADE_H
#define RUN_GRADE_H

#include "family/grade.h"
#include "run/run.h"

/* The grade of the job's level, given a solution. 0, with a warning, if the budget runs out. */
lvl_status job_grade(job *task, solution answer, uint64_t budget_units, unsigned *grade);

/* The stored grade, or else a fresh one, and if `with_effort` the effort too. Both are 0 for a
 * level that has no solution to be found. */
lvl_status job_find_grading(job *task, uint64_t budget_units, bool with_effort, grading *found);

#define NO_PAR UINT64_MAX

/* The fewest moves that win, or NO_PAR if the family has no such figure. `only` is the level's one
 * solution, or NULL if it may have more. With too many to compare it is LVL_ERROR_BUDGET. */
lvl_status level_find_par(const lvl_level *level, const solution *only, budget *work,
                          uint64_t *par);

/* For a level with `teaches`. If that does not hold, `fault` gets a clause that says why. */
lvl_status level_check_lesson(const lvl_level *level, solution answer, budget *work, buffer *fault);

#endif
