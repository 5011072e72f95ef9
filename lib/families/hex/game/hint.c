/* Hints: a move that keeps the win certain, or in the endless game one that builds well. */
#include "families/hex/formats/formats.h"
#include "families/hex/game/game.h"
#include "families/hex/grade/choices.h"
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
    if (follow_answer(game, answer, &advice->moves[0]))
        return LVL_OK;
    return hex_find_line(&game->level, &game->play.board, game->moves_made, work, advice);
}

lvl_status hex_game_hint(void *state, const solution *answer, budget *work, buffer *words) {
    hex_game *game = state;
    hex_game_finish_move(game);
    if (hex_game_standing(game) != GAME_OPEN) {
        buffer_text(words, "the game is over; u takes a move back.");
        return LVL_OK;
    }
    hex_line advice;
    const lvl_status status = choose_move(game, answer, work, &advice);
    if (status == LVL_ERROR_BUDGET) {
        buffer_text(words, "no win was found in time.");
        return LVL_OK;
    }
    TRY(status);
    if (advice.length == 0) {
        buffer_text(words, game->moves_made > 0
                               ? "no win is certain from here; u takes a move back."
                               : "this level cannot be won for certain.");
        return LVL_OK;
    }
    game->aim = advice.moves[0];
    buffer_format(words, "drop it as it is now aimed, at %d/%d.", game->aim.column, game->aim.turn);
    return LVL_OK;
}
