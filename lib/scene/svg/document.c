/* Whole documents: of one picture, of a sheet, and of a page of paper. */
#include "scene/svg/writer.h"

#include <inttypes.h>
#include <stdio.h>

/* In pixels. */
enum {
    PAGE_MARGIN = 16,
    PAGE_RADIUS = 14,
    LONGEST_PAGE_SIDE = 12000,
};

static void write_element(buffer *out, const char *name, span text) {
    buffer printable = {0};
    buffer_without_controls(&printable, span_trim(text));
    buffer_format(out, "<%s>", name);
    svg_escaped(out, buffer_view(&printable));
    buffer_format(out, "</%s>\n", name);
    out->failed |= printable.failed;
    buffer_free(&printable);
}

/* Unless the user chose a cell size, a vast page is scaled down until it can be rasterised. */
static void write_screen_size(svg_writer *svg, extent size) {
    const int64_t longer = MAX(MAX(size.width, size.height), 1);
    const int64_t shown = svg->style.cell_pixels > 0 ? longer : MIN(longer, LONGEST_PAGE_SIDE);
    svg_number(svg, "width", MAX(size.width * shown / longer, 1));
    svg_number(svg, "height", MAX(size.height * shown / longer, 1));
}

/* `paper` is NULL for a screen. Both texts may be users'. */
static void svg_begin_document(svg_writer *svg, extent size, const paper_size *paper, span title,
                               span description) {
    buffer_format(svg->out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %" PRId64 " %" PRId64
                  "\"",
                  size.width, size.height);
    if (paper)
        buffer_format(svg->out, " width=\"%d.%dmm\" height=\"%d.%dmm\"", paper->width / 10,
                      paper->width % 10, paper->height / 10, paper->height % 10);
    else
        write_screen_size(svg, size);
    svg_number(svg, "font-size", SVG_TEXT_SIZE);
    buffer_text(svg->out, " font-family=\"Segoe UI,Helvetica Neue,Helvetica,Arial,sans-serif\""
                          " fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
                          " role=\"img\">\n");
    write_element(svg->out, "title", title);
    write_element(svg->out, "desc", description);
    buffer_text(svg->out, "<rect width=\"100%\" height=\"100%\"");
    if (!paper)
        svg_number(svg, "rx", PAGE_RADIUS);
    svg_colour(svg, "fill", INK_NONE);
    buffer_text(svg->out, "/>\n");
}

static void svg_end_document(svg_writer *svg) {
    svg_finish_stylesheet(svg);
    buffer_text(svg->out, "</svg>\n");
}

void svg_write(const picture *drawing, const char *title, svg_style style, buffer *out) {
    out->failed |= picture_status(drawing) != LVL_OK;
    if (out->failed)
        return;
    const span description = buffer_view(&drawing->description);
    svg_writer svg = {.style = style, .out = out};
    const card_fit card = svg_natural_card(drawing, style);
    const extent size = {card.size.width + 2 * PAGE_MARGIN, card.size.height + 2 * PAGE_MARGIN};
    svg_begin_document(&svg, size, NULL, span_of(title),
                       description.size > 0 ? description : span_of(title));
    svg_card(&svg, drawing, card, PAGE_MARGIN, PAGE_MARGIN);
    svg_end_document(&svg);
}

/* Many pictures in rows: on a sheet that grows to hold them, or on pages of paper. */

/* In pixels. */
enum {
    SHEET_MARGIN = 28,
    CARD_GAP = 28,
    USUAL_SHEET_WIDTH = 1000,
    PAPER_MARGIN = 48,
    FOOTER_HEIGHT = 24,
    NARROWEST_PAPER_COLUMN = 200,
};

enum {
    CARDS_LOOKED_AT = 6,
    PERCENT_SIZE_ON_PAPER = 68,
};

typedef struct layout {
    svg_style style;
    int64_t row_width;
    int64_t column_width; /* 0 where the cards differ too much to stand in columns */
    int64_t page_height;  /* 0 on a sheet, where the cards keep their own size */
} layout;

/* On paper, a picture of many panels takes a whole row. */
static card_fit fit_card(const layout *plan, const picture *drawing, int64_t *width) {
    if (plan->page_height == 0) {
        const card_fit natural = svg_natural_card(drawing, plan->style);
        *width = MAX(natural.size.width, plan->column_width);
        return natural;
    }
    *width = picture_is_sequence(drawing) ? plan->row_width : plan->column_width;
    return svg_fit_card(drawing, plan->style, (extent){*width, plan->page_height});
}

/* Takes as many cards as fit in a row, and returns how many. They are only measured if `svg` is
 * NULL. */
static size_t place_row(svg_writer *svg, const layout *plan, sheet_part cards, extent at,
                        extent *used) {
    *used = (extent){0, 0};
    int64_t x = 0;
    for (size_t i = 0; i < cards.count; i++) {
        int64_t width;
        const card_fit fit = fit_card(plan, cards.drawings[i], &width);
        if (i > 0 && x + width > plan->row_width)
            return i;
        if (svg)
            svg_card(svg, cards.drawings[i], fit, at.width + x, at.height);
        *used = (extent){x + fit.size.width, MAX(used->height, fit.size.height)};
        x += width + CARD_GAP;
    }
    return cards.count;
}

