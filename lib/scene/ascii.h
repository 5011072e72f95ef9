/* Pictures of glyphs as lines of text. A failed allocation sticks in `out`. */
#ifndef SCENE_ASCII_H
#define SCENE_ASCII_H

#include "base/buffer.h"
#include "scene/picture.h"

typedef struct ascii_style {
    bool unicode;    /* box-drawing characters and the like */
    bool colour;     /* a terminal's escape sequences */
    int32_t columns; /* of a sheet; 0 for as many as fit a terminal */
} ascii_style;

/* Every line ends in a line feed, with no space before it. */
void ascii_write(const picture *drawing, ascii_style style, buffer *out);

/* One part below the other, each in rows under its title. */
void ascii_write_sheet(const sheet_part *parts, size_t count, ascii_style style, buffer *out);

#endif
