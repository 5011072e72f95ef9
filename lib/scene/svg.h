/* Pictures of shapes as SVG documents that stand alone: no script, and nothing loaded from outside.
 * A failed allocation sticks in `out`. */
#ifndef SCENE_SVG_H
#define SCENE_SVG_H

#include "base/buffer.h"
#include "scene/palette.h"
#include "scene/picture.h"

typedef struct svg_style {
    theme look;
    int32_t cell_pixels;               /* 0 leaves it to each panel */
    const struct lvl_palette *palette; /* or NULL */
    int32_t columns;                   /* of a sheet or page; 0 suits them to it */
} svg_style;

/* In tenths of a millimetre. */
typedef struct paper_size {
    int width;
    int height;
} paper_size;

typedef struct svg_page {
    paper_size paper;
    size_t number;
    bool shows_number;
} svg_page;

/* `title` names the document, and is not drawn. */
void svg_write(const picture *drawing, const char *title, svg_style style, buffer *out);

/* One part below the other, each in rows under its title. */
void svg_write_sheet(const sheet_part *parts, size_t count, svg_style style, buffer *out);

/* As many of the pictures as one page holds, scaled to its columns. Returns how many: at least one.
 * None of them may have failed. */
size_t svg_write_page(sheet_part rest, svg_page page, svg_style style, buffer *out);

#endif
