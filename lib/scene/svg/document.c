/* Whole documents: one picture, or a sheet of them. */
#include "base/numbers.h"
#include "scene/svg/writer.h"

#include <inttypes.h>

/* In pixels. */
enum {
    PAGE_MARGIN = 16,
    PAGE_RADIUS = 14,
    SHEET_MARGIN = 28,
    SHEET_GAP = 28,
    SHEET_TITLE_SIZE = 22,
    SHEET_TITLE_HEIGHT = 44,
    USUAL_SHEET_WIDTH = 1000,
};

typedef struct sheet_layout {
    int64_t row_width;
    int64_t column_width; /* 0 where the cards differ too much to stand in columns */
} sheet_layout;

static void write_element(buffer *out, const char *name, span printable) {
    buffer_format(out, "<%s>", name);
    svg_escaped(out, printable);
    buffer_format(out, "</%s>\n", name);
}

static void begin_document(svg_writer *svg, extent size, span title, span description) {
    buffer_format(svg->out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %" PRId64 " %" PRId64
                  "\"",
                  size.width, size.height);
    svg_number(svg, "width", size.width);
    svg_number(svg, "height", size.height);
    svg_number(svg, "font-size", SVG_TEXT_SIZE);
    buffer_text(svg->out, " font-family=\"Segoe UI,Helvetica Neue,Helvetica,Arial,sans-serif\""
                          " fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
                          " role=\"img\">\n");
    write_element(svg->out, "title", title);
    write_element(svg->out, "desc", description);
    buffer_text(svg->out, "<rect width=\"100%\" height=\"100%\"");
    svg_number(svg, "rx", PAGE_RADIUS);
    svg_colour(svg, "fill", INK_NONE);
    buffer_text(svg->out, "/>\n");
}

static void end_document(svg_writer *svg) {
    svg_finish_stylesheet(svg);
    buffer_text(svg->out, "</svg>\n");
}

static void write_card_at(svg_writer *svg, const picture *drawing, int64_t x, int64_t y) {
    buffer_format(svg->out, "<g transform=\"translate(%" PRId64 " %" PRId64 ")\">\n", x, y);
    svg_card(svg, drawing);
    buffer_text(svg->out, "</g>\n");
}

void svg_write(const picture *drawing, const char *title, svg_style style, buffer *out) {
    buffer name = {0};
    buffer_printable(&name, span_of(title));
    out->failed |= name.failed || picture_status(drawing) != LVL_OK;
    if (!out->failed) {
        svg_writer svg = {.style = style, .out = out};
        const extent card = svg_card_extent(drawing, style);
        const extent size = {card.width + 2 * PAGE_MARGIN, card.height + 2 * PAGE_MARGIN};
        const buffer *description = drawing->description.size > 0 ? &drawing->description : &name;
        begin_document(&svg, size, buffer_view(&name), buffer_view(description));
        write_card_at(&svg, drawing, PAGE_MARGIN, PAGE_MARGIN);
        end_document(&svg);
    }
    buffer_free(&name);
}

/* A small pack fits a page of documentation; a large one grows both ways. */
static sheet_layout plan_sheet(picture *const *drawings, size_t count, svg_style style) {
    int64_t narrowest = INT64_MAX;
    int64_t widest = 0;
    uint64_t area = 0;
    for (size_t i = 0; i < count; i++) {
        const extent card = svg_card_extent(drawings[i], style);
        narrowest = MIN(narrowest, card.width);
        widest = MAX(widest, card.width);
        area = saturating_add(area, saturating_multiply((uint64_t)card.width + SHEET_GAP,
                                                        (uint64_t)card.height + SHEET_GAP));
    }
    int64_t row_width = MAX(widest, USUAL_SHEET_WIDTH);
    while ((uint64_t)row_width < area / (uint64_t)row_width)
        row_width += row_width / 16;
    const bool are_alike = widest - narrowest <= widest / 3;
    return (sheet_layout){row_width, are_alike ? widest : 0};
}

/* Returns the room that the cards take, and writes them unless `svg` is NULL. */
static extent place_cards(svg_writer *svg, picture *const *drawings, size_t count, svg_style style,
                          sheet_layout layout) {
    extent used = {0, 0};
    int64_t x = 0;
    int64_t y = 0;
    for (size_t i = 0; i < count; i++) {
        const extent card = svg_card_extent(drawings[i], style);
        const int64_t width = MAX(card.width, layout.column_width);
        if (x + width > layout.row_width) {
            x = 0;
            y = used.height + SHEET_GAP;
        }
        if (svg)
            write_card_at(svg, drawings[i], SHEET_MARGIN + x,
                          SHEET_MARGIN + SHEET_TITLE_HEIGHT + y);
        used = (extent){MAX(used.width, x + card.width), MAX(used.height, y + card.height)};
        x += width + SHEET_GAP;
    }
    return used;
}

static void write_sheet_title(svg_writer *svg, span title) {
    buffer_text(svg->out, "<text font-weight=\"600\"");
    svg_number(svg, "x", SHEET_MARGIN);
    svg_number(svg, "y", SHEET_MARGIN + SHEET_TITLE_SIZE);
    svg_number(svg, "font-size", SHEET_TITLE_SIZE);
    svg_colour(svg, "fill", INK_TEXT);
    buffer_char(svg->out, '>');
    svg_escaped(svg->out, title);
    buffer_text(svg->out, "</text>\n");
}

void svg_write_sheet(picture *const *drawings, size_t count, const char *title, svg_style style,
                     buffer *out) {
    buffer name = {0};
    buffer description = {0};
    buffer_printable(&name, span_of(title));
    buffer_format(&description, "A sheet of %zu level%s.", count, count == 1 ? "" : "s");
    out->failed |= name.failed || description.failed;
    for (size_t i = 0; i < count; i++)
        out->failed |= picture_status(drawings[i]) != LVL_OK;
    if (!out->failed) {
        svg_writer svg = {.style = style, .out = out};
        const sheet_layout layout = plan_sheet(drawings, count, style);
        const extent cards = place_cards(NULL, drawings, count, style, layout);
        const extent size = {cards.width + 2 * SHEET_MARGIN,
                             cards.height + 2 * SHEET_MARGIN + SHEET_TITLE_HEIGHT};
        begin_document(&svg, size, buffer_view(&name), buffer_view(&description));
        write_sheet_title(&svg, buffer_view(&name));
        place_cards(&svg, drawings, count, style, layout);
        end_document(&svg);
    }
    buffer_free(&name);
    buffer_free(&description);
}
