/* The panels and captions of each view, and what lvl-sim shows. */
#include "base/numbers.h"
#include "families/hex/draw/draw.h"
#include "families/hex/formats/formats.h"
#include "families/hex/rules/outcomes.h"
#include "families/hex/rules/words.h"

/* A line of play, move by move and link by link */

enum {
    ROWS_TO_HOLD = 3, /* a gap, and a triple above it */
};

static panel *draw_frame(picture *drawing, const hex_frame *frame) {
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

/* The rows that a frame needs at any moment of a line. */
static int rows_for_line(const hex_level *level, const hex_line *line) {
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
        panel_label(draw_frame(drawing, &frame), "link %d: %s", play->links + 1,
                    buffer_string(&words));
        if (words.failed)
            picture_fail(drawing);
        buffer_free(&words);
        hex_apply(play, &link);
    }
}

/* A panel for each move, each link and the end, with every coin falling left. */
static void draw_story(picture *drawing, const hex_level *level, const hex_line *line) {
    const int rows = rows_for_line(level, line);
    hex_cascade play = {.board = level->board};
    if (hex_next_event(level, &play.board).kind != HEX_EVENT_REST) {
        panel_label(draw_frame(drawing, &(hex_frame){.board = play.board, .rows = rows}), "start");
        draw_links(drawing, level, rows, &play);
    }
    hex_status status = HEX_PLAYING;
    for (unsigned i = 0; i < line->length && status == HEX_PLAYING; i++) {
        const hex_move move = line->moves[i];
        hex_frame frame = {.board = play.board, .rows = rows};
        hex_frame_aim(&frame, level, level->queue[i], move, rows - HEX_SPARE_ROWS);
        panel_label(draw_frame(drawing, &frame), "move %u: %d/%d", i + 1, move.column, move.turn);
        play = hex_drop(&play.board, level->queue[i], move);
        draw_links(drawing, level, rows, &play);
        status = hex_judge_move(level, &play);
    }
    panel_label(draw_frame(drawing, &(hex_frame){.board = play.board, .rows = rows}), "%s",
                status == HEX_PLAYING ? "at rest" : hex_status_names[status]);
}

/* The views */

/* Moves a sentence out of `words`, which is left empty. */
static void caption(picture *drawing, buffer *words) {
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
        caption(drawing, &words);
    }
    hex_say_rules(&words, level);
    caption(drawing, &words);
}

static void caption_line(picture *drawing, const char *name, const hex_line *line) {
    buffer words = {0};
    buffer_format(&words, "%s (column/turn): ", name);
    hex_say_line(&words, line);
    caption(drawing, &words);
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
    frame->marking = HEX_MARK_NOTABLE;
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
    panel_label(draw_frame(drawing, &frame), "pile");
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
    const int rows = MAX(rows_for_line(level, &lines[0]), rows_for_line(level, &lines[1]));
    hex_frame frames[2];
    for (int i = 0; i < 2; i++) {
        frames[i] = (hex_frame){.board = play.board, .rows = rows, .marking = HEX_MARK_NOTABLE};
        hex_frame_aim(&frames[i], level, level->queue[depth], lines[i].moves[depth],
                      rows - HEX_SPARE_ROWS);
    }
    for (int i = 0; i < 2; i++) {
        const hex_board *ghosts = &frames[i].ghosts;
        for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(ghosts, &cell);)
            if (hex_ball_at(ghosts, cell) != hex_ball_at(&frames[1 - i].ghosts, cell))
                hex_set_add(&frames[i].marked, cell);
        panel_label(draw_frame(drawing, &frames[i]), "%s, move %u: %d/%d",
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

static lvl_status draw(const void *puzzle, const view_request *request, picture *drawing,
                       lvl_diagnostics *problems) {
    const hex_level *level = puzzle;
    const hex_line lines[2] = {hex_line_of(request->answer), hex_line_of(request->rival)};
    switch (request->kind) {
    case VIEW_START:
        draw_start(drawing, level, request->other);
        break;
    case VIEW_SOLUTION:
        draw_story(drawing, level, &lines[0]);
        break;
    case VIEW_DIFFERENCE:
        draw_difference(drawing, level, lines);
        break;
    case VIEW_ANIMATION:
        TRY(hex_animate(drawing, level, &lines[0], rows_for_line(level, &lines[0])));
        draw_queue(drawing, level, NULL, rows_for_line(level, &lines[0]));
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

/* Simulating */

/* A stored solution is only known to have the form of one. */
static lvl_status check_moves(const hex_level *level, const hex_line *line,
                              lvl_diagnostics *problems) {
    for (unsigned i = 0; i < line->length; i++)
        if (i == level->queue_length || !hex_move_exists(&level->board, line->moves[i]))
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-move",
                                  "move %u (%d/%d) is off the board or past the end of the queue",
                                  i + 1, line->moves[i].column, line->moves[i].turn);
    return LVL_OK;
}

static lvl_status branch(const hex_level *level, const hex_outcomes *before, unsigned depth,
                         hex_move move, budget *work, hex_outcomes *after) {
    for (size_t i = 0; i < before->count; i++) {
        const hex_outcome *outcome = before->items[i];
        TRY(outcome->status == HEX_PLAYING
                ? hex_outcomes_of_move(after, level, &outcome->board, depth, move, work)
                : hex_outcomes_add(after, &outcome->board, outcome->status, work));
    }
    return LVL_OK;
}

static lvl_status play_every_coin(const hex_level *level, const hex_line *line, budget *work,
                                  hex_outcomes *outcomes) {
    /* Only a move can win. */
    hex_level aimless = *level;
    aimless.goal = (hex_goal){0};
    TRY(hex_outcomes_of_cascade(outcomes, &aimless, &(hex_cascade){.board = level->board}, work));
    for (unsigned depth = 0; depth < line->length; depth++) {
        hex_outcomes after = {0};
        const lvl_status status = branch(level, outcomes, depth, line->moves[depth], work, &after);
        hex_outcomes_free(outcomes);
        *outcomes = after;
        TRY(status);
    }
    return LVL_OK;
}

static void write_outcomes(const hex_outcomes *outcomes, doc_writer *facts) {
    doc_write_key(facts, "outcomes");
    doc_begin_list(facts, DOC_STACKED);
    for (size_t i = 0; i < outcomes->count; i++) {
        doc_begin_map(facts, DOC_STACKED);
        doc_write_key(facts, "board");
        hex_write_rows(&outcomes->items[i]->board, facts);
        doc_put_word(facts, "status", hex_status_names[outcomes->items[i]->status]);
        doc_end(facts);
    }
    doc_end(facts);
}

/* Every outcome of some moves, and a picture of the one in which every coin falls left. */
static lvl_status simulate(const void *puzzle, const simulation_request *request, doc_writer *facts,
                           picture *drawing, lvl_diagnostics *problems) {
    const hex_level *level = puzzle;
    const hex_line line = hex_line_of(request->moves);
    TRY(check_moves(level, &line, problems));
    hex_outcomes outcomes = {0};
    const lvl_status status = play_every_coin(level, &line, request->work, &outcomes);
    if (status == LVL_OK)
        write_outcomes(&outcomes, facts);
    if (status == LVL_OK && drawing) {
        draw_story(drawing, level, &line);
        if (outcomes.count > 1)
            picture_caption(drawing,
                            "Shown: the first of %zu outcomes, with every coin falling left.",
                            outcomes.count);
    }
    hex_outcomes_free(&outcomes);
    return status;
}

const view_rules hex_view = {
    .draw = draw,
    .read_moves = hex_read_moves,
    .simulate = simulate,
};
