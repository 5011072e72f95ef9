#include "run/grade.h"

#include "base/numbers.h"
#include "run/search.h"

#include <string.h>

enum {
    MOST_BYTES_OF_SOLUTIONS = 16 << 20,
};

static lvl_status assess(job *task, solution answer, uint64_t budget_units, grading *found) {
    const lvl_level *level = task->level;
    budget work = job_budget(task, budget_units);
    const lvl_status status = level_assess(level, answer, &work, found);
    if (status != LVL_ERROR_BUDGET)
        return status;
    *found = (grading){0};
    report_warning(&task->problems, level->at, "out-of-budget",
                   "the budget ran out while grading, so the grade is left out");
    return LVL_OK;
}

lvl_status job_grade(job *task, solution answer, uint64_t budget_units, unsigned *grade) {
    grading found;
    TRY(assess(task, answer, budget_units, &found));
    *grade = found.grade;
    return LVL_OK;
}

lvl_status job_find_grading(job *task, uint64_t budget_units, bool with_effort, grading *found) {
    const lvl_level *level = task->level;
    *found = (grading){.grade = level->difficulty};
    if ((found->grade > 0 && !with_effort) || !level->family->grade || !level_has_goal(level))
        return LVL_OK;
    budget work = job_budget(task, budget_units);
    const solution *answer;
    const lvl_status status = level_find_answer(level, &work, &task->memory, &answer, NULL);
    if (status == LVL_OK) {
        TRY(assess(task, *answer, budget_units, found));
        if (level->difficulty > 0)
            found->grade = level->difficulty;
        return LVL_OK;
    }
    if (status != LVL_ERROR_INVALID && status != LVL_ERROR_BUDGET)
        return status;
    report_warning(&task->problems, level->at, "not-graded", "the level has no %s, since %s",
                   found->grade > 0 ? "effort" : "grade",
                   status == LVL_ERROR_INVALID ? "it has no solution"
                                               : "the budget ran out before it was solved");
    return LVL_OK;
}

static lvl_status find_least_par(const lvl_level *level, budget *work, arena *memory,
                                 uint64_t *par) {
    search_request request = {.wanted = 1, .listed = 1, .work = work, .jobs = 1, .memory = memory};
    search_result found = {0};
    TRY(level->family->solve(level->puzzle, &request, &found));
    if (found.solution_count == 0)
        return LVL_OK;
    request.listed = MOST_BYTES_OF_SOLUTIONS / (found.solutions[0].size + sizeof(solution)) + 2;
    request.wanted = request.listed;
    found = (search_result){0};
    TRY(level->family->solve(level->puzzle, &request, &found));
    if (found.count == request.wanted)
        return LVL_ERROR_BUDGET;
    for (size_t i = 0; i < found.solution_count; i++) {
        uint64_t moves;
        TRY(level->family->grade->par(level->puzzle, found.solutions[i], &moves));
        *par = MIN(*par, moves);
    }
    return LVL_OK;
}

lvl_status level_find_par(const lvl_level *level, const solution *only, budget *work,
                          uint64_t *par) {
    const grade_rules *rules = level->family->grade;
    *par = NO_PAR;
    if (!rules || !rules->par)
        return LVL_OK;
    if (only)
        return rules->par(level->puzzle, *only, par);
    arena scratch = {0};
    const lvl_status status = find_least_par(level, work, &scratch, par);
    arena_free(&scratch);
    return status;
}

/* `names` may be NULL. */
static bool find_name(const char *const *names, const char *name, size_t *index) {
    for (*index = 0; names && names[*index]; ++*index)
        if (strcmp(names[*index], name) == 0)
            return true;
    return false;
}

lvl_status level_check_lesson(const lvl_level *level, solution answer, budget *work,
                              buffer *fault) {
    const grade_rules *rules = level->family->grade;
    size_t index;
    if (rules && find_name(rules->features, level->teaches, &index)) {
        TRY(rules->check_feature(level->puzzle, answer, index, work, fault));
    } else if (rules && find_name(rules->techniques, level->teaches, &index)) {
        size_t needed;
        TRY(rules->find_technique(level->puzzle, SIZE_MAX, work, &needed, NULL));
        if (needed != index)
            buffer_format(fault, "the hardest technique that it needs is %s",
                          rules->techniques[needed]);
    } else {
        buffer_format(fault, "no %s level can", level->family->name);
    }
    return buffer_status(fault);
}
