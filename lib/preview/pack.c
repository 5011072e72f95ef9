/* Drawing every level of a pack: into one text, onto a sheet, or into a file each. */
#include "preview/names.h"
#include "preview/preview.h"
#include "run/report.h"
#include "run/run.h"
#include "scene/picture.h"

#include <stdlib.h>

typedef struct rendering {
    lvl_render_options options;
    bool named;
    size_t drawn;
    buffer text;

    picture **sheet; /* by level; NULL unless there is a sheet */

    file_names names;
    lvl_write_fn *write; /* NULL unless there is a file a level */
} rendering;

/* A sheet with a silent gap would pass for the whole pack. */
static lvl_status keep_place_on_sheet(const job *task, rendering *shared) {
    picture *note = preview_begin(task->level, &shared->options, true);
    const char *error = diagnostics_first_error(&task->problems);
    if (note)
        picture_caption(note, "Not drawn: %s.", error ? error : lvl_status_message(task->status));
    shared->sheet[task->index] = note;
    return picture_status(note);
}

/* Leaves the level's own picture in the job's report. */
static lvl_status draw_level(job *task, void *context) {
    rendering *shared = context;
    if (task->status != LVL_OK)
        return LVL_OK;
    picture *drawing = preview_begin(task->level, &shared->options, shared->named);
    if (!drawing)
        return LVL_ERROR_MEMORY;
    const lvl_status status = preview_draw(task->level, &shared->options, drawing, &task->problems);
    if (status == LVL_OK && (!shared->sheet || task->options->report == LVL_REPORT_JSON))
        preview_write(task->level, drawing, &shared->options, &task->report);
    if (status == LVL_OK && shared->sheet)
        shared->sheet[task->index] = drawing;
    else
        picture_free(drawing);
    TRY(buffer_status(&task->report));
    return job_fail(task, status);
}

/* Replaces the job's report by its line of JSON, if one is wanted. */
static void report_level(job *task, const char *key, span value) {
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

static lvl_status gather_picture(job *task, void *context) {
    rendering *shared = context;
    if (task->status != LVL_OK && shared->sheet)
        TRY(keep_place_on_sheet(task, shared));
    if (task->status == LVL_OK && !shared->sheet) {
        if (shared->drawn > 0)
            buffer_char(&shared->text, '\n');
        buffer_span(&shared->text, buffer_view(&task->report));
    }
    shared->drawn += task->status == LVL_OK;
    report_level(task, "picture", buffer_view(&task->report));
    return buffer_status(&shared->text);
}

static lvl_status render_sheet(const lvl_pack *pack, const lvl_run_options *run,
                               rendering *shared) {
    shared->sheet = calloc(pack->size + 1, sizeof *shared->sheet);
    if (!shared->sheet)
        return LVL_ERROR_MEMORY;
    const lvl_status status = run_levels(pack, run, draw_level, gather_picture, shared);
    /* One file's title would misname a sheet of many. */
    const char *title = pack->file_count <= 1 ? pack->title : NULL;
    if (status == LVL_OK && shared->drawn > 0)
        preview_write_sheet(shared->sheet, pack->size, title, &shared->options, &shared->text);
    for (size_t i = 0; i < pack->size; i++)
        picture_free(shared->sheet[i]);
    free(shared->sheet);
    return status;
}

lvl_status lvl_render_pack(lvl_text *out, const lvl_pack *pack, const lvl_render_options *options,
                           const lvl_run_options *run, lvl_diagnostics *problems) {
    *out = (lvl_text){0};
    rendering shared = {0};
    TRY(preview_adopt_options(&shared.options, options, problems));
    const bool is_sheet =
        shared.options.sheet || (pack->size > 1 && shared.options.format == LVL_PICTURE_SVG);
    shared.named = is_sheet || pack->size > 1;
    const lvl_status status = is_sheet ? render_sheet(pack, run, &shared)
                                       : run_levels(pack, run, draw_level, gather_picture, &shared);
    return buffer_finish(&shared.text, status, out);
}

static lvl_status write_file(job *task, void *context) {
    rendering *shared = context;
    const char *path = shared->names.paths[task->index];
    if (task->status == LVL_OK)
        TRY(job_fail(task, file_names_check(&shared->names, path, task->level, &task->problems)));
    if (task->status == LVL_OK) {
        buffer_string(&task->report);
        const lvl_text content = {task->report.data, task->report.size};
        if (!shared->write(path, &content, task->options->context))
            return LVL_ERROR_CANCELLED;
    }
    report_level(task, "output", span_of(path));
    return LVL_OK;
}

lvl_status lvl_render_files(const lvl_pack *pack, const char *folder, lvl_write_fn *write,
                            const lvl_render_options *options, const lvl_run_options *run,
                            lvl_diagnostics *problems) {
    rendering shared = {.write = write};
    TRY(preview_adopt_options(&shared.options, options, problems));
    const char *ending = shared.options.format == LVL_PICTURE_SVG ? ".svg" : ".txt";
    lvl_status status = file_names_init(&shared.names, pack, folder, ending);
    if (status == LVL_OK)
        status = run_levels(pack, run, draw_level, write_file, &shared);
    file_names_free(&shared.names);
    return status;
}
