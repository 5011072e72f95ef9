/* What opens and closes a document, and the document of one picture. */
#include "scene/svg/writer.h"

#include <inttypes.h>

/* In pixels. */
enum {
    PAGE_MARGIN = 16,
    PAGE_RADIUS = 14,
    LONGEST_PAGE_SIDE = 12000,
};

static void write_element(buffer *out, const char *name, span text) {
    buffer printable = {0};
    buffer_printable(&printable, span_trim(text));
    buffer_format(out, "<%s>", name);
    svg_escaped(out, buffer_view(&printable));
    buffer_format(out, "</%s>\n", name);
    out->failed |= printable.failed;
    buffer_free(&printable);
}

/* Unless the user chose a cell size, a vast page is scaled down until it can be rasterised. */
static void write_screen_size(svg_writer *svg, extent size) {
    const int64_t longer = MAX(size.width, size.height);
    const int64_t shown = svg->style.cell_pixels > 0 ? longer : MIN(longer, LONGEST_PAGE_SIDE);
    svg_number(svg, "width", MAX(size.width * shown / longer, 1));
    svg_number(svg, "height", MAX(size.height * shown / longer, 1));
}

void svg_begin_document(svg_writer *svg, extent size, const paper_size *paper, span title,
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

void svg_end_document(svg_writer *svg) {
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