/* The same for as many rows as the page holds. */
static size_t place_rows(svg_writer *svg, const layout *plan, sheet_part cards, extent at,
                         extent *used) {
    *used = (extent){0, 0};
    size_t done = 0;
    while (done < cards.count) {
        const sheet_part rest = {.drawings = cards.drawings + done, .count = cards.count - done};
        const int64_t y = done > 0 ? used->height + CARD_GAP : 0;
        extent row;
        const size_t taken = place_row(NULL, plan, rest, at, &row);
        if (done > 0 && plan->page_height > 0 && y + row.height > plan->page_height)
            break;
        if (svg)
            place_row(svg, plan, rest, (extent){at.width, at.height + y}, &row);
        *used = (extent){MAX(used->width, row.width), y + row.height};
        done += taken;
    }
    return done;
}

/* Unless told the columns, a small pack fits a page of documentation, and a large one grows both
 * ways. */
static layout plan_sheet(sheet_part cards, svg_style style) {
    int64_t narrowest = INT64_MAX;
    int64_t widest = 0;
    uint64_t area = 0;
    for (size_t i = 0; i < cards.count; i++) {
        const extent card = svg_natural_card(cards.drawings[i], style).size;
        narrowest = MIN(narrowest, card.width);
        widest = MAX(widest, card.width);
        area = saturating_add(area, saturating_multiply((uint64_t)card.width + CARD_GAP,
                                                        (uint64_t)card.height + CARD_GAP));
    }
    if (style.columns > 0)
        return (layout){style, style.columns * (widest + CARD_GAP) - CARD_GAP, widest, 0};
    int64_t row_width = MAX(widest, USUAL_SHEET_WIDTH);
    while ((uint64_t)row_width < area / (uint64_t)row_width)
        row_width += row_width / 16;
    const bool are_alike = widest - narrowest <= widest / 3;
    return (layout){style, row_width, are_alike ? widest : 0, 0};
}

/* Returns the size of the sheet, and writes its content unless `svg` is NULL. */
static extent place_parts(svg_writer *svg, const sheet_part *parts, size_t count, svg_style style) {
    extent whole = {0, SHEET_MARGIN};
    for (size_t i = 0; i < count; i++) {
        const layout plan = plan_sheet(parts[i], style);
        extent cards;
        place_rows(NULL, &plan, parts[i], (extent){0, 0}, &cards);
        const extent banner = svg_banner(svg, parts[i], cards.width, SHEET_MARGIN, whole.height);
        whole.height += banner.height;
        if (svg)
            place_rows(svg, &plan, parts[i], (extent){SHEET_MARGIN, whole.height}, &cards);
        whole.height += cards.height + SHEET_MARGIN;
        whole.width = MAX(whole.width, MAX(cards.width, banner.width) + 2 * SHEET_MARGIN);
    }
    return whole;
}

void svg_write_sheet(const sheet_part *parts, size_t count, svg_style style, buffer *out) {
    size_t levels = 0;
    for (size_t i = 0; i < count; i++) {
        out->failed |= sheet_part_status(parts[i]) != LVL_OK;
        levels += parts[i].is_repeat ? 0 : parts[i].count;
    }
    if (out->failed)
        return;
    char description[sizeof "A sheet of 18446744073709551615 levels"];
    snprintf(description, sizeof description, "A sheet of %zu level%s", levels,
             levels == 1 ? "" : "s");
    svg_writer svg = {.style = style, .out = out};
    svg_begin_document(&svg, place_parts(NULL, parts, count, style), NULL,
                       parts[0].title.size > 0 ? parts[0].title : span_of(description),
                       span_of(description));
    place_parts(&svg, parts, count, style);
    svg_end_document(&svg);
}

/* CSS has 96 pixels to the inch. */
static int64_t pixels_of(int32_t tenths_of_millimetres) {
    return (tenths_of_millimetres * INT64_C(96) + 127) / 254;
}

/* Unless told, each page suits them to its first cards, since levels often grow through a pack. */
static int64_t count_columns(sheet_part rest, int64_t row_width, svg_style style) {
    if (style.columns > 0)
        return style.columns;
    int64_t width = NARROWEST_PAPER_COLUMN;
    for (size_t i = 0; i < MIN(rest.count, CARDS_LOOKED_AT); i++) {
        const int64_t natural = svg_natural_card(rest.drawings[i], style).size.width;
        width = MAX(width, natural * PERCENT_SIZE_ON_PAPER / 100);
    }
    return MAX((row_width + width / 2) / width, 1);
}

size_t svg_write_page(sheet_part rest, svg_page page, svg_style style, buffer *out) {
    const extent size = {pixels_of(page.paper.width), pixels_of(page.paper.height)};
    char name[sizeof "Page 18446744073709551615"];
    snprintf(name, sizeof name, "Page %zu", page.number);
    svg_writer svg = {.style = style, .out = out};
    svg_begin_document(&svg, size, &page.paper, span_of(name), span_of("A page of levels"));

    layout plan = {style, size.width - 2 * PAPER_MARGIN, 0, 0};
    const int64_t columns = count_columns(rest, plan.row_width, style);
    plan.column_width = MAX((plan.row_width + CARD_GAP) / columns - CARD_GAP, 1);
    const int64_t top =
        PAPER_MARGIN + svg_banner(&svg, rest, plan.row_width, PAPER_MARGIN, PAPER_MARGIN).height;
    plan.page_height = MAX(size.height - top - PAPER_MARGIN - FOOTER_HEIGHT, 1);
    extent used;
    const size_t taken = place_rows(&svg, &plan, rest, (extent){PAPER_MARGIN, top}, &used);
    if (page.shows_number)
        svg_page_number(&svg, page.number, size.width - PAPER_MARGIN, size.height - PAPER_MARGIN);
    svg_end_document(&svg);
    return taken;
}
