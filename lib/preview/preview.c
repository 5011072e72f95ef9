#include "preview/preview.h"

#include "pack/shelf.h"
#include "run/search.h"
#include "scene/ascii.h"
#include "scene/picture.h"

#include <stdio.h>
#include <string.h>

static lvl_status draw_start(const lvl_level *level, const lvl_level *other, budget *work,
                             picture *drawing, lvl_diagnostics *problems) {
    const bool is_comparable = other && other->family == level->family;
    const view_request view = {
        .kind = VIEW_START, .other = is_comparable ? other->puzzle : NULL, .work = work};
    TRY(picture_status(drawing));
    return level_draw(level, &view, drawing, problems);
}

static lvl_status draw_both(const lvl_level *before, const lvl_level *after, budget *work,
                            picture *drawing, lvl_diagnostics *problems) {
    picture *earlier = picture_new_like(drawing);
    picture *later = picture_new_like(drawing);
    lvl_status status = draw_start(before, after, work, earlier, problems);
    if (status == LVL_OK)
        status = draw_start(after, before, work, later, problems);
    if (status == LVL_OK)
        picture_compare(drawing, earlier, later);
    picture_free(earlier);
    picture_free(later);
    return status;
}

lvl_status preview_draw_change(const lvl_level *before, const lvl_level *after, budget *work,
                               picture *drawing, lvl_diagnostics *problems) {
    const char *reason = "The level is new: no earlier one has its id.";
    if (before && before->puzzle) {
        uint64_t fingerprints[2];
        TRY(level_fingerprint(before, &fingerprints[0]));
        TRY(level_fingerprint(after, &fingerprints[1]));
        if (fingerprints[0] != fingerprints[1])
            return draw_both(before, after, work, drawing, problems);
        reason = "The level is unchanged.";
    } else if (before) {
        reason = "The level was invalid before.";
    }
    TRY(draw_start(after, NULL, work, drawing, problems));
    picture_caption(drawing, "%s", reason);
    return LVL_OK;
}

const char *const preview_view_names[] = {
    [LVL_VIEW_START] = "start",         [LVL_VIEW_SOLUTION] = "solution", [LVL_VIEW_DIFF] = "diff",
    [LVL_VIEW_ANIMATION] = "animation", [LVL_VIEW_RULES] = "rules",       NULL};

const char *const preview_theme_names[] = {
    [LVL_THEME_LIGHT] = "light", [LVL_THEME_DARK] = "dark", NULL};

#define refuse(problems, words)                                                                    \
    report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-view", words)

static lvl_status check_options(const lvl_render_options *options, lvl_diagnostics *problems) {
    if ((unsigned)options->format > LVL_PICTURE_SVG || (unsigned)options->view > LVL_VIEW_RULES ||
        (unsigned)options->theme > LVL_THEME_DARK || options->cell > LVL_LARGEST_CELL ||
        options->columns > LVL_MOST_COLUMNS)
        return refuse(problems,
                      "the picture's format, view, theme, cell size or columns are out of range");
    if (options->view == LVL_VIEW_ANIMATION && options->format != LVL_PICTURE_SVG)
        return refuse(problems, "only an SVG can show an animation" FLAGS("--to svg"));
    if (options->paper && options->format != LVL_PICTURE_SVG)
        return refuse(problems, "only an SVG can be a page of paper" FLAGS("--to svg"));
    if (options->answers && options->view != LVL_VIEW_START)
        return refuse(problems, "answers follow the levels as they start, and no other view");
    if (options->before && options->view != LVL_VIEW_DIFF)
        return refuse(problems,
                      "only the diff view shows levels before and after" FLAGS("--view diff"));
    return LVL_OK;
}

lvl_status preview_adopt_options(lvl_render_options *options, const lvl_render_options *given,
                                 lvl_diagnostics *problems) {
    *options = given ? *given : (lvl_render_options){0};
    TRY(pack_unshelve(options->before));
    return check_options(options, problems);
}

bool preview_asks_for_sheet(const lvl_render_options *options) {
    return options->sheet || options->answers || options->columns > 0;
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
    picture_set_detail(drawing, (picture_detail){options->bare, options->rulers});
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

lvl_status preview_draw(const lvl_level *level, const lvl_level *earlier,
                        const lvl_render_options *options, budget for_search, picture *drawing,
                        lvl_diagnostics *problems) {
    budget for_drawing = budget_for_rules(&for_search);
    view_request view = {.work = &for_drawing};
    arena memory = {0};
    const lvl_view wanted = options->before ? LVL_VIEW_START : options->view;
    lvl_status status = prepare_view(level, wanted, &for_search, &memory, &view, problems);
    if (status == LVL_OK) {
        status = options->before
                     ? preview_draw_change(earlier, level, &for_drawing, drawing, problems)
                     : level_draw(level, &view, drawing, problems);
        if (status == LVL_ERROR_BUDGET)
            report_spent_budget(level, "drawing the level", problems);
    }
    if (wanted == LVL_VIEW_DIFF && view.answer && !view.rival)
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

svg_style preview_svg_style(const lvl_render_options *options) {
    return (svg_style){options->theme == LVL_THEME_DARK ? THEME_DARK : THEME_LIGHT,
                       (int32_t)options->cell, options->palette, (int32_t)options->columns};
}

static ascii_style ascii_style_of(const lvl_render_options *options) {
    return (ascii_style){options->unicode, options->colour, (int32_t)options->columns};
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
    svg_write(drawing, buffer_string(&title), preview_svg_style(options), out);
    buffer_free(&title);
}

void preview_write_sheet(const sheet_part *parts, size_t count, const lvl_render_options *options,
                         buffer *out) {
    if (options->format == LVL_PICTURE_ASCII)
        ascii_write_sheet(parts, count, ascii_style_of(options), out);
    else
        svg_write_sheet(parts, count, preview_svg_style(options), out);
}

static const lvl_level *find_earlier(const lvl_pack *before, const lvl_level *level) {
    for (size_t i = 0; before && i < before->size; i++)
        if (before->size == 1 || strcmp(before->levels[i]->id, level->id) == 0)
            return before->levels[i];
    return NULL;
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
    const lvl_status status = preview_draw(level, find_earlier(options.before, level), &options,
                                           budget_of(options.budget), drawing, problems);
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
