/* Drawing every level of a pack: into one text, onto a sheet or pages, or into a file each. */
#include "base/diagnostics.h"
#include "pack/seen.h"
#include "pack/shelf.h"
#include "preview/preview.h"
#include "run/file_names.h"
#include "run/run.h"
#include "scene/svg.h"

#include <stdlib.h>
#include <string.h>

/* Sizes of paper. */

/* In millimetres. */
enum {
    SHORTEST_SIDE = 100,
    LONGEST_SIDE = 2000,
};

static const struct {
    const char *name;
    paper_size size;
} named_sizes[] = {
    {"a3", {2970, 4200}},     {"a4", {2100, 2970}},    {"a5", {1480, 2100}},
    {"letter", {2159, 2794}}, {"legal", {2159, 3556}},
};

static bool take_side(span *rest, int *tenths) {
    span word;
    int64_t side;
    if (!span_next_word(rest, "xX", &word) || !span_to_integer(word, &side) ||
        side < SHORTEST_SIDE || side > LONGEST_SIDE)
        return false;
    *tenths = (int)side * 10;
    return true;
}

/* From a name such as "a4", or from millimetres such as "297x210". Anything else is
 * LVL_ERROR_USAGE. */
static lvl_status paper_parse(const char *text, paper_size *paper, lvl_diagnostics *problems) {
    span rest = span_trim(span_of(text));
    for (size_t i = 0; i < COUNT_OF(named_sizes); i++) {
        if (span_is_word(rest, named_sizes[i].name)) {
            *paper = named_sizes[i].size;
            return LVL_OK;
        }
    }
    if (take_side(&rest, &paper->width) && take_side(&rest, &paper->height) && rest.size == 0)
        return LVL_OK;
    return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-view",
                          "'" SPAN_FORMAT
                          "' is no size of paper; use a3, a4, a5, letter, legal, or "
                          "millimetres from %d to %d, as in 297x210",
                          SPAN_QUOTED(span_of(text)), SHORTEST_SIDE, LONGEST_SIDE);
}

enum {
    MOST_PAGES = 9999, /* their names have four digits, so that a shell puts them in order */
};

typedef struct rendering {
    lvl_render_options options;
    const lvl_pack *pack;
    table earlier_levels; /* of options.before, by id */
    bool named;
    size_t drawn;
    buffer text;

    /* NULL unless there is a sheet. The levels, and after them any answers. */
    picture **sheet;
    size_t view_count; /* 2 with answers, else 1 */
    sheet_part *parts; /* one for each world, and one for any answers */
    size_t part_count;
    arena memory;

    file_names names;
    lvl_write_fn *write; /* NULL unless there are files */
} rendering;

static lvl_status start_rendering(rendering *shared, const lvl_pack *pack,
                                  const lvl_render_options *options, lvl_diagnostics *problems) {
    shared->pack = pack;
    TRY(preview_adopt_options(&shared->options, options, problems));
    TRY(pack_unshelve(pack));
    const lvl_pack *before = shared->options.before;
    for (size_t i = 0; before && i < before->size; i++) {
        const lvl_level *namesake;
        TRY(ids_find_or_add(&shared->earlier_levels, before->levels[i], &namesake));
    }
    return LVL_OK;
}

static void end_rendering(rendering *shared) {
    for (size_t i = 0; shared->sheet && i < shared->view_count * shared->pack->size; i++)
        picture_free(shared->sheet[i]);
    free(shared->sheet);
    arena_free(&shared->memory);
    table_free(&shared->earlier_levels);
    file_names_free(&shared->names);
}

/* A lone level's id comes from its file's name, so two lone levels pair up whatever their ids. */
static const lvl_level *find_earlier(const rendering *shared, const lvl_level *level) {
    const lvl_pack *before = shared->options.before;
    if (before && before->size == 1 && shared->pack->size == 1)
        return before->levels[0];
    return ids_find(&shared->earlier_levels, level->id);
}

static lvl_status caption_with_intro(picture *drawing, const char *intro) {
    while (*intro) {
        const size_t size = strcspn(intro, "\r\n");
        picture_caption(drawing, "%.*s", (int)size, intro);
        intro += size + strspn(intro + size, "\r\n");
    }
    return picture_status(drawing);
}

static lvl_status draw_view(job *task, const rendering *shared, const lvl_render_options *options,
                            picture **drawing) {
    *drawing = preview_begin(task->level, options, shared->named);
    if (!*drawing)
        return LVL_ERROR_MEMORY;
    const lvl_status status =
        preview_draw(task->level, find_earlier(shared, task->level), options,
                     job_budget(task, options->budget), *drawing, &task->problems);
    if (status != LVL_OK) {
        picture_free(*drawing);
        *drawing = NULL;
    } else if (shared->named && options->view == LVL_VIEW_START && task->level->intro) {
        TRY(caption_with_intro(*drawing, task->level->intro));
    }
    return job_fail(task, status);
}

