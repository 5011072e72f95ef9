#include "run/write.h"

#include "base/utf8.h"
#include "families/families.h"
#include "family/format.h"
#include "pack/legend.h"
#include "pack/write.h"
#include "run/data.h"
#include "run/file_names.h"
#include "run/run.h"
#include "run/search.h"

/* The pack format */

typedef struct pack_writer {
    const lvl_pack *pack;
    job_step *describe;
    void *context;
    text_sink *out;
    lvl_diagnostics *problems;
    doc_writer document; /* at the start of the list */
    level_table ids;
    bool has_levels;
    lvl_status status;
} pack_writer;

/* Into the job's report, and as if another level came before it. */
static lvl_status spell_level(job *task, void *context) {
    if (task->status != LVL_OK)
        return LVL_OK;
    doc_writer own = ((const pack_writer *)context)->document;
    own.out = &task->report;
    doc_skip_items(&own, 1);
    level_write(task->level, &own);
    return buffer_status(&task->report);
}

static lvl_status append_level(pack_writer *writer, const job *task) {
    TRY(pack_claim_id(writer->pack, &writer->ids, task->index, id_hash(task->level->id),
                      writer->problems));
    const span text = buffer_view(&task->report);
    const bool has_spare_comma = !writer->has_levels && span_starts_with(text, ",");
    buffer_span(writer->out->text, span_slice(text, has_spare_comma, text.size));
    writer->has_levels = true;
    return sink_drain(writer->out, false, writer->problems);
}

/* After a clash of ids there will be no text, but every level still gets its report. */
static lvl_status take_level(job *task, void *context) {
    pack_writer *writer = context;
    if (task->status == LVL_OK && writer->status == LVL_OK)
        writer->status = append_level(writer, task);
    TRY(only_memory_fails(writer->status));
    buffer_clear(&task->report);
    if (writer->describe)
        return writer->describe(task, writer->context);
    const size_t first = lvl_diagnostics_size(writer->problems);
    doc_warn_of_lost_types(task->level->meta, writer->document.syntax, writer->problems);
    level_annotate(task->level, writer->problems, first);
    task->skipped = true;
    return writer->status;
}

/* With `describe`, which runs for each level in order, the levels get results and invalid ones are
 * left out; if none is left, there is no text. */
static lvl_status write_pack_format(const lvl_pack *pack, doc_syntax syntax,
                                    const lvl_run_options *run, job_step *describe, void *context,
                                    text_sink *out, lvl_diagnostics *problems) {
    pack_writer writer = {pack, describe, context, out, problems, .status = LVL_OK};
    doc_writer_start(&writer.document, out->text, syntax);
    pack_warn_of_lost_types(pack, syntax, problems);
    pack_write_top(pack, &writer.document);
    lvl_status status = level_table_init(&writer.ids, pack_lend, pack, pack->size);
    if (status == LVL_OK)
        status = run_borrowed_levels(pack, run, spell_level, take_level, &writer);
    level_table_free(&writer.ids);
    TRY(status);
    TRY(writer.status);
    if (describe && !writer.has_levels) {
        buffer_clear(out->text);
        return LVL_OK;
    }
    doc_skip_items(&writer.document, writer.has_levels);
    doc_end(&writer.document);
    doc_end(&writer.document);
    return sink_drain(out, true, problems);
}

/* Other formats */

static const lvl_legend *legend_for(const lvl_pack *pack, const lvl_level *level) {
    return pack->legend ? pack->legend : level_legend(level);
}

static span original_text(const lvl_level *level, const lvl_legend *legend) {
    const pack_file *file = level->file;
    if (!legend || level_legend(level) != legend || file->format_name != legend->format->name)
        return span_of("");
    span line = span_slice(buffer_view(&file->text.text),
                           file->text.line_starts[level->at.line - 1], SIZE_MAX);
    return span_slice(line, utf8_offset(line, level->at.column - 1), SIZE_MAX);
}

static lvl_status write_level(const lvl_pack *pack, const lvl_level *level, size_t index,
                              const level_format *format, const family *owner, buffer *out,
                              lvl_diagnostics *problems) {
    if (level->family != owner)
        return report_error(problems, level->at, "wrong-format",
                            "the %s format holds %s levels, and this is a %s level", format->name,
                            owner->name, level->family->name);
    const lvl_legend *legend = format->read_legend ? legend_for(pack, level) : NULL;
    TRY(legend_require(format, legend, problems));
    if (format_holds_one_level(format, legend) && pack->size > 1)
        return report_error(problems, NOWHERE, "wrong-format",
                            "the %s format holds one level, and there are %zu; pick one, or write "
                            "a file for each" FLAGS("--select, -o DIR/"),
                            format->name, pack->size);
    level_content content = {.puzzle = level->puzzle,
                             .answer = level->answer,
                             .title = level->title,
                             .at = level->at,
                             .id = level->id,
                             .meta = level->meta,
                             .legend = legend,
                             .original = original_text(level, legend)};
    arena scratch = {0};
    budget work = budget_of(0);
    lvl_status status = LVL_OK;
    if (format->stores_solutions)
        status = level_find_answer(level, &work, &scratch, &content.answer, problems);
    if (status == LVL_OK)
        status = format->write(&content, index, pack->size, out, problems);
    arena_free(&scratch);
    return status;
}

static lvl_status write_in_format(const lvl_pack *pack, const char *format_name, text_sink *out,
                                  lvl_diagnostics *problems) {
    const family *owner;
    const level_format *format = format_named(format_name, &owner);
    for (size_t i = 0; i < pack->size; i++) {
        const size_t first = lvl_diagnostics_size(problems);
        level_loan loan;
        TRY(pack_lend(pack, i, &loan));
        const lvl_status status =
            write_level(pack, loan.level, i, format, owner, out->text, problems);
        level_annotate(loan.level, problems, first);
        loan_end(&loan);
        TRY(status);
        TRY(sink_drain(out, false, problems));
    }
    return LVL_OK;
}

