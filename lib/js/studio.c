/* The editor's calls, which only its own module exports. editor.ts is the other side. */
#include "families/families.h"
#include "family/generator.h"
#include "js/call.h"
#include "play/game.h"

#include <lvlkit/edit.h>

enum {
    FURTHEST_CELL = 1 << 24,
};

/* The answer is one map, which end_answer closes. */
static doc_writer *begin_answer(js_call *call, doc_writer *writer) {
    doc_writer_start(writer, &call->answer, DOC_JSON_LINE);
    doc_begin_map(writer, DOC_INLINE);
    return writer;
}

static lvl_status end_answer(doc_writer *writer, lvl_status status) {
    if (status == LVL_OK)
        doc_end(writer);
    return status;
}

/* Reading */

/* Takes over a draft, so that it lasts as long as the call. */
static lvl_status keep_draft(js_call *call, lvl_level *draft) {
    if (!call->pack)
        call->pack = lvl_pack_new();
    if (call->pack)
        return pack_append(call->pack, draft);
    level_free(draft);
    return LVL_ERROR_MEMORY;
}

static lvl_status read_draft(js_call *call, lvl_level **draft) {
    TRY(draft_read(call->input, draft, &call->problems));
    return keep_draft(call, *draft);
}

static lvl_status answer_with_draft(js_call *call, lvl_level *draft) {
    draft_write(draft, &call->answer);
    level_free(draft);
    return LVL_OK;
}

/* A level of the editor that owns the call, or with none, the input. */
static lvl_status find_level(js_call *call, uint64_t index, const lvl_level **level) {
    lvl_level *draft = NULL;
    if (!call->owner)
        TRY(read_draft(call, &draft));
    *level = draft ? draft : editor_level(call->owner->editor, (size_t)MIN(index, SIZE_MAX));
    if (!*level)
        return report_bad_edit(&call->problems, "the pack has no such level");
    return draft_require_editor(*level, &call->problems);
}

static lvl_status read_answer(js_call *call, const lvl_level *level, const doc_node *node,
                              const solution **answer) {
    if (!node)
        return LVL_OK;
    solution *given = ARENA_NEW(&call->memory, solution);
    *answer = given;
    return given ? level->family->read_solution(draft_puzzle(level), node, &call->memory, given,
                                                &call->problems)
                 : LVL_ERROR_MEMORY;
}

static lvl_status read_cell(const doc_node *node, point *cell, lvl_diagnostics *problems) {
    const bool is_pair = node->kind == DOC_LIST && node->size == 2;
    int64_t x = 0;
    int64_t y = 0;
    TRY(doc_read_integer(is_pair ? &node->items[0] : node, "a cell", -FURTHEST_CELL, FURTHEST_CELL,
                         &x, problems));
    TRY(doc_read_integer(is_pair ? &node->items[1] : NULL, "a cell", -FURTHEST_CELL, FURTHEST_CELL,
                         &y, problems));
    *cell = (point){(int32_t)x, (int32_t)y};
    return LVL_OK;
}

static lvl_status read_cells(js_call *call, const doc_node *list, edit_command *edit) {
    if (!list)
        return LVL_OK;
    TRY(doc_read_list(list, "cells", UINT32_MAX, &call->problems));
    point *cells = ARENA_ARRAY(&call->memory, point, list->size);
    if (!cells)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < list->size; i++)
        TRY(read_cell(&list->items[i], &cells[i], &call->problems));
    edit->cells = cells;
    edit->cell_count = list->size;
    return LVL_OK;
}

static lvl_status read_edit(js_call *call, edit_command *edit, bool *joins) {
    const doc_node *cells = NULL;
    const doc_node *number = NULL;
    uint64_t level = 0;
    *edit = (edit_command){.kind = ""};
    TRY(js_read_options(call, (js_option[]){{"kind", .text = &edit->kind},
                                            {"level", .number = &level},
                                            {"cells", .node = &cells},
                                            {"number", .node = &number},
                                            {"key", .text = &edit->key},
                                            {"value", .text = &edit->value},
                                            {"joins", .on = joins},
                                            {0}}));
    edit->level = (size_t)MIN(level, SIZE_MAX);
    edit->has_number = number != NULL;
    TRY(doc_read_integer(number, "number", INT64_MIN, INT64_MAX, &edit->number, &call->problems));
    return read_cells(call, cells, edit);
}

/* The open file */

