/* Showing, counting, grading and explaining solutions. */
#include "base/numbers.h"
#include "run/grade.h"
#include "run/run.h"
#include "run/search.h"

#include <string.h>

enum {
    DEFAULT_LIMIT = 2,
};

typedef struct answers {
    finding result; /* cut down to the limit */
    grading graded;
    uint64_t par;
    step_list steps;
} answers;

static lvl_status search(job *task, const lvl_solve_options *options, finding *result) {
    budget work = job_budget(task, options->budget);
    /* One more than the limit tells whether the count is complete, and is always at least two. */
    const search_request request = {
        .wanted = saturating_add(options->limit, 1),
        .listed = options->count_only ? 1 : (size_t)MIN(options->limit, SIZE_MAX),
        .work = &work,
        .jobs = task->threads,
        .memory = &task->memory,
    };
    lvl_status status = level_search(task->level, &request, result, &task->problems);
    task->verdict = result->verdict;
    if (status == LVL_OK && task->verdict == LVL_VERDICT_UNKNOWN)
        status = report_spent_budget(task->level, "searching", &task->problems);
    else if (status == LVL_OK && task->level->puzzle && !result->complete &&
             result->found.count < options->limit)
        report_warning(&task->problems, task->level->at, "out-of-budget",
                       "the budget ran out while counting, so there may be more solutions");
    result->found.count = MIN(result->found.count, options->limit);
    return job_fail(task, status);
}

/* An extra that its budget cannot pay for is left out, and the level is still done. */
static lvl_status excuse_spent_budget(job *task, lvl_status status, const char *extra) {
    if (status != LVL_ERROR_BUDGET)
        return status;
    report_warning(&task->problems, task->level->at, "out-of-budget",
                   "the budget ran out before %s was complete", extra);
    return LVL_OK;
}

static lvl_status find_extras(job *task, const lvl_solve_options *options, answers *found) {
    const lvl_level *level = task->level;
    if (level->puzzle && !level->family->grade && (options->grade || options->explain))
        return job_fail(task, report_missing_part(level->family, "grades or explanations",
                                                  level->at, &task->problems));
    const bool is_solved = found->result.found.solution_count > 0;
    const solution *first = found->result.found.solutions;
    if (options->grade && is_solved) {
        budget work = job_budget(task, options->budget);
        const lvl_status status = level_assess(level, *first, &work, &found->graded);
        if (status != LVL_OK)
            found->graded = (grading){0};
        TRY(excuse_spent_budget(task, status, "the grade"));
        work = job_budget(task, options->budget);
        const solution *only = task->verdict == LVL_VERDICT_UNIQUE ? first : NULL;
        TRY(excuse_spent_budget(task, level_find_par(level, only, &work, &found->par), "the par"));
    }
    if (options->explain && level->puzzle && task->verdict != LVL_VERDICT_NO_GOAL) {
        budget work = job_budget(task, options->budget);
        const lvl_status status =
            level->family->grade->explain(level->puzzle, &work, &found->steps);
        TRY(excuse_spent_budget(task, status, "the explanation"));
    }
    return steps_status(&found->steps);
}

static void put_lines(doc_writer *writer, const char *key, span text) {
    doc_write_key(writer, key);
    doc_begin_list(writer, DOC_STACKED);
    while (text.size > 0) {
        const char *end = memchr(text.data, '\n', text.size);
        const size_t size = end ? (size_t)(end - text.data) : text.size;
        doc_write_text(writer, span_slice(text, 0, size));
        text = span_slice(text, size + 1, text.size);
    }
    doc_end(writer);
}

static void put_steps(doc_writer *writer, const step_list *steps) {
    doc_write_key(writer, "steps");
    doc_begin_list(writer, DOC_STACKED);
    for (size_t i = 0; i < steps->count; i++) {
        doc_begin_map(writer, DOC_INLINE);
        step_write(steps, i, writer);
        doc_end(writer);
    }
    doc_end(writer);
}

