/* What the parts of the SVG writer share. */
#ifndef SCENE_SVG_WRITER_H
#define SCENE_SVG_WRITER_H

#include "base/arena.h"
#include "base/table.h"
#include "scene/model.h"
#include "scene/svg.h"

/* In pixels. */
enum {
    SVG_TEXT_SIZE = 13,
    SVG_PANEL_MARGIN = 10,
};

/* The CSS of a document. Groups that move alike share one rule. Starts as {0}. */
typedef struct stylesheet {
    buffer rules;
    table animations;
    arena memory;
    buffer scratch;
} stylesheet;

typedef struct svg_writer {
    svg_style style;
    buffer *out;
    stylesheet css;
} svg_writer;

/* In pixels. */
typedef struct extent {
    int64_t width;
    int64_t height;
} extent;

/* markup.c */

/* `text` is printable UTF-8. */
void svg_escaped(buffer *out, span text);

/* These write ` name="value"`. */
void svg_number(svg_writer *svg, const char *name, int64_t value);
void svg_colour(svg_writer *svg, const char *name, ink colour);

/* A percentage as a fraction, such as ".35". */
void svg_fraction(buffer *out, unsigned percent);

/* animation.c */

/* Writes the attributes that set a group in motion. */
void svg_animate(svg_writer *svg, const panel *area, const shape *group);

/* Writes the style element if anything moves, and releases the stylesheet. */
void svg_finish_stylesheet(svg_writer *svg);

/* elements.c */

/* In the panel's own coordinates. */
void svg_shapes(svg_writer *svg, const panel *area);

/* card.c: one picture with its heading and captions. */

/* How a card is laid out, and the size that this gives it. */
typedef struct card_fit {
    int64_t room;   /* the width to keep within, or 0 */
    int64_t zoom;   /* of its boards, in thousandths */
    int64_t shrink; /* of all of it, words too, in thousandths */
    extent size;
} card_fit;

card_fit svg_natural_card(const picture *drawing, svg_style style);
card_fit svg_fit_card(const picture *drawing, svg_style style, extent room);

void svg_card(svg_writer *svg, const picture *drawing, card_fit fit, int64_t x, int64_t y);

/* A sheet's title, wrapped at about `room`. It is only measured if `svg` is NULL. */
extent svg_banner(svg_writer *svg, sheet_part part, int64_t room, int64_t x, int64_t y);

/* It ends at `x`. */
void svg_page_number(svg_writer *svg, size_t number, int64_t x, int64_t y);

#endif
