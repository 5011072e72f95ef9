#include "run/verify_report.h"

#include "run/report.h"

#include <string.h>

enum {
    VERDICT_COLUMN_WIDTH = 12,
};

void verify_report_json(job *task, const bool *cross_checked) {
    doc_writer writer;
    report_begin_json(&writer, &task->report, task->level);
    doc_put_word(&writer, "verdict", lvl_verdict_name(task->verdict));
    doc_put_bool(&writer, "pass", task->status == LVL_OK);
    if (cross_checked)
        doc_put_bool(&writer, "cross_checked", *cross_checked);
    report_end_json(&writer, &task->problems);
}

static const char *outcome_word(const job *task) {
    if (task->status == LVL_OK)
        return task->options->colour ? "\033[32mpass\033[0m  " : "pass  ";
    return task->options->colour ? "\033[1;31mFAIL\033[0m  " : "FAIL  ";
}

lvl_status verify_report_text(job *task, const search_result *found) {
    buffer *out = &task->report;
    const char *verdict = lvl_verdict_name(task->verdict);
    buffer_text(out, outcome_word(task));
    buffer_text(out, verdict);
    buffer_repeat(out, ' ', VERDICT_COLUMN_WIDTH - strlen(verdict));
    buffer_printable(out, span_of(task->level->id));
    const char *format = report_foreign_format(task->level);
    if (format) {
        buffer_text(out, "  (read as ");
        buffer_text(out, format);
        buffer_char(out, ')');
    }
    buffer_char(out, '\n');
    if (task->status == LVL_OK || found->solution_count < 2)
        return LVL_OK;
    budget work = budget_of(0);
    const view_request view = {.kind = VIEW_DIFFERENCE,
                               .answer = &found->solutions[0],
                               .rival = &found->solutions[1],
                               .crop_to_difference = true,
                               .work = &work};
    return job_draw(task, &view, out);
}
