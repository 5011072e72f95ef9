#include "run/grade.h"

#include "run/search.h"

lvl_status job_grade(job *task, solution answer, uint64_t budget_units, unsigned *grade) {
    const lvl_level *level = task->level;
    budget work = job_budget(task, budget_units);
    const lvl_status status = level_grade(level, answer, &work, grade);
    if (status != LVL_ERROR_BUDGET)
        return status;
    *grade = 0;
    report_warning(&task->problems, level->at, "out-of-budget",
                   "the budget ran out while grading, so the grade is left out");
    return LVL_OK;
}

lvl_status job_find_grade(job *task, uint64_t budget_units, unsigned *grade) {
    const lvl_level *level = task->level;
    *grade = level->difficulty;
    if (*grade > 0 || !level->family->grade || !level_has_goal(level))
        return LVL_OK;
    budget work = job_budget(task, budget_units);
    const solution *answer;
    const lvl_status status = level_find_answer(level, &work, &task->memory, &answer, NULL);
    if (status == LVL_OK)
        return job_grade(task, *answer, budget_units, grade);
    if (status != LVL_ERROR_INVALID && status != LVL_ERROR_BUDGET)
        return status;
    report_warning(&task->problems, level->at, "not-graded", "the level has no grade, since %s",
                   status == LVL_ERROR_INVALID ? "it has no solution"
                                               : "the budget ran out before it was solved");
    return LVL_OK;
}
