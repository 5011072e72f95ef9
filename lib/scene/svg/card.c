/* One picture on the page: its heading, its panels in rows, and its captions. Measuring and writing
 * are one walk, so they cannot disagree. */
#include "base/numbers.h"
#include "scene/svg/writer.h"
#include "scene/text.h"

#include <inttypes.h>

/* In pixels. */
enum {
    PANEL_MARGIN = 10,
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

typedef struct font {
    int32_t size;
    bool bold;
    ink colour;
} font;

static const font banner_font = {22, true, INK_TEXT};
static const font name_font = {14, true, INK_TEXT};
static const font label_font = {SVG_TEXT_SIZE, true, INK_MUTED};
static const font muted_font = {SVG_TEXT_SIZE, false, INK_MUTED};
static const font caption_font = {SVG_TEXT_SIZE, false, INK_TEXT};

typedef struct card {
    svg_writer *svg; /* NULL while measuring */
    svg_style style;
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

static void add_heading(card *page, const picture *drawing, int64_t panels_width) {
    const span note = buffer_view(&drawing->note);
    add_paragraphs(page, buffer_view(&drawing->name), name_font,
                   MAX(panels_width, NARROWEST_HEADING));
    if (note.size > 0) {
        const int64_t needed = page->used.width + NOTE_GAP + text_pixels(note, muted_font);
        page->used.width = MAX(panels_width, needed);
        write_line(page->svg, page->used.width - TEXT_INSET, name_font.size, note, muted_font,
                   true);
    }
    add_paragraphs(page, buffer_view(&drawing->title), muted_font,
                   MAX(panels_width, NARROWEST_CAPTION));
    if (page->used.height > 0)
        page->used.height += TEXT_GAP;
}

/* Without the margin. */
static extent board_extent(const panel *area, svg_style style) {
    int64_t pixels = style.cell_pixels > 0 ? style.cell_pixels : area->scale.cell_pixels;
    int64_t units = area->scale.cell_units;
    const int64_t longest = MAX(area->width, area->height);
    if (style.cell_pixels == 0 && longest * pixels > LONGEST_DEFAULT_SIDE * units) {
        pixels = LONGEST_DEFAULT_SIDE;
        units = longest;
    }
    return (extent){(area->width * pixels + units - 1) / units,
                    (area->height * pixels + units - 1) / units};
}

static int64_t panel_width(const panel *area, svg_style style) {
    const int64_t board = board_extent(area, style).width + 2 * PANEL_MARGIN;
    const int64_t label = text_pixels(buffer_view(&area->label), label_font);
    return MAX(board, label);
}

/* The outer element clips to the ground what moves in from outside. The inner one scales. */
static void write_panel(svg_writer *svg, const panel *area, int64_t x, int64_t y) {
    const extent board = board_extent(area, svg->style);
    buffer_text(svg->out, "<svg");
    svg_number(svg, "x", x);
    svg_number(svg, "y", y);
    svg_number(svg, "width", board.width + 2 * PANEL_MARGIN);
    svg_number(svg, "height", board.height + 2 * PANEL_MARGIN);
    buffer_text(svg->out, "><rect width=\"100%\" height=\"100%\"");
    svg_number(svg, "rx", PANEL_RADIUS);
    svg_colour(svg, "fill", INK_BOARD);
    buffer_text(svg->out, "/>\n<svg");
    svg_number(svg, "x", PANEL_MARGIN);
    svg_number(svg, "y", PANEL_MARGIN);
    svg_number(svg, "width", board.width);
    svg_number(svg, "height", board.height);
    buffer_format(svg->out,
                  " viewBox=\"0 0 %" PRId32 " %" PRId32 "\" overflow=\"visible\""
                  " text-anchor=\"middle\" font-weight=\"600\">\n",
                  area->width, area->height);
    svg_shapes(svg, area);
    buffer_text(svg->out, "</svg></svg>\n");
}

/* Adds as many panels as fit side by side, and returns the next. */
static const panel *add_panel_row(card *page, const panel *first) {
    const bool is_pair = first == first->owner->first_panel && first->next && !first->next->next;
    const int64_t room = is_pair ? WIDEST_PAIR : WIDEST_PANEL_ROW;
    const panel *end = first;
    bool has_labels = false;
    int64_t x = 0;
    do {
        has_labels |= end->label.size > 0;
        x += panel_width(end, page->style) + PANEL_GAP;
        end = end->next;
    } while (end && x + panel_width(end, page->style) <= room);
    page->used.width = MAX(page->used.width, x - PANEL_GAP);

    const int64_t baseline = page->used.height + label_font.size;
    const int64_t top = has_labels ? baseline + LINE_SPACING + TEXT_INSET : page->used.height;
    x = 0;
    for (const panel *area = first; area != end; area = area->next) {
        write_line(page->svg, x + TEXT_INSET, baseline, buffer_view(&area->label), label_font,
                   false);
        if (page->svg)
            write_panel(page->svg, area, x, top);
        const int64_t bottom = top + board_extent(area, page->style).height + 2 * PANEL_MARGIN;
        page->used.height = MAX(page->used.height, bottom);
        x += panel_width(area, page->style) + PANEL_GAP;
    }
    return end;
}

static void add_panels(card *page, const picture *drawing) {
    for (const panel *next = drawing->first_panel; next;) {
        next = add_panel_row(page, next);
        if (next)
            page->used.height += PANEL_GAP;
    }
}

static void add_picture(card *page, const picture *drawing) {
    card panels = {.style = page->style};
    add_panels(&panels, drawing);
    add_heading(page, drawing, panels.used.width);
    add_panels(page, drawing);
    if (drawing->captions.size > 0) {
        page->used.height += TEXT_GAP + TEXT_INSET;
        add_paragraphs(page, buffer_view(&drawing->captions), caption_font,
                       MAX(panels.used.width, NARROWEST_CAPTION));
    }
}

extent svg_card_extent(const picture *drawing, svg_style style) {
    card page = {.style = style};
    add_picture(&page, drawing);
    return page.used;
}

void svg_card(svg_writer *svg, const picture *drawing) {
    add_picture(&(card){.svg = svg, .style = svg->style}, drawing);
}

extent svg_banner(svg_writer *svg, span title, int64_t room) {
    card page = {.svg = svg};
    add_paragraphs(&page, title, banner_font, MAX(room, NARROWEST_HEADING));
    if (title.size > 0)
        page.used.height += PANEL_GAP;
    return page.used;
}
