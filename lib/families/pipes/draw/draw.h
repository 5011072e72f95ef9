/* The views of a pipes level. They all go by the tiling's table,
 * and none asks which grid it has. */
#ifndef PIPES_DRAW_DRAW_H
#define PIPES_DRAW_DRAW_H

#include "families/pipes/rules/judge.h"
#include "family/view.h"

lvl_status pipes_draw(const void *puzzle, const view_request *request, picture *drawing,
                      lvl_diagnostics *problems);

/* "3,4 0,1/2" turns cell (3, 4) one step clockwise and cell (0, 1) two. `moves` is the board then.
 */
lvl_status pipes_read_moves(const void *puzzle, span text, arena *memory, solution *moves,
                            lvl_diagnostics *problems);

lvl_status pipes_simulate(const void *puzzle, const simulation_request *request, doc_writer *facts,
                          picture *drawing, lvl_diagnostics *problems);

/* A board as it faces at one moment. */
typedef struct pipes_frame {
    const pipes_board *board;
    const uint8_t *pieces;
    const pipes_flow *flow;
    const bool *differs;   /* by cell, or NULL */
    const int32_t *cursor; /* a cell, or NULL */
    /* By cell, the sides that a player has marked as joined and as apart; or NULL. */
    const uint8_t *held_joined;
    const uint8_t *held_apart;
    bool never_joined; /* each piece is drawn by itself */
    bool shows_blanks; /* for an editor; else blank ground is not drawn */
} pipes_frame;

static inline box pipes_all_cells(const pipes_board *board) {
    return (box){0, 0, board->width, board->height};
}

static inline bool pipes_is_drawn(const pipes_frame *frame, int32_t cell) {
    return frame->pieces[cell] != 0 || frame->board->marks[cell] != 0 || frame->shows_blanks ||
           (frame->differs && frame->differs[cell]) || (frame->cursor && *frame->cursor == cell);
}

/* Loops have no pump to show what is right, so there a piece fills once all its arms are met. */
static inline bool pipes_looks_wet(const pipes_frame *frame, int32_t cell) {
    const unsigned water = frame->flow->water[cell];
    return frame->board->kind == PIPES_LOOPS ? water == PIPES_WET : water != 0;
}

static inline unsigned pipes_shown_water(const pipes_frame *frame, int32_t cell) {
    return pipes_looks_wet(frame, cell) ? frame->flow->wet_arms[cell] : 0;
}

static inline pipes_piece pipes_shown_piece(const pipes_frame *frame, int32_t cell) {
    return pipes_piece_at(frame->board, frame->pieces, cell);
}

/* Where leaks are allowed, they are only water. */
static inline ink pipes_leak_ink(const pipes_board *board) {
    return board->leaks ? INK_WATER : INK_LOSS;
}

static inline unsigned pipes_shown_leaks(const pipes_frame *frame, int32_t cell) {
    return pipes_looks_wet(frame, cell) ? frame->flow->water[cell] & PIPES_LEAKS : 0;
}

/* The sides on which the cell and its neighbour open toward each other, with no wall between. */
unsigned pipes_joined_sides(const pipes_frame *frame, int32_t cell);

/* The sides whose neighbour is drawn at the far rim of a board that wraps. */
unsigned pipes_seam_sides(const pipes_board *board, int32_t cell);

/* Each of these adds a panel. `window` is in units of the tiling. */
panel *pipes_draw_glyphs(const pipes_frame *frame, box window, picture *drawing);
panel *pipes_draw_shapes(const pipes_frame *frame, picture *drawing);

/* The pieces turn from where the level has them, and then the water flows. */
panel *pipes_draw_animation(const pipes_frame *frame, picture *drawing);

/* The columns and rows of characters from one unit of the tiling to the next. */
point pipes_glyph_pitch(const pipes_tiling *tiling);

/* Captions that say what the letters among the glyphs stand for, and whether they do the grid
 * justice. */
void pipes_caption_glyphs(const pipes_board *board, picture *drawing);

#endif
