/* The game in a terminal: its keys and its picture. */
#include "families/pipes/draw/draw.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/game/edit.h"
#include "families/pipes/game/game.h"
#include "families/pipes/rules/words.h"

#include <inttypes.h>
#include <math.h>

#define LEAST_STEP 0.01

enum {
    KEY_MARK = 'm',
    KEY_NEXT_TILE = '\t',
    SIDEWAYS_PENALTY = 2,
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

/* The nearest cell that lies that way, or `cell` itself. */
static int32_t cell_toward(const pipes_board *board, int32_t cell, point way) {
    const pipes_address from = pipes_address_of(board, cell);
    const pipes_point start = pipes_centre_of(board, cell);
    double least = HUGE_VAL;
    for (int32_t y = MAX(from.y - 1, 0); y <= MIN(from.y + 1, board->height - 1); y++) {
        for (int32_t x = MAX(from.x - 1, 0); x <= MIN(from.x + 1, board->width - 1); x++) {
            for (unsigned tile = 0; tile < pipes_tiling_of(board)->tile_count; tile++) {
                const int32_t other = pipes_cell_at(board, (pipes_address){x, y, tile});
                const pipes_point end = pipes_centre_of(board, other);
                const double ahead = (end.x - start.x) * way.x + (end.y - start.y) * way.y;
                const double aside = fabs((end.x - start.x) * way.y + (end.y - start.y) * way.x);
                if (ahead > LEAST_STEP && ahead + SIDEWAYS_PENALTY * aside < least) {
                    least = ahead + SIDEWAYS_PENALTY * aside;
                    cell = other;
                }
            }
        }
    }
    return cell;
}

/* Only a grid of one tile has rows and columns to follow. */
static int32_t moved_cursor(const pipes_board *board, int32_t cursor, uint32_t key) {
    const point way = game_arrow(key);
    const unsigned tiles = pipes_tiling_of(board)->tile_count;
    if (tiles > 1 && key != KEY_NEXT_TILE)
        return cell_toward(board, cursor, way);
    pipes_address at = pipes_address_of(board, cursor);
    at.x = step_within(at.x, way.x, board->width, board->wrap);
    at.y = step_within(at.y, way.y, board->height, board->wrap);
    at.tile = (at.tile + 1) % tiles;
    return pipes_cell_at(board, at);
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
    if (key == KEY_NEXT_TILE || (key >= GAME_KEY_LEFT && key <= GAME_KEY_DOWN)) {
        play->cursor = moved_cursor(play->board, play->cursor, key);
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
