/* A board as it faces at one moment, and the ways to draw that. */
#ifndef PIPES_DRAW_SIGHT_H
#define PIPES_DRAW_SIGHT_H

#include "families/pipes/rules/judge.h"
#include "scene/scene.h"

typedef struct pipes_sight {
    const pipes_board *board;
    const uint8_t *pieces;
    const pipes_flow *flow;
    const bool *differs;   /* by cell, or NULL */
    const int32_t *cursor; /* a cell, or NULL */
    bool never_joined;     /* each piece is drawn by itself */
} pipes_sight;

static inline box pipes_all_cells(const pipes_board *board) {
    return (box){0, 0, board->width, board->height};
}

/* Whether the cell and its neighbour on that side open toward each other, with no wall between. */
static inline bool pipes_is_joined(const pipes_sight *sight, int32_t cell, unsigned side) {
    const int32_t next = pipes_reachable_neighbour(sight->board, cell, side);
    return !sight->never_joined && pipes_opens(sight->pieces[cell], side) &&
           next != PIPES_NO_CELL &&
           pipes_opens(sight->pieces[next], pipes_opposite(sight->board->grid, side));
}

/* Each of these adds a panel. `window` is in cells. */
panel *pipes_draw_glyphs(const pipes_sight *sight, box window, picture *drawing);
panel *pipes_draw_shapes(const pipes_sight *sight, picture *drawing);

/* The pieces turn from where the level has them, and then the water flows. */
panel *pipes_draw_animation(const pipes_sight *sight, picture *drawing);

/* A caption that says what the letters among the glyphs stand for. */
void pipes_caption_glyphs(const pipes_board *board, picture *drawing);

#endif
