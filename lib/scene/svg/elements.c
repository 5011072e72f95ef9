/* A panel's shapes as SVG elements. Colours are plain attributes, which every viewer and sanitiser
 * keeps. */
#include "base/numbers.h"
#include "scene/svg/writer.h"

#include <inttypes.h>

/* Path data in few bytes: relative steps, with no space or letter that can be left out. */

enum {
    /* libxml2, and so rsvg-convert, refuses an attribute of ten million bytes. */
    LONGEST_PATH_BYTES = 1000000,
};

typedef struct path_pen {
    buffer *out;
    point at;
    point subpath_start;
    char last_command; /* 0 before the first */
} path_pen;

static void command(path_pen *pen, char letter, const int64_t *numbers, size_t count) {
    /* Numbers after a move would be read as a line, so a move always has its letter. */
    const bool repeats = letter == pen->last_command && letter != 'm' && count > 0;
    if (!repeats)
        buffer_char(pen->out, letter);
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] >= 0 && (i > 0 || repeats))
            buffer_char(pen->out, ' ');
        buffer_integer(pen->out, numbers[i]);
    }
    pen->last_command = letter;
}

static void move_to(path_pen *pen, point to) {
    command(pen, 'm', (int64_t[]){(int64_t)to.x - pen->at.x, (int64_t)to.y - pen->at.y}, 2);
    pen->at = to;
    pen->subpath_start = to;
}

static void line_to(path_pen *pen, point to) {
    const int64_t offset[] = {(int64_t)to.x - pen->at.x, (int64_t)to.y - pen->at.y};
    if (offset[1] == 0)
        command(pen, 'h', &offset[0], 1);
    else if (offset[0] == 0)
        command(pen, 'v', &offset[1], 1);
    else
        command(pen, 'l', offset, 2);
    pen->at = to;
}

static void curve_to(path_pen *pen, point control, point to) {
    const int64_t x = pen->at.x;
    const int64_t y = pen->at.y;
    command(pen, 'q', (int64_t[]){control.x - x, control.y - y, to.x - x, to.y - y}, 4);
    pen->at = to;
}

static void close_subpath(path_pen *pen) {
    command(pen, 'z', NULL, 0);
    pen->at = pen->subpath_start;
}

static void trace_box(path_pen *pen, point corner, point size) {
    move_to(pen, corner);
    command(pen, 'h', (int64_t[]){size.x}, 1);
    command(pen, 'v', (int64_t[]){size.y}, 1);
    command(pen, 'h', (int64_t[]){-(int64_t)size.x}, 1);
    close_subpath(pen);
}

/* Clockwise like a box, so that the two add up where they overlap. A radius too small for an arc's
 * ends is scaled up to fit, so 1 serves for every half circle. */
static void trace_circle(path_pen *pen, point centre, int32_t radius) {
    move_to(pen, (point){centre.x - radius, centre.y});
    command(pen, 'a', (int64_t[]){1, 1, 0, 0, 1, 2 * (int64_t)radius, 0}, 7);
    command(pen, 'a', (int64_t[]){1, 1, 0, 0, 1, -2 * (int64_t)radius, 0}, 7);
}

static bool starts_subpath(step_kind kind) {
    return kind == STEP_MOVE || kind == STEP_BOX || kind == STEP_CIRCLE;
}

static void trace(path_pen *pen, const path_step *step) {
    if (pen->last_command == 0 && !starts_subpath(step->kind))
        move_to(pen, step->to);
    switch (step->kind) {
    case STEP_MOVE:
        move_to(pen, step->to);
        break;
    case STEP_LINE:
        line_to(pen, step->to);
        break;
    case STEP_CURVE:
        curve_to(pen, step->control, step->to);
        break;
    case STEP_CLOSE:
        close_subpath(pen);
        break;
    case STEP_BOX:
        trace_box(pen, step->to, step->size);
        break;
    case STEP_CIRCLE:
        trace_circle(pen, step->to, step->radius);
        break;
    }
}

/* Writes the first steps, and returns how many. It stops short only of a path too long for one
 * attribute. */
static size_t svg_path_data(const path_step *steps, size_t count, buffer *out) {
    path_pen pen = {.out = out};
    const size_t start = out->size;
    for (size_t i = 0; i < count; i++) {
        if (out->size - start > LONGEST_PATH_BYTES && starts_subpath(steps[i].kind))
            return i;
        trace(&pen, &steps[i]);
    }
    return count;
}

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