static lvl_status open_file(js_call *call) {
    lvl_read_options reading = {0};
    const char *name = "";
    const char *changes = NULL;
    const doc_node *settings = NULL;
    TRY(js_read_options(call, (js_option[]){{"name", .text = &name},
                                            {"from", .text = &reading.format},
                                            {"settings", .node = &settings},
                                            {"changes", .text = &changes},
                                            {"legend", .text = &call->legend_text},
                                            {0}}));
    TRY(js_read_settings(call, settings, &reading));
    TRY(js_read_legend(call));
    reading.legend = call->legend;
    TRY(editor_open(&call->editor, name, call->input, &reading, &call->problems));
    if (!changes)
        return LVL_OK;
    buffer text = {0};
    const doc_node *tree;
    buffer_text(&text, changes);
    TRY(doc_parse_written(&text, &call->memory, &tree, &call->problems));
    return editor_restore(call->editor, tree, &call->problems);
}

static lvl_status answer_with_outcome(js_call *call, edit_outcome outcome) {
    doc_writer writer;
    editor_put_outcome(call->owner->editor, outcome, begin_answer(call, &writer));
    return end_answer(&writer, LVL_OK);
}

static lvl_status apply(js_call *call) {
    edit_command edit;
    bool joins = false;
    edit_outcome outcome;
    TRY(read_edit(call, &edit, &joins));
    TRY(editor_apply(call->owner->editor, &edit, joins, &outcome, &call->problems));
    return answer_with_outcome(call, outcome);
}

static lvl_status undo(js_call *call) {
    return answer_with_outcome(call, editor_undo(call->owner->editor));
}

static lvl_status redo(js_call *call) {
    return answer_with_outcome(call, editor_redo(call->owner->editor));
}

static lvl_status outline(js_call *call) {
    doc_writer writer;
    editor_put_outline(call->owner->editor, begin_answer(call, &writer));
    return end_answer(&writer, LVL_OK);
}

static lvl_status level_text(js_call *call) {
    uint64_t index = 0;
    bool is_bare = false;
    const lvl_level *level;
    TRY(js_read_options(call,
                        (js_option[]){{"level", .number = &index}, {"bare", .on = &is_bare}, {0}}));
    TRY(find_level(call, index, &level));
    lvl_level shown = *level;
    if (is_bare) {
        shown.meta = shown.origin = NULL;
        shown.difficulty = 0;
    }
    draft_write(&shown, &call->answer);
    return LVL_OK;
}

static lvl_status whole_pack(js_call *call) {
    return editor_write_pack(call->owner->editor, &call->answer, &call->problems);
}

static lvl_status save(js_call *call) {
    buffer bytes = {0};
    editor_saving result;
    const lvl_status status = editor_save(call->owner->editor, &bytes, &result, &call->problems);
    doc_writer writer;
    doc_put_text(begin_answer(call, &writer), "text", buffer_view(&bytes));
    doc_put_text_or_null(&writer, "why", result.why_elsewhere);
    doc_put_bool(&writer, "keepsFormat", result.keeps_format);
    buffer_free(&bytes);
    return end_answer(&writer, status);
}

static lvl_status mark_saved(js_call *call) {
    editor_mark_saved(call->owner->editor);
    return LVL_OK;
}

static lvl_status changes(js_call *call) {
    doc_writer writer;
    editor_write_changes(call->owner->editor, begin_answer(call, &writer));
    return end_answer(&writer, LVL_OK);
}

static lvl_status publish(js_call *call) {
    const lvl_run_options run = js_collecting(call);
    lvl_text text;
    TRY(js_read_input(call, NULL));
    TRY(lvl_pack_edit(call->pack, &(lvl_edit_options){.action = LVL_EDIT_PUBLISH}, &run,
                      &call->problems));
    if (diagnostics_first_error(&call->problems))
        return LVL_ERROR_INVALID;
    return js_answer_with(call, lvl_pack_write(&text, call->pack, "json", &call->problems), &text);
}

/* One level */

static lvl_status view(js_call *call) {
    uint64_t index = 0;
    uint64_t ground = 0;
    bool pours = true;
    const doc_node *node = NULL;
    const lvl_level *level;
    const solution *answer = NULL;
    TRY(js_read_options(call, (js_option[]){{"level", .number = &index},
                                            {"solution", .node = &node},
                                            {"pours", .on = &pours},
                                            {"ground", .number = &ground},
                                            {0}}));
    TRY(find_level(call, index, &level));
    TRY(read_answer(call, level, node, &answer));
    doc_writer writer;
    return end_answer(&writer,
                      draft_put_view(level, answer, pours, ground, begin_answer(call, &writer)));
}

static lvl_status analyse(js_call *call) {
    analysis_request request = {0};
    lvl_level *level;
    TRY(js_read_options(call, (js_option[]){{"grades", .on = &request.grades},
                                            {"lints", .on = &request.lints},
                                            {"budget", .number = &request.budget_units},
                                            {0}}));
    TRY(read_draft(call, &level));
    doc_writer writer;
    begin_answer(call, &writer);
    return end_answer(&writer, draft_put_analysis(level, &request, &writer, &call->problems));
}

