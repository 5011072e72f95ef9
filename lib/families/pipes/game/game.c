#include "families/pipes/game/game.h"

#include "base/numbers.h"
#include "families/pipes/draw/frame.h"
#include "families/pipes/formats/layout.h"
#include "families/pipes/formats/validity.h"
#include "families/pipes/game/edit.h"
#include "families/pipes/rules/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NOTICE_SIZE = 160,
};

typedef struct game {
    arena memory;
    game_mode mode;
    pipes_board *board; /* as it faces now */
    pipes_flow flow;
    int32_t cursor;
    int32_t turns;
    char notice[NOTICE_SIZE]; /* why the last key did nothing */
} game;

static void destroy(void *state) {
    game *playing = state;
    if (playing)
        arena_free(&playing->memory);
    free(playing);
}

static lvl_status set_up(game *fresh, const pipes_board *board) {
    const size_t cells = (size_t)pipes_cell_count(board);
    fresh->board = pipes_blank_board(&fresh->memory, board);
    if (!fresh->board)
        return LVL_ERROR_MEMORY;
    memcpy(fresh->board->pieces, board->pieces, cells);
    memcpy(fresh->board->marks, board->marks, cells);
    return pipes_find_flow(board, board->pieces, &fresh->memory, &fresh->flow);
}

/* A game like `model`, on its own copy of `board`. */
static lvl_status make_game(const game *model, const pipes_board *board, void **made) {
    *made = NULL;
    game *fresh = malloc(sizeof *fresh);
    if (!fresh)
        return LVL_ERROR_MEMORY;
    *fresh = (game){.mode = model->mode, .cursor = model->cursor, .turns = model->turns};
    const lvl_status status = set_up(fresh, board);
    if (status == LVL_OK)
        *made = fresh;
    else
        destroy(fresh);
    return status;
}

static lvl_status start(const void *puzzle, game_mode mode, uint64_t seed, void **state) {
    (void)seed;
    return make_game(&(game){.mode = mode}, puzzle, state);
}

static lvl_status copy(const void *state, void **twin) {
    const game *playing = state;
    return make_game(playing, playing->board, twin);
}

static int32_t step_within(int32_t at, int32_t step, int32_t size, bool wrap) {
    return wrap ? (at + step + size) % size : CLAMP(at + step, 0, size - 1);
}

static game_effect move_cursor(game *playing, uint32_t key) {
    const pipes_board *board = playing->board;
    const int32_t right = (key == GAME_KEY_RIGHT) - (key == GAME_KEY_LEFT);
    const int32_t down = (key == GAME_KEY_DOWN) - (key == GAME_KEY_UP);
    const int32_t x = step_within(playing->cursor % board->width, right, board->width, board->wrap);
    const int32_t y = step_within(playing->cursor / board->width, down, board->height, board->wrap);
    playing->cursor = y * board->width + x;
    return GAME_LOOKED;
}

static game_effect turn(game *playing, bool clockwise) {
    pipes_board *board = playing->board;
    const uint8_t marks = board->marks[playing->cursor];
    if (board->pieces[playing->cursor] == 0 && !(marks & PIPES_IN_SQUARE))
        return GAME_IGNORED;
    if (marks & PIPES_LOCKED && playing->mode == GAME_PLAYING) {
        snprintf(playing->notice, sizeof playing->notice, "this piece is locked");
        return GAME_LOOKED;
    }
    for (unsigned i = clockwise ? 1 : pipes_direction_count(board->grid) - 1; i > 0; i--)
        pipes_turn_cell(board, playing->cursor, board->pieces);
    playing->turns++;
    return GAME_CHANGED;
}

static lvl_status edit(game *playing, uint32_t key, game_effect *effect) {
    lvl_diagnostics problems = {0};
    bool changed;
    lvl_status status = pipes_edit(playing->board, playing->cursor, key, &changed, &problems);
    *effect = changed ? GAME_CHANGED : GAME_IGNORED;
    if (status == LVL_ERROR_INVALID) {
        *effect = GAME_LOOKED;
        status = diagnostics_status(&problems);
        if (status == LVL_OK)
            snprintf(playing->notice, sizeof playing->notice, "refused: %s",
                     lvl_diagnostics_get(&problems, 0)->message);
    }
    lvl_diagnostics_clear(&problems);
    return status;
}

