/* A line of play, move by move and link by link. */
#include "base/numbers.h"
#include "families/hex/draw/draw.h"
#include "families/hex/rules/words.h"

enum {
    ROWS_TO_HOLD = 3, /* a gap, and a triple above it */
};

panel *hex_draw_frame(picture *drawing, const hex_frame *frame) {
    return picture_medium(drawing) == MEDIUM_GLYPHS ? hex_frame_glyphs(drawing, frame)
                                                    : hex_frame_shapes(drawing, frame);
}

void hex_frame_aim(hex_frame *frame, const hex_level *level, hex_triple triple, hex_move move,
                   int row) {
    hex_cascade landed = hex_drop(&frame->board, triple, move);
    hex_settle(level, &landed);
    frame->ghosts = landed.board;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&frame->board, &cell);)
        hex_put(&frame->ghosts, cell, HEX_EMPTY);
    frame->holds_triple = true;
    frame->triple = triple;
    frame->held = hex_footprint_at(move, row);
}

int hex_rows_for_line(const hex_level *level, const hex_line *line) {
    hex_cascade play = {.board = level->board};
    int rows = hex_pile_rows(&play.board) + 1;
    hex_finish(level, &play);
    for (unsigned i = 0; i < line->length && hex_pile_rows(&play.board) <= play.board.height; i++) {
        const hex_footprint landing = hex_landing(&play.board, line->moves[i]);
        rows = MAX(rows, hex_pile_rows(&play.board) + ROWS_TO_HOLD);
        rows = MAX(rows, MAX(landing.cells[0].row, landing.cells[1].row) + ROWS_TO_HOLD);
        play = hex_drop(&play.board, level->queue[i], line->moves[i]);
        hex_finish(level, &play);
    }
    return CLAMP(rows, HEX_MIN_HEIGHT - 1, level->board.height + HEX_SPARE_ROWS);
}

/* Runs the move to its end. */
static void draw_links(picture *drawing, const hex_level *level, int rows, hex_cascade *play) {
    for (hex_event link; (link = hex_settle(level, play)).kind == HEX_EVENT_CLEAR;) {
        const hex_frame frame = {.board = play->board, .rows = rows, .marked = link.clearing.cells};
        buffer words = {0};
        hex_say_clearing(&words, &play->board, &link.clearing);
        panel_label(hex_draw_frame(drawing, &frame), "link %d: %s", play->links + 1,
                    buffer_string(&words));
        if (words.failed)
            picture_fail(drawing);
        buffer_free(&words);
        hex_apply(play, &link);
    }
}

void hex_draw_story(picture *drawing, const hex_level *level, const hex_line *line) {
    const int rows = hex_rows_for_line(level, line);
    hex_cascade play = {.board = level->board};
    if (hex_next_event(level, &play.board).kind != HEX_EVENT_REST) {
        panel_label(hex_draw_frame(drawing, &(hex_frame){.board = play.board, .rows = rows}),
                    "start");
        draw_links(drawing, level, rows, &play);
    }
    hex_status status = HEX_PLAYING;
    for (unsigned i = 0; i < line->length && status == HEX_PLAYING; i++) {
        const hex_move move = line->moves[i];
        hex_frame frame = {.board = play.board, .rows = rows};
        hex_frame_aim(&frame, level, level->queue[i], move, rows - HEX_SPARE_ROWS);
        panel_label(hex_draw_frame(drawing, &frame), "move %u: %d/%d", i + 1, move.column,
                    move.turn);
        play = hex_drop(&play.board, level->queue[i], move);
        draw_links(drawing, level, rows, &play);
        status = hex_judge_move(level, &play);
    }
    panel_label(hex_draw_frame(drawing, &(hex_frame){.board = play.board, .rows = rows}), "%s",
                status == HEX_PLAYING ? "at rest" : hex_status_names[status]);
}
