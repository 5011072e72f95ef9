/* Changing format, level by level, so that one that cannot be written spoils no other. */
#include "families/families.h"
#include "run/report.h"
#include "run/run.h"
#include "run/write.h"

#include <stdlib.h>

typedef struct conversion {
    const lvl_pack *pack;
    const char *format_name;
    lvl_pack writable; /* borrows the levels that can be written */
} conversion;

static lvl_status try_level(job *task, void *context) {
    const conversion *shared = context;
    const lvl_pack alone = {.levels = &shared->pack->levels[task->index], .size = 1};
    buffer text = {0};
    lvl_status status = LVL_OK;
    if (task->status == LVL_OK)
        status = job_fail(task, pack_write(&alone, shared->format_name, &text, &task->problems));
    if (task->options->report == LVL_REPORT_JSON && task->status == LVL_OK) {
        doc_writer writer;
        report_begin_json(&writer, &task->report, task->level);
        doc_put_text(&writer, "text", buffer_view(&text));
        report_end_json(&writer, &task->problems);
    } else if (task->options->report == LVL_REPORT_JSON) {
        job_report_bare_json(task);
    }
    buffer_free(&text);
    return status;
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
    if (format_is_pack(shared->format_name, &syntax))
        warn_of_dropped_meta(shared->pack, problems);
    return status;
}

lvl_status lvl_convert_pack(lvl_text *out, const lvl_pack *pack, const char *format_name,
                            const lvl_run_options *run, lvl_diagnostics *problems) {
    *out = (lvl_text){0};
    conversion shared = {.pack = pack, .format_name = format_name ? format_name : "yaml"};
    TRY(format_check_writable(shared.format_name, problems));
    shared.writable = (lvl_pack){.title = pack->title, .meta = pack->meta};
    if (pack->file_count == 1)
        shared.writable.shard = pack->files[0]->shard;
    shared.writable.levels = calloc(pack->size + 1, sizeof *shared.writable.levels);
    if (!shared.writable.levels)
        return LVL_ERROR_MEMORY;

    buffer text = {0};
    lvl_status status = run_levels(pack, run, try_level, keep_if_writable, &shared);
    if (status == LVL_OK && shared.writable.size > 0)
        status = write_together(&shared, &text, problems);
    free(shared.writable.levels);
    return buffer_finish(&text, status, out);
}
