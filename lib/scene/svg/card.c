/* One picture on the page: its heading, its panels in rows, and its captions. Measuring and writing
 * are one walk, so they cannot disagree. */
#include "base/numbers.h"
#include "scene/svg/writer.h"
#include "scene/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Numbers above a panel and to its left. They are set in pixels, so that they stay legible however
 * small the cells are. */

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

/* The room that they take to the left of a panel and above it. */
static extent svg_rulers_extent(const panel *area) {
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

/* For a panel with its top left at `x` and `y`, whose `board` lies inside its margin. */
static void svg_rulers(svg_writer *svg, const panel *area, int64_t x, int64_t y, extent board) {
    if (!area->has_rulers)
        return;
    write_ruler(svg, &(placed_ruler){area->across, true, x + SVG_PANEL_MARGIN, board.width,
                                     area->width, y, board.height + 2 * SVG_PANEL_MARGIN});
    write_ruler(svg, &(placed_ruler){area->down, false, y + SVG_PANEL_MARGIN, board.height,
                                     area->height, x, board.width + 2 * SVG_PANEL_MARGIN});
}

/* In pixels. */
enum {
    PANEL_RADIUS = 10,
    PANEL_GAP = 14,
    WIDEST_PANEL_ROW = 1000,
    WIDEST_PAIR = 1800, /* two panels are there to be compared */
    /* A family's choice of cell size gives way to this, so that any board can be rasterised. */
    LONGEST_DEFAULT_SIDE = 4000,

    /* Text wraps at the width of the panels, but no narrower than these. */
    NARROWEST_CAPTION = 240,
    NARROWEST_HEADING = 400,
    NOTE_GAP = 12,
    TEXT_INSET = 2,
    TEXT_GAP = 6,
    LINE_SPACING = 5,
};

/* In thousandths. */
enum {
    FULL_SIZE = 1000,
    LARGEST_ZOOM = 1600,
    SEQUENCE_ZOOM = 600, /* of a picture of many panels, which would else fill a page */
};

typedef struct font {
    int32_t size;
    bool bold;
    ink colour;
} font;

static const font banner_font = {22, true, INK_TEXT};
static const font subtitle_font = {18, true, INK_MUTED};
static const font name_font = {14, true, INK_TEXT};
static const font label_font = {SVG_TEXT_SIZE, true, INK_MUTED};
static const font muted_font = {SVG_TEXT_SIZE, false, INK_MUTED};
static const font caption_font = {SVG_TEXT_SIZE, false, INK_TEXT};

typedef struct card {
    svg_writer *svg; /* NULL while measuring */
    svg_style style;
    card_fit fit;
    extent used;
} card;

/* What a text's advance is multiplied by, in ten thousandths, to give pixels. */
static int64_t stretch_of(font face) {
    return face.size * (face.bold ? 110 : 100);
}

static int64_t text_pixels(span text, font face) {
    return text.size == 0 ? 0 : utf8_width(text, text_advance) * stretch_of(face) / 10000 + 1;
}

static int64_t line_height(font face) {
    return face.size + LINE_SPACING;
}

static void write_line(svg_writer *svg, int64_t x, int64_t baseline, span line, font face,
                       bool ends_at_x) {
    if (!svg || line.size == 0)
        return;
    buffer_text(svg->out, ends_at_x ? "<text text-anchor=\"end\"" : "<text");
    svg_number(svg, "x", x);
    svg_number(svg, "y", baseline);
    if (face.size != SVG_TEXT_SIZE)
        svg_number(svg, "font-size", face.size);
    if (face.bold)
        svg_number(svg, "font-weight", 600);
    svg_colour(svg, "fill", face.colour);
    buffer_char(svg->out, '>');
    svg_escaped(svg->out, line);
    buffer_text(svg->out, "</text>\n");
}

static void add_paragraphs(card *page, span text, font face, int64_t room) {
    span line;
    while (text_next_line(&text, room * 10000 / stretch_of(face), text_advance, &line)) {
        write_line(page->svg, TEXT_INSET, page->used.height + face.size, line, face, false);
        page->used.width = MAX(page->used.width, text_pixels(line, face));
        page->used.height += line_height(face);
    }
}

static int64_t text_room(const card *page, int64_t panels_width, int64_t narrowest) {
    return page->fit.room > 0 ? page->fit.room : MAX(panels_width, narrowest);
}

static void add_heading(card *page, const picture *drawing, int64_t panels_width) {
    const span note = buffer_view(&drawing->note);
    const int64_t note_width = note.size > 0 ? NOTE_GAP + text_pixels(note, muted_font) : 0;
    const int64_t room = text_room(page, panels_width, NARROWEST_HEADING);
    add_paragraphs(page, buffer_view(&drawing->name), name_font,
                   page->fit.room > 0 ? MAX(room - note_width, note_width) : room);
    if (note.size > 0) {
        page->used.width = MAX(panels_width, page->used.width + note_width);
        write_line(page->svg, page->used.width - TEXT_INSET, name_font.size, note, muted_font,
                   true);
    }
    add_paragraphs(page, buffer_view(&drawing->title), muted_font,
                   text_room(page, panels_width, NARROWEST_CAPTION));
    if (page->used.height > 0)
        page->used.height += TEXT_GAP;
}

/* Without the margin. */
static extent board_extent(const card *page, const panel *area) {
    const svg_style style = page->style;
    int64_t pixels = style.cell_pixels > 0 ? style.cell_pixels : area->scale.cell_pixels;
    int64_t units = area->scale.cell_units;
    const int64_t longest = MAX(area->width, area->height);
    if (style.cell_pixels == 0 && longest * pixels > LONGEST_DEFAULT_SIDE * units) {
        pixels = LONGEST_DEFAULT_SIDE;
        units = longest;
    }
    pixels *= page->fit.zoom;
    units *= FULL_SIZE;
    return (extent){(area->width * pixels + units - 1) / units,
                    (area->height * pixels + units - 1) / units};
}

static int64_t panel_width(const card *page, const panel *area) {
    const int64_t board = board_extent(page, area).width + 2 * SVG_PANEL_MARGIN;
    const int64_t label = text_pixels(buffer_view(&area->label), label_font);
    return svg_rulers_extent(area).width + MAX(board, label);
}

/* The outer element clips to the ground what moves in from outside. The inner one scales. */
static void write_panel(svg_writer *svg, const panel *area, int64_t x, int64_t y, extent board) {
    buffer_text(svg->out, "<svg");
    svg_number(svg, "x", x);
    svg_number(svg, "y", y);
    svg_number(svg, "width", board.width + 2 * SVG_PANEL_MARGIN);
    svg_number(svg, "height", board.height + 2 * SVG_PANEL_MARGIN);
    buffer_text(svg->out, "><rect width=\"100%\" height=\"100%\"");
    svg_number(svg, "rx", PANEL_RADIUS);
    svg_colour(svg, "fill", INK_BOARD);
    buffer_text(svg->out, "/>\n<svg");
    svg_number(svg, "x", SVG_PANEL_MARGIN);
    svg_number(svg, "y", SVG_PANEL_MARGIN);
    svg_number(svg, "width", board.width);
    svg_number(svg, "height", board.height);
    buffer_format(svg->out,
                  " viewBox=\"0 0 %" PRId32 " %" PRId32 "\" overflow=\"visible\""
                  " text-anchor=\"middle\" font-weight=\"600\">\n",
                  area->width, area->height);
    svg_shapes(svg, area);
    buffer_text(svg->out, "</svg></svg>\n");
    svg_rulers(svg, area, x, y, board);
}

static int64_t row_room(const card *page, const picture *drawing) {
    if (picture_panel_count(drawing) == 2)
        return page->fit.room > 0 ? INT64_MAX : WIDEST_PAIR;
    return page->fit.room > 0 ? page->fit.room : WIDEST_PANEL_ROW;
}

/* Adds as many panels as fit side by side, and returns the next. */
static const panel *add_panel_row(card *page, const panel *first, int64_t room) {
    const panel *end = first;
    bool has_labels = false;
    int64_t rulers_height = 0;
    int64_t x = 0;
    do {
        has_labels |= end->label.size > 0;
        rulers_height = MAX(rulers_height, svg_rulers_extent(end).height);
        x += panel_width(page, end) + PANEL_GAP;
        end = end->next;
    } while (end && x + panel_width(page, end) <= room);
    page->used.width = MAX(page->used.width, x - PANEL_GAP);

    const int64_t baseline = page->used.height + label_font.size;
    const int64_t top =
        rulers_height + (has_labels ? baseline + LINE_SPACING + TEXT_INSET : page->used.height);
    x = 0;
    for (const panel *area = first; area != end; area = area->next) {
        const int64_t left = x + svg_rulers_extent(area).width;
        const extent board = board_extent(page, area);
        write_line(page->svg, left + TEXT_INSET, baseline, buffer_view(&area->label), label_font,
                   false);
        if (page->svg)
            write_panel(page->svg, area, left, top, board);
        page->used.height = MAX(page->used.height, top + board.height + 2 * SVG_PANEL_MARGIN);
        x += panel_width(page, area) + PANEL_GAP;
    }
    return end;
}

static void add_panels(card *page, const picture *drawing) {
    const int64_t room = row_room(page, drawing);
    for (const panel *next = drawing->first_panel; next;) {
        next = add_panel_row(page, next, room);
        if (next)
            page->used.height += PANEL_GAP;
    }
}

static extent panels_extent(const picture *drawing, svg_style style, card_fit fit) {
    card panels = {.style = style, .fit = fit};
    add_panels(&panels, drawing);
    return panels.used;
}

static extent add_picture(card page, const picture *drawing) {
    const int64_t panels_width = panels_extent(drawing, page.style, page.fit).width;
    add_heading(&page, drawing, panels_width);
    add_panels(&page, drawing);
    if (drawing->captions.size > 0) {
        page.used.height += TEXT_GAP + TEXT_INSET;
        add_paragraphs(&page, buffer_view(&drawing->captions), caption_font,
                       text_room(&page, panels_width, NARROWEST_CAPTION));
    }
    return page.used;
}

card_fit svg_natural_card(const picture *drawing, svg_style style) {
    card_fit fit = {.zoom = FULL_SIZE, .shrink = FULL_SIZE};
    fit.size = add_picture((card){.style = style, .fit = fit}, drawing);
    return fit;
}

/* The boards give way first, so that the words stay legible. */
card_fit svg_fit_card(const picture *drawing, svg_style style, extent room) {
    card_fit fit = {.room = room.width, .zoom = FULL_SIZE};
    if (style.cell_pixels == 0)
        fit.zoom = picture_is_sequence(drawing) ? SEQUENCE_ZOOM : LARGEST_ZOOM;
    const int64_t tallest = MIN(room.width * 3 / 2, room.height * 3 / 4);
    for (; fit.zoom > 1; fit.zoom -= fit.zoom / 64 + 1) {
        const extent panels = panels_extent(drawing, style, fit);
        if (panels.width <= room.width && panels.height <= tallest)
            break;
    }
    const extent size = add_picture((card){.style = style, .fit = fit}, drawing);
    fit.shrink = MIN(room.width * FULL_SIZE / MAX(size.width, MAX(room.width, 1)),
                     room.height * FULL_SIZE / MAX(size.height, MAX(room.height, 1)));
    fit.size = (extent){size.width * fit.shrink / FULL_SIZE, size.height * fit.shrink / FULL_SIZE};
    return fit;
}

static void begin_group(svg_writer *svg, int64_t x, int64_t y, int64_t shrink) {
    buffer_format(svg->out, "<g transform=\"translate(%" PRId64 " %" PRId64 ")", x, y);
    if (shrink < FULL_SIZE)
        buffer_format(svg->out, " scale(.%03" PRId64 ")", shrink);
    buffer_text(svg->out, "\">\n");
}

void svg_card(svg_writer *svg, const picture *drawing, card_fit fit, int64_t x, int64_t y) {
    begin_group(svg, x, y, fit.shrink);
    add_picture((card){.svg = svg, .style = svg->style, .fit = fit}, drawing);
    buffer_text(svg->out, "</g>\n");
}

extent svg_banner(svg_writer *svg, sheet_part part, int64_t room, int64_t x, int64_t y) {
    if (part.title.size + part.subtitle.size == 0)
        return (extent){0, 0};
    card page = {.svg = svg};
    if (svg)
        begin_group(svg, x, y, FULL_SIZE);
    add_paragraphs(&page, part.title, banner_font, MAX(room, NARROWEST_HEADING));
    add_paragraphs(&page, part.subtitle, subtitle_font, MAX(room, NARROWEST_HEADING));
    if (svg)
        buffer_text(svg->out, "</g>\n");
    return (extent){page.used.width, page.used.height + PANEL_GAP};
}

void svg_page_number(svg_writer *svg, size_t number, int64_t x, int64_t y) {
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%zu", number);
    write_line(svg, x, y, span_of(digits), muted_font, true);
}
