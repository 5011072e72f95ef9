/* The panels and captions of each view. */
#include "base/numbers.h"
#include "families/hex/draw/draw.h"
#include "families/hex/formats/formats.h"
#include "families/hex/rules/words.h"

void hex_caption(picture *drawing, buffer *words) {
    picture_caption(drawing, "%s", buffer_string(words));
    if (words->failed)
        picture_fail(drawing);
    buffer_free(words);
}

void hex_caption_goal(picture *drawing, const hex_level *level) {
    buffer words = {0};
    if (hex_has_goal(level)) {
        buffer_text(&words, "Goal: ");
        hex_say_goal(&words, &level->goal);
        buffer_char(&words, '.');
        hex_caption(drawing, &words);
    }
    hex_say_rules(&words, level);
    hex_caption(drawing, &words);
}

static void caption_line(picture *drawing, const char *name, const hex_line *line) {
    buffer words = {0};
    buffer_format(&words, "%s (column/turn): ", name);
    hex_say_line(&words, line);
    hex_caption(drawing, &words);
}

static void draw_queue(picture *drawing, const hex_level *level, const hex_level *other, int rows) {
    const hex_queue_view queue = {level->queue, level->queue_length, 1,
                                  rows,         .cursor = -1,        .other = other};
    if (queue.count > 0)
        panel_label(picture_medium(drawing) == MEDIUM_GLYPHS ? hex_queue_glyphs(drawing, &queue)
                                                             : hex_queue_shapes(drawing, &queue),
                    "queue");
}

static void mark_changes(picture *drawing, hex_frame *frame, const hex_level *other) {
    frame->marking = HEX_MARK_DIFFERENCE;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&frame->board, &cell);)
        if (hex_ball_at(&frame->board, cell) != hex_ball_at(&other->board, cell))
            hex_set_add(&frame->marked, cell);
    picture_caption(drawing, "Balls that changed are %s.",
                    picture_medium(drawing) == MEDIUM_GLYPHS ? "followed by !" : "ringed");
}

static void draw_start(picture *drawing, const hex_level *level, const hex_level *other) {
    /* The top comes into view if the queue could reach it. */
    const int pile = hex_pile_rows(&level->board);
    const int height = level->board.height;
    const bool is_near_top = pile + (int)MAX(level->queue_length, 1) > height;
    hex_frame frame = {.board = level->board,
                       .rows = is_near_top ? height : MAX(pile + 1, HEX_MIN_HEIGHT)};
    if (other)
        mark_changes(drawing, &frame, other);
    panel_label(hex_draw_frame(drawing, &frame), "pile");
    draw_queue(drawing, level, other, frame.rows);
}

/* The first move in which two lines part. */
static void draw_difference(picture *drawing, const hex_level *level, const hex_line lines[2]) {
    hex_cascade play = {.board = level->board};
    const unsigned depth = hex_lines_part_at(&lines[0], &lines[1]);
    for (unsigned i = 0; i < depth; i++) {
        play = hex_drop(&play.board, level->queue[i], lines[0].moves[i]);
        hex_finish(level, &play);
    }
    const int rows = MAX(hex_rows_for_line(level, &lines[0]), hex_rows_for_line(level, &lines[1]));
    hex_frame frames[2];
    for (int i = 0; i < 2; i++) {
        frames[i] = (hex_frame){.board = play.board, .rows = rows, .marking = HEX_MARK_DIFFERENCE};
        hex_frame_aim(&frames[i], level, level->queue[depth], lines[i].moves[depth],
                      rows - HEX_SPARE_ROWS);
    }
    for (int i = 0; i < 2; i++) {
        const hex_board *ghosts = &frames[i].ghosts;
        for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(ghosts, &cell);)
            if (hex_ball_at(ghosts, cell) != hex_ball_at(&frames[1 - i].ghosts, cell))
                hex_set_add(&frames[i].marked, cell);
        panel_label(hex_draw_frame(drawing, &frames[i]), "%s, move %u: %d/%d",
                    i == 0 ? "first" : "second", depth + 1, lines[i].moves[depth].column,
                    lines[i].moves[depth].turn);
    }
    caption_line(drawing, "First solution", &lines[0]);
    caption_line(drawing, "Second solution", &lines[1]);
}

static void describe(picture *drawing, const hex_level *level, view_kind kind) {
    static const char *const endings[] = {
        [VIEW_START] = "",
        [VIEW_SOLUTION] = ", shown move by move",
        [VIEW_DIFFERENCE] = ", at the move where two solutions part",
        [VIEW_ANIMATION] = ", played as an animation",
    };
    picture_describe(drawing, "A pile of %u coloured balls with %u triple%s to drop on it%s.",
                     hex_count_balls(&level->board, HEX_ALL_COLOURS), level->queue_length,
                     level->queue_length == 1 ? "" : "s", endings[kind]);
}

lvl_status hex_draw(const void *puzzle, const view_request *request, picture *drawing,
                    lvl_diagnostics *problems) {
    const hex_level *level = puzzle;
    const hex_line lines[2] = {hex_line_of(request->answer), hex_line_of(request->rival)};
    switch (request->kind) {
    case VIEW_START:
        draw_start(drawing, level, request->other);
        break;
    case VIEW_SOLUTION:
        hex_draw_story(drawing, level, &lines[0]);
        break;
    case VIEW_DIFFERENCE:
        draw_difference(drawing, level, lines);
        break;
    case VIEW_ANIMATION:
        TRY(hex_animate(drawing, level, &lines[0]));
        draw_queue(drawing, level, NULL, hex_rows_for_line(level, &lines[0]));
        break;
    case VIEW_RULES:
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-view",
                              "a hex level has no rules view; its rules are in every caption");
    }
    if (request->kind != VIEW_DIFFERENCE && lines[0].length > 0)
        caption_line(drawing, "Solution", &lines[0]);
    if (!request->crop_to_difference)
        hex_caption_goal(drawing, level);
    describe(drawing, level, request->kind);
    return LVL_OK;
}
