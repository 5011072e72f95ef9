#include "preview/preview.h"

#include "base/options.h"
#include "run/search.h"
#include "scene/ascii.h"
#include "scene/picture.h"
#include "scene/svg.h"

#include <stdio.h>

const char *const preview_view_names[] = {
    [LVL_VIEW_START] = "start",         [LVL_VIEW_SOLUTION] = "solution", [LVL_VIEW_DIFF] = "diff",
    [LVL_VIEW_ANIMATION] = "animation", [LVL_VIEW_RULES] = "rules",       NULL};

const char *const preview_theme_names[] = {
    [LVL_THEME_LIGHT] = "light", [LVL_THEME_DARK] = "dark", NULL};

lvl_status preview_adopt_options(lvl_render_options *options, const lvl_render_options *given,
                                 lvl_diagnostics *problems) {
    OPTIONS_ADOPT(options, given);
    if ((unsigned)options->format > LVL_PICTURE_SVG || (unsigned)options->view > LVL_VIEW_RULES ||
        (unsigned)options->theme > LVL_THEME_DARK || options->cell > LVL_LARGEST_CELL)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-view",
                              "the picture's format, view, theme or cell size is out of range");
    if (options->view == LVL_VIEW_ANIMATION && options->format != LVL_PICTURE_SVG)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-view",
                              "only an SVG can show an animation; give --to svg");
    return LVL_OK;
}

lvl_status preview_weightier(lvl_status so_far, lvl_status latest) {
    const bool is_slight = so_far == LVL_OK || so_far == LVL_ERROR_BUDGET;
    const bool is_grave = latest == LVL_ERROR_FILE || latest == LVL_ERROR_MEMORY;
    return is_grave || (is_slight && latest != LVL_OK) ? latest : so_far;
}

picture *preview_begin(const lvl_level *level, const lvl_render_options *options, bool named) {
    picture *drawing =
        picture_new(options->format == LVL_PICTURE_SVG ? MEDIUM_SHAPES : MEDIUM_GLYPHS);
    if (!drawing)
        return NULL;
    char grade[sizeof "grade 4294967295"];
    snprintf(grade, sizeof grade, "grade %u", level->difficulty);
    const heading in_company = {level->id, level->difficulty > 0 ? grade : NULL, level->title};
    picture_set_heading(drawing, named ? in_company : (heading){.name = level->title});
    return drawing;
}

/* A level with nothing to compare is no failure: its solution is shown instead. */
static lvl_status find_rivals(const lvl_level *level, budget *work, arena *memory,
                              view_request *view, lvl_diagnostics *problems) {
    const search_request request = {
        .wanted = 2, .listed = 2, .work = work, .jobs = 1, .memory = memory};
    finding result;
    TRY(level_search(level, &request, &result, problems));
    if (result.verdict == LVL_VERDICT_UNSOLVABLE)
        return report_unsolvable(level, problems);
    if (result.verdict == LVL_VERDICT_UNKNOWN)
        return report_spent_budget(level, "looking for two solutions", problems);
    view->answer = result.found.solutions;
    if (result.found.solution_count >= 2) {
        view->kind = VIEW_DIFFERENCE;
        view->rival = &result.found.solutions[1];
        return LVL_OK;
    }
    view->kind = VIEW_SOLUTION;
    const char *reason = "its solutions part only where chance takes another line of play";
    if (result.verdict != LVL_VERDICT_MULTIPLE)
        reason = view->answer ? "it has only one solution" : "it has no goal";
    report_warning(problems, level->at, "no-difference",
                   "the level has no difference to show, since %s", reason);
    return LVL_OK;
}

