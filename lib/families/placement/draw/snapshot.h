/* A placement puzzle at one moment, as a character for each cell. The family paints rock and sand.
 * Slots and goals are added when it is drawn, so that they look alike in every family. */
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

#define SNAPSHOT_ENDLESS UINT64_MAX

/* What the cells do not show of a level. */
typedef struct snapshot_setting {
    const char *material;   /* what pours, as a noun */
    const char *physics;    /* a literal that completes "The sand ...", or NULL */
    const char *rules_name; /* of shipped rules, or NULL */
    bool is_water;
    bool has_floor;  /* nothing falls out of the window */
    bool is_walled;  /* by the window's edges */
    uint64_t grains; /* in all, or SNAPSHOT_ENDLESS */
    uint64_t grains_left;
} snapshot_setting;

typedef struct snapshot {
    const placement *task;
    cell_area window;
    char *cells; /* the window's rows, from the top; planks need no painting */
    snapshot_setting setting;
    slot_set filled;
    const uint64_t *amounts; /* the sand cells in each goal's area; NULL before the pour */
    slot_set marked;         /* slots that stand out */
    cell_area cursor;        /* glyphs that stand out; starts empty */
    const point *focus;      /* the glyph to keep in view, or NULL */
    size_t marked_goal;      /* from 1: a goal whose glyphs stand out; or 0 */
    const bool *trail;       /* by cell, a stream to show in the air among glyphs; or NULL */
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

/* A panel of glyphs for a part of the window. */
panel *snapshot_draw_glyphs(const snapshot *shot, cell_area part, picture *drawing);

static inline ink snapshot_ink(const snapshot *shot) {
    return shot->setting.is_water ? INK_WATER : INK_SAND;
}

static inline ink goal_ink(const placement_goal *goal) {
    return goal_is_dry(goal) ? INK_LOSS : INK_GOAL;
}

#endif
