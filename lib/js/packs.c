/* The calls that do what a tool does. */
#include "base/numbers.h"
#include "generate/recipe.h"
#include "js/call.h"
#include "pack/legend.h"
#include "preview/preview.h"

#include <lvlkit/repair.h>

#include <string.h>

static bool keep_report(const lvl_result *result, void *context) {
    js_call *call = context;
    buffer_span(&call->answer, (span){result->report, result->report_size});
    return true;
}

/* A line of JSON a level goes into the answer. */
static lvl_run_options reporting(js_call *call) {
    lvl_run_options run = {0};
    run.report = LVL_REPORT_JSON;
    run.on_result = keep_report;
    run.context = call;
    return run;
}

static bool keep_diagnostics(const lvl_result *result, void *context) {
    js_call *call = context;
    diagnostics_append(&call->problems, result->diagnostics);
    return true;
}

lvl_run_options js_collecting(js_call *call) {
    lvl_run_options run = {0};
    run.on_result = keep_diagnostics;
    run.context = call;
    return run;
}

lvl_status js_answer_with(js_call *call, lvl_status status, lvl_text *text) {
    buffer_span(&call->answer, (span){text->data, text->size});
    lvl_text_free(text);
    TRY(status);
    return diagnostics_first_error(&call->problems) ? LVL_ERROR_INVALID : LVL_OK;
}

static lvl_status generate_from(js_call *call, const lvl_recipe *recipe,
                                const lvl_generate_options *options) {
    const lvl_run_options run = js_collecting(call);
    lvl_text text;
    return js_answer_with(call, lvl_generate_text(&text, recipe, options, &run, &call->problems),
                          &text);
}

/* A request's legend comes as text, which a recipe would take for the name of a file. */
static lvl_status add_legend(js_call *call, const doc_node **request) {
    TRY(js_read_legend(call));
    if (!call->legend || !*request)
        return LVL_OK;
    const size_t count = 2 * (size_t)(*request)->size;
    doc_node *nodes = ARENA_ARRAY(&call->memory, doc_node, count + 3);
    if (!nodes)
        return LVL_ERROR_MEMORY;
    nodes[0] = (doc_node){.kind = DOC_MAP, .size = (*request)->size + 1, .items = nodes + 1};
    nodes[1] = (doc_node){.size = sizeof LEGEND_NAME - 1, .text = LEGEND_NAME};
    nodes[2] = *call->legend->tree;
    memcpy(nodes + 3, (*request)->items, count * sizeof *nodes);
    *request = nodes;
    return LVL_OK;
}

/* The input is a recipe, or else `request` is one whose only section has no name. */
lvl_status js_generate(js_call *call) {
    lvl_generate_options options = {0};
    options.format = "json";
    const doc_node *request = NULL;
    TRY(js_read_options(call, (js_option[]){{"request", .node = &request},
                                            {"seed", .number = &options.seed},
                                            {"overrides-seed", .on = &options.overrides_seed},
                                            {"budget", .number = &options.budget},
                                            {"legend", .text = &call->legend_text},
                                            {0}}));
    TRY(add_legend(call, &request));
    lvl_recipe *recipe;
    TRY(request ? recipe_from_tree(&recipe, request, &call->problems)
                : lvl_recipe_read_bytes(&recipe, "recipe", call->input.data, call->input.size,
                                        &call->problems));
    const lvl_status status = generate_from(call, recipe, &options);
    lvl_recipe_free(recipe);
    return status;
}

lvl_status js_read_settings(js_call *call, const doc_node *map, lvl_read_options *reading) {
    if (!map)
        return LVL_OK;
    lvl_setting *settings = ARENA_ARRAY(&call->memory, lvl_setting, map->size);
    if (!settings)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < map->size; i++) {
        span value;
        TRY(doc_read_text(doc_value(map, i), doc_key(map, i)->text, &value, &call->problems));
        settings[i] = (lvl_setting){doc_key(map, i)->text, value.data};
    }
    reading->settings = settings;
    reading->setting_count = map->size;
    return LVL_OK;
}

lvl_status js_convert(js_call *call) {
    lvl_read_options reading = {0};
    const char *format = "json";
    const doc_node *settings = NULL;
    TRY(js_read_options(call, (js_option[]){{"to", .text = &format},
                                            {"from", .text = &reading.format},
                                            {"select", .text = &reading.select},
                                            {"settings", .node = &settings},
                                            {"legend", .text = &call->legend_text},
                                            {0}}));
    TRY(js_read_settings(call, settings, &reading));
    TRY(js_read_input(call, &reading));
    const lvl_run_options run = js_collecting(call);
    lvl_text text;
    return js_answer_with(call, lvl_convert_pack(&text, call->pack, format, &run, &call->problems),
                          &text);
}