static lvl_status put_solutions(job *task, const lvl_solve_options *options,
                                const search_result *found, doc_writer *writer) {
    const lvl_level *level = task->level;
    doc_write_key(writer, "solutions");
    doc_begin_list(writer, DOC_STACKED);
    for (size_t i = 0; i < found->solution_count; i++)
        level->family->write_solution(level->puzzle, found->solutions[i], writer);
    doc_end(writer);
    if (found->solution_count == 0 || !level->family->put_input_counts)
        return LVL_OK;
    const budget given = job_budget(task, options->budget);
    budget work = budget_for_rules(&given);
    return excuse_spent_budget(
        task, level->family->put_input_counts(level->puzzle, found->solutions[0], &work, writer),
        "the count of inputs");
}

static lvl_status put_grade_facts(job *task, const lvl_solve_options *options,
                                  const search_result *found, doc_writer *writer) {
    const lvl_level *level = task->level;
    if (!(options->grade || options->explain) || found->solution_count == 0 ||
        !level->family->grade || !level->family->grade->describe)
        return LVL_OK;
    budget work = job_budget(task, options->budget);
    return excuse_spent_budget(
        task, level->family->grade->describe(level->puzzle, found->solutions[0], &work, writer),
        "the description of the grade");
}

static lvl_status put_facts(job *task, const lvl_solve_options *options, const answers *found,
                            doc_writer *writer) {
    doc_put_word(writer, "verdict", lvl_verdict_name(task->verdict));
    doc_put_unsigned(writer, "count", found->result.found.count);
    doc_put_bool(writer, "complete", found->result.complete);
    if (!options->count_only)
        TRY(put_solutions(task, options, &found->result.found, writer));
    if (found->graded.grade > 0)
        doc_put_unsigned(writer, "difficulty", found->graded.grade);
    if (found->graded.effort > 0)
        doc_put_unsigned(writer, "effort", found->graded.effort);
    if (found->par != NO_PAR)
        doc_put_unsigned(writer, "par", found->par);
    if (!found->graded.technique)
        return put_grade_facts(task, options, &found->result.found, writer);
    doc_put_word(writer, "technique", found->graded.technique);
    return LVL_OK;
}

static lvl_status report_json(job *task, const lvl_solve_options *options, const answers *found) {
    doc_writer writer;
    report_begin_json(&writer, &task->report, task->level);
    TRY(put_facts(task, options, found, &writer));
    if (options->explain) {
        put_lines(&writer, "explanation", buffer_view(&found->steps.text));
        put_steps(&writer, &found->steps);
    }
    report_end_json(&writer, &task->problems);
    return LVL_OK;
}

static lvl_status report_text(job *task, const lvl_solve_options *options, const answers *found) {
    doc_writer writer;
    job_begin_text(task, &writer, &task->report);
    if (report_foreign_format(task->level))
        doc_put_word(&writer, "format", report_foreign_format(task->level));
    TRY(put_facts(task, options, found, &writer));
    doc_end(&writer);
    const search_result *listed = &found->result.found;
    for (size_t i = 0; i < listed->solution_count && !options->count_only; i++) {
        budget work = job_budget(task, 0);
        const view_request view = {
            .kind = VIEW_SOLUTION, .answer = &listed->solutions[i], .work = &work};
        buffer_char(&task->report, '\n');
        TRY(job_draw(task, &view, &task->report));
    }
    if (found->steps.text.size > 0) {
        buffer_char(&task->report, '\n');
        buffer_span(&task->report, buffer_view(&found->steps.text));
    }
    buffer_char(&task->report, '\n');
    return LVL_OK;
}

static lvl_status solve_level(job *task, const lvl_solve_options *options, answers *found) {
    TRY(search(task, options, &found->result));
    TRY(find_extras(task, options, found));
    if (task->options->report == LVL_REPORT_JSON)
        return report_json(task, options, found);
    return task->options->report == LVL_REPORT_TEXT ? report_text(task, options, found) : LVL_OK;
}

static lvl_status work(job *task, void *context) {
    answers found = {.par = NO_PAR};
    const lvl_status status = solve_level(task, context, &found);
    steps_free(&found.steps);
    return status;
}

lvl_status lvl_solve_pack(const lvl_pack *pack, const lvl_solve_options *options,
                          const lvl_run_options *run) {
    lvl_solve_options settings = options ? *options : (lvl_solve_options){0};
    if (settings.limit == 0)
        settings.limit = DEFAULT_LIMIT;
    return run_borrowed_levels(pack, run, work, NULL, &settings);
}
