/* A game's life, its moves and its state. */
#include "families/pipes/game/game.h"

#include "families/pipes/formats/formats.h"
#include "families/pipes/formats/validity.h"
#include "families/pipes/game/edit.h"
#include "families/pipes/rules/words.h"

#include <stdlib.h>

static void destroy(void *game) {
    pipes_play *play = game;
    arena_free(&play->memory);
    free(play);
}

static lvl_status own_cells(pipes_play *play, const pipes_board *board, const bool *is_marked) {
    const size_t cells = (size_t)pipes_cell_count(board);
    play->board = pipes_blank_board(&play->memory, board);
    play->is_marked = ARENA_ARRAY(&play->memory, bool, cells);
    if (!play->board || !play->is_marked)
        return LVL_ERROR_MEMORY;
    pipes_copy_cells(play->board, board);
    if (is_marked)
        memcpy(play->is_marked, is_marked, cells * sizeof *is_marked);
    return pipes_find_flow(board, board->pieces, &play->memory, &play->flow);
}

static lvl_status copy(const void *game, void **twin) {
    const pipes_play *model = game;
    pipes_play *play = malloc(sizeof *play);
    if (!play)
        return LVL_ERROR_MEMORY;
    *play = *model;
    play->memory = (arena){0};
    const lvl_status status =
        own_cells(play, model->board ? model->board : model->level, model->is_marked);
    if (status == LVL_OK)
        *twin = play;
    else
        destroy(play);
    return status;
}

static lvl_status start(const void *puzzle, game_mode mode, uint64_t seed, void **game) {
    (void)seed;
    return copy(&(pipes_play){.mode = mode, .level = puzzle}, game);
}

static lvl_status check_move(const pipes_board *board, lvl_move move, lvl_diagnostics *problems) {
    if (move.kind != LVL_MOVE_TURN && move.kind != LVL_MOVE_MARK && move.kind != LVL_MOVE_UNMARK)
        return report_bad_move(problems, "this level is played by turning pieces");
    if (move.place < 0 || move.place >= pipes_cell_count(board))
        return report_bad_move(problems, "there is no cell %d; they run from 0 to %d", move.place,
                               pipes_cell_count(board) - 1);
    const uint8_t marks = board->marks[move.place];
    if (board->pieces[move.place] == 0 && !(marks & PIPES_IN_SQUARE))
        return report_bad_move(problems, "there is no piece here");
    return marks & PIPES_LOCKED ? report_bad_move(problems, "this piece is locked") : LVL_OK;
}

static void set_mark(pipes_play *play, int32_t cell, bool is_marked) {
    int32_t cells[PIPES_SQUARE_CELLS] = {cell, cell, cell, cell};
    if (play->board->marks[cell] & PIPES_IN_SQUARE)
        pipes_square_cells(play->board, pipes_corner_of(play->board, cell), cells);
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        play->is_marked[cells[i]] = is_marked;
}

static lvl_status make_move(void *game, lvl_move move, game_effect *effect,
                            lvl_diagnostics *problems) {
    pipes_play *play = game;
    TRY(check_move(play->board, move, problems));
    *effect = GAME_CHANGED;
    if (move.kind != LVL_MOVE_TURN) {
        set_mark(play, move.place, move.kind == LVL_MOVE_MARK);
        return LVL_OK;
    }
    if (play->is_marked[move.place])
        return report_bad_move(problems, "this piece is marked as settled");
    pipes_turn_by(play->board, move.place, move.turn, play->board->pieces);
    pipes_flood(play->board, play->board->pieces, &play->flow);
    play->turns++;
    return LVL_OK;
}

static lvl_game_status status_of(const void *game) {
    const pipes_play *play = game;
    const bool won = play->mode == GAME_PLAYING &&
                     pipes_flow_wins(play->board, play->board->pieces, &play->flow, NULL);
    return won ? LVL_GAME_WON : LVL_GAME_WAITING;
}

static lvl_status describe(const void *game, doc_writer *state) {
    const pipes_play *play = game;
    const pipes_board *board = play->board;
    const int32_t count = pipes_cell_count(board);
    doc_put_word(state, "task", pipes_goal_words(board->kind));
    doc_write_key(state, "pieces");
    doc_begin_list(state, DOC_INLINE);
    for (int32_t cell = 0; cell < count; cell++)
        doc_write_unsigned(state, pipes_data_sides(board, cell, board->pieces[cell]));
    doc_end(state);
    doc_write_key(state, "leaks");
    doc_begin_list(state, DOC_INLINE);
    for (int32_t cell = 0; cell < count; cell++)
        doc_write_unsigned(state,
                           pipes_data_sides(board, cell, play->flow.water[cell] & PIPES_LEAKS));
    doc_end(state);
    doc_write_key(state, "wet");
    doc_begin_list(state, DOC_INLINE);
    for (int32_t i = 0; i < play->flow.wet_count; i++)
        doc_write_integer(state, play->flow.wet_cells[i]);
    doc_end(state);
    doc_write_key(state, "marked");
    doc_begin_list(state, DOC_INLINE);
    for (int32_t cell = 0; cell < count; cell++)
        if (play->is_marked[cell])
            doc_write_integer(state, cell);
    doc_end(state);
    return LVL_OK;
}

static lvl_status list_moves(const void *puzzle, solution answer, arena *memory,
                             lvl_answer *moves) {
    const pipes_board *board = puzzle;
    lvl_move *turns = ARENA_ARRAY(memory, lvl_move, (size_t)pipes_cell_count(board));
    if (!turns)
        return LVL_ERROR_MEMORY;
    *moves = (lvl_answer){.moves = turns};
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const int steps = pipes_turns_between(board, cell, board->pieces, answer.bytes);
        if (steps > 0 && pipes_corner_of(board, cell) == cell)
            turns[moves->move_count++] = (lvl_move){LVL_MOVE_TURN, cell, steps};
    }
    return LVL_OK;
}

static lvl_status take_moves(const void *puzzle, lvl_answer moves, arena *memory, solution *answer,
                             lvl_diagnostics *problems) {
    const pipes_board *board = puzzle;
    const size_t count = (size_t)pipes_cell_count(board);
    uint8_t *pieces = arena_copy(memory, board->pieces, count, 1);
    if (!pieces)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < moves.move_count; i++) {
        const lvl_move move = moves.moves[i];
        TRY(check_move(board, move, problems));
        if (move.kind == LVL_MOVE_TURN)
            pipes_turn_by(board, move.place, move.turn, pieces);
    }
    *answer = (solution){pieces, count};
    return LVL_OK;
}

static lvl_status edited(const void *game, level_draft *draft) {
    const pipes_play *play = game;
    pipes_board *board;
    TRY(pipes_checked_copy(play->board, draft->memory, &board, draft->problems));
    draft->puzzle = board;
    return LVL_OK;
}

const game_rules pipes_game = {
    .write_data = pipes_write_data,
    .start = start,
    .copy = copy,
    .destroy = destroy,
    .move = make_move,
    .status = status_of,
    .describe = describe,
    .hint = pipes_game_hint,
    .list_moves = list_moves,
    .take_moves = take_moves,
    .play_help = "arrows move  space turns clockwise  z turns back  m marks",
    .edit_help = pipes_edit_help,
    .move_for_key = pipes_move_for_key,
    .press = pipes_game_press,
    .draw = pipes_game_draw,
    .edited = edited,
};
