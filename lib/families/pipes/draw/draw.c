#include "families/pipes/draw/draw.h"
#include "base/numbers.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/rules/words.h"

#include <inttypes.h>

enum {
    /* In characters. A cropped panel then fits a terminal, with the cells around it. */
    WIDEST_CROP = 48,
    TALLEST_CROP = 24,
};

static void describe(const pipes_board *board, const char *state, picture *drawing) {
    picture_describe(drawing, "A %" PRId32 " by %" PRId32 " %s pipes board of kind %s%s, %s. %s",
                     board->width, board->height, pipes_grid_names[board->grid],
                     pipes_kind_names[board->kind], board->wrap ? " whose edges wrap" : "", state,
                     pipes_goal_words(board));
}

static panel *draw_still(const pipes_frame *frame, box window, picture *drawing) {
    return picture_medium(drawing) == MEDIUM_GLYPHS ? pipes_draw_glyphs(frame, window, drawing)
                                                    : pipes_draw_shapes(frame, drawing);
}

/* Turning a loose piece changes nothing. */
static bool has_changed(const pipes_board *board, const pipes_board *other, int32_t cell) {
    if (board->marks[cell] != other->marks[cell] ||
        pipes_walls_of(board, cell) != pipes_walls_of(other, cell))
        return true;
    if (board->marks[cell] & PIPES_IN_SQUARE)
        return pipes_turns_between(board, cell, board->pieces, other->pieces) < 0;
    const unsigned facings = board->marks[cell] & PIPES_LOCKED ? 1 : pipes_side_count(board, cell);
    pipes_piece piece = pipes_piece_at(board, board->pieces, cell);
    for (unsigned i = 0; i < facings; i++, piece = pipes_turn_piece(board, cell, piece))
        if (piece == pipes_piece_at(other, other->pieces, cell))
            return false;
    return true;
}

/* Leaves `differs` alone if the boards have no cells in common. */
static lvl_status mark_changes(const pipes_board *board, const pipes_board *other, arena *scratch,
                               const bool **differs, picture *drawing) {
    if (board->grid != other->grid || board->width != other->width ||
        board->height != other->height) {
        picture_caption(drawing, "%" PRId32 "x%" PRId32 " on the %s grid.", board->width,
                        board->height, pipes_grid_names[board->grid]);
        return LVL_OK;
    }
    bool *changed = ARENA_ARRAY(scratch, bool, (size_t)pipes_cell_count(board));
    if (!changed)
        return LVL_ERROR_MEMORY;
    int32_t count = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        changed[cell] = has_changed(board, other, cell);
        count += changed[cell];
    }
    *differs = changed;
    if (count == 0)
        picture_caption(drawing, "No cell changed, but for the way that loose pieces face.");
    else
        picture_caption(drawing, "%" PRId32 " cell%s changed, %s.", count, count == 1 ? "" : "s",
                        picture_medium(drawing) == MEDIUM_GLYPHS ? "marked ?" : "outlined");
    return LVL_OK;
}

static void caption_rules(const pipes_board *board, picture *drawing) {
    picture_caption(drawing, "%s", pipes_goal_words(board));
    if (picture_medium(drawing) == MEDIUM_GLYPHS)
        pipes_caption_glyphs(board, drawing);
    else if (board->wrap)
        picture_caption(drawing, "The tinted edges wrap.");
}

static lvl_status draw_one(const pipes_board *board, const view_request *request, arena *scratch,
                           picture *drawing) {
    const bool solved = request->kind != VIEW_START;
    pipes_flow flow;
    pipes_frame frame = {
        .board = board, .pieces = solved ? request->answer->bytes : board->pieces, .flow = &flow};
    TRY(pipes_find_flow(board, frame.pieces, scratch, &flow));
    if (request->other)
        TRY(mark_changes(board, request->other, scratch, &frame.differs, drawing));
    if (request->kind == VIEW_ANIMATION) {
        pipes_draw_animation(&frame, drawing);
        describe(board, "whose pieces turn into place and fill with water", drawing);
    } else {
        draw_still(&frame, pipes_all_cells(board), drawing);
        describe(board, solved ? "solved" : "as it starts", drawing);
    }
    caption_rules(board, drawing);
    return LVL_OK;
}

/* The first differing cell, with those that fit in one crop with it, and a cell more all round. */
static box window_around(const pipes_board *board, const bool *differs) {
    const point pitch = pipes_glyph_pitch(pipes_tiling_of(board));
    point low = {board->width, board->height};
    point high = {-1, -1};
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        if (!differs[cell])
            continue;
        const pipes_address at = pipes_address_of(board, cell);
        const point new_low = {MIN(low.x, at.x), MIN(low.y, at.y)};
        const point new_high = {MAX(high.x, at.x), MAX(high.y, at.y)};
        if ((new_high.x - new_low.x) * pitch.x < WIDEST_CROP &&
            (new_high.y - new_low.y) * pitch.y < TALLEST_CROP) {
            low = new_low;
            high = new_high;
        }
    }
    if (high.x < 0)
        return pipes_all_cells(board);
    low = (point){MAX(low.x - 1, 0), MAX(low.y - 1, 0)};
    high = (point){MIN(high.x + 1, board->width - 1), MIN(high.y + 1, board->height - 1)};
    return (box){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static void caption_difference(const pipes_board *board, const bool *differs, box window,
                               picture *drawing) {
    int32_t count = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        count += differs[cell];
    picture_caption(drawing, "The solutions differ in %" PRId32 " cells, %s.", count,
                    picture_medium(drawing) == MEDIUM_GLYPHS ? "marked ?" : "which are outlined");
    if (window.width < board->width || window.height < board->height)
        picture_caption(drawing, "Shown: (%" PRId32 ", %" PRId32 ") to (%" PRId32 ", %" PRId32 ").",
                        window.x, window.y, window.x + window.width - 1,
                        window.y + window.height - 1);
}

static lvl_status draw_difference(const pipes_board *board, const view_request *request,
                                  arena *scratch, picture *drawing) {
    bool *differs;
    TRY(pipes_find_differences(board, *request->answer, *request->rival, scratch, &differs));
    const bool crop = request->crop_to_difference && picture_medium(drawing) == MEDIUM_GLYPHS;
    const box window = crop ? window_around(board, differs) : pipes_all_cells(board);
    const solution *answers[] = {request->answer, request->rival};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        pipes_flow flow;
        TRY(pipes_find_flow(board, answers[i]->bytes, scratch, &flow));
        const pipes_frame frame = {
            .board = board, .pieces = answers[i]->bytes, .flow = &flow, .differs = differs};
        panel_label(draw_still(&frame, window, drawing), "solution %zu", i + 1);
    }
    caption_difference(board, differs, window, drawing);
    describe(board, "solved in two ways", drawing);
    return LVL_OK;
}

lvl_status pipes_draw(const void *puzzle, const view_request *request, picture *drawing,
                      lvl_diagnostics *problems) {
    const pipes_board *board = puzzle;
    if (request->kind == VIEW_RULES)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-view",
                              "a pipes level has no rule set to draw");
    if (request->kind != VIEW_START &&
        !(request->answer && pipes_can_reach(board, *request->answer, NULL)))
        return report_error(problems, NOWHERE, "bad-solution",
                            "the view needs a solution that turning the pieces gives");
    arena scratch = {0};
    const lvl_status status = request->kind == VIEW_DIFFERENCE
                                  ? draw_difference(board, request, &scratch, drawing)
                                  : draw_one(board, request, &scratch, drawing);
    arena_free(&scratch);
    return status;
}
