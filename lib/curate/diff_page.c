#include "curate/diff.h"

#include "preview/markdown.h"
#include "preview/preview.h"
#include "run/search.h"

/* Together under GitHub's 65,536 characters for a comment. */
enum {
    MOST_BYTES_OF_ROWS = 16000,
    MOST_BYTES_OF_CHANGED = 32000,
    MOST_BYTES_OF_ADDED = 12000,
};

#define ARROW " \u2192 "

lvl_status diff_page_start(diff_page *page, const lvl_pack *levels,
                           const lvl_survey_options *options) {
    page->options = options;
    if (!options->picture_folder)
        return LVL_OK;
    return options->write_picture
               ? file_names_init(&page->names, levels, options->picture_folder, ".svg")
               : LVL_ERROR_USAGE;
}

void diff_page_free(diff_page *page) {
    file_names_free(&page->names);
    buffer_free(&page->rows.text);
    buffer_free(&page->changed.text);
    buffer_free(&page->added.text);
}

/* Takes back what was written since `start` if the part has grown past `most` with it. */
static void keep_if_it_fits(page_part *part, size_t start, size_t most) {
    if (part->text.size <= most)
        return;
    part->text.size = start;
    part->left_out++;
}

/* The table */

static void write_name(const lvl_level *level, buffer *out) {
    markdown_write_words(span_of(level->id), out);
    if (!level->title)
        return;
    buffer_text(out, " (");
    markdown_write_words(span_of(level->title), out);
    buffer_char(out, ')');
}

static void write_change(const difference *found, buffer *out) {
    if (found->kind != FATE_CHANGED) {
        buffer_text(out, found->kind == FATE_ADDED ? "added" : "**removed**");
        return;
    }
    buffer_text(out, found->plays_differently     ? "**plays differently**: "
                     : found->has_new_fingerprint ? "plays the same, with a **new fingerprint**: "
                                                  : "plays the same: ");
    for (size_t i = 0; i < found->changes.count; i++) {
        buffer_text(out, i > 0 ? ", " : "");
        markdown_write_words(span_of(found->changes.items[i].key), out);
    }
}

static void write_verdicts(const difference *found, buffer *out) {
    if (found->before.is_decided && found->before.verdict != found->after.verdict)
        buffer_format(out, "%s" ARROW "**%s**", lvl_verdict_name(found->before.verdict),
                      lvl_verdict_name(found->after.verdict));
    else if (found->after.is_decided)
        buffer_text(out, lvl_verdict_name(found->after.verdict));
}

static unsigned grade_of(const standing *side) {
    return side->is_decided || !side->level ? side->grade : side->level->difficulty;
}

static void write_grade(unsigned grade, buffer *out) {
    if (grade > 0)
        buffer_unsigned(out, grade);
    else
        buffer_text(out, "none");
}

static void write_row(const lvl_level *level, const difference *found, buffer *out) {
    buffer_text(out, "| ");
    write_name(level, out);
    buffer_text(out, " | ");
    write_change(found, out);
    buffer_text(out, " | ");
    write_verdicts(found, out);
    buffer_text(out, " | ");
    if (found->kind == FATE_CHANGED && grade_of(&found->before) != grade_of(&found->after)) {
        write_grade(grade_of(&found->before), out);
        buffer_text(out, ARROW);
    }
    write_grade(grade_of(found->after.level ? &found->after : &found->before), out);
    buffer_text(out, " |\n");
}

/* The levels */

static lvl_status link_picture(const diff_page *page, job *task, buffer *svg, buffer *out) {
    const char *path = page->names.paths[task->index];
    const lvl_status allowed = file_names_check(path, task->level->at, &task->problems);
    if (allowed != LVL_OK)
        return job_fail(task, allowed);
    buffer_string(svg);
    TRY(buffer_status(svg));
    if (!page->options->write_picture(path, &(lvl_text){svg->data, svg->size},
                                      task->options->context))
        return LVL_ERROR_CANCELLED;
    markdown_write_link_to_image(span_of(task->level->id), span_of(path), out);
    return LVL_OK;
}

