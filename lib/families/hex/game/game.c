/* What a game shows, and the table of its hooks. */
#include "families/hex/game/game.h"

#include "families/hex/draw/draw.h"
#include "families/hex/formats/formats.h"
#include "families/hex/game/hint.h"
#include "families/hex/game/playing.h"
#include "families/hex/rules/outcomes.h"
#include "families/hex/rules/words.h"

#include <inttypes.h>
#include <stdlib.h>

/* A game at one moment, as data and as glyphs. */

static bool is_over(const hex_game *game) {
    const lvl_game_status status = hex_game_status(game);
    return game->is_still || status == LVL_GAME_WON || status == LVL_GAME_LOST;
}

/* Unlike a written solution, a game does not know how the coins will fall. */
static void aim_frame(hex_frame *frame, const hex_game *game, hex_move move, int row) {
    const hex_triple triple = game->level.queue[hex_game_depth(game)];
    const hex_landing_places places =
        hex_find_landing_places(&game->level, &frame->board, triple, move);
    hex_frame_aim(frame, &game->level, triple, move, row);
    for (int y = 0; y < HEX_MAX_ROWS; y++) {
        for (int x = 0; x < HEX_MAX_WIDTH; x++) {
            if (places.certain[y][x] == 0) {
                frame->ghosts.balls[y][x] = HEX_EMPTY;
                frame->chances[y][x] = places.possible[y][x];
            }
        }
    }
}

static hex_frame frame_of(const hex_game *game) {
    const int height = game->level.board.height;
    hex_frame frame = {.board = game->play.board, .rows = height + HEX_SPARE_ROWS};
    if (game->phase == HEX_CLEARING)
        frame.marked = hex_next_event(&game->level, &frame.board).clearing.cells;
    else if (game->phase == HEX_FALLING)
        aim_frame(&frame, game, game->dropped, game->countdown);
    else if (game->phase == HEX_AIMING && !is_over(game))
        aim_frame(&frame, game, game->aim, height);
    return frame;
}

static void put_landing(const hex_frame *frame, doc_writer *writer) {
    doc_write_key(writer, "landing");
    doc_begin_list(writer, DOC_STACKED);
    for (int row = 0; row < frame->rows; row++) {
        for (int index = 0; index < frame->board.width; index++) {
            const uint8_t ghost = frame->ghosts.balls[row][index];
            const bool is_certain = ghost != HEX_EMPTY;
            for (unsigned rest = is_certain ? hex_colour_bit(ghost) : frame->chances[row][index];
                 rest != 0; rest &= rest - 1) {
                doc_begin_map(writer, DOC_INLINE);
                doc_put_integer(writer, "row", row);
                doc_put_integer(writer, "column", hex_cell_in_row(row, index).column);
                doc_put_unsigned(writer, "colour", lowest_bit(rest));
                doc_put_bool(writer, "certain", is_certain);
                doc_end(writer);
            }
        }
    }
    doc_end(writer);
}

static void put_held(const hex_frame *frame, doc_writer *writer) {
    doc_write_key(writer, "held");
    doc_begin_list(writer, DOC_INLINE);
    for (int i = 0; frame->holds_triple && i < HEX_TRIPLE_SIZE; i++)
        hex_write_ball(frame->held.cells[i], frame->triple.colours[i], writer);
    doc_end(writer);
}

static void put_clearing(const hex_frame *frame, doc_writer *writer) {
    doc_write_key(writer, "clearing");
    doc_begin_list(writer, DOC_INLINE);
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&frame->board, &cell);)
        if (hex_set_has(&frame->marked, cell))
            hex_write_ball(cell, hex_ball_at(&frame->board, cell), writer);
    doc_end(writer);
}

static void put_roll(const hex_game *game, doc_writer *writer) {
    doc_write_key(writer, "rolled");
    doc_begin_list(writer, DOC_INLINE);
    if (game->has_rolled) {
        const hex_cell target = hex_roll_target(&game->roll);
        const uint8_t colour = hex_ball_at(&game->play.board, target);
        hex_write_ball(game->roll.ball, colour, writer);
        hex_write_ball(target, colour, writer);
    }
    doc_end(writer);
}

