/* What a picture holds, for the writers. Families see only scene.h. */
#ifndef SCENE_MODEL_H
#define SCENE_MODEL_H

#include "base/buffer.h"
#include "scene/picture.h"

typedef enum step_kind {
    STEP_MOVE,
    STEP_LINE,
    STEP_CURVE,
    STEP_CLOSE,
    STEP_BOX,
    STEP_CIRCLE,
} step_kind;

typedef struct path_step {
    step_kind kind;
    point to; /* also a box's corner, and a circle's centre */
    union {
        point control;
        point size;
        int32_t radius;
    };
} path_step;

/* Consecutive items of one of a panel's arrays. */
typedef struct item_range {
    size_t first;
    size_t count;
} item_range;

typedef enum shape_kind {
    SHAPE_BOX,
    SHAPE_CIRCLE,
    SHAPE_TEXT,
    SHAPE_PATH,
    SHAPE_BEGIN_GROUP,
    SHAPE_END_GROUP,
} shape_kind;

typedef struct shape {
    shape_kind kind;
    paint style;
    point at;         /* a corner, a centre or a pivot */
    point size;       /* of a box; a text has only a height */
    int32_t radius;   /* of a circle, or of a box's corners */
    item_range parts; /* a text's bytes, a path's steps or a group's keyframes */
    bool hidden_when_still;
} shape;

/* A glyph in half the room. All zero is blank. */
typedef struct stored_glyph {
    uint32_t fancy;
    char plain;
    uint8_t colour;
    bool marked;
} stored_glyph;

struct panel {
    picture *owner;
    panel *next;
    buffer label;
    int32_t width; /* in columns or coordinates */
    int32_t height;
    ruler across;
    ruler down;
    bool has_rulers;

    stored_glyph *glyphs; /* row by row; NULL in a panel of shapes */
    point focus;
    bool has_focus;

    panel_scale scale;
    shape *shapes;
    size_t shape_count;
    size_t shape_capacity;
    path_step *steps;
    size_t step_count;
    size_t step_capacity;
    keyframe *frames;
    size_t frame_count;
    size_t frame_capacity;
    buffer texts;
    size_t open_groups;
};

struct picture {
    medium kind;
    picture_detail detail;
    bool failed;
    panel *first_panel;
    panel *last_panel;
    uint32_t latest_keyframe; /* in milliseconds */

    /* All text is already printable, so a line feed only ever ends a caption. */
    buffer name;
    buffer note;
    buffer title;
    buffer captions;
    buffer description;
};

/* A blank panel after the others. NULL if the picture has failed. */
panel *picture_add_panel(picture *drawing, int32_t width, int32_t height);

size_t picture_panel_count(const picture *drawing);

/* Such as a game move by move. */
static inline bool picture_is_sequence(const picture *drawing) {
    return picture_panel_count(drawing) > 2;
}

/* Appends printable text to one of the picture's buffers. */
void picture_format(picture *drawing, buffer *out, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

#endif
