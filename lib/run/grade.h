/* Grades for the levels of a pack that was read. */
#ifndef RUN_GRADE_H
#define RUN_GRADE_H

#include "run/run.h"

/* The grade of the job's level, given a solution. 0, with a warning, if the budget runs out. */
lvl_status job_grade(job *task, solution answer, uint64_t budget_units, unsigned *grade);

/* The stored grade, or else a fresh one. 0 for a level that has no solution to be found. */
lvl_status job_find_grade(job *task, uint64_t budget_units, unsigned *grade);

#endif