static lvl_status put_words(const hex_level *level, doc_writer *writer) {
    buffer words = {0};
    if (hex_has_goal(level)) {
        buffer_text(&words, "The goal is to ");
        hex_say_goal(&words, &level->goal);
        buffer_text(&words, ". ");
    }
    hex_say_rules(&words, level);
    doc_put_text(writer, "task", buffer_view(&words));
    const lvl_status status = buffer_status(&words);
    buffer_free(&words);
    return status;
}

static lvl_status describe(const void *state, doc_writer *writer) {
    const hex_game *game = state;
    const hex_level *level = &game->level;
    const hex_frame frame = frame_of(game);
    doc_write_key(writer, "aim");
    hex_write_move(game->aim, writer);
    hex_put_balls(writer, "balls", &frame.board);
    put_held(&frame, writer);
    put_landing(&frame, writer);
    put_clearing(&frame, writer);
    put_roll(game, writer);
    const unsigned next = hex_game_depth(game) + !is_over(game);
    hex_put_triples(writer, "queue", level->queue + next, level->queue_length - next);
    doc_put_unsigned(writer, "chain", game->play.links);
    doc_put_unsigned(writer, "score", game->score);
    return put_words(level, writer);
}

static void draw(const void *state, picture *drawing) {
    const hex_game *game = state;
    const hex_level *level = &game->level;
    hex_frame frame = frame_of(game);
    if (game->phase == HEX_AIMING) {
        frame.marked = game->hinted;
        frame.marking = HEX_MARK_NOTABLE;
    }
    const bool is_open = !is_over(game);
    panel *well = hex_frame_glyphs(drawing, &frame);
    const hex_move move = game->phase == HEX_AIMING ? game->aim : game->dropped;
    if (is_open)
        panel_label(well, "move %u: %d/%d", game->moves_made + 1, move.column, move.turn);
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
    if (level->ties == HEX_TIES_RANDOM && is_open)
        picture_caption(drawing,
                        "Small letters show where the balls will land, and ? where they may.");
}

/* Starting, and moves as a whole */

static lvl_status copy(const void *state, void **twin) {
    hex_game *game = malloc(sizeof *game);
    if (!game)
        return LVL_ERROR_MEMORY;
    *game = *(const hex_game *)state;
    *twin = game;
    return LVL_OK;
}

static lvl_status start(const void *puzzle, uint64_t seed, void **state) {
    hex_game game = {
        .level = puzzle ? *(const hex_level *)puzzle : hex_blank_level(),
        .coins = {hash_combine(seed, 0)},
        .dealer = {hash_combine(seed, 1)},
    };
    hex_game_begin(&game);
    return copy(&game, state);
}

static lvl_status list_moves(const void *puzzle, solution answer, arena *memory,
                             lvl_answer *moves) {
    (void)puzzle;
    const hex_line line = hex_line_of(&answer);
    lvl_move *drops = ARENA_ARRAY(memory, lvl_move, line.length);
    if (!drops)
        return LVL_ERROR_MEMORY;
    for (unsigned i = 0; i < line.length; i++)
        drops[i] = hex_drop_move(line.moves[i]);
    *moves = (lvl_answer){drops, line.length};
    return LVL_OK;
}

static lvl_status take_moves(const void *puzzle, lvl_answer moves, arena *memory, solution *answer,
                             lvl_diagnostics *problems) {
    const hex_level *level = puzzle;
    hex_line line = {0};
    for (size_t i = 0; i < moves.move_count; i++) {
        hex_move input;
        TRY(hex_game_input(&level->board, moves.moves[i], &input, problems));
        if (moves.moves[i].kind == LVL_MOVE_AIM)
            continue;
        if (line.length == level->queue_length)
            return report_bad_move(problems, "the queue is used up after move %u", line.length);
        line.moves[line.length++] = input;
    }
    return hex_line_keep(&line, memory, answer);
}

const game_rules hex_game_rules = {
    .write_data = hex_write_data,
    .start = start,
    .copy = copy,
    .destroy = free,
    .move = hex_game_move,
    .status = hex_game_status,
    .tick = hex_game_tick,
    .describe = describe,
    .hint = hex_game_hint,
    .list_moves = list_moves,
    .take_moves = take_moves,
    .play_help = "j l or arrows move  a b turn right, left  k drops",
    .move_for_key = hex_game_move_for_key,
    .draw = draw,
    .free_play = &hex_game_rules,
};
