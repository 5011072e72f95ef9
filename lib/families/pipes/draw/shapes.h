/* The layers of a board in shapes, from the bottom: ground, casings, water, fittings. */
#ifndef PIPES_DRAW_SHAPES_H
#define PIPES_DRAW_SHAPES_H

#include "families/pipes/draw/frame.h"

enum {
    PIPES_CELL_UNITS = 48,
    PIPES_MARGIN_UNITS = 12,
    PIPES_HEX_ROW_UNITS = 42,
    PIPES_HEX_RADIUS_UNITS = 28,
};

/* Some cells, or with `cells` NULL, the first `count` of the board. */
typedef struct pipes_cell_list {
    const int32_t *cells;
    int32_t count;
} pipes_cell_list;

static inline box pipes_box_around(point centre, int32_t reach) {
    return (box){centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

point pipes_cell_centre(const pipes_board *board, int32_t cell);

/* Of the square that holds the cell, or else of the cell. */
point pipes_pivot(const pipes_board *board, int32_t cell);

/* Adds the panel, with its tiles. */
panel *pipes_draw_ground(const pipes_frame *frame, picture *drawing);

/* Empty pipes, and the water in wet ones. */
void pipes_draw_casings(const pipes_frame *frame, pipes_cell_list list, panel *area);
void pipes_draw_water(const pipes_frame *frame, pipes_cell_list list, panel *area);

/* Walls, locks, pumps, drains and leaks. */
void pipes_draw_fittings(const pipes_frame *frame, panel *area);

#endif
