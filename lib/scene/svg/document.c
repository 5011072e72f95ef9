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
    USUAL_SHEET_WIDTH = 1000,
    LONGEST_PAGE_SIDE = 12000,
};

typedef struct sheet_layout {
    int64_t row_width;
    int64_t column_width; /* 0 where the cards differ too much to stand in columns */
    int64_t top;
} sheet_layout;

static void write_element(buffer *out, const char *name, span printable) {
    buffer_format(out, "<%s>", name);
    svg_escaped(out, printable);
    buffer_format(out, "</%s>\n", name);
}

/* Unless the user chose a cell size, a vast page is scaled down until it can be rasterised. */
static extent shown_size(extent size, svg_style style) {
    const int64_t longer = MAX(size.width, size.height);
    if (style.cell_pixels > 0 || longer <= LONGEST_PAGE_SIDE)
        return size;
    return (extent){MAX(size.width * LONGEST_PAGE_SIDE / longer, 1),
                    MAX(size.height * LONGEST_PAGE_SIDE / longer, 1)};
}

static void begin_document(svg_writer *svg, extent size, span title, span description) {
    buffer_format(svg->out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %" PRId64 " %" PRId64
                  "\"",
                  size.width, size.height);
    const extent shown = shown_size(size, svg->style);
    svg_number(svg, "width", shown.width);
    svg_number(svg, "height", shown.height);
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

static void begin_group_at(svg_writer *svg, int64_t x, int64_t y) {
    buffer_format(svg->out, "<g transform=\"translate(%" PRId64 " %" PRId64 ")\">\n", x, y);
}

static void write_card_at(svg_writer *svg, const picture *drawing, int64_t x, int64_t y) {
    begin_group_at(svg, x, y);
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
    return (sheet_layout){row_width, are_alike ? widest : 0, SHEET_MARGIN};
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
            write_card_at(svg, drawings[i], SHEET_MARGIN + x, layout.top + y);
        used = (extent){MAX(used.width, x + card.width), MAX(used.height, y + card.height)};
        x += width + SHEET_GAP;
    }
    return used;
}

static void write_sheet(svg_writer *svg, picture *const *drawings, size_t count, span title,
                        span description) {
    sheet_layout layout = plan_sheet(drawings, count, svg->style);
    const extent cards = place_cards(NULL, drawings, count, svg->style, layout);
    const extent banner = svg_banner(NULL, title, cards.width);
    layout.top += banner.height;
    const extent size = {MAX(cards.width, banner.width) + 2 * SHEET_MARGIN,
                         layout.top + cards.height + SHEET_MARGIN};
    begin_document(svg, size, title.size > 0 ? title : description, description);
    if (title.size > 0) {
        begin_group_at(svg, SHEET_MARGIN, SHEET_MARGIN);
        svg_banner(svg, title, cards.width);
        buffer_text(svg->out, "</g>\n");
    }
    place_cards(svg, drawings, count, svg->style, layout);
    end_document(svg);
}

void svg_write_sheet(picture *const *drawings, size_t count, const char *title, svg_style style,
                     buffer *out) {
    buffer name = {0};
    buffer description = {0};
    buffer_printable(&name, span_trim(span_of(title ? title : "")));
    buffer_format(&description, "A sheet of %zu level%s", count, count == 1 ? "" : "s");
    out->failed |= name.failed || description.failed;
    for (size_t i = 0; i < count; i++)
        out->failed |= picture_status(drawings[i]) != LVL_OK;
    if (!out->failed)
        write_sheet(&(svg_writer){.style = style, .out = out}, drawings, count, buffer_view(&name),
                    buffer_view(&description));
    buffer_free(&name);
    buffer_free(&description);
}
