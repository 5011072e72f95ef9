/* Pictures of glyphs as lines of text. A failed allocation sticks in `out`. */
#ifndef SCENE_ASCII_H
#define SCENE_ASCII_H

#include "base/buffer.h"
#include "scene/scene.h"

typedef struct ascii_style {
    bool unicode; /* box-drawing characters and the like */
    bool colour;  /* a terminal's escape sequences */
} ascii_style;

/* Every line ends in a line feed, with no space before it. */
void ascii_write(const picture *drawing, ascii_style style, buffer *out);

/* Side by side, as many to a row as fit. `title` may be NULL. */
void ascii_write_sheet(picture *const *drawings, size_t count, const char *title, ascii_style style,
                       buffer *out);

#endif
