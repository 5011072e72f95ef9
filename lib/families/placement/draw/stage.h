/* A placement puzzle at one moment, and how it is drawn. The family paints rock and sand. Slots,
 * cups and their captions are added here, so that they look alike in every family. */
#ifndef PLACEMENT_DRAW_STAGE_H
#define PLACEMENT_DRAW_STAGE_H

#include "families/placement/puzzle.h"

/* A cell is the character that ASCII shows for it. The digits 2 to 9 are sand too. */
enum {
    STAGE_AIR = '.',
    STAGE_ROCK = '#',
    STAGE_SAND = 'o',
    STAGE_DUST = ':', /* falling sand, or too little to count */
    STAGE_SOURCE = '+',
};

enum {
    STAGE_CELL_UNITS = 10, /* the side of a cell in a panel of shapes */
};

typedef struct placement_stage {
    const placement *task;
    cell_area window;
    char *cells; /* the window's rows, from the top; planks need no painting */
    slot_set filled;
    const uint64_t *amounts; /* the sand cells in each goal's area; NULL before the pour */
    slot_set marked;         /* slots that stand out */
    cell_area cursor;        /* glyphs that stand out; starts empty */
    const point *focus;      /* the glyph to keep in view, or NULL */
} placement_stage;

/* All air. `filled` may be NULL. */
lvl_status stage_init(placement_stage *stage, const placement *task, cell_area window,
                      const slot_set *filled, arena *memory);

/* What lies outside the window is dropped. */
void stage_paint(placement_stage *stage, cell_area area, char cell);

/* `at` is in the window. */
static inline char *stage_cell(const placement_stage *stage, point at) {
    const size_t row = (size_t)(at.y - stage->window.top);
    return &stage->cells[row * (size_t)area_width(stage->window) +
                         (size_t)(at.x - stage->window.left)];
}

static inline bool stage_cell_is_sand(char cell) {
    return cell == STAGE_SAND || is_digit(cell);
}

/* One panel, in the picture's medium. */
panel *stage_draw(const placement_stage *stage, picture *drawing);

/* The task in words below the picture, with how each goal fares once there are amounts. */
void stage_caption(const placement_stage *stage, picture *drawing);

/* Two solutions side by side, captions included. The stages have one window. */
void stage_draw_difference(const placement_stage *first, const placement_stage *second,
                           bool crop_to_difference, picture *drawing);

/* What `stage_draw` does with glyphs, for a part of the window. */
panel *stage_draw_glyphs(const placement_stage *stage, cell_area part, picture *drawing);

/* What it does with shapes, in three steps, so that an animation can put its frames between. */
panel *stage_begin_shapes(const placement_stage *stage, picture *drawing);
void stage_draw_sand(const placement_stage *stage, panel *area);
void stage_finish_shapes(const placement_stage *stage, panel *area);

/* The cells that hold `kind`, for a family that shades its sand more finely: as one body, as a dot
 * `size` across in each, or as a heap of grains. */
void stage_draw_cells(const placement_stage *stage, char kind, paint style, panel *area);
void stage_draw_dots(const placement_stage *stage, char kind, ink colour, int32_t size,
                     panel *area);
void stage_draw_heap(const placement_stage *stage, char kind, panel *area);

/* The other layers of a panel of shapes. */
void stage_draw_rock(const placement_stage *stage, panel *area);
void stage_tint_goals(const placement_stage *stage, panel *area);
void stage_outline_goals(const placement_stage *stage, panel *area);
void stage_label_goals(const placement_stage *stage, panel *area);

/* A cell's size on screen, unless the user picks another. */
int32_t stage_cell_pixels(const placement_stage *stage);

/* Where some cells lie in a panel of shapes. */
box stage_box(const placement_stage *stage, cell_area cells);

#endif
