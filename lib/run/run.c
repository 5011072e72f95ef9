#include "run/run.h"

#include "base/numbers.h"
#include "families/families.h"
#include "os/parallel.h"
#include "scene/ascii.h"
#include "scene/picture.h"

#include <stdlib.h>

/* How far the other threads may run ahead of a slow level. */
enum {
    WAITING_JOBS_PER_THREAD = 256,
    WAITING_SHELVED_BYTES = 256 * 1024,
};

typedef struct run {
    const lvl_pack *pack;
    lvl_run_options options;
    canceller cancel;
    job_step *work;
    job_step *finish;
    void *context;
    unsigned threads_per_level;
    job *jobs;
    size_t window;
} run;

static lvl_status do_work(void *context, size_t index) {
    run *shared = context;
    job *task = &shared->jobs[index % shared->window];
    level_loan loan;
    TRY(pack_lend(shared->pack, index, &loan));
    const lvl_level *level = loan.level;
    buffer_clear(&task->report);
    *task = (job){
        .level = level,
        .loan = loan,
        .index = index,
        .options = &shared->options,
        .cancel = &shared->cancel,
        .threads = shared->threads_per_level,
        .status = level->puzzle ? LVL_OK : LVL_ERROR_INVALID,
        .verdict = level->puzzle ? LVL_VERDICT_UNKNOWN : LVL_VERDICT_INVALID,
        .report = task->report,
    };
    lvl_level_diagnostics(level, &task->problems);
    return shared->work(task, shared->context);
}

static lvl_status hand_over(const lvl_run_options *options, job *task) {
    level_annotate(task->level, &task->problems, 0);
    TRY(diagnostics_status(&task->problems));
    TRY(buffer_status(&task->report));
    const lvl_result result = {
        .level = task->level,
        .status = task->status,
        .verdict = task->verdict,
        .diagnostics = &task->problems,
        .report = buffer_string(&task->report),
        .report_size = task->report.size,
    };
    const bool go_on = !options->on_result || options->on_result(&result, options->context);
    return go_on ? LVL_OK : LVL_ERROR_CANCELLED;
}

static void release(job *task) {
    lvl_diagnostics_clear(&task->problems);
    arena_free(&task->memory);
    loan_end(&task->loan);
    loan_end(&task->companion);
}

static lvl_status deliver(void *context, size_t index) {
    run *shared = context;
    const lvl_run_options *options = &shared->options;
    job *task = &shared->jobs[index % shared->window];
    if (atomic_load(&shared->cancel.has_cancelled))
        return LVL_ERROR_CANCELLED;
    if (shared->finish)
        TRY(shared->finish(task, shared->context));
    if (!task->skipped)
        TRY(hand_over(options, task));
    release(task);
    const bool go_on = !options->on_progress ||
                       options->on_progress(index + 1, shared->pack->size, options->context);
    return go_on ? LVL_OK : LVL_ERROR_CANCELLED;
}

lvl_status run_borrowed_levels(const lvl_pack *pack, const lvl_run_options *options, job_step *work,
                               job_step *finish, void *context) {
    if (pack->size == 0)
        return LVL_OK;
    run shared = {.pack = pack, .work = work, .finish = finish, .context = context};
    if (options)
        shared.options = *options;
    shared.cancel.ask = shared.options.should_cancel;
    shared.cancel.context = shared.options.context;
    const unsigned threads = parallel_jobs(shared.options.jobs);
    shared.threads_per_level = (unsigned)MAX(threads / pack->size, 1);
    const size_t waiting =
        pack_levels_in(pack, WAITING_SHELVED_BYTES, (size_t)threads * WAITING_JOBS_PER_THREAD);
    shared.window = threads == 1 ? 1 : MIN(pack->size, MAX(waiting, 2 * (size_t)threads));
    shared.jobs = calloc(shared.window, sizeof *shared.jobs);
    if (!shared.jobs)
        return LVL_ERROR_MEMORY;

    const lvl_status status =
        parallel_ordered(pack->size, threads, shared.window, do_work, deliver, &shared);
    for (size_t i = 0; i < shared.window; i++) {
        release(&shared.jobs[i]);
        buffer_free(&shared.jobs[i].report);
    }
    free(shared.jobs);
    return status;
}

