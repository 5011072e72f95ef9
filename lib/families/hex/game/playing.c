/* Aiming and dropping triples, with each move shown one event at a time. */
#include "base/numbers.h"
#include "families/hex/game/game.h"

#include <inttypes.h>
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
    game->aim = first_aim(&level->board);
    if (hex_game_is_endless(game)) {
        memmove(level->queue, level->queue + 1, --level->queue_length * sizeof *level->queue);
        deal(game);
    }
}

static void fall(hex_game *game) {
    const hex_footprint landing = hex_landing(&game->play.board, game->aim);
    game->countdown -= ROWS_PER_TICK;
    if (hex_footprint_at(game->aim, game->countdown).cells[0].row > landing.cells[0].row)
        return;
    game->play = hex_drop(&game->play.board, game->level.queue[hex_game_depth(game)], game->aim);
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

void hex_game_tick(hex_game *game) {
    if (game->phase == HEX_FALLING)
        fall(game);
    else if (game->phase == HEX_SETTLING)
        settle(game);
    else if (game->phase == HEX_CLEARING && --game->countdown == 0)
        clear(game);
}

void hex_game_finish_move(hex_game *game) {
    while (game->phase != HEX_AIMING)
        hex_game_tick(game);
}

/* With its queue used up, a level that is still `playing` can never be won. */
game_standing hex_game_standing(const hex_game *game) {
    if (game->status == HEX_WON)
        return GAME_WON;
    return game->status == HEX_LOST || hex_game_depth(game) == game->level.queue_length ? GAME_LOST
                                                                                        : GAME_OPEN;
}

game_effect hex_game_press(hex_game *game, uint32_t key) {
    /* A quick player need not wait for the last move to be shown. */
    hex_game_finish_move(game);
    if (hex_game_standing(game) != GAME_OPEN)
        return GAME_LOOKED;
    hex_move *aim = &game->aim;
    switch (key) {
    case 'j':
    case GAME_KEY_LEFT:
        aim->column = (uint8_t)MAX(aim->column - 1, 1);
        return GAME_LOOKED;
    case 'l':
    case GAME_KEY_RIGHT:
        aim->column = (uint8_t)MIN(aim->column + 1, hex_last_column(&game->level.board) - 1);
        return GAME_LOOKED;
    case 'a':
    case GAME_KEY_UP:
        aim->turn = (uint8_t)((aim->turn + 1) % HEX_TURNS);
        return GAME_LOOKED;
    case 'b':
        aim->turn = (uint8_t)((aim->turn + HEX_TURNS - 1) % HEX_TURNS);
        return GAME_LOOKED;
    case 'k':
    case ' ':
    case '\n':
    case GAME_KEY_DOWN:
        game->phase = HEX_FALLING;
        game->countdown = game->level.board.height;
        return GAME_CHANGED;
    default:
        return GAME_IGNORED;
    }
}

static hex_frame frame_of(const hex_game *game) {
    const hex_level *level = &game->level;
    const int height = level->board.height;
    hex_frame frame = {.board = game->play.board, .rows = height + HEX_SPARE_ROWS};
    if (game->phase == HEX_CLEARING)
        frame.marked = hex_next_event(level, &frame.board).clearing.cells;
    else if (game->phase != HEX_SETTLING && hex_game_standing(game) == GAME_OPEN)
        hex_frame_aim(&frame, level, level->queue[hex_game_depth(game)], game->aim,
                      game->phase == HEX_FALLING ? game->countdown : height);
    return frame;
}

void hex_game_draw(const hex_game *game, picture *drawing) {
    const hex_level *level = &game->level;
    const hex_frame frame = frame_of(game);
    const bool is_open = hex_game_standing(game) == GAME_OPEN;
    panel *well = hex_frame_glyphs(drawing, &frame);
    if (is_open)
        panel_label(well, "move %u: %d/%d", game->moves_made + 1, game->aim.column, game->aim.turn);
    else
        panel_label(well, "after move %u", game->moves_made);

    const unsigned next = hex_game_depth(game) + is_open;
    const hex_queue_view queue = {level->queue + next, level->queue_length - next,
                                  game->moves_made + is_open + 1, frame.rows, .cursor = -1};
    if (queue.count > 0)
        panel_label(hex_queue_glyphs(drawing, &queue), "next");
    if (hex_game_is_endless(game))
        picture_caption(drawing, "Score: %" PRIu64 "  Last chain: %d", game->score,
                        game->play.links);
    hex_caption_goal(drawing, level);
}
