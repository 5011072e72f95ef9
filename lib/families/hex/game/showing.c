/* A game at one moment, as data and as glyphs. */
#include "families/hex/formats/data.h"
#include "families/hex/game/game.h"
#include "families/hex/rules/words.h"

#include <inttypes.h>

static bool is_over(const hex_game *game) {
    const lvl_game_status status = hex_game_status(game);
    return status == LVL_GAME_WON || status == LVL_GAME_LOST;
}

static hex_frame frame_of(const hex_game *game) {
    const hex_level *level = &game->level;
    const int height = level->board.height;
    hex_frame frame = {.board = game->play.board, .rows = height + HEX_SPARE_ROWS};
    if (game->phase == HEX_CLEARING)
        frame.marked = hex_next_event(level, &frame.board).clearing.cells;
    else if (game->phase == HEX_FALLING)
        hex_frame_aim(&frame, level, level->queue[hex_game_depth(game)], game->dropped,
                      game->countdown);
    else if (game->phase == HEX_AIMING && !is_over(game))
        hex_frame_aim(&frame, level, level->queue[hex_game_depth(game)], game->aim, height);
    return frame;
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

lvl_status hex_game_describe(const void *state, doc_writer *writer) {
    const hex_game *game = state;
    const hex_level *level = &game->level;
    const hex_frame frame = frame_of(game);
    doc_write_key(writer, "aim");
    hex_write_move(game->aim, writer);
    hex_put_balls(writer, "balls", &frame.board);
    put_held(&frame, writer);
    hex_put_balls(writer, "landing", &frame.ghosts);
    put_clearing(&frame, writer);
    put_roll(game, writer);
    const unsigned next = hex_game_depth(game) + !is_over(game);
    hex_put_triples(writer, "queue", level->queue + next, level->queue_length - next);
    doc_put_unsigned(writer, "chain", game->play.links);
    doc_put_unsigned(writer, "score", game->score);
    return put_words(level, writer);
}

void hex_game_draw(const hex_game *game, picture *drawing) {
    const hex_level *level = &game->level;
    const hex_frame frame = frame_of(game);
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
}
