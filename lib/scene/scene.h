/* A drawing, as glyphs for a terminal or as shapes for SVG. A family says what is there; colours,
 * fonts, frames and layout belong to the writers, so that all families look like one game.
 *
 * A failed allocation sticks in the picture and makes later calls do nothing, so drawing code
 * checks nothing. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "base/numbers.h"
#include "base/span.h"
#include "base/status.h"

/* What a mark means. Each theme gives each ink a colour. */
typedef enum ink {
    INK_NONE,
    INK_BOARD,      /* a panel's ground, which the writer paints */
    INK_TILE,       /* a cell on the ground */
    INK_TILE_FIXED, /* a cell that the player cannot change */
    INK_GRID,       /* faint lines, and empty cells */
    INK_TEXT,
    INK_MUTED,    /* secondary text */
    INK_ON_SOLID, /* a mark or label on top of a strong colour */
    INK_ON_SAND,  /* the same on sand, which is pale in every theme */
    INK_ROCK,     /* rock, walls and frames */
    INK_PIPE,     /* a dry pipe */
    INK_WATER,
    INK_SAND,
    INK_PLANK, /* a filled slot, and a square of pieces */
    INK_SLOT,  /* an empty slot, and a landing place */
    INK_SOURCE,
    INK_GOAL,      /* cups and drains */
    INK_GAIN,      /* green: a gain, or a goal that is met */
    INK_LOSS,      /* red: a loss, a leak, a place to keep dry */
    INK_HIGHLIGHT, /* differing cells, hints, the latest move */
    INK_RED,
    INK_BLUE,
    INK_GREEN,
    INK_YELLOW,
    INK_PURPLE,
    INK_CYAN,
    INK_COUNT,
} ink;

typedef enum medium {
    MEDIUM_GLYPHS,
    MEDIUM_SHAPES,
} medium;

/* One level's drawing: panels side by side, wrapped into rows, with captions below. */
typedef struct picture picture;
typedef struct panel panel;

medium picture_medium(const picture *drawing);

/* A bare picture drops every caption, label and panel_text by itself. Drawing code asks only so as
 * to leave out what would frame the words, or words among its glyphs. */
bool picture_is_bare(const picture *drawing);
bool panel_is_bare(const panel *area);

/* For drawing code whose own allocation has failed. */
void picture_fail(picture *drawing);

/* A line below the panels, such as the goal in words. Long ones are wrapped. */
void picture_caption(picture *drawing, const char *format, ...) PRINTF_LIKE(2, 3);

/* What the picture shows, in a sentence, for readers who cannot see it. */
void picture_describe(picture *drawing, const char *format, ...) PRINTF_LIKE(2, 3);

/* A heading above a panel, such as "move 2: 9/0". */
void panel_label(panel *area, const char *format, ...) PRINTF_LIKE(2, 3);

/* How a panel's columns, or its rows, are numbered in levels and explanations. */
typedef struct ruler {
    int32_t first; /* the lowest number */
    int32_t count;
    int32_t middle; /* the glyph or coordinate at the middle of the one with that number */
    int32_t pitch;  /* from there to the next; negative for rows that count upward */
} ruler;

/* They show only if the user has asked for them. */
bool picture_has_rulers(const picture *drawing);
void panel_rulers(panel *area, ruler across, ruler down);

/* Glyphs. Those outside the panel are dropped, so cropping is an offset. */

typedef struct glyph {
    char plain;     /* printable ASCII */
    uint32_t fancy; /* one column wide, for a UTF-8 terminal; 0 to use `plain` there too */
    ink colour;
    bool marked; /* in reverse video, where the terminal has it: the cursor, a difference */
} glyph;

/* Starts blank. The result may be NULL, which every panel function accepts. */
panel *picture_add_glyph_panel(picture *drawing, int32_t columns, int32_t rows);

void panel_glyph(panel *area, int32_t column, int32_t row, glyph mark);

/* ASCII text, running right. */
void panel_print(panel *area, int32_t column, int32_t row, ink colour, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* The glyph that a window smaller than the panel keeps in view. */
void panel_focus(panel *area, int32_t column, int32_t row);

/* Shapes, later ones on top. Coordinates are integers from the top left, so that the bytes are the
 * same everywhere. */

typedef struct panel_scale {
    int32_t cell_units;  /* coordinates to a cell */
    int32_t cell_pixels; /* a cell's size on screen, unless the user picks another */
} panel_scale;

typedef struct paint {
    ink fill;
    ink stroke;           /* with round caps and joins */
    int32_t stroke_width; /* in coordinates */
    uint8_t fade;         /* percent: 0 is solid */
    bool dashed;
    int32_t
        dot_pitch; /* if not 0, the stroke is round dots this far apart, from each line's start */
} paint;

typedef struct box {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} box;

static inline point box_centre(box bounds) {
    return (point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
}

static inline box box_inset(box bounds, int32_t margin) {
    return (box){bounds.x + margin, bounds.y + margin, bounds.width - 2 * margin,
                 bounds.height - 2 * margin};
}

/* The result may be NULL, which every panel function accepts. */
panel *picture_add_shape_panel(picture *drawing, int32_t width, int32_t height, panel_scale scale);

void panel_box(panel *area, box bounds, int32_t corner_radius, paint style);
void panel_circle(panel *area, point centre, int32_t radius, paint style);

/* Centred on `centre`, and `height` tall. */
void panel_text(panel *area, point centre, int32_t height, ink colour, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* Starts a path, which the path_ calls extend until the next shape or group. One path of many parts
 * is far smaller than many shapes. */
void panel_path(panel *area, paint style);
void path_move(panel *area, point to);
void path_line(panel *area, point to);
void path_curve(panel *area, point control, point to); /* quadratic */
void path_close(panel *area);
void path_box(panel *area, box bounds);
void path_circle(panel *area, point centre, int32_t radius);

/* Animation. A group passes through its keyframes, evenly between them, and holds the first before
 * it and the last after it. The picture loops, with a pause after its latest keyframe. Shapes are
 * drawn where they stand in the still frame, which is all that `rsvg-convert` and readers with
 * reduced motion see. */

typedef struct keyframe {
    uint32_t milliseconds;
    point shift;
    int32_t degrees; /* clockwise, about the motion's pivot */
    uint8_t fade;    /* percent: 100 is invisible */
} keyframe;

typedef struct motion {
    const keyframe *frames; /* copied; in order of time */
    size_t frame_count;
    point pivot;
    bool hidden_when_still;
} motion;

/* Groups may nest. */
void panel_begin_group(panel *area, const motion *movement);
void panel_end_group(panel *area);

/* Begins the usual group: unseen until `milliseconds`, then there to stay. */
void panel_begin_appearing(panel *area, uint32_t milliseconds);

#endif
