#include "run/search.h"

#include "base/numbers.h"

/* Enough for any ordinary level, and too little to outlast a caller's patience. */
enum {
    LEAST_UNITS_FOR_RULES = 20000000,
};

const char *lvl_verdict_name(lvl_verdict verdict) {
    static const char *const names[] = {
        [LVL_VERDICT_UNKNOWN] = "unknown",   [LVL_VERDICT_UNIQUE] = "unique",
        [LVL_VERDICT_MULTIPLE] = "multiple", [LVL_VERDICT_UNSOLVABLE] = "unsolvable",
        [LVL_VERDICT_INVALID] = "invalid",   [LVL_VERDICT_NO_GOAL] = "no-goal",
    };
    return (size_t)verdict < COUNT_OF(names) ? names[verdict] : NULL;
}

lvl_verdict verdict_for_count(uint64_t count, bool ran_to_its_end) {
    if (count >= 2)
        return LVL_VERDICT_MULTIPLE;
    if (!ran_to_its_end)
        return LVL_VERDICT_UNKNOWN;
    return count == 1 ? LVL_VERDICT_UNIQUE : LVL_VERDICT_UNSOLVABLE;
}

budget budget_for_rules(const budget *search) {
    return budget_beside(search, MAX(search->left, LEAST_UNITS_FOR_RULES));
}

lvl_status report_spent_budget(const lvl_level *level, const char *work,
                               lvl_diagnostics *problems) {
    return report_failure(
        LVL_ERROR_BUDGET, problems, level->at, "out-of-budget",
        "the budget ran out while %s; a larger budget may settle it" FLAGS("--budget"), work);
}

lvl_status report_unsolvable(const lvl_level *level, lvl_diagnostics *problems) {
    return report_error(problems, level->at, "unsolvable", "the level has no solution");
}

static lvl_status confirm_solution(const lvl_level *level, const solution *answer, budget work,
                                   lvl_diagnostics *problems) {
    bool wins = false;
    buffer fault = {0};
    lvl_status status = level->family->judge(level->puzzle, answer, &work, &wins, &fault);
    if (status == LVL_OK && !wins)
        status = report_failure(LVL_ERROR_INTERNAL, problems, level->at, "internal-error",
                                "the rules refuse a solution that the solver found (%s); this is "
                                "a bug in lvlkit",
                                buffer_string(&fault));
    buffer_free(&fault);
    return status;
}

lvl_status level_warn(const lvl_level *level, lvl_verdict verdict, budget *work,
                      lvl_diagnostics *problems) {
    if (!level->family->lint)
        return LVL_OK;
    const lint_request request = {.verdict = verdict, .at = level->at, .work = work};
    const lvl_status status = level->family->lint(level->puzzle, &request, problems);
    return status == LVL_ERROR_BUDGET ? LVL_OK : status;
}

lvl_status level_search(const lvl_level *level, const search_request *request, finding *result,
                        lvl_diagnostics *problems) {
    *result = (finding){.verdict = LVL_VERDICT_INVALID};
    if (!level->puzzle)
        return LVL_OK;
    *result = (finding){.verdict = LVL_VERDICT_NO_GOAL, .complete = true};
    if (!level_has_goal(level))
        return LVL_OK;

    *result = (finding){.verdict = LVL_VERDICT_UNKNOWN};
    const budget for_rules = budget_for_rules(request->work);
    search_result found = {0};
    const lvl_status searched = level->family->solve(level->puzzle, request, &found);
    if (searched != LVL_OK && searched != LVL_ERROR_BUDGET)
        return searched;
    for (size_t i = 0; i < found.solution_count; i++) {
        const lvl_status status = confirm_solution(level, &found.solutions[i], for_rules, problems);
        if (status != LVL_OK)
            return status == LVL_ERROR_BUDGET ? LVL_OK : status;
    }
    result->found = found;
    result->complete = searched == LVL_OK && found.count < request->wanted;
    result->verdict = verdict_for_count(found.count, result->complete);
    /* Every tool says why a level may have been misread, and not only lvl-verify. */
    return result->verdict == LVL_VERDICT_UNSOLVABLE
               ? level_warn(level, result->verdict, request->work, problems)
               : LVL_OK;
}

lvl_status level_find_answer(const lvl_level *level, budget *work, arena *memory,
                             const solution **answer, lvl_diagnostics *problems) {
    *answer = NULL;
    if (!level_has_goal(level))
        return LVL_OK;
    if (level->answer) {
        budget for_rules = budget_for_rules(work);
        bool wins = false;
        const lvl_status status =
            level->family->judge(level->puzzle, level->answer, &for_rules, &wins, NULL);
        if (status == LVL_ERROR_BUDGET)
            return report_spent_budget(level, "replaying the stored solution", problems);
        TRY(status);
        if (wins) {
            *answer = level->answer;
            return LVL_OK;
        }
        report_warning(problems, level->answer_at, "bad-solution",
                       "the stored solution does not win, so the solver's is used");
    }
    const search_request request = {
        .wanted = 1, .listed = 1, .work = work, .jobs = 1, .memory = memory};
    finding result;
    TRY(level_search(level, &request, &result, problems));
    if (result.verdict == LVL_VERDICT_UNSOLVABLE)
        return report_unsolvable(level, problems);
    if (result.found.solution_count == 0)
        return report_spent_budget(level, "looking for a solution", problems);
    *answer = &result.found.solutions[0];
    return LVL_OK;
}