/* Leaves the level's own picture in the job's report. */
static lvl_status draw_level(job *task, void *context) {
    rendering *shared = context;
    if (task->status != LVL_OK)
        return LVL_OK;
    picture *drawing;
    TRY(draw_view(task, shared, &shared->options, &drawing));
    if (drawing && (!shared->sheet || task->options->report == LVL_REPORT_JSON))
        preview_write(task->level, drawing, &shared->options, &task->report);
    if (shared->sheet)
        shared->sheet[task->index] = drawing;
    else
        picture_free(drawing);
    if (shared->sheet && shared->view_count > 1 && task->status == LVL_OK) {
        lvl_render_options solved = shared->options;
        solved.view = LVL_VIEW_SOLUTION;
        TRY(draw_view(task, shared, &solved, &shared->sheet[shared->pack->size + task->index]));
    }
    return buffer_status(&task->report);
}

/* A sheet with a silent gap would pass for the whole pack, so even a bare one has this note. */
static lvl_status fill_gap(const job *task, const rendering *shared, picture **place) {
    if (*place)
        return LVL_OK;
    lvl_render_options with_words = shared->options;
    with_words.bare = false;
    *place = preview_begin(task->level, &with_words, true);
    const char *error = diagnostics_first_error(&task->problems);
    if (*place)
        picture_caption(*place, "Not drawn: %s.", error ? error : lvl_status_message(task->status));
    return picture_status(*place);
}

static lvl_status gather_picture(job *task, void *context) {
    rendering *shared = context;
    shared->drawn += shared->sheet ? shared->sheet[task->index] != NULL : task->status == LVL_OK;
    for (size_t i = 0; shared->sheet && i < shared->view_count; i++)
        TRY(fill_gap(task, shared, &shared->sheet[i * shared->pack->size + task->index]));
    if (task->status == LVL_OK && !shared->sheet) {
        if (shared->drawn > 1)
            buffer_char(&shared->text, '\n');
        buffer_span(&shared->text, buffer_view(&task->report));
    }
    job_report_text_as(task, "picture", buffer_view(&task->report));
    return buffer_status(&shared->text);
}

/* `text` may be NULL. */
static lvl_status make_banner(rendering *shared, const char *text, span *banner) {
    buffer words = {0};
    const span shown = span_trim(span_of(text && !shared->options.bare ? text : ""));
    if (shared->options.format == LVL_PICTURE_SVG)
        buffer_without_controls(&words, shown);
    else
        buffer_printable(&words, shown);
    *banner = (span){arena_string(&shared->memory, buffer_string(&words), words.size), words.size};
    const bool is_made = banner->data && !words.failed;
    buffer_free(&words);
    return is_made ? LVL_OK : LVL_ERROR_MEMORY;
}

static bool starts_a_world(const lvl_pack *pack, size_t index) {
    const char *before = pack->levels[index - 1]->world;
    const char *world = pack->levels[index]->world;
    return before && world ? strcmp(before, world) != 0 : before != world;
}

static lvl_status divide_sheet(rendering *shared) {
    const lvl_pack *pack = shared->pack;
    sheet_part *part = shared->parts = ARENA_ARRAY(&shared->memory, sheet_part, pack->size + 2);
    if (!part)
        return LVL_ERROR_MEMORY;
    *part = (sheet_part){.drawings = shared->sheet};
    /* One file's title would misname a sheet of many. */
    TRY(make_banner(shared, pack->file_count <= 1 ? pack->title : NULL, &part->title));
    for (size_t i = 0; i < pack->size; i++) {
        if (i > 0 && starts_a_world(pack, i))
            *++part = (sheet_part){.drawings = shared->sheet + i};
        if (part->count++ == 0)
            TRY(make_banner(shared, pack->levels[i]->world, &part->subtitle));
    }
    if (shared->options.answers) {
        *++part = (sheet_part){
            .drawings = shared->sheet + pack->size, .count = pack->size, .is_repeat = true};
        TRY(make_banner(shared, "Answers", &part->title));
    }
    shared->part_count = (size_t)(part - shared->parts) + 1;
    return LVL_OK;
}