/* The level, and the options of a call that makes another from it. `own` names one more. */
static lvl_status read_request(js_call *call, const char *own, const doc_node **node,
                               advice_request *request, lvl_level **level) {
    *request = (advice_request){0};
    TRY(js_read_options(call, (js_option[]){{"allow", .text = &request->allow},
                                            {"seed", .number = &request->seed},
                                            {"budget", .number = &request->budget_units},
                                            {"legend", .text = &call->legend_text},
                                            {own, .node = node},
                                            {0}}));
    TRY(js_read_legend(call));
    request->legend = call->legend;
    return read_draft(call, level);
}

static lvl_status propose(js_call *call) {
    const doc_node *node = NULL;
    advice_request request;
    lvl_level *level;
    TRY(read_request(call, "solution", &node, &request, &level));
    TRY(read_answer(call, level, node, &level->answer));
    repair_result result;
    lvl_level *repaired;
    TRY(draft_repair(level, &request, &call->memory, &result, &repaired, &call->problems));

    buffer text = {0};
    draft_write(repaired ? repaired : level, &text);
    level_free(repaired);
    doc_writer writer;
    repair_put_fixes(level->family, &result, begin_answer(call, &writer));
    doc_put_text(&writer, "level", span_trim(buffer_view(&text)));
    const lvl_status status = buffer_status(&text);
    buffer_free(&text);
    return end_answer(&writer, status);
}

static lvl_status fill(js_call *call) {
    const doc_node *blanks = NULL;
    advice_request request;
    edit_command edit = {0};
    lvl_level *level;
    lvl_level *filled;
    TRY(read_request(call, "blanks", &blanks, &request, &level));
    TRY(read_cells(call, blanks, &edit));
    TRY(draft_fill(level, &request, edit, &filled, &call->problems));
    return answer_with_draft(call, filled);
}

static lvl_status draw_again(js_call *call) {
    advice_request request;
    lvl_level *level;
    lvl_level *drawn;
    TRY(read_request(call, NULL, NULL, &request, &level));
    TRY(draft_draw_again(level, &request, &drawn, &call->problems));
    return answer_with_draft(call, drawn);
}

static lvl_status generator_fields(js_call *call) {
    const doc_node *name;
    const family *owner;
    TRY(doc_require(call->options, "family", "a form", &name, &call->problems));
    TRY(family_read(name, &owner, &call->problems));
    doc_writer writer;
    doc_writer_start(&writer, &call->answer, DOC_JSON_LINE);
    doc_begin_list(&writer, DOC_INLINE);
    for (size_t i = 0; owner->generator && i < owner->generator->options.count; i++) {
        const option *row = &owner->generator->options.rows[i];
        if (row->kind < OPTION_DOCUMENT || row->choices)
            draft_write_field(row, row->info.fallback, &writer);
    }
    return end_answer(&writer, LVL_OK);
}

/* The playground, which is a game of its own */

static lvl_status start_playground(js_call *call) {
    lvl_level *level;
    TRY(read_draft(call, &level));
    if (!family_editor(level->family)->follow)
        return report_missing_part(level->family, "playground", NOWHERE, &call->problems);
    return game_new(&call->game, level, level->family->game->free_play, &(lvl_game_options){0});
}

static lvl_status run_playground(js_call *call) {
    uint64_t ticks = 0;
    TRY(js_read_options(call, (js_option[]){{"ticks", .number = &ticks}, {0}}));
    const lvl_game *game = call->owner->game;
    return game->rules->tick(game->state, (uint32_t)MIN(ticks, UINT16_MAX));
}

/* Unless the answer is "followed", the playground must start again. */
static lvl_status follow(js_call *call) {
    lvl_game *game = call->owner->game;
    edit_command edit;
    lvl_level *level;
    TRY(read_edit(call, &edit, &(bool){false}));
    TRY(read_draft(call, &level));
    if (level->family != game->level->family)
        return LVL_OK;
    const lvl_status status =
        family_editor(level->family)->follow(&game->state, draft_puzzle(level), &edit);
    buffer_text(&call->answer, status == LVL_OK ? "followed" : "");
    return only_memory_fails(status);
}

js_call *js_studio_run(const char *operation, const char *input, size_t input_size,
                       const char *options, js_call *owner) {
    static const js_named_operation operations[] = {
        {"open", open_file},
        {"apply", apply},
        {"undo", undo},
        {"redo", redo},
        {"outline", outline},
        {"text", level_text},
        {"pack", whole_pack},
        {"save", save},
        {"mark-saved", mark_saved},
        {"changes", changes},
        {"publish", publish},
        {"view", view},
        {"analyse", analyse},
        {"propose", propose},
        {"fill", fill},
        {"draw-again", draw_again},
        {"fields", generator_fields},
        {"playground", start_playground},
        {"run", run_playground},
        {"follow", follow},
        {0},
    };
    return js_call_run_with(operations, operation, (span){input, input_size}, options, owner);
}
