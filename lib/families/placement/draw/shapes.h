/* A snapshot as shapes. */
#ifndef PLACEMENT_DRAW_SHAPES_H
#define PLACEMENT_DRAW_SHAPES_H

#include "families/placement/draw/snapshot.h"

enum {
    SNAPSHOT_CELL_UNITS = 10, /* the side of a cell in a panel of shapes */
    LARGEST_CELL_PIXELS = 20,
    SMALLEST_CELL_PIXELS = 3,
    USUAL_PANEL_PIXELS = 900,
    PUZZLE_PANEL_PIXELS = 1400,     /* a player must be able to count the cells */
    FEWEST_PIXELS_FOR_NUMBERS = 15, /* of a cell that a slot's number can be read in */
};

/* A panel of shapes, in three steps, so that an animation can put its frames between. */
panel *snapshot_begin_shapes(const snapshot *shot, picture *drawing);
void snapshot_draw_sand(const snapshot *shot, panel *area);
void snapshot_finish_shapes(const snapshot *shot, panel *area);

void snapshot_draw_dots(const snapshot *shot, char kind, ink colour, int32_t size, panel *area);
void snapshot_draw_heap(const snapshot *shot, char kind, panel *area);

/* A cell's size on screen, unless the user picks another. */
static inline int32_t snapshot_cell_pixels(const snapshot *shot) {
    const int32_t longer = area_length(shot->window);
    const int32_t side = shot->task->slot_count > 0 ? PUZZLE_PANEL_PIXELS : USUAL_PANEL_PIXELS;
    return CLAMP(side / longer, SMALLEST_CELL_PIXELS, LARGEST_CELL_PIXELS);
}

/* Where some cells lie in a panel of shapes. */
static inline box snapshot_box(const snapshot *shot, cell_area cells) {
    const int32_t side = SNAPSHOT_CELL_UNITS;
    return (box){(cells.left - shot->window.left) * side, (cells.top - shot->window.top) * side,
                 area_width(cells) * side, area_height(cells) * side};
}

#endif
