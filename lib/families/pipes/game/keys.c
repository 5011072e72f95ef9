/* The game in a terminal: its keys and its picture. */
#include "families/pipes/draw/frame.h"
#include "families/pipes/formats/layout.h"
#include "families/pipes/game/edit.h"
#include "families/pipes/game/game.h"
#include "families/pipes/rules/words.h"

#include <inttypes.h>

enum {
    KEY_MARK = 'm',
};

/* Clockwise; 0 for a key that does not turn. */
static int32_t steps_for_key(uint32_t key) {
    return key == 'z' ? -1 : key == ' ' || key == '\n' || key == 'x';
}

lvl_move pipes_move_for_key(const void *game, uint32_t key) {
    const pipes_play *play = game;
    lvl_move move = {.place = play->cursor, .turn = steps_for_key(key)};
    if (move.turn != 0)
        move.kind = LVL_MOVE_TURN;
    else if (key == KEY_MARK)
        move.kind = play->is_marked[play->cursor] ? LVL_MOVE_UNMARK : LVL_MOVE_MARK;
    return move;
}

static int32_t step_within(int32_t at, int32_t step, int32_t size, bool wrap) {
    return wrap ? (at + step + size) % size : CLAMP(at + step, 0, size - 1);
}

static void move_cursor(pipes_play *play, uint32_t key) {
    const pipes_board *board = play->board;
    const int32_t right = (key == GAME_KEY_RIGHT) - (key == GAME_KEY_LEFT);
    const int32_t down = (key == GAME_KEY_DOWN) - (key == GAME_KEY_UP);
    const int32_t x = step_within(play->cursor % board->width, right, board->width, board->wrap);
    const int32_t y = step_within(play->cursor / board->width, down, board->height, board->wrap);
    play->cursor = y * board->width + x;
}

/* An editor turns locked pieces too. */
static lvl_status edit(pipes_play *play, uint32_t key, bool *changed, lvl_diagnostics *problems) {
    pipes_board *board = play->board;
    if (steps_for_key(key) == 0) {
        const lvl_status status = pipes_edit(board, play->cursor, key, changed, problems);
        return status == LVL_ERROR_INVALID ? LVL_ERROR_USAGE : status;
    }
    *changed = board->pieces[play->cursor] != 0 || board->marks[play->cursor] & PIPES_IN_SQUARE;
    pipes_turn_by(board, play->cursor, steps_for_key(key), board->pieces);
    return LVL_OK;
}

lvl_status pipes_game_press(void *game, uint32_t key, game_effect *effect,
                            lvl_diagnostics *problems) {
    pipes_play *play = game;
    bool changed = false;
    *effect = GAME_IGNORED;
    if (key >= GAME_KEY_LEFT && key <= GAME_KEY_DOWN) {
        move_cursor(play, key);
        *effect = GAME_LOOKED;
    } else if (play->mode == GAME_EDITING) {
        TRY(edit(play, key, &changed, problems));
    }
    if (changed) {
        pipes_flood(play->board, play->board->pieces, &play->flow);
        *effect = GAME_CHANGED;
    }
    return LVL_OK;
}

void pipes_game_draw(const void *game, picture *drawing) {
    const pipes_play *play = game;
    const pipes_board *board = play->board;
    const pipes_frame frame = {.board = board,
                               .pieces = board->pieces,
                               .flow = &play->flow,
                               .cursor = &play->cursor,
                               .shows_blanks = play->mode == GAME_EDITING};
    pipes_draw_glyphs(&frame, pipes_all_cells(board), drawing);
    picture_caption(
        drawing, PIPES_CELL_FORMAT "  wet %" PRId32 "  leaks %" PRId32 "  turns %" PRId32 "%s",
        PIPES_CELL_PLACE(board, play->cursor), play->flow.wet_count, play->flow.leak_count,
        play->turns, play->is_marked[play->cursor] ? "  marked as settled" : "");
    picture_caption(drawing, "%s: %s", pipes_kind_names[board->kind],
                    pipes_goal_words(board->kind));
    pipes_caption_glyphs(board, drawing);
}
