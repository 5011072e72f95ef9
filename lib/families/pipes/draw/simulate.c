/* Turning pieces and running the water, for lvl-sim. */
#include "base/pattern.h"
#include "families/pipes/draw/draw.h"

#define MOVE "^(\\d{1,9}),(\\d{1,9})(?:,(\\d))?(?:/([0-7]))?$"

enum {
    X_GROUP = 1,
    Y_GROUP,
    TILE_GROUP,
    TURNS_GROUP,
};

static lvl_status refuse_move(span word, const char *reason, lvl_diagnostics *problems) {
    return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-move",
                          "the move '" SPAN_FORMAT "' %s", SPAN_QUOTED(word), reason);
}

static lvl_status make_move(const pipes_board *board, pattern *move, span word, uint8_t *pieces,
                            lvl_diagnostics *problems) {
    bool found;
    TRY(pattern_match(move, word, &found));
    const unsigned tiles = pipes_tiling_of(board)->tile_count;
    if (!found || (tiles > 1 && !pattern_group(move, TILE_GROUP).data))
        return refuse_move(
            word,
            tiles > 1
                ? "is not X,Y,T for one turn clockwise of tile T of that unit, or X,Y,T/N for N"
                : "is not X,Y for one turn clockwise, or X,Y/N for N",
            problems);
    int64_t x = 0;
    int64_t y = 0;
    int64_t tile = 0;
    int64_t turns = 1;
    span_to_integer(pattern_group(move, X_GROUP), &x);
    span_to_integer(pattern_group(move, Y_GROUP), &y);
    if (pattern_group(move, TILE_GROUP).data)
        span_to_integer(pattern_group(move, TILE_GROUP), &tile);
    if (pattern_group(move, TURNS_GROUP).data)
        span_to_integer(pattern_group(move, TURNS_GROUP), &turns);
    if (x >= board->width || y >= board->height || tile >= tiles)
        return refuse_move(word, "is off the board, whose top left cell is 0,0", problems);
    const int32_t cell =
        pipes_cell_at(board, (pipes_address){(int32_t)x, (int32_t)y, (unsigned)tile});
    if (board->marks[cell] & PIPES_LOCKED)
        return refuse_move(word, "turns a locked piece", problems);
    while (turns-- > 0)
        pipes_turn_cell(board, cell, pieces);
    return LVL_OK;
}

lvl_status pipes_read_moves(const void *puzzle, span text, arena *memory, solution *moves,
                            lvl_diagnostics *problems) {
    const pipes_board *board = puzzle;
    const size_t size = pipes_pieces_size(board);
    uint8_t *pieces = arena_copy(memory, board->pieces, size, 1);
    if (!pieces)
        return LVL_ERROR_MEMORY;
    *moves = (solution){pieces, size};
    pattern *move;
    lvl_status status = pattern_compile(&move, MOVE, NULL);
    span word;
    while (status == LVL_OK && span_next_word(&text, "", &word))
        status = make_move(board, move, word, pieces, problems);
    pattern_free(move);
    return status;
}

lvl_status pipes_simulate(const void *puzzle, const simulation_request *request, doc_writer *facts,
                          picture *drawing, lvl_diagnostics *problems) {
    const pipes_board *board = puzzle;
    if (request->moves && !pipes_can_reach(board, *request->moves, NULL))
        return report_error(problems, NOWHERE, "bad-solution",
                            "no turning of the pieces gives the stored solution");
    TRY(budget_spend(request->work, (uint64_t)pipes_cell_count(board)));
    const uint8_t *pieces = request->moves ? request->moves->bytes : board->pieces;
    arena scratch = {0};
    pipes_flow flow;
    const lvl_status status = pipes_find_flow(board, pieces, &scratch, &flow);
    if (status == LVL_OK) {
        doc_put_bool(facts, "solved", pipes_flow_wins(board, pieces, &flow, NULL));
        doc_put_integer(facts, "wet", flow.wet_count);
        doc_put_integer(facts, "leaks", flow.leak_count);
    }
    if (status == LVL_OK && drawing) {
        const pipes_frame frame = {.board = board, .pieces = pieces, .flow = &flow};
        pipes_draw_glyphs(&frame, pipes_all_cells(board), drawing);
    }
    arena_free(&scratch);
    return status;
}
