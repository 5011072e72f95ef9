/* A game's life, its moves and its state. */
#include "families/pipes/game/game.h"

#include "families/pipes/formats/formats.h"
#include "families/pipes/rules/words.h"

#include <stdlib.h>

static void destroy(void *game) {
    pipes_play *play = game;
    arena_free(&play->memory);
    free(play);
}

/* `notes` is NULL for a new game. */
static uint8_t *copy_notes(arena *memory, const uint8_t *notes, size_t cells) {
    return notes ? arena_copy(memory, notes, cells, 1) : arena_alloc(memory, cells, 1);
}

/* Gives a copy of a game its own memory. */
static lvl_status own_cells(pipes_play *play) {
    const pipes_board *board = play->board ? play->board : play->level;
    const size_t cells = (size_t)pipes_cell_count(board);
    play->memory = (arena){0};
    play->board = pipes_blank_board(&play->memory, board);
    play->is_marked = copy_notes(&play->memory, play->is_marked, cells);
    play->held_joined = copy_notes(&play->memory, play->held_joined, cells);
    play->held_apart = copy_notes(&play->memory, play->held_apart, cells);
    if (!play->board || !play->is_marked || !play->held_joined || !play->held_apart)
        return LVL_ERROR_MEMORY;
    pipes_copy_cells(play->board, board);
    return pipes_find_flow(board, board->pieces, &play->memory, &play->flow);
}

static lvl_status copy(const void *game, void **twin) {
    const pipes_play *model = game;
    pipes_play *play = malloc(sizeof *play);
    if (!play)
        return LVL_ERROR_MEMORY;
    *play = *model;
    const lvl_status status = own_cells(play);
    if (status == LVL_OK)
        *twin = play;
    else
        destroy(play);
    return status;
}

static lvl_status start(const void *puzzle, uint64_t seed, void **game) {
    (void)seed;
    return copy(&(pipes_play){.level = puzzle}, game);
}

static bool marks_an_edge(lvl_move move) {
    return move.kind == LVL_MOVE_MARK_JOINED || move.kind == LVL_MOVE_MARK_APART ||
           move.kind == LVL_MOVE_UNMARK_EDGE;
}

static lvl_status check_edge(const pipes_board *board, lvl_move move, lvl_diagnostics *problems) {
    const unsigned sides = pipes_side_count(board, move.place);
    if (move.turn < 0 || (unsigned)move.turn >= sides)
        return report_bad_move(problems, "there is no side %d; they run from 0 to %u", move.turn,
                               sides - 1);
    const unsigned side = pipes_data_side(board, move.place, (unsigned)move.turn);
    if (pipes_reachable_neighbour(board, move.place, side) == PIPES_NO_CELL)
        return report_bad_move(problems, "nothing can join on that side");
    return LVL_OK;
}

static lvl_status check_move(const pipes_board *board, lvl_move move, lvl_diagnostics *problems) {
    if (move.kind != LVL_MOVE_TURN && move.kind != LVL_MOVE_MARK && move.kind != LVL_MOVE_UNMARK &&
        !marks_an_edge(move))
        return report_bad_move(problems, "this level is played by turning pieces");
    if (move.place < 0 || move.place >= pipes_cell_count(board))
        return report_bad_move(problems, "there is no cell %d; they run from 0 to %d", move.place,
                               pipes_cell_count(board) - 1);
    if (marks_an_edge(move))
        return check_edge(board, move, problems);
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

static void mark_side(pipes_play *play, pipes_side side, lvl_move_kind kind) {
    const unsigned bit = 1U << side.direction;
    uint8_t *joined = &play->held_joined[side.cell];
    uint8_t *apart = &play->held_apart[side.cell];
    *joined = (uint8_t)(kind == LVL_MOVE_MARK_JOINED ? *joined | bit : *joined & ~bit);
    *apart = (uint8_t)(kind == LVL_MOVE_MARK_APART ? *apart | bit : *apart & ~bit);
}

static lvl_status make_move(void *game, lvl_move move, game_effect *effect,
                            lvl_diagnostics *problems) {
    pipes_play *play = game;
    TRY(check_move(play->board, move, problems));
    *effect = GAME_CHANGED;
    if (marks_an_edge(move)) {
        const unsigned side = pipes_data_side(play->board, move.place, (unsigned)move.turn);
        mark_side(play, (pipes_side){move.place, (uint8_t)side}, move.kind);
        mark_side(play, pipes_across(&play->flow.lattice, move.place, side), move.kind);
        return LVL_OK;
    }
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
    const bool won = pipes_flow_wins(play->board, play->board->pieces, &play->flow, NULL);
    return won ? LVL_GAME_WON : LVL_GAME_WAITING;
}

static void put_sides(const pipes_board *board, const char *key, const uint8_t *sides,
                      doc_writer *state) {
    doc_write_key(state, key);
    doc_begin_list(state, DOC_INLINE);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        doc_write_unsigned(state, pipes_data_sides(board, cell, sides[cell]));
    doc_end(state);
}

static void put_channels(const pipes_play *play, doc_writer *state) {
    const pipes_board *board = play->board;
    doc_write_key(state, "channels");
    doc_begin_list(state, DOC_INLINE);
    for (int32_t cell = 0; board->has_channels && cell < pipes_cell_count(board); cell++) {
        if (!pipes_is_split(pipes_piece_at(board, board->pieces, cell)))
            continue;
        doc_begin_map(state, DOC_INLINE);
        doc_put_integer(state, "cell", cell);
        pipes_put_channels(board, board->pieces, cell, "sums", state);
        doc_put_unsigned(state, "wet", pipes_data_sides(board, cell, play->flow.wet_arms[cell]));
        doc_end(state);
    }
    doc_end(state);
}

static lvl_status describe(const void *game, doc_writer *state) {
    const pipes_play *play = game;
    const pipes_board *board = play->board;
    const int32_t count = pipes_cell_count(board);
    doc_put_word(state, "task", pipes_goal_words(board));
    put_sides(board, "pieces", board->pieces, state);
    put_channels(play, state);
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
    put_sides(board, "joined", play->held_joined, state);
    put_sides(board, "apart", play->held_apart, state);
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
    const size_t size = pipes_pieces_size(board);
    uint8_t *pieces = arena_copy(memory, board->pieces, size, 1);
    if (!pieces)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < moves.move_count; i++) {
        const lvl_move move = moves.moves[i];
        TRY(check_move(board, move, problems));
        if (move.kind == LVL_MOVE_TURN)
            pipes_turn_by(board, move.place, move.turn, pieces);
    }
    *answer = (solution){pieces, size};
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
    .play_help = "arrows move  space turns clockwise  z turns back  m marks  1-8 mark edges",
    .move_for_key = pipes_move_for_key,
    .press = pipes_game_press,
    .draw = pipes_game_draw,
};
