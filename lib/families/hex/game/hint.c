/* Hints: a move that keeps the win certain, or in the endless game one that builds well. */
#include "families/hex/formats/formats.h"
#include "families/hex/game/game.h"
#include "families/hex/grade/choices.h"
#include "families/hex/rules/words.h"
#include "families/hex/solver/solver.h"

/* The answer's move, if the game has followed it so far. */
static bool follow_answer(const hex_game *game, const solution *answer, hex_move *move) {
    const hex_line line = hex_line_of(answer);
    if (game->moves_made >= line.length)
        return false;
    hex_cascade play = {.board = game->level.board};
    for (unsigned i = 0; i < game->moves_made; i++) {
        play = hex_drop(&play.board, game->level.queue[i], line.moves[i]);
        hex_finish(&game->level, &play);
    }
    *move = line.moves[game->moves_made];
    return hex_boards_equal(&play.board, &game->play.board);
}

static lvl_status choose_move(const hex_game *game, const solution *answer, budget *work,
                              hex_line *advice) {
    *advice = (hex_line){.length = 1};
    if (hex_game_is_endless(game)) {
        hex_choices choices;
        hex_weigh_choices(&game->level, &game->play.board, 0, &choices);
        advice->moves[0] = hex_input(choices.best_looking);
        return LVL_OK;
    }
    if (answer && follow_answer(game, answer, &advice->moves[0]))
        return LVL_OK;
    return hex_find_line(&game->level, &game->play.board, game->moves_made, work, advice);
}

/* The cells are where the triple comes to rest. */
static void advise_drop(const hex_game *game, hex_move input, step_list *advice) {
    const hex_board *pile = &game->play.board;
    const hex_triple triple = game->level.queue[hex_game_depth(game)];
    hex_cascade play = hex_drop(pile, triple, input);
    const hex_event next = hex_settle(&game->level, &play);
    const bool clears = next.kind == HEX_EVENT_CLEAR;
    step_begin(advice, clears ? "clear" : "build");
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&play.board, &cell);)
        if (hex_ball_at(pile, cell) == HEX_EMPTY)
            step_add_place(advice, cell.row, cell.column);
    step_add_number(advice, "column", input.column);
    step_add_number(advice, "turn", input.turn);

    buffer *words = &advice->text;
    buffer_text(words, "Drop ");
    hex_say_triple(words, triple);
    buffer_format(words, " at column %d with turn %d", input.column, input.turn);
    if (clears) {
        buffer_text(words, ": ");
        hex_say_clearing(words, &play.board, &next.clearing);
    }
    buffer_text(words, clears ? "." : ". Nothing clears yet.");
}

static void advise_undoing(const hex_game *game, step_list *advice, lvl_move *move) {
    if (game->moves_made == 0) {
        step_begin(advice, "none");
        buffer_text(&advice->text, "This level cannot be won for certain.");
        return;
    }
    step_begin(advice, "mistake");
    buffer_format(&advice->text, "No win is certain after move %u. Undo it.", game->moves_made);
    move->kind = LVL_MOVE_UNDO;
}

lvl_status hex_game_hint(void *state, const hint_request *request, step_list *advice,
                         lvl_move *move) {
    hex_game *game = state;
    hex_line line = {0};
    if (hex_game_status(game) == LVL_GAME_WAITING)
        TRY(choose_move(game, request->answer, request->work, &line));
    if (line.length == 0) {
        advise_undoing(game, advice, move);
        return LVL_OK;
    }
    game->aim = line.moves[0];
    advise_drop(game, game->aim, advice);
    *move = hex_drop_move(game->aim);
    return LVL_OK;
}
