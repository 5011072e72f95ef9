/* A board as it faces at one moment, and the ways to draw that. */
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
} pipes_frame;

static inline box pipes_all_cells(const pipes_board *board) {
    return (box){0, 0, board->width, board->height};
}

/* Whether the cell and its neighbour on that side open toward each other, with no wall between. */
static inline bool pipes_is_joined(const pipes_frame *frame, int32_t cell, unsigned side) {
    const int32_t next = pipes_reachable_neighbour(frame->board, cell, side);
    return !frame->never_joined && pipes_opens(frame->pieces[cell], side) &&
           next != PIPES_NO_CELL &&
           pipes_opens(frame->pieces[next], pipes_back(frame->board, cell, side));
}

/* Each of these adds a panel. `window` is in cells. */
panel *pipes_draw_glyphs(const pipes_frame *frame, box window, picture *drawing);
panel *pipes_draw_shapes(const pipes_frame *frame, picture *drawing);

/* The pieces turn from where the level has them, and then the water flows. */
panel *pipes_draw_animation(const pipes_frame *frame, picture *drawing);

/* A caption that says what the letters among the glyphs stand for. */
void pipes_caption_glyphs(const pipes_board *board, picture *drawing);

#endif
