/* A panel's shapes as SVG elements. Colours are plain attributes, which every viewer and sanitiser
 * keeps. */
#include "base/numbers.h"
#include "scene/svg/writer.h"

#include <inttypes.h>

/* libxml2, and so rsvg-convert, lets go of what it has read only if its 4,000-byte window ends
 * between elements, and gives up once it holds ten million bytes. Spaces after a long path make
 * sure that a window ends there. */
enum {
    LONG_PATH_BYTES = 50000,
    SPACES_AFTER_LONG_PATH = 4500,
};

static void write_paint(svg_writer *svg, paint style) {
    if (style.fill != INK_NONE)
        svg_colour(svg, "fill", style.fill);
    if (style.stroke != INK_NONE) {
        const int64_t width = MAX(style.stroke_width, 1);
        svg_colour(svg, "stroke", style.stroke);
        if (width != 1)
            svg_number(svg, "stroke-width", width);
        /* The round caps move one width from each gap to each dash. */
        if (style.dashed)
            buffer_format(svg->out, " stroke-dasharray=\"%" PRId64 " %" PRId64 "\"", 2 * width,
                          3 * width);
        else if (style.dot_pitch > 0)
            buffer_format(svg->out, " stroke-dasharray=\"0 %" PRId32 "\"", style.dot_pitch);
    }
    if (style.fade > 0) {
        buffer_text(svg->out, " opacity=\"");
        svg_fraction(svg->out, 100U - MIN(style.fade, 100U));
        buffer_char(svg->out, '"');
    }
}

static void write_box(svg_writer *svg, const shape *item) {
    buffer_text(svg->out, "<rect");
    svg_number(svg, "x", item->at.x);
    svg_number(svg, "y", item->at.y);
    svg_number(svg, "width", item->size.x);
    svg_number(svg, "height", item->size.y);
    if (item->radius > 0)
        svg_number(svg, "rx", item->radius);
    write_paint(svg, item->style);
    buffer_text(svg->out, "/>\n");
}

static void write_circle(svg_writer *svg, const shape *item) {
    buffer_text(svg->out, "<circle");
    svg_number(svg, "cx", item->at.x);
    svg_number(svg, "cy", item->at.y);
    svg_number(svg, "r", item->radius);
    write_paint(svg, item->style);
    buffer_text(svg->out, "/>\n");
}

/* Lowered by half a capital's height, since not every viewer knows `dominant-baseline`. */
static void write_text(svg_writer *svg, const panel *area, const shape *item) {
    buffer_text(svg->out, "<text dy=\".35em\"");
    svg_number(svg, "x", item->at.x);
    svg_number(svg, "y", item->at.y);
    svg_number(svg, "font-size", item->size.y);
    write_paint(svg, item->style);
    buffer_char(svg->out, '>');
    const size_t start = item->parts.first;
    svg_escaped(svg->out, span_slice(buffer_view(&area->texts), start, start + item->parts.count));
    buffer_text(svg->out, "</text>\n");
}

static void write_path(svg_writer *svg, const panel *area, const shape *item) {
    for (size_t done = 0; done < item->parts.count;) {
        const size_t start = svg->out->size;
        buffer_text(svg->out, "<path");
        write_paint(svg, item->style);
        buffer_text(svg->out, " d=\"");
        done += svg_path_data(area->steps + item->parts.first + done, item->parts.count - done,
                              svg->out);
        buffer_text(svg->out, "\"/>\n");
        if (svg->out->size - start > LONG_PATH_BYTES)
            buffer_repeat(svg->out, ' ', SPACES_AFTER_LONG_PATH);
    }
}

static void write_shape(svg_writer *svg, const panel *area, const shape *item) {
    switch (item->kind) {
    case SHAPE_BOX:
        write_box(svg, item);
        break;
    case SHAPE_CIRCLE:
        write_circle(svg, item);
        break;
    case SHAPE_TEXT:
        write_text(svg, area, item);
        break;
    case SHAPE_PATH:
        write_path(svg, area, item);
        break;
    case SHAPE_BEGIN_GROUP:
        buffer_text(svg->out, "<g");
        svg_animate(svg, area, item);
        buffer_text(svg->out, ">\n");
        break;
    case SHAPE_END_GROUP:
        buffer_text(svg->out, "</g>\n");
        break;
    }
}

void svg_shapes(svg_writer *svg, const panel *area) {
    for (size_t i = 0; i < area->shape_count; i++)
        write_shape(svg, area, &area->shapes[i]);
    for (size_t i = 0; i < area->open_groups; i++)
        buffer_text(svg->out, "</g>\n");
}
