/* The calls that play a level. */
#include "base/numbers.h"
#include "js/call.h"
#include "play/game.h"

static lvl_status read_one_level(js_call *call, const lvl_level **level) {
    TRY(js_read_input(call, NULL));
    *level = lvl_pack_level(call->pack, 0);
    if (lvl_pack_size(call->pack) == 1)
        return LVL_OK;
    return report_failure(LVL_ERROR_USAGE, &call->problems, NOWHERE, "bad-value",
                          "this takes one level, not %zu", lvl_pack_size(call->pack));
}

static lvl_status read_move(const doc_node *map, lvl_move *move, lvl_diagnostics *problems) {
    static const char *const keys[] = {"kind", "place", "turn", NULL};
    const doc_node *kind;
    int64_t place = 0;
    int64_t turn = 0;
    TRY(doc_read_keys(map, "a move", keys, problems));
    TRY(doc_require(map, "kind", "a move", &kind, problems));
    TRY(doc_read_integer(doc_find(map, "place"), "place", INT32_MIN, INT32_MAX, &place, problems));
    TRY(doc_read_integer(doc_find(map, "turn"), "turn", INT32_MIN, INT32_MAX, &turn, problems));
    *move = (lvl_move){.place = (int32_t)place, .turn = (int32_t)turn};
    for (; lvl_move_name(move->kind); move->kind++)
        if (doc_is_scalar(kind) && doc_is_keyword(doc_span(kind), lvl_move_name(move->kind)))
            return LVL_OK;
    return doc_report_unexpected(kind, "kind", "the name of a move", problems);
}

static lvl_status answer_with_data(js_call *call, lvl_data *data) {
    lvl_text text;
    const lvl_status status = lvl_data_write(&text, data);
    buffer_span(&call->answer, (span){text.data, text.size});
    lvl_text_free(&text);
    lvl_data_free(data);
    return status;
}

static lvl_status read_answer(js_call *call, const doc_node *list, lvl_answer *answer) {
    TRY(doc_read_list(list, "moves", UINT32_MAX, &call->problems));
    lvl_move *moves = ARENA_ARRAY(&call->memory, lvl_move, list->size);
    if (!moves)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < list->size; i++)
        TRY(read_move(&list->items[i], &moves[i], &call->problems));
    *answer = (lvl_answer){moves, list->size};
    return LVL_OK;
}

/* A wrong answer is no failure: the answer is then what is wrong with it, and else empty. */
lvl_status js_judge(js_call *call) {
    const doc_node *moves;
    lvl_answer answer;
    const lvl_level *level;
    TRY(doc_require(call->options, "moves", "judging", &moves, &call->problems));
    TRY(read_answer(call, moves, &answer));
    TRY(read_one_level(call, &level));
    const lvl_status status = lvl_judge(level, &answer, NULL, &call->problems);
    const char *fault = diagnostics_first_error(&call->problems);
    if (status != LVL_ERROR_INVALID || !lvl_level_is_valid(level) || !fault)
        return status;
    buffer_text(&call->answer, fault);
    lvl_diagnostics_clear(&call->problems);
    return LVL_OK;
}

lvl_status js_start(js_call *call) {
    lvl_game_options options = {0};
    const lvl_level *level;
    TRY(js_read_options(call, (js_option[]){{"seed", .number = &options.seed},
                                            {"budget", .number = &options.budget},
                                            {"legend", .text = &call->legend_text},
                                            {0}}));
    TRY(read_one_level(call, &level));
    return lvl_game_new(&call->game, level, &options, &call->problems);
}

lvl_status js_move(js_call *call) {
    lvl_move move;
    TRY(read_move(call->options, &move, &call->problems));
    return lvl_game_move(call->owner->game, &move, &call->problems);
}

lvl_status js_tick(js_call *call) {
    uint64_t ticks = 0;
    TRY(js_read_options(call, (js_option[]){{"ticks", .number = &ticks}, {0}}));
    return lvl_game_tick(call->owner->game, (uint32_t)MIN(ticks, UINT32_MAX));
}

lvl_status js_status(js_call *call) {
    buffer_text(&call->answer, game_status_name(call->owner->game));
    return LVL_OK;
}

lvl_status js_state(js_call *call) {
    lvl_data *state;
    TRY(lvl_game_state(&state, call->owner->game));
    return answer_with_data(call, state);
}

/* Two lines: the move, and the step. */
lvl_status js_hint(js_call *call) {
    lvl_data *step;
    lvl_move move;
    TRY(lvl_game_hint(&step, &move, call->owner->game));
    doc_writer writer;
    doc_writer_start(&writer, &call->answer, DOC_JSON_LINE);
    doc_begin_map(&writer, DOC_INLINE);
    doc_put_word(&writer, "kind", lvl_move_name(move.kind));
    doc_put_integer(&writer, "place", move.place);
    doc_put_integer(&writer, "turn", move.turn);
    doc_end(&writer);
    return answer_with_data(call, step);
}
