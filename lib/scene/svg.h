/* Pictures of shapes as SVG documents that stand alone: no script, and nothing loaded from outside.
 * A failed allocation sticks in `out`. */
#ifndef SCENE_SVG_H
#define SCENE_SVG_H

#include "base/buffer.h"
#include "scene/palette.h"

typedef struct svg_style {
    theme look;
    int32_t cell_pixels; /* 0 leaves it to each panel */
} svg_style;

/* `title` names the document, and is not drawn. */
void svg_write(const picture *drawing, const char *title, svg_style style, buffer *out);

/* In rows, under `title`, which may be NULL. */
void svg_write_sheet(picture *const *drawings, size_t count, const char *title, svg_style style,
                     buffer *out);

#endif