/* A page is whole without a picture that cannot be drawn. */
static lvl_status write_picture(const diff_page *page, job *task, const difference *found,
                                buffer *out) {
    lvl_render_options options = {0};
    options.format = page->options->picture_folder ? LVL_PICTURE_SVG : LVL_PICTURE_ASCII;
    options.unicode = true;
    picture *drawing = preview_begin(task->level, &options, false);
    TRY(picture_status(drawing));
    const budget work = job_budget(task, page->options->budget);
    budget for_drawing = budget_for_rules(&work);
    lvl_status status =
        found->before.level
            ? preview_draw_change(found->before.level, task->level, &for_drawing, drawing, NULL)
            : preview_draw(task->level, NULL, &options, work, drawing, NULL);
    buffer text = {0};
    if (status == LVL_OK)
        status = picture_status(drawing);
    if (status == LVL_OK)
        preview_write(task->level, drawing, &options, &text);
    if (status == LVL_OK && options.format == LVL_PICTURE_SVG)
        status = link_picture(page, task, &text, out);
    else if (status == LVL_OK)
        markdown_write_block(buffer_view(&text), out);
    buffer_text(out, "\n\n");
    out->failed |= text.failed;
    buffer_free(&text);
    picture_free(drawing);
    return only_memory_fails(status);
}

static void write_keys(const level_changes *changes, buffer *out) {
    buffer lines = {0};
    for (size_t i = 0; i < changes->count; i++)
        change_describe(&changes->items[i], &lines);
    markdown_write_block(buffer_view(&lines), out);
    buffer_text(out, "\n\n");
    out->failed |= lines.failed;
    buffer_free(&lines);
}

lvl_status diff_page_add(diff_page *page, job *task, const difference *found) {
    size_t start = page->rows.text.size;
    write_row(task->level, found, &page->rows.text);
    keep_if_it_fits(&page->rows, start, MOST_BYTES_OF_ROWS);
    if (found->kind == FATE_REMOVED)
        return LVL_OK;

    const bool is_new = found->kind == FATE_ADDED;
    page_part *part = is_new ? &page->added : &page->changed;
    start = part->text.size;
    buffer_text(&part->text, "#### ");
    write_name(task->level, &part->text);
    buffer_text(&part->text, "\n\n");
    if (task->level->puzzle && task->level->family->view && (is_new || found->plays_differently))
        TRY(write_picture(page, task, found, &part->text));
    else if (!is_new)
        write_keys(&found->changes, &part->text);
    keep_if_it_fits(part, start, is_new ? MOST_BYTES_OF_ADDED : MOST_BYTES_OF_CHANGED);
    return LVL_OK;
}

/* The page */

static void write_part(const page_part *part, const char *opening, const char *ending,
                       buffer *out) {
    out->failed |= part->text.failed;
    if (part->text.size == 0 && part->left_out == 0)
        return;
    buffer_text(out, opening);
    buffer_span(out, buffer_view(&part->text));
    buffer_text(out, ending);
    if (part->left_out > 0)
        buffer_format(out, "There is no room here for %zu more.\n\n", part->left_out);
}

void diff_page_finish(diff_page *page, buffer *summary) {
    const span whole = span_trim(buffer_view(summary));
    size_t counts = whole.size;
    while (counts > 0 && whole.data[counts - 1] != '\n')
        counts--;
    buffer out = {.failed = summary->failed};
    buffer_format(&out, "## Levels: %.*s\n\n", (int)(whole.size - counts), whole.data + counts);
    if (counts > 0) {
        markdown_write_block(span_slice(whole, 0, counts), &out);
        buffer_text(&out, "\n\n");
    }
    write_part(&page->rows, "| level | change | verdict | grade |\n| --- | --- | --- | --- |\n",
               "\n", &out);
    write_part(&page->changed, "### Changed\n\n", "", &out);
    write_part(&page->added, "### Added\n\n", "", &out);
    out.size = span_trim(buffer_view(&out)).size;
    buffer_char(&out, '\n');
    buffer_free(summary);
    *summary = out;
}