lvl_status format_check_writable(const char *format_name, lvl_diagnostics *problems) {
    TRY(format_check_name(format_name, problems));
    const family *owner;
    const level_format *format = format_named(format_name, &owner);
    if (format && !format->write)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "unknown-format",
                              "the %s format can be read, but not written", format->name);
    return LVL_OK;
}

text_sink sink_for(const lvl_run_options *run, const char *format_name, buffer *text) {
    return (text_sink){text, run->on_text, run->context, !format_is_data(format_name), 0};
}

lvl_status pack_write_to(const lvl_pack *pack, const char *format_name, unsigned jobs,
                         text_sink *out, lvl_diagnostics *problems) {
    TRY(format_check_writable(format_name, problems));
    TRY(pack_check_valid(pack, problems));
    doc_syntax syntax;
    if (format_is_pack(format_name, &syntax))
        return write_pack_format(pack, syntax, &(lvl_run_options){.jobs = jobs}, NULL, NULL, out,
                                 problems);
    TRY(format_is_data(format_name) ? pack_write_data(pack, out, problems)
                                    : write_in_format(pack, format_name, out, problems));
    return sink_drain(out, true, problems);
}

lvl_status pack_write(const lvl_pack *pack, const char *format_name, buffer *out,
                      lvl_diagnostics *problems) {
    return pack_write_to(pack, format_name, 1, &(text_sink){.text = out}, problems);
}

lvl_status lvl_pack_write(lvl_text *out, const lvl_pack *pack, const char *format_name,
                          lvl_diagnostics *problems) {
    buffer text = {0};
    const lvl_status status = pack_write(pack, format_name ? format_name : "yaml", &text, problems);
    return buffer_finish(&text, status, out);
}

/* Converting: level by level, so that one that cannot be written spoils no other */

typedef struct conversion {
    const char *format_name;
    doc_syntax syntax; /* if that is a pack's */

    const lvl_legend *legend; /* the pack's own */

    /* A pack holds any valid level, but another format must know how many it gets. */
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
    const lvl_pack alone = {.levels = &task->loan.level,
                            .size = 1,
                            .title = shared->title,
                            .meta = shared->meta,
                            .legend = shared->legend};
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
    writable->legend = pack->legend;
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

static lvl_status report_written_level(job *task, void *context) {
    const conversion *shared = context;
    if (task->options->report == LVL_REPORT_JSON)
        return try_level(task, context);
    if (task->status == LVL_OK)
        doc_warn_of_lost_types(task->level->meta, shared->syntax, &task->problems);
    return LVL_OK;
}

static lvl_status convert_to_pack(conversion *shared, const lvl_pack *pack,
                                  const lvl_run_options *run, text_sink *out,
                                  lvl_diagnostics *problems) {
    lvl_pack whole = *pack;
    whole.shard = pack->file_count == 1 ? pack->files[0]->shard : NULL;
    const lvl_status status =
        write_pack_format(&whole, shared->syntax, run, report_written_level, shared, out, problems);
    warn_of_dropped_meta(pack, problems);
    return status;
}

static const lvl_legend *first_legend(const lvl_pack *pack) {
    return pack->legend || pack->file_count == 0 ? pack->legend : pack->files[0]->legend;
}

static lvl_status check_format(const lvl_pack *pack, const char *format_name,
                               lvl_diagnostics *problems) {
    const family *owner;
    TRY(format_check_writable(format_name, problems));
    return legend_require(format_named(format_name, &owner), first_legend(pack), problems);
}

lvl_status lvl_convert_pack(lvl_text *out, const lvl_pack *pack, const char *format_name,
                            const lvl_run_options *run, lvl_diagnostics *problems) {
    *out = (lvl_text){0};
    conversion shared = {.format_name = format_name ? format_name : "yaml", .legend = pack->legend};
    TRY(check_format(pack, shared.format_name, problems));
    lvl_run_options how = run ? *run : (lvl_run_options){0};
    buffer text = {0};
    text_sink sink = sink_for(&how, shared.format_name, &text);
    const lvl_status status = format_is_pack(shared.format_name, &shared.syntax)
                                  ? convert_to_pack(&shared, pack, run, &sink, problems)
                                  : convert_to_other_format(&shared, pack, run, &sink, problems);
    pack_view_free(&shared.writable);
    return buffer_finish(&text, status, out);
}

static lvl_status write_file(job *task, void *context) {
    const conversion *shared = context;
    const char *path = shared->names.paths[task->index];
    if (task->status == LVL_OK)
        TRY(job_fail(task, file_names_check(path, task->level->at, &task->problems)));
    const lvl_text content = {task->report.data, task->report.size};
    if (task->status == LVL_OK && !shared->write(path, &content, task->options->context))
        return LVL_ERROR_CANCELLED;
    job_report_text_as(task, "output", span_of(path));
    return LVL_OK;
}

static const char *ending_for(const lvl_pack *pack, const char *format_name) {
    const family *owner;
    const level_format *format = format_named(format_name, &owner);
    if (format && format->read_legend)
        return first_legend(pack)->endings[0];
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
                         .legend = pack->legend,
                         .write = write};
    TRY(check_format(pack, shared.format_name, problems));
    lvl_status status =
        file_names_init(&shared.names, pack, folder, ending_for(pack, shared.format_name));
    if (status == LVL_OK)
        status = run_borrowed_levels(pack, run, write_alone, write_file, &shared);
    file_names_free(&shared.names);
    return status;
}
