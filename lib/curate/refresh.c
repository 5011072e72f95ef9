#include "curate/refresh.h"

#include "run/grade.h"
#include "run/search.h"

static lvl_status stored_solution_wins(const job *task, uint64_t budget_units, bool *wins) {
    const lvl_level *level = task->level;
    *wins = false;
    if (!level->answer)
        return LVL_OK;
    const budget given = job_budget(task, budget_units);
    budget work = budget_for_rules(&given);
    const lvl_status status = level->family->judge(level->puzzle, level->answer, &work, wins, NULL);
    if (status != LVL_ERROR_BUDGET)
        return status;
    *wins = false;
    return LVL_OK;
}

static lvl_status store_solution(lvl_level *level, solution found) {
    solution *copy = ARENA_NEW(&level->memory, solution);
    const uint8_t *bytes = arena_copy(&level->memory, found.bytes, found.size, 1);
    if (!copy || !bytes)
        return LVL_ERROR_MEMORY;
    *copy = (solution){bytes, found.size};
    level->answer = copy;
    return LVL_OK;
}

static void warn_unless_unique(job *task) {
    const lvl_level *level = task->level;
    if (level->expect != LVL_EXPECT_UNIQUE)
        return;
    if (task->verdict == LVL_VERDICT_MULTIPLE)
        report_warning(
            &task->problems, level->at, "multiple-solutions",
            "the level has more than one solution; verifying it shows where they differ" FLAGS(
                "lvl-verify"));
    if (task->verdict == LVL_VERDICT_UNKNOWN)
        report_warning(&task->problems, level->at, "out-of-budget",
                       "the budget ran out before the solution was proved to be the only one");
}

static lvl_status update(job *task, lvl_level *level, const search_result *found,
                         uint64_t budget_units) {
    if (task->verdict == LVL_VERDICT_UNSOLVABLE) {
        level->answer = NULL;
        level->difficulty = 0;
        return report_unsolvable(level, &task->problems);
    }
    /* Of several solutions, the designer's stays. */
    bool keeps_own;
    TRY(stored_solution_wins(task, budget_units, &keeps_own));
    if (!keeps_own && found->solution_count == 0)
        return report_spent_budget(level, "looking for a solution", &task->problems);
    if (!keeps_own)
        TRY(store_solution(level, found->solutions[0]));
    warn_unless_unique(task);
    return job_grade(task, *level->answer, budget_units, &level->difficulty);
}

lvl_status refresh_level(job *task, lvl_level *level, uint64_t budget_units, bool *changed) {
    budget work = job_budget(task, budget_units);
    const search_request request = {
        .wanted = 2, .listed = 1, .work = &work, .jobs = task->threads, .memory = &task->memory};
    finding result;
    lvl_status status = level_search(level, &request, &result, &task->problems);
    task->verdict = result.verdict;

    const solution *old_answer = level->answer;
    const unsigned old_grade = level->difficulty;
    if (status == LVL_OK && task->verdict != LVL_VERDICT_NO_GOAL)
        status = update(task, level, &result.found, budget_units);
    *changed = level->answer != old_answer || level->difficulty != old_grade;
    return job_fail(task, status);
}

lvl_status complete_level(job *task, lvl_level *level, uint64_t budget_units) {
    budget work = job_budget(task, budget_units);
    const solution *answer;
    const lvl_status status =
        level_find_answer(level, &work, &task->memory, &answer, &task->problems);
    if (status != LVL_OK || !answer)
        return job_fail(task, status);
    TRY(store_solution(level, *answer));
    if (level->difficulty > 0)
        return LVL_OK;
    return job_fail(task, job_grade(task, *answer, budget_units, &level->difficulty));
}
