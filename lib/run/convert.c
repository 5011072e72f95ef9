/* Changing format, level by level, so that one that cannot be written spoils no other. */
#include "families/families.h"
#include "pack/write.h"
#include "run/file_names.h"
#include "run/report.h"
#include "run/run.h"
#include "run/write.h"

#include <stdlib.h>

typedef struct conversion {
    const lvl_pack *pack;
    const char *format_name;
    lvl_pack writable; /* borrows the levels that can be written */

    /* For a file a level. */
    file_names names;
    lvl_write_fn *write;
} conversion;

/* Leaves the level's text in the job's report. */
static lvl_status write_alone(job *task, void *context) {
    const conversion *shared = context;
    const lvl_pack alone = {.levels = &shared->pack->levels[task->index],
                            .size = 1,
                            .title = shared->writable.title,
                            .meta = shared->writable.meta};
    if (task->status != LVL_OK)
        return LVL_OK;
    TRY(job_fail(task, pack_write(&alone, shared->format_name, &task->report, &task->problems)));
    buffer_string(&task->report);
    return buffer_status(&task->report);
}

static lvl_status try_level(job *task, void *context) {
    TRY(write_alone(task, context));
    job_report_text_as(task, "text", buffer_view(&task->report));
    return LVL_OK;
}

static lvl_status keep_if_writable(job *task, void *context) {
    conversion *shared = context;
    if (task->status == LVL_OK)
        shared->writable.levels[shared->writable.size++] = shared->pack->levels[task->index];
    return LVL_OK;
}

static void warn_of_dropped_meta(const lvl_pack *pack, lvl_diagnostics *problems) {
    for (size_t i = 0; i < pack->file_count; i++) {
        const pack_file *file = pack->files[i];
        if (!file->meta || doc_equals(file->meta, pack->meta))
            continue;
        const size_t first = lvl_diagnostics_size(problems);
        report_warning(problems, file->meta->at, "meta-dropped",
                       "a pack has one meta, and an earlier input's is kept; lvl-pack merge "
                       "keeps both");
        source_annotate(&file->text, problems, first);
    }
}

/* The levels' warnings have been handed over already, so only a failure is reported again. */
static lvl_status write_together(const conversion *shared, buffer *out, lvl_diagnostics *problems) {
    lvl_diagnostics again = {0};
    const lvl_status status = pack_write(&shared->writable, shared->format_name, out, &again);
    if (status != LVL_OK)
        diagnostics_append(problems, &again);
    lvl_diagnostics_clear(&again);
    doc_syntax syntax;
    const bool is_pack = format_is_pack(shared->format_name, &syntax);
    if (is_pack || format_is_data(shared->format_name)) {
        pack_warn_of_lost_types(shared->pack, is_pack ? syntax : DOC_JSON, problems);
        warn_of_dropped_meta(shared->pack, problems);
    }
    return status;
}

lvl_status lvl_convert_pack(lvl_text *out, const lvl_pack *pack, const char *format_name,
                            const lvl_run_options *run, lvl_diagnostics *problems) {
    *out = (lvl_text){0};
    conversion shared = {.pack = pack, .format_name = format_name ? format_name : "yaml"};
    TRY(format_check_writable(shared.format_name, problems));
    if (pack->file_count == 1)
        shared.writable.shard = pack->files[0]->shard;
    shared.writable.levels = calloc(pack->size + 1, sizeof *shared.writable.levels);
    if (!shared.writable.levels)
        return LVL_ERROR_MEMORY;

    buffer text = {0};
    lvl_status status = run_levels(pack, run, try_level, keep_if_writable, &shared);
    shared.writable.title = pack->title;
    shared.writable.meta = pack->meta;
    shared.writable.modeline = pack->modeline;
    shared.writable.schema = pack->schema;
    if (status == LVL_OK && shared.writable.size > 0)
        status = write_together(&shared, &text, problems);
    free(shared.writable.levels);
    return buffer_finish(&text, status, out);
}

static lvl_status write_file(job *task, void *context) {
    const conversion *shared = context;
    const char *path = shared->names.paths[task->index];
    if (task->status == LVL_OK)
        TRY(job_fail(task,
                     file_names_check(&shared->names, path, task->level->at, &task->problems)));
    const lvl_text content = {task->report.data, task->report.size};
    if (task->status == LVL_OK && !shared->write(path, &content, task->options->context))
        return LVL_ERROR_CANCELLED;
    job_report_text_as(task, "output", span_of(path));
    return LVL_OK;
}

static const char *ending_for(const char *format_name) {
    const family *owner;
    const level_format *format = format_named(format_name, &owner);
    if (format && format->read_text)
        return ".txt";
    return span_is_word(span_of(format_name), "yaml") ? ".yaml" : ".json";
}

lvl_status lvl_convert_files(const lvl_pack *pack, const char *folder, lvl_write_fn *write,
                             const char *format_name, const lvl_run_options *run,
                             lvl_diagnostics *problems) {
    conversion shared = {.pack = pack,
                         .format_name = format_name ? format_name : "yaml",
                         .writable = {.title = pack->title, .meta = pack->meta},
                         .write = write};
    TRY(format_check_writable(shared.format_name, problems));
    lvl_status status =
        file_names_init(&shared.names, pack, folder, ending_for(shared.format_name));
    if (status == LVL_OK)
        status = run_levels(pack, run, write_alone, write_file, &shared);
    file_names_free(&shared.names);
    return status;
}
