/* Changing format, level by level, so that one that cannot be written spoils no other. */
#include "families/families.h"
#include "family/format.h"
#include "pack/write.h"
#include "run/file_names.h"
#include "run/report.h"
#include "run/run.h"
#include "run/write.h"

typedef struct conversion {
    const char *format_name;

    /* A pack holds any valid level, so it is written as the levels pass. */
    pack_writer writer;
    lvl_status written;

    /* Another format must know how many levels it gets. */
    pack_view writable;

    /* For a file a level. */
    const char *title;
    const doc_node *meta;
    file_names names;
    lvl_write_fn *write;
} conversion;

/* Leaves the level's text in the job's report. */
static lvl_status write_alone(job *task, void *context) {
    const conversion *shared = context;
    const lvl_pack alone = {
        .levels = &task->loan.level, .size = 1, .title = shared->title, .meta = shared->meta};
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
        pack_view_add(&shared->writable, task->index);
    return LVL_OK;
}

static void warn_of_dropped_meta(const lvl_pack *pack, lvl_diagnostics *problems) {
    for (size_t i = 0; i < pack->file_count; i++) {
        const pack_file *file = pack->files[i];
        if (!file->meta || doc_equals(file->meta, pack->meta))
            continue;
        const size_t first = lvl_diagnostics_size(problems);
        report_warning(
            problems, file->meta->at, "meta-dropped",
            "a pack has one meta, and an earlier input's is kept; merging keeps both" FLAGS(
                "lvl-pack merge"));
        source_annotate(&file->text, problems, first);
    }
}

static lvl_status convert_to_other_format(conversion *shared, const lvl_pack *pack,
                                          const lvl_run_options *run, text_sink *out,
                                          lvl_diagnostics *problems) {
    TRY(pack_view_init(&shared->writable, pack));
    TRY(run_borrowed_levels(pack, run, try_level, keep_if_writable, shared));
    lvl_pack *writable = &shared->writable.pack;
    if (writable->size == 0)
        return LVL_OK;
    writable->title = pack->title;
    writable->meta = pack->meta;
    writable->is_known_valid = true;
    /* The levels' warnings have been handed over already, so only a failure is reported again. */
    lvl_diagnostics again = {0};
    const lvl_status status = pack_write_to(writable, shared->format_name, 1, out, &again);
    if (status != LVL_OK)
        diagnostics_append(problems, &again);
    lvl_diagnostics_clear(&again);
    if (format_is_data(shared->format_name)) {
        pack_warn_of_lost_types(pack, DOC_JSON, problems);
        warn_of_dropped_meta(pack, problems);
    }
    return status;
}

/* Leaves the level's text in the job's notes, as a span. */
static lvl_status spell_level(job *task, void *context) {
    const conversion *shared = context;
    if (task->status == LVL_OK) {
        pack_writer_spell(&shared->writer, task->level, &task->report);
        TRY(buffer_status(&task->report));
        const span text = {arena_copy(&task->memory, task->report.data, task->report.size, 1),
                           task->report.size};
        task->notes = arena_copy(&task->memory, &text, 1, sizeof text);
        if (!text.data || !task->notes)
            return LVL_ERROR_MEMORY;
        buffer_clear(&task->report);
    }
    if (task->options->report == LVL_REPORT_JSON)
        return try_level(task, context);
    if (task->status == LVL_OK)
        doc_warn_of_lost_types(task->level->meta, shared->writer.document.syntax, &task->problems);
    return LVL_OK;
}

/* After a clash of ids there will be no text, but every level still gets its result. */
static lvl_status add_level(job *task, void *context) {
    conversion *shared = context;
    if (task->status != LVL_OK || shared->written != LVL_OK)
        return LVL_OK;
    shared->written = pack_writer_claim_id(&shared->writer, task->index, id_hash(task->level->id));
    if (shared->written == LVL_OK)
        shared->written = pack_writer_add(&shared->writer, *(const span *)task->notes);
    return only_memory_fails(shared->written);
}

static lvl_status convert_to_pack(conversion *shared, const lvl_pack *pack, doc_syntax syntax,
                                  const lvl_run_options *run, text_sink *out,
                                  lvl_diagnostics *problems) {
    lvl_pack whole = *pack;
    whole.shard = pack->file_count == 1 ? pack->files[0]->shard : NULL;
    lvl_status status = pack_writer_start(&shared->writer, &whole, syntax, out, problems);
    if (status == LVL_OK)
        status = run_borrowed_levels(pack, run, spell_level, add_level, shared);
    if (status == LVL_OK && !shared->writer.has_levels) {
        pack_writer_finish(&shared->writer, LVL_ERROR_INVALID);
        buffer_clear(out->text);
        return LVL_OK;
    }
    warn_of_dropped_meta(pack, problems);
    return pack_writer_finish(&shared->writer, status == LVL_OK ? shared->written : status);
}

lvl_status lvl_convert_pack(lvl_text *out, const lvl_pack *pack, const char *format_name,
                            const lvl_run_options *run, lvl_diagnostics *problems) {
    *out = (lvl_text){0};
    conversion shared = {.format_name = format_name ? format_name : "yaml"};
    TRY(format_check_writable(shared.format_name, problems));
    lvl_run_options how = run ? *run : (lvl_run_options){0};
    buffer text = {0};
    text_sink sink = sink_for(&how, shared.format_name, &text);
    doc_syntax syntax;
    const lvl_status status = format_is_pack(shared.format_name, &syntax)
                                  ? convert_to_pack(&shared, pack, syntax, run, &sink, problems)
                                  : convert_to_other_format(&shared, pack, run, &sink, problems);
    pack_view_free(&shared.writable);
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
    conversion shared = {.format_name = format_name ? format_name : "yaml",
                         .title = pack->title,
                         .meta = pack->meta,
                         .write = write};
    TRY(format_check_writable(shared.format_name, problems));
    lvl_status status =
        file_names_init(&shared.names, pack, folder, ending_for(shared.format_name));
    if (status == LVL_OK)
        status = run_borrowed_levels(pack, run, write_alone, write_file, &shared);
    file_names_free(&shared.names);
    return status;
}
