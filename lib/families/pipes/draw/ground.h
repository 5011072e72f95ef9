/* A board in shapes: where its cells lie in a panel, and the ground that its pipes are drawn on. */
#ifndef PIPES_DRAW_GROUND_H
#define PIPES_DRAW_GROUND_H

#include "families/pipes/draw/draw.h"

/* In the panel's coordinates, where a tile of average size is about as large as a square of
 * PIPES_CELL_UNITS. */
enum {
    PIPES_CELL_UNITS = 96,
    PIPES_SEAM_REACH = 12, /* how far the rim of a board that wraps stands out */
};

/* A frame, and where its tiling lies in a panel. */
typedef struct pipes_page {
    const pipes_frame *frame;
    panel *area;
    pipes_point scale;            /* coordinates to a side of a tile */
    pipes_point origin;           /* of the panel, on the tiling */
    double room[PIPES_MAX_TILES]; /* by tile: from its centre to a side, in coordinates */
    int32_t pipe_width;
    bool shows_units;
} pipes_page;

/* A cell on a page. */
typedef struct pipes_placed_cell {
    const pipes_page *page;
    int32_t cell;
    const pipes_tile *tile;
    pipes_point centre; /* on the tiling */
    double room;
} pipes_placed_cell;

static inline box pipes_box_around(point centre, int32_t reach) {
    return (box){centre.x - reach, centre.y - reach, 2 * reach, 2 * reach};
}

/* Adds an empty panel that holds the frame's pieces. */
pipes_page pipes_add_page(const pipes_frame *frame, picture *drawing);

pipes_placed_cell pipes_place_cell(const pipes_page *page, int32_t cell);

/* So much of the way from the centre to `offset`, which is counted as a tile's corners are. */
point pipes_toward(const pipes_placed_cell *placed, pipes_point offset, double part);

static inline point pipes_middle(const pipes_placed_cell *placed) {
    return pipes_toward(placed, (pipes_point){0, 0}, 0);
}

/* A place for a badge, which no arm passes through: in the tile's deepest corner, or of equals, in
 * the one that lies most toward `heading`. */
point pipes_in_corner(const pipes_placed_cell *placed, pipes_point heading);

double pipes_length_of(pipes_point way);

/* Of the square that holds the cell, or else of the cell. */
point pipes_pivot(const pipes_page *page, int32_t cell);

/* Adds a side of the tile to the open path. */
void pipes_trace_side(const pipes_placed_cell *placed, unsigned side);

void pipes_draw_ground(const pipes_page *page);

#endif