static lvl_status prepare_view(const lvl_level *level, lvl_view wanted, budget *work, arena *memory,
                               view_request *view, lvl_diagnostics *problems) {
    switch (wanted) {
    case LVL_VIEW_SOLUTION:
    case LVL_VIEW_ANIMATION:
        view->kind = wanted == LVL_VIEW_SOLUTION ? VIEW_SOLUTION : VIEW_ANIMATION;
        return level_find_answer(level, work, memory, &view->answer, problems);
    case LVL_VIEW_DIFF:
        return find_rivals(level, work, memory, view, problems);
    case LVL_VIEW_RULES:
        view->kind = VIEW_RULES;
        return LVL_OK;
    case LVL_VIEW_START:
        break;
    }
    view->kind = VIEW_START;
    return LVL_OK;
}

lvl_status preview_draw(const lvl_level *level, const lvl_render_options *options, picture *drawing,
                        lvl_diagnostics *problems) {
    budget for_search = budget_of(options->budget);
    budget for_drawing = budget_for_rules(&for_search);
    view_request view = {.work = &for_drawing};
    arena memory = {0};
    lvl_status status = prepare_view(level, options->view, &for_search, &memory, &view, problems);
    if (status == LVL_OK) {
        status = level->family->draw(level->puzzle, &view, drawing, problems);
        if (status == LVL_ERROR_BUDGET)
            report_spent_budget(level, "drawing the level", problems);
    }
    if (options->view == LVL_VIEW_DIFF && view.answer && !view.rival)
        picture_caption(drawing, "There is no second solution to compare.");
    arena_free(&memory);
    return status == LVL_OK ? picture_status(drawing) : status;
}

void preview_title(const lvl_level *level, lvl_view view, buffer *out) {
    buffer_text(out, level->id);
    if (level->title)
        buffer_format(out, ": %s", level->title);
    if (view != LVL_VIEW_START)
        buffer_format(out, " (%s)", preview_view_names[view]);
}

static svg_style svg_style_of(const lvl_render_options *options) {
    return (svg_style){options->theme == LVL_THEME_DARK ? THEME_DARK : THEME_LIGHT,
                       (int32_t)options->cell};
}

static ascii_style ascii_style_of(const lvl_render_options *options) {
    return (ascii_style){options->unicode, options->colour};
}

void preview_write(const lvl_level *level, const picture *drawing,
                   const lvl_render_options *options, buffer *out) {
    if (options->format == LVL_PICTURE_ASCII) {
        ascii_write(drawing, ascii_style_of(options), out);
        return;
    }
    buffer title = {0};
    preview_title(level, options->view, &title);
    out->failed |= title.failed;
    svg_write(drawing, buffer_string(&title), svg_style_of(options), out);
    buffer_free(&title);
}

void preview_write_sheet(picture *const *drawings, size_t count, const char *title,
                         const lvl_render_options *options, buffer *out) {
    if (options->format == LVL_PICTURE_ASCII)
        ascii_write_sheet(drawings, count, title, ascii_style_of(options), out);
    else
        svg_write_sheet(drawings, count, title, svg_style_of(options), out);
}

static lvl_status render_level(const lvl_level *level, const lvl_render_options *given, buffer *out,
                               lvl_diagnostics *problems) {
    lvl_render_options options;
    TRY(preview_adopt_options(&options, given, problems));
    if (!level->puzzle) {
        lvl_level_diagnostics(level, problems);
        return LVL_ERROR_INVALID;
    }
    picture *drawing = preview_begin(level, &options, false);
    if (!drawing)
        return LVL_ERROR_MEMORY;
    const size_t first = lvl_diagnostics_size(problems);
    const lvl_status status = preview_draw(level, &options, drawing, problems);
    level_annotate(level, problems, first);
    if (status == LVL_OK)
        preview_write(level, drawing, &options, out);
    picture_free(drawing);
    return status;
}

lvl_status lvl_render(lvl_text *out, const lvl_level *level, const lvl_render_options *options,
                      lvl_diagnostics *problems) {
    buffer text = {0};
    const lvl_status status = render_level(level, options, &text, problems);
    return buffer_finish(&text, status, out);
}
