/* A board as it faces at one moment, and the ways to draw that. They all go by the tiling's table,
 * and none asks which grid it has. */
#ifndef PIPES_DRAW_FRAME_H
#define PIPES_DRAW_FRAME_H

#include "families/pipes/rules/judge.h"
#include "scene/scene.h"

typedef struct pipes_frame {
    const pipes_board *board;
    const uint8_t *pieces;
    const pipes_flow *flow;
    const bool *differs;   /* by cell, or NULL */
    const int32_t *cursor; /* a cell, or NULL */
    bool never_joined;     /* each piece is drawn by itself */
    bool shows_blanks;     /* for an editor; else blank ground is not drawn */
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

/* Captions that say what the letters among the glyphs stand for, and whether they do the grid
 * justice. */
void pipes_caption_glyphs(const pipes_board *board, picture *drawing);

#endif
