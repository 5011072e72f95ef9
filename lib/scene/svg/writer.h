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

/* path.c */

/* Writes the path data of the first steps, and returns how many. It stops short only of a path too
 * long for one attribute. */
size_t svg_path_data(const path_step *steps, size_t count, buffer *out);

/* animation.c */

/* Writes the attributes that set a group in motion. */
void svg_animate(svg_writer *svg, const panel *area, const shape *group);

/* Writes the style element if anything moves, and releases the stylesheet. */
void svg_finish_stylesheet(svg_writer *svg);

/* elements.c */

/* In the panel's own coordinates. */
void svg_shapes(svg_writer *svg, const panel *area);

/* rulers.c */

/* The room that they take to the left of a panel and above it. */
extent svg_rulers_extent(const panel *area);

/* For a panel with its top left at `x` and `y`, whose `board` lies inside its margin. */
void svg_rulers(svg_writer *svg, const panel *area, int64_t x, int64_t y, extent board);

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
extent svg_banner(svg_writer *svg, span title, int64_t room, int64_t x, int64_t y);

/* It ends at `x`. */
void svg_page_number(svg_writer *svg, size_t number, int64_t x, int64_t y);

/* document.c */

/* `paper` is NULL for a screen. Both texts may be users'. */
void svg_begin_document(svg_writer *svg, extent size, const paper_size *paper, span title,
                        span description);
void svg_end_document(svg_writer *svg);

#endif