lvl_status run_levels(const lvl_pack *pack, const lvl_run_options *options, job_step *work,
                      job_step *finish, void *context) {
    TRY(pack_unshelve(pack));
    return run_borrowed_levels(pack, options, work, finish, context);
}

lvl_status job_fail(job *task, lvl_status status) {
    if (status == LVL_ERROR_MEMORY || status == LVL_ERROR_CANCELLED)
        return status;
    if (status != LVL_OK && (task->status == LVL_OK || task->status == LVL_ERROR_BUDGET))
        task->status = status;
    return LVL_OK;
}

void job_begin_text(const job *task, doc_writer *writer, buffer *out) {
    doc_writer_start(writer, out, DOC_YAML);
    doc_begin_map(writer, DOC_STACKED);
    doc_put_word(writer, "id", task->level->id);
}

lvl_status job_append_picture(const job *task, const picture *drawing, buffer *out) {
    TRY(picture_status(drawing));
    ascii_write(drawing,
                (ascii_style){.unicode = task->options->unicode, .colour = task->options->colour},
                out);
    return LVL_OK;
}

lvl_status job_draw(const job *task, const view_request *view, buffer *out) {
    picture *drawing = picture_new(MEDIUM_GLYPHS);
    if (!drawing)
        return LVL_ERROR_MEMORY;
    lvl_status status = level_draw(task->level, view, drawing, NULL);
    if (status == LVL_OK)
        status = job_append_picture(task, drawing, out);
    picture_free(drawing);
    /* A report is whole without its picture. */
    return only_memory_fails(status);
}

void job_report_bare_json(job *task) {
    doc_writer writer;
    buffer_clear(&task->report);
    report_begin_json(&writer, &task->report, task->level);
    if (!task->level->puzzle || task->status == LVL_ERROR_BUDGET)
        doc_put_word(&writer, "verdict", lvl_verdict_name(task->verdict));
    report_end_json(&writer, &task->problems);
}

void job_report_text_as(job *task, const char *key, span value) {
    buffer old = task->report;
    task->report = (buffer){0};
    if (task->options->report == LVL_REPORT_JSON && task->status != LVL_OK) {
        job_report_bare_json(task);
    } else if (task->options->report == LVL_REPORT_JSON) {
        doc_writer writer;
        report_begin_json(&writer, &task->report, task->level);
        doc_put_text(&writer, key, value);
        report_end_json(&writer, &task->problems);
    }
    buffer_free(&old);
}

static void put_count_or_null(doc_writer *writer, const char *key, uint32_t count) {
    doc_write_key(writer, key);
    if (count > 0)
        doc_write_unsigned(writer, count);
    else
        doc_write_null(writer);
}

void report_begin_json(doc_writer *writer, buffer *out, const lvl_level *level) {
    doc_writer_start(writer, out, DOC_JSON_LINE);
    doc_begin_map(writer, DOC_INLINE);
    doc_put_text_or_null(writer, "file", lvl_level_file(level));
    put_count_or_null(writer, "line", level->at.line);
    doc_put_text_or_null(writer, "id", level->id);
    doc_put_text_or_null(writer, "family", lvl_level_family(level));
    doc_put_text_or_null(writer, "format", lvl_level_format(level));
}

const char *report_foreign_format(const lvl_level *level) {
    const char *name = lvl_level_format(level);
    doc_syntax syntax;
    return name && !format_is_pack(name, &syntax) ? name : NULL;
}

static void put_message(doc_writer *writer, const lvl_diagnostic *item) {
    buffer message = {0};
    diagnostic_append_message(&message, item);
    doc_put_text(writer, "message", buffer_view(&message));
    writer->out->failed |= message.failed;
    buffer_free(&message);
}

void report_end_json(doc_writer *writer, const lvl_diagnostics *problems) {
    doc_write_key(writer, "diagnostics");
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++) {
        const lvl_diagnostic *item = &problems->items[i];
        doc_begin_map(writer, DOC_INLINE);
        doc_put_word(writer, "severity", severity_name(item->severity));
        doc_put_word(writer, "code", item->code);
        put_count_or_null(writer, "line", item->line);
        put_count_or_null(writer, "column", item->column);
        put_message(writer, item);
        doc_end(writer);
    }
    doc_end(writer);
    doc_end(writer);
}
