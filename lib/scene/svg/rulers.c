/* Numbers above a panel and to its left. They are set in pixels, so that they stay legible however
 * small the cells are. */
#include "scene/rulers.h"
#include "scene/svg/writer.h"

#include <inttypes.h>
#include <stdlib.h>

/* In pixels. */
enum {
    NUMBER_SIZE = 11,
    DIGIT_WIDTH = 7,
    NUMBER_GAP = 4,
    SHORT_TICK = 3,
    NARROWEST_TICK_PITCH = 4,
};

/* A ruler where it stands on the page. */
typedef struct placed_ruler {
    ruler axis;
    bool is_across;
    int64_t start;  /* of the board, along the ruler */
    int64_t pixels; /* that the board takes along the ruler */
    int64_t units;  /* the same, in the panel's coordinates */
    int64_t edge;   /* of the panel, which the ruler touches */
    int64_t depth;  /* of the panel, away from the ruler */
} placed_ruler;

extent svg_rulers_extent(const panel *area) {
    if (!area->has_rulers)
        return (extent){0, 0};
    return (extent){ruler_longest_label(area->down) * DIGIT_WIDTH + NUMBER_GAP,
                    NUMBER_SIZE + NUMBER_GAP};
}

static int64_t place_of(const placed_ruler *at, int32_t index) {
    const int64_t coordinate = at->axis.middle + (int64_t)index * at->axis.pitch;
    return at->start + (coordinate * at->pixels + at->units / 2) / at->units;
}

/* How many columns or rows span `pixels`. */
static int64_t count_in(const placed_ruler *at, int64_t pixels) {
    const int64_t pitch = MAX(llabs(at->axis.pitch) * at->pixels, 1);
    return (pixels * at->units + pitch - 1) / pitch;
}

static void write_number(svg_writer *svg, const placed_ruler *at, int32_t index) {
    char label[RULER_LABEL_SIZE];
    ruler_label(at->axis, index, label);
    buffer_text(svg->out, "<text");
    svg_number(svg, "x", at->is_across ? place_of(at, index) : at->edge - NUMBER_GAP);
    svg_number(svg, "y", at->is_across ? at->edge - NUMBER_GAP : place_of(at, index) + NUMBER_GAP);
    buffer_format(svg->out, ">%s</text>", label);
}

static void trace_line(svg_writer *svg, const placed_ruler *at, int32_t index, int64_t length) {
    const int64_t place = place_of(at, index);
    buffer_format(svg->out, "M%" PRId64 " %" PRId64 "%c%" PRId64, at->is_across ? place : at->edge,
                  at->is_across ? at->edge : place, at->is_across ? 'v' : 'h', length);
}

/* Where not every cell has a number, a faint line leads from each across the board, and ticks stand
 * between. */
static void write_guides(svg_writer *svg, const placed_ruler *at, int64_t apart) {
    const bool has_ticks = count_in(at, NARROWEST_TICK_PITCH) == 1;
    buffer_text(svg->out, "<path opacity=\".25\"");
    svg_colour(svg, "stroke", INK_MUTED);
    buffer_text(svg->out, " d=\"");
    for (int32_t i = 0; i < at->axis.count; i++) {
        if (ruler_is_labelled(at->axis, i, apart))
            trace_line(svg, at, i, at->depth);
        else if (has_ticks)
            trace_line(svg, at, i, SHORT_TICK);
    }
    buffer_text(svg->out, "\"/>\n");
}

static void write_ruler(svg_writer *svg, const placed_ruler *at) {
    const int64_t label = at->is_across ? ruler_longest_label(at->axis) * DIGIT_WIDTH : NUMBER_SIZE;
    const int64_t apart = count_in(at, label + NUMBER_GAP);
    if (apart > 1)
        write_guides(svg, at, apart);
    buffer_format(svg->out, "<g text-anchor=\"%s\"", at->is_across ? "middle" : "end");
    svg_number(svg, "font-size", NUMBER_SIZE);
    svg_colour(svg, "fill", INK_MUTED);
    buffer_char(svg->out, '>');
    for (int32_t i = 0; i < at->axis.count; i++)
        if (ruler_is_labelled(at->axis, i, apart))
            write_number(svg, at, i);
    buffer_text(svg->out, "</g>\n");
}

void svg_rulers(svg_writer *svg, const panel *area, int64_t x, int64_t y, extent board) {
    if (!area->has_rulers)
        return;
    write_ruler(svg, &(placed_ruler){area->across, true, x + SVG_PANEL_MARGIN, board.width,
                                     area->width, y, board.height + 2 * SVG_PANEL_MARGIN});
    write_ruler(svg, &(placed_ruler){area->down, false, y + SVG_PANEL_MARGIN, board.height,
                                     area->height, x, board.width + 2 * SVG_PANEL_MARGIN});
}