lvl_status js_verify(js_call *call) {
    lvl_verify_options options = {0};
    size_t expect = LVL_EXPECT_UNIQUE;
    size_t most = LVL_TECHNIQUE_ANY;
    size_t least = LVL_TECHNIQUE_ANY;
    TRY(js_read_options(
        call, (js_option[]){{"budget", .number = &options.budget},
                            {"expect", .choice = &expect, .choices = expectation_names},
                            {"strict", .on = &options.strict},
                            {"lint", .on = &options.lint},
                            {"max-technique", .choice = &most, .choices = lvl_technique_names()},
                            {"min-technique", .choice = &least, .choices = lvl_technique_names()},
                            {"legend", .text = &call->legend_text},
                            {0}}));
    options.max_technique = (lvl_technique)most;
    options.min_technique = (lvl_technique)least;
    options.expect = (lvl_expectation)expect;
    TRY(js_read_input(call, NULL));
    const lvl_run_options run = reporting(call);
    return lvl_verify_pack(call->pack, &options, &run);
}

lvl_status js_solve(js_call *call) {
    lvl_solve_options options = {0};
    TRY(js_read_options(call, (js_option[]){{"budget", .number = &options.budget},
                                            {"limit", .number = &options.limit},
                                            {"grade", .on = &options.grade},
                                            {"explain", .on = &options.explain},
                                            {"legend", .text = &call->legend_text},
                                            {0}}));
    TRY(js_read_input(call, NULL));
    const lvl_run_options run = reporting(call);
    return lvl_solve_pack(call->pack, &options, &run);
}

lvl_status js_repair(js_call *call) {
    lvl_repair_options options = {0};
    uint64_t max_edits = UINT64_MAX;
    TRY(js_read_options(call, (js_option[]){{"budget", .number = &options.budget},
                                            {"seed", .number = &options.seed},
                                            {"allow", .text = &options.allow},
                                            {"protect", .text = &options.protect},
                                            {"max-edits", .number = &max_edits},
                                            {"legend", .text = &call->legend_text},
                                            {0}}));
    options.has_max_edits = max_edits <= UINT32_MAX;
    options.max_edits = (uint32_t)MIN(max_edits, UINT32_MAX);
    TRY(js_read_input(call, NULL));
    const lvl_run_options run = reporting(call);
    return lvl_repair_pack(call->pack, &options, &run, &call->problems);
}

static lvl_status render_input(js_call *call, const lvl_render_options *options) {
    TRY(js_read_input(call, NULL));
    const lvl_run_options run = js_collecting(call);
    lvl_text text;
    return js_answer_with(call, lvl_render_pack(&text, call->pack, options, &run, &call->problems),
                          &text);
}

lvl_status js_render(js_call *call) {
    static const char *const formats[] = {
        [LVL_PICTURE_ASCII] = "ascii", [LVL_PICTURE_SVG] = "svg", NULL};
    lvl_render_options options = {0};
    size_t format = LVL_PICTURE_SVG;
    size_t theme = LVL_THEME_LIGHT;
    size_t view = LVL_VIEW_START;
    uint64_t cell = 0;
    uint64_t columns = 0;
    const char *colours = NULL;
    TRY(js_read_options(call,
                        (js_option[]){{"to", .choice = &format, .choices = formats},
                                      {"view", .choice = &view, .choices = preview_view_names},
                                      {"theme", .choice = &theme, .choices = preview_theme_names},
                                      {"cell", .number = &cell},
                                      {"budget", .number = &options.budget},
                                      {"sheet", .on = &options.sheet},
                                      {"unicode", .on = &options.unicode},
                                      {"rulers", .on = &options.rulers},
                                      {"bare", .on = &options.bare},
                                      {"answers", .on = &options.answers},
                                      {"columns", .number = &columns},
                                      {"palette", .text = &colours},
                                      {"legend", .text = &call->legend_text},
                                      {0}}));
    options.format = (lvl_picture_format)format;
    options.theme = (lvl_theme)theme;
    options.view = (lvl_view)view;
    options.cell = (uint32_t)MIN(cell, UINT32_MAX);
    options.columns = (uint32_t)MIN(columns, UINT32_MAX);
    lvl_palette *palette = NULL;
    if (colours)
        TRY(lvl_palette_read_bytes(&palette, "palette", colours, strlen(colours), &call->problems));
    options.palette = palette;
    const lvl_status status = render_input(call, &options);
    lvl_palette_free(palette);
    return status;
}
