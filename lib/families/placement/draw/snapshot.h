/* A placement puzzle at one moment, and how it is drawn. The family paints rock and sand. Slots,
 * cups and their captions are added here, so that they look alike in every family. */
#ifndef PLACEMENT_DRAW_SNAPSHOT_H
#define PLACEMENT_DRAW_SNAPSHOT_H

#include "families/placement/puzzle.h"

/* A cell is the character that ASCII shows for it. The digits 2 to 9 are sand too. */
enum {
    SNAPSHOT_AIR = '.',
    SNAPSHOT_ROCK = '#',
    SNAPSHOT_SAND = 'o',
    SNAPSHOT_DUST = ':', /* falling sand, or too little to count */
    SNAPSHOT_SOURCE = '+',
};

enum {
    SNAPSHOT_CELL_UNITS = 10, /* the side of a cell in a panel of shapes */
    LARGEST_CELL_PIXELS = 20,
    SMALLEST_CELL_PIXELS = 3,
    USUAL_PANEL_PIXELS = 900,
    PUZZLE_PANEL_PIXELS = 1400,     /* a player must be able to count the cells */
    FEWEST_PIXELS_FOR_NUMBERS = 15, /* of a cell that a slot's number can be read in */
};

typedef struct snapshot {
    const placement *task;
    cell_area window;
    char *cells; /* the window's rows, from the top; planks need no painting */
    slot_set filled;
    const uint64_t *amounts; /* the sand cells in each goal's area; NULL before the pour */
    slot_set marked;         /* slots that stand out */
    cell_area cursor;        /* glyphs that stand out; starts empty */
    const point *focus;      /* the glyph to keep in view, or NULL */
} snapshot;

/* All air. `filled` may be NULL. */
lvl_status snapshot_init(snapshot *shot, const placement *task, cell_area window,
                         const slot_set *filled, arena *memory);

/* What lies outside the window is dropped. */
void snapshot_paint(snapshot *shot, cell_area area, char cell);

/* `at` is in the window. */
static inline char *snapshot_cell(const snapshot *shot, point at) {
    const size_t row = (size_t)(at.y - shot->window.top);
    return &shot->cells[row * (size_t)area_width(shot->window) +
                        (size_t)(at.x - shot->window.left)];
}

static inline bool snapshot_cell_is_sand(char cell) {
    return cell == SNAPSHOT_SAND || is_digit(cell);
}

/* One panel, in the picture's medium. */
panel *snapshot_draw(const snapshot *shot, picture *drawing);

/* The task in words below the picture, with how each goal fares once there are amounts. */
void snapshot_caption(const snapshot *shot, picture *drawing);

/* Two solutions side by side, captions included. The snapshots have one window. */
void snapshot_draw_difference(const snapshot *first, const snapshot *second,
                              bool crop_to_difference, picture *drawing);

/* A level as it starts, captions included, with what `other` lacks marked. */
void snapshot_draw_change(const snapshot *start, const snapshot *other, picture *drawing);

/* What `snapshot_draw` does with glyphs, for a part of the window. */
panel *snapshot_draw_glyphs(const snapshot *shot, cell_area part, picture *drawing);

/* What it does with shapes, in three steps, so that an animation can put its frames between. */
panel *snapshot_begin_shapes(const snapshot *shot, picture *drawing);
void snapshot_draw_sand(const snapshot *shot, panel *area);
void snapshot_finish_shapes(const snapshot *shot, panel *area);

/* The cells that hold `kind`, for a family that shades its sand more finely: as one body, as a dot
 * `size` across in each, or as a heap of grains. */
void snapshot_draw_cells(const snapshot *shot, char kind, paint style, panel *area);
void snapshot_draw_dots(const snapshot *shot, char kind, ink colour, int32_t size, panel *area);
void snapshot_draw_heap(const snapshot *shot, char kind, panel *area);

/* The other layers of a panel of shapes. */
void snapshot_draw_rock(const snapshot *shot, panel *area);
void snapshot_tint_goals(const snapshot *shot, panel *area);
void snapshot_outline_goals(const snapshot *shot, panel *area);

/* The goals' badges, and where cells are too small to hold them, the slots' numbers. */
void snapshot_draw_labels(const snapshot *shot, panel *area);

/* The height that they need below the window. */
int32_t snapshot_label_strip(const snapshot *shot);

/* A cell's size on screen, unless the user picks another. */
static inline int32_t snapshot_cell_pixels(const snapshot *shot) {
    const int32_t longer = MAX(area_width(shot->window), area_height(shot->window));
    const int32_t side = shot->task->slot_count > 0 ? PUZZLE_PANEL_PIXELS : USUAL_PANEL_PIXELS;
    return CLAMP(side / longer, SMALLEST_CELL_PIXELS, LARGEST_CELL_PIXELS);
}

/* Where some cells lie in a panel of shapes. */
static inline box snapshot_box(const snapshot *shot, cell_area cells) {
    const int32_t side = SNAPSHOT_CELL_UNITS;
    return (box){(cells.left - shot->window.left) * side, (cells.top - shot->window.top) * side,
                 area_width(cells) * side, area_height(cells) * side};
}

/* False if the goal has no area in the window. */
static inline bool snapshot_goal_box(const snapshot *shot, size_t index, box *bounds) {
    const placement_goal *goal = &shot->task->goals[index];
    const cell_area shown = area_shared(goal->area, shot->window);
    if (goal_is_everywhere(goal) || area_is_empty(shown))
        return false;
    *bounds = snapshot_box(shot, shown);
    return true;
}

static inline ink goal_ink(const placement_goal *goal) {
    return goal_is_dry(goal) ? INK_LOSS : INK_GOAL;
}

#endif
