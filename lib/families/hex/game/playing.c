/* Aiming and dropping triples, with each move shown one event at a time. */
#include "families/hex/game/playing.h"

#include "base/numbers.h"

#include <string.h>

enum {
    DEALT_COLOURS = 5,
    DEALT_TRIPLES = 4, /* the held one, and those on show */
    ROWS_PER_TICK = 2,
    CLEARING_TICKS = 8,
    POINTS_PER_BALL = 10,
};

static void deal(hex_game *game) {
    for (hex_level *level = &game->level; level->queue_length < DEALT_TRIPLES;) {
        hex_triple *triple = &level->queue[level->queue_length++];
        for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
            triple->colours[i] = (uint8_t)rng_between(&game->dealer, 1, DEALT_COLOURS);
    }
}

static hex_move first_aim(const hex_board *board) {
    return (hex_move){.column = (uint8_t)(board->width - 1)};
}

void hex_game_begin(hex_game *game) {
    game->play.board = game->level.board;
    hex_finish(&game->level, &game->play);
    game->aim = first_aim(&game->level.board);
    if (hex_game_is_endless(game))
        deal(game);
}

static void end_move(hex_game *game) {
    hex_level *level = &game->level;
    game->status = hex_judge_move(level, &game->play);
    game->moves_made++;
    game->phase = HEX_AIMING;
    if (hex_game_is_endless(game)) {
        memmove(level->queue, level->queue + 1, --level->queue_length * sizeof *level->queue);
        deal(game);
    }
}

static void fall(hex_game *game) {
    const hex_footprint landing = hex_landing(&game->play.board, game->dropped);
    game->countdown -= ROWS_PER_TICK;
    if (hex_footprint_at(game->dropped, game->countdown).cells[0].row > landing.cells[0].row)
        return;
    game->play =
        hex_drop(&game->play.board, game->level.queue[hex_game_depth(game)], game->dropped);
    game->phase = HEX_SETTLING;
}

static void settle(hex_game *game) {
    hex_event event = hex_next_event(&game->level, &game->play.board);
    if (event.kind == HEX_EVENT_REST) {
        end_move(game);
    } else if (event.kind == HEX_EVENT_CLEAR) {
        game->phase = HEX_CLEARING;
        game->countdown = CLEARING_TICKS;
    } else {
        if (event.kind == HEX_EVENT_TIE)
            event.side = rng_percent(&game->coins, 50) ? HEX_RIGHT : HEX_LEFT;
        hex_apply(&game->play, &event);
        game->roll = event;
        game->has_rolled = true;
    }
}

/* Each link of a chain is worth more than the one before. */
static void clear(hex_game *game) {
    const hex_event event = hex_next_event(&game->level, &game->play.board);
    const unsigned before = hex_count_balls(&game->play.board, HEX_ALL_COLOURS);
    hex_apply(&game->play, &event);
    const unsigned gone = before - hex_count_balls(&game->play.board, HEX_ALL_COLOURS);
    game->score += (uint64_t)gone * game->play.links * POINTS_PER_BALL;
    game->phase = HEX_SETTLING;
}

static void tick(hex_game *game) {
    game->has_rolled = false;
    if (game->phase == HEX_FALLING)
        fall(game);
    else if (game->phase == HEX_SETTLING)
        settle(game);
    else if (game->phase == HEX_CLEARING && --game->countdown == 0)
        clear(game);
}

lvl_status hex_game_tick(void *state, uint32_t ticks) {
    hex_game *game = state;
    for (; ticks > 0 && game->phase != HEX_AIMING; ticks--)
        tick(game);
    return LVL_OK;
}

/* With its queue used up, a level that is still `playing` can never be won. */
lvl_game_status hex_game_status(const void *state) {
    const hex_game *game = state;
    if (game->phase != HEX_AIMING)
        return LVL_GAME_MOVING;
    if (game->status == HEX_WON)
        return LVL_GAME_WON;
    const bool is_spent = hex_game_depth(game) == game->level.queue_length;
    return game->status == HEX_LOST || is_spent ? LVL_GAME_LOST : LVL_GAME_WAITING;
}

lvl_status hex_game_input(const hex_board *board, lvl_move move, hex_move *input,
                          lvl_diagnostics *problems) {
    if (move.kind != LVL_MOVE_AIM && move.kind != LVL_MOVE_DROP)
        return report_bad_move(problems, "this level is played by dropping triples");
    *input = (hex_move){(uint8_t)move.place, (uint8_t)move.turn};
    if (input->column == move.place && input->turn == move.turn && hex_move_exists(board, *input))
        return LVL_OK;
    return report_bad_move(problems,
                           "there is no move %d/%d: columns run from 1 to %d and turns from 0 to 5",
                           move.place, move.turn, hex_last_column(board) - 1);
}

lvl_status hex_game_move(void *state, lvl_move move, game_effect *effect,
                         lvl_diagnostics *problems) {
    hex_game *game = state;
    hex_move input;
    TRY(hex_game_input(&game->level.board, move, &input, problems));
    /* A quick player need not wait for the last move to be shown. */
    TRY(hex_game_tick(game, UINT32_MAX));
    if (hex_game_status(game) != LVL_GAME_WAITING)
        return report_bad_move(problems, "the game is over");
    if (move.kind == LVL_MOVE_AIM) {
        game->aim = input;
        *effect = GAME_LOOKED;
        return LVL_OK;
    }
    game->dropped = input;
    game->hinted = (hex_cell_set){0};
    game->aim = first_aim(&game->level.board);
    game->phase = HEX_FALLING;
    game->countdown = game->level.board.height;
    *effect = GAME_CHANGED;
    return LVL_OK;
}

lvl_move hex_game_move_for_key(const void *state, uint32_t key) {
    const hex_game *game = state;
    const int column = game->aim.column;
    const int turn = game->aim.turn;
    const int last = hex_last_column(&game->level.board) - 1;
    switch (key) {
    case 'j':
    case GAME_KEY_LEFT:
        return (lvl_move){LVL_MOVE_AIM, MAX(column - 1, 1), turn};
    case 'l':
    case GAME_KEY_RIGHT:
        return (lvl_move){LVL_MOVE_AIM, MIN(column + 1, last), turn};
    case 'a':
    case GAME_KEY_UP:
        return (lvl_move){LVL_MOVE_AIM, column, (turn + 1) % HEX_TURNS};
    case 'b':
        return (lvl_move){LVL_MOVE_AIM, column, (turn + HEX_TURNS - 1) % HEX_TURNS};
    case 'k':
    case ' ':
    case '\n':
    case GAME_KEY_DOWN:
        return hex_drop_move(game->aim);
    default:
        return (lvl_move){0};
    }
}
