#include "run/lint.h"

#include <inttypes.h>

static lvl_status lint_grade(const lvl_level *level, const lint_request *request,
                             lvl_diagnostics *problems) {
    if (level->difficulty == 0 || !request->answer || !level->family->grade)
        return LVL_OK;
    unsigned grade;
    TRY(level_grade(level, *request->answer, request->work, &grade));
    if (grade != level->difficulty)
        report_warning(problems, lint_place(request, "difficulty"), "stale-grade",
                       "the stored difficulty is %u, and the level now grades %u; refreshing the "
                       "pack renews it" FLAGS("lvl-pack refresh"),
                       level->difficulty, grade);
    return LVL_OK;
}

/* A lint that was cut short must not pass for one that found nothing. */
static lvl_status warn_if_unfinished(job *task, lvl_status status) {
    if (status != LVL_ERROR_BUDGET)
        return status;
    report_warning(&task->problems, task->level->at, "not-linted",
                   "the budget ran out before every lint was tried; a larger one may finish "
                   "them" FLAGS("--budget"));
    return LVL_OK;
}

lvl_status lint_level(job *task, const search_result *found, bool stored_solution_wins,
                      lvl_expectation expect, uint64_t budget_units) {
    const lvl_level *level = task->level;
    const solution *first = found->solution_count > 0 ? found->solutions : NULL;
    budget work = job_budget(task, budget_units);
    const lint_request request = {.verdict = task->verdict,
                                  .is_asked_for = true,
                                  .expect = expect,
                                  .found = found,
                                  .answer = stored_solution_wins ? level->answer : first,
                                  .node = level->node,
                                  .at = level->at,
                                  .work = &work,
                                  .jobs = task->threads};
    lvl_status status = lint_grade(level, &request, &task->problems);
    work = job_budget(task, budget_units);
    if (status == LVL_OK && level->family->lint)
        status = level->family->lint(level->puzzle, &request, &task->problems);
    return warn_if_unfinished(task, status);
}

lvl_status lint_id(job *task, level_table *ids) {
    const lvl_level *level = task->level;
    level_loan loan;
    TRY(level_table_add_id(ids, task->index, id_hash(level->id), &loan));
    const lvl_level *earlier = loan.level;
    if (earlier && earlier->file && level->file &&
        strcmp(lvl_level_file(earlier), lvl_level_file(level)) != 0)
        report_warning(&task->problems, level->at, "shared-id",
                       "another file has the id '" SPAN_FORMAT "' too (%s:%" PRIu32
                       "); give one of the levels a new id",
                       SPAN_QUOTED(span_of(level->id)), lvl_level_file(earlier), earlier->at.line);
    loan_end(&loan);
    return LVL_OK;
}