/* Leaves every picture in the rendering's parts. */
static lvl_status draw_sheet(rendering *shared, const lvl_run_options *run) {
    shared->named = true;
    shared->view_count = shared->options.answers ? 2 : 1;
    shared->sheet = calloc(shared->view_count * shared->pack->size + 1, sizeof *shared->sheet);
    if (!shared->sheet)
        return LVL_ERROR_MEMORY;
    TRY(divide_sheet(shared));
    return run_levels(shared->pack, run, draw_level, gather_picture, shared);
}

static lvl_status render_text(rendering *shared, const lvl_run_options *run,
                              lvl_diagnostics *problems) {
    const lvl_render_options *options = &shared->options;
    if (options->paper)
        return report_failure(
            LVL_ERROR_USAGE, problems, NOWHERE, "bad-view",
            "each page of paper is a file, so they need a folder" FLAGS("-o DIR/"));
    shared->named = shared->pack->size > 1;
    if (!preview_asks_for_sheet(options) && !(shared->named && options->format == LVL_PICTURE_SVG))
        return run_levels(shared->pack, run, draw_level, gather_picture, shared);
    TRY(draw_sheet(shared, run));
    if (shared->drawn > 0)
        preview_write_sheet(shared->parts, shared->part_count, options, &shared->text);
    return LVL_OK;
}

lvl_status lvl_render_pack(lvl_text *out, const lvl_pack *pack, const lvl_render_options *options,
                           const lvl_run_options *run, lvl_diagnostics *problems) {
    rendering shared = {0};
    lvl_status status = start_rendering(&shared, pack, options, problems);
    if (status == LVL_OK)
        status = render_text(&shared, run, problems);
    end_rendering(&shared);
    return buffer_finish(&shared.text, status, out);
}

static lvl_status hand_over_file(const rendering *shared, const char *path, buffer *content,
                                 void *context) {
    buffer_string(content);
    TRY(buffer_status(content));
    const lvl_text text = {content->data, content->size};
    return shared->write(path, &text, context) ? LVL_OK : LVL_ERROR_CANCELLED;
}

static lvl_status write_file(job *task, void *context) {
    rendering *shared = context;
    const char *path = shared->names.paths[task->index];
    if (task->status == LVL_OK)
        TRY(job_fail(task, file_names_check(path, task->level->at, &task->problems)));
    if (task->status == LVL_OK)
        TRY(hand_over_file(shared, path, &task->report, task->options->context));
    job_report_text_as(task, "output", span_of(path));
    return LVL_OK;
}

/* Takes what fits on the page off the front of `rest`. */
static lvl_status write_page(rendering *shared, const char *folder, svg_page page, sheet_part *rest,
                             void *context, lvl_diagnostics *problems) {
    if (page.number > MOST_PAGES)
        return report_error(problems, NOWHERE, "limit", "a book is limited to %d pages",
                            MOST_PAGES);
    const char *path;
    TRY(file_names_page(&shared->names, folder, page.number, &path));
    TRY(file_names_check(path, NOWHERE, problems));
    buffer_clear(&shared->text);
    const size_t taken =
        svg_write_page(*rest, page, preview_svg_style(&shared->options), &shared->text);
    *rest = (sheet_part){.drawings = rest->drawings + taken, .count = rest->count - taken};
    return hand_over_file(shared, path, &shared->text, context);
}

static lvl_status write_pages(rendering *shared, const char *folder, const lvl_run_options *run,
                              lvl_diagnostics *problems) {
    svg_page page = {.shows_number = !shared->options.bare};
    TRY(paper_parse(shared->options.paper, &page.paper, problems));
    TRY(draw_sheet(shared, run));
    for (size_t i = 0; i < shared->part_count && shared->drawn > 0; i++) {
        for (sheet_part rest = shared->parts[i]; rest.count > 0;) {
            page.number++;
            TRY(write_page(shared, folder, page, &rest, run ? run->context : NULL, problems));
        }
    }
    return LVL_OK;
}

lvl_status lvl_render_files(const lvl_pack *pack, const char *folder, lvl_write_fn *write,
                            const lvl_render_options *options, const lvl_run_options *run,
                            lvl_diagnostics *problems) {
    rendering shared = {.write = write};
    lvl_status status = start_rendering(&shared, pack, options, problems);
    const char *ending = shared.options.format == LVL_PICTURE_SVG ? ".svg" : ".txt";
    if (status == LVL_OK)
        status = file_names_init(&shared.names, pack, folder, ending);
    if (status == LVL_OK)
        status = shared.options.paper ? write_pages(&shared, folder, run, problems)
                                      : run_levels(pack, run, draw_level, write_file, &shared);
    buffer_free(&shared.text);
    end_rendering(&shared);
    return status;
}