static lvl_status press(void *state, uint32_t key, game_effect *effect) {
    game *playing = state;
    playing->notice[0] = '\0';
    *effect = GAME_IGNORED;
    if (key >= GAME_KEY_LEFT && key <= GAME_KEY_DOWN)
        *effect = move_cursor(playing, key);
    else if (key == ' ' || key == '\n' || key == 'x' || key == 'z')
        *effect = turn(playing, key != 'z');
    else if (playing->mode == GAME_EDITING)
        TRY(edit(playing, key, effect));
    if (*effect == GAME_CHANGED)
        pipes_flood(playing->board, playing->board->pieces, &playing->flow);
    return LVL_OK;
}

static game_standing standing(const void *state) {
    const game *playing = state;
    const bool won = playing->mode == GAME_PLAYING &&
                     pipes_flow_wins(playing->board, playing->board->pieces, &playing->flow, NULL);
    return won ? GAME_WON : GAME_OPEN;
}

static void draw(const void *state, picture *drawing) {
    const game *playing = state;
    const pipes_board *board = playing->board;
    const pipes_frame frame = {.board = board,
                               .pieces = board->pieces,
                               .flow = &playing->flow,
                               .cursor = &playing->cursor};
    pipes_draw_glyphs(&frame, pipes_all_cells(board), drawing);
    if (playing->notice[0])
        picture_caption(drawing, PIPES_CELL_FORMAT "  %s", PIPES_CELL_PLACE(board, playing->cursor),
                        playing->notice);
    else
        picture_caption(drawing,
                        PIPES_CELL_FORMAT "  wet %" PRId32 "  leaks %" PRId32 "  turns %" PRId32,
                        PIPES_CELL_PLACE(board, playing->cursor), playing->flow.wet_count,
                        playing->flow.leak_count, playing->turns);
    picture_caption(drawing, "%s: %s", pipes_kind_names[board->kind],
                    pipes_goal_words(board->kind));
    pipes_caption_glyphs(board, drawing);
}

/* The wrong piece that the water would come to first. */
static void point_at_wrong_piece(game *playing, const uint8_t *solved, const pipes_flow *flow,
                                 buffer *words) {
    const pipes_board *board = playing->board;
    for (int32_t i = 0; i < flow->wet_count; i++) {
        const int32_t cell = flow->wet_cells[i];
        const int turns = pipes_turns_between(board, cell, board->pieces, solved);
        if (turns > 0) {
            playing->cursor = cell;
            buffer_text(words, "turn ");
            pipes_say_piece(board, cell, words);
            buffer_format(words, " %d step%s clockwise", turns, turns == 1 ? "" : "s");
            return;
        }
    }
    buffer_text(words, "every piece is in place");
}

static lvl_status hint(void *state, const solution *answer, budget *work, buffer *words) {
    game *playing = state;
    if (!answer || !pipes_can_reach(playing->board, *answer, NULL)) {
        buffer_text(words, "no solution is known");
        return buffer_status(words);
    }
    TRY(budget_spend(work, answer->size));
    arena scratch = {0};
    pipes_flow flow;
    const lvl_status status = pipes_find_flow(playing->board, answer->bytes, &scratch, &flow);
    if (status == LVL_OK)
        point_at_wrong_piece(playing, answer->bytes, &flow, words);
    arena_free(&scratch);
    return status == LVL_OK ? buffer_status(words) : status;
}

static lvl_status edited(const void *state, level_draft *draft) {
    const game *playing = state;
    pipes_board *board;
    TRY(pipes_checked_copy(playing->board, draft->memory, &board, draft->problems));
    draft->puzzle = board;
    return LVL_OK;
}

const game_rules pipes_game = {
    .play_help = "arrows move  space turns clockwise  z turns back",
    .edit_help = pipes_edit_help,
    .start = start,
    .copy = copy,
    .destroy = destroy,
    .press = press,
    .standing = standing,
    .draw = draw,
    .hint = hint,
    .edited = edited,
};
