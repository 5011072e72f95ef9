#include "scene/ascii.h"

#include "base/numbers.h"
#include "scene/canvas.h"

enum {
    PAGE_COLUMNS = 80,
    /* On a sheet, text wraps at the width of the panels, but no narrower than this. */
    NARROWEST_SHEET_COLUMNS = 24,
    COLUMNS_BETWEEN_PICTURES = 4,

    BASIC_COLOUR_COUNT = 8,
    FIRST_BASIC_COLOUR_CODE = 30,
    FIRST_BRIGHT_COLOUR_CODE = 90,
};

static bool is_blank(canvas_cell cell, ascii_style style) {
    return (cell.character == 0 || cell.character == ' ') && !(cell.marked && style.colour);
}

static void change_pen(canvas_cell *pen, canvas_cell wanted, buffer *out) {
    if (pen->colour == wanted.colour && pen->marked == wanted.marked)
        return;
    *pen = wanted;
    buffer_text(out, wanted.marked ? "\033[0;7" : "\033[0");
    if (wanted.colour >= BASIC_COLOUR_COUNT)
        buffer_format(out, ";%d", FIRST_BRIGHT_COLOUR_CODE + wanted.colour - BASIC_COLOUR_COUNT);
    else if (wanted.colour > 0)
        buffer_format(out, ";%d", FIRST_BASIC_COLOUR_CODE + wanted.colour);
    buffer_char(out, 'm');
}

static void write_row(const canvas_cell *cells, int32_t count, ascii_style style, buffer *out) {
    while (count > 0 && is_blank(cells[count - 1], style))
        count--;
    canvas_cell pen = {0};
    for (int32_t i = 0; i < count; i++) {
        if (style.colour && (pen.marked || !is_blank(cells[i], style)))
            change_pen(&pen, cells[i], out);
        if (cells[i].character != CANVAS_CONTINUED)
            buffer_character(out, cells[i].character ? cells[i].character : ' ');
        if (cells[i].accents_size > 0)
            buffer_span(out, (span){cells[i].accents, cells[i].accents_size});
    }
    change_pen(&pen, (canvas_cell){0}, out);
    buffer_char(out, '\n');
}

static void write_canvas(const canvas *page, ascii_style style, buffer *out) {
    for (int32_t row = 0; row < page->rows; row++)
        write_row(page->cells + (size_t)row * (size_t)page->columns, page->columns, style, out);
}

void ascii_write(const picture *drawing, ascii_style style, buffer *out) {
    if (picture_status(drawing) != LVL_OK) {
        out->failed = true;
        return;
    }
    canvas page = {0};
    const box size = canvas_picture(&page, (point){0, 0}, PAGE_COLUMNS, drawing);
    if (canvas_init(&page, size.width, size.height, style.unicode) == LVL_OK) {
        canvas_picture(&page, (point){0, 0}, PAGE_COLUMNS, drawing);
        write_canvas(&page, style, out);
    } else {
        out->failed = true;
    }
    canvas_free(&page);
}

static box draw_on_sheet(canvas *page, int32_t column, const picture *drawing) {
    const box panels = canvas_panels(&(canvas){0}, (point){0, 0}, PAGE_COLUMNS, drawing);
    const int32_t room = CLAMP(panels.width, NARROWEST_SHEET_COLUMNS, PAGE_COLUMNS);
    return canvas_picture(page, (point){column, 0}, room, drawing);
}

/* Writes as many pictures as fit side by side, and returns how many. */
static size_t write_sheet_row(picture *const *drawings, size_t count, ascii_style style,
                              buffer *out) {
    canvas page = {0};
    point size = {0, 0};
    size_t taken = 0;
    for (int32_t column = 0; taken < count; taken++) {
        const box covered = draw_on_sheet(&page, column, drawings[taken]);
        const bool is_full = style.columns > 0 ? taken == (size_t)style.columns
                                               : taken > 0 && column + covered.width > PAGE_COLUMNS;
        if (is_full)
            break;
        size = (point){column + covered.width, MAX(size.y, covered.height)};
        column = size.x + COLUMNS_BETWEEN_PICTURES;
    }
    if (canvas_init(&page, size.x, size.y, style.unicode) == LVL_OK) {
        int32_t column = 0;
        for (size_t i = 0; i < taken; i++)
            column += draw_on_sheet(&page, column, drawings[i]).width + COLUMNS_BETWEEN_PICTURES;
        write_canvas(&page, style, out);
    } else {
        out->failed = true;
    }
    canvas_free(&page);
    return taken;
}

static void write_part(sheet_part part, ascii_style style, buffer *out) {
    out->failed |= sheet_part_status(part) != LVL_OK;
    const span lines[] = {part.title, part.subtitle};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        buffer_span(out, lines[i]);
        buffer_text(out, lines[i].size > 0 ? "\n\n" : "");
    }
    for (size_t done = 0; done < part.count && !out->failed;) {
        if (done > 0)
            buffer_char(out, '\n');
        done += write_sheet_row(part.drawings + done, part.count - done, style, out);
    }
}

void ascii_write_sheet(const sheet_part *parts, size_t count, ascii_style style, buffer *out) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            buffer_char(out, '\n');
        write_part(parts[i], style, out);
    }
}
