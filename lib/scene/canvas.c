#include "scene/canvas.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "scene/model.h"
#include "scene/palette.h"
#include "scene/text.h"

#include <stdlib.h>

enum {
    COLUMNS_BETWEEN_PANELS = 3,
    COLUMNS_BEFORE_NOTE = 2,
    MOST_ACCENT_BYTES = 128,
};

lvl_status canvas_init(canvas *page, int32_t columns, int32_t rows, bool unicode) {
    *page = (canvas){.columns = MAX(columns, 0), .rows = MAX(rows, 0), .unicode = unicode};
    const size_t count = (size_t)page->columns * (size_t)page->rows;
    page->cells = calloc(MAX(count, 1), sizeof *page->cells);
    return page->cells ? LVL_OK : LVL_ERROR_MEMORY;
}

void canvas_free(canvas *page) {
    free(page->cells);
    *page = (canvas){0};
}

static void put(canvas *page, int32_t column, int32_t row, canvas_cell cell) {
    if (column >= 0 && column < page->columns && row >= 0 && row < page->rows)
        page->cells[(size_t)row * (size_t)page->columns + (size_t)column] = cell;
}

/* Grows `whole` to the right and downward, to hold `part`. */
static void cover(box *whole, box part) {
    whole->width = MAX(whole->width, part.x + part.width - whole->x);
    whole->height = MAX(whole->height, part.y + part.height - whole->y);
}

static point below(box covered) {
    return (point){covered.x, covered.y + covered.height};
}

static bool take_accent(span *line) {
    span rest = *line;
    uint32_t character;
    if (rest.size == 0 || !utf8_next(&rest, &character) || utf8_columns(character) > 0)
        return false;
    *line = rest;
    return true;
}

static box draw_line(canvas *page, point at, span line, ink colour) {
    canvas_cell cell = {.colour = palette_terminal_colour(colour)};
    int32_t column = at.x;
    while (line.size > 0) {
        utf8_next(&line, &cell.character);
        cell.accents = line.data;
        for (cell.accents_size = 0; cell.accents_size < MOST_ACCENT_BYTES && take_accent(&line);)
            cell.accents_size = (uint8_t)(line.data - cell.accents);
        put(page, column++, at.y, cell);
        if (utf8_columns(cell.character) == 2)
            put(page, column++, at.y,
                (canvas_cell){.character = CANVAS_CONTINUED, .colour = cell.colour});
    }
    return (box){at.x, at.y, column - at.x, 1};
}

box canvas_text(canvas *page, point at, int32_t room, span text, ink colour) {
    box covered = {at.x, at.y, 0, 0};
    span line;
    while (text_next_line(&text, room, utf8_columns, &line))
        cover(&covered, draw_line(page, below(covered), line, colour));
    return covered;
}

static void draw_glyphs(canvas *page, point at, const panel *area) {
    if (!area->glyphs)
        return;
    const int32_t end_row = MIN(area->height, page->rows - at.y);
    const int32_t end_column = MIN(area->width, page->columns - at.x);
    for (int32_t row = MAX(0, -at.y); row < end_row; row++)
        for (int32_t column = MAX(0, -at.x); column < end_column; column++) {
            const stored_glyph mark =
                area->glyphs[(size_t)row * (size_t)area->width + (size_t)column];
            const uint32_t character =
                page->unicode && mark.fancy ? mark.fancy : (unsigned char)mark.plain;
            put(page, at.x + column, at.y + row,
                (canvas_cell){.character = character,
                              .colour = palette_terminal_colour(mark.colour),
                              .marked = mark.marked});
        }
}

/* How many columns of the board lie between two numbers above it. */
static int32_t labels_apart(ruler across) {
    return ruler_longest_label(across) / across.pitch + 1;
}

/* The room that rulers take to the left and above. Where not every column has its number, a line
 * of ticks shows which do. */
static point rulers_size(const panel *area) {
    if (!area->has_rulers)
        return (point){0, 0};
    return (point){ruler_longest_label(area->down) + 1, labels_apart(area->across) > 1 ? 2 : 1};
}

/* `corner` is the panel's. A number above it starts at its column. */
static void draw_rulers(canvas *page, point corner, const panel *area) {
    char label[RULER_LABEL_SIZE];
    const int32_t apart = labels_apart(area->across);
    for (int32_t i = 0; i < area->across.count; i++) {
        const int32_t column = corner.x + area->across.middle + i * area->across.pitch;
        const bool is_labelled = ruler_is_labelled(area->across, i, apart);
        if (apart > 1)
            draw_line(page, (point){column, corner.y - 1}, span_of(is_labelled ? "|" : "'"),
                      INK_MUTED);
        ruler_label(area->across, i, label);
        if (is_labelled)
            draw_line(page, (point){column, corner.y - rulers_size(area).y}, span_of(label),
                      INK_MUTED);
    }
    for (int32_t i = 0; i < area->down.count; i++) {
        const int32_t size = ruler_label(area->down, i, label);
        const int32_t row = corner.y + area->down.middle + i * area->down.pitch;
        draw_line(page, (point){corner.x - 1 - size, row}, span_of(label), INK_MUTED);
    }
}

/* With its rulers, whose last number may stand out to the right. */
static int32_t panel_columns(const panel *area) {
    int32_t columns = (int32_t)utf8_width(buffer_view(&area->label), utf8_columns);
    if (area->has_rulers) {
        const ruler across = area->across;
        const int32_t last = across.middle + (across.count - 1) * across.pitch;
        columns = MAX(columns, last + ruler_longest_label(across));
    }
    return rulers_size(area).x + MAX(area->width, columns);
}

/* Draws as many panels as fit side by side, and moves `next` past them. */
static box draw_panel_row(canvas *page, point at, int32_t room, const panel **next, point *focus) {
    const panel *first = *next;
    bool has_labels = false;
    int32_t ruler_rows = 0;
    int32_t used = 0;
    do {
        has_labels |= (*next)->label.size > 0;
        ruler_rows = MAX(ruler_rows, rulers_size(*next).y);
        used += panel_columns(*next) + COLUMNS_BETWEEN_PANELS;
        *next = (*next)->next;
    } while (*next && used + panel_columns(*next) <= room);

    box covered = {at.x, at.y, 0, 0};
    int32_t left = at.x;
    for (const panel *area = first; area != *next; area = area->next) {
        const point corner = {left + rulers_size(area).x, at.y + has_labels + ruler_rows};
        draw_line(page, (point){corner.x, at.y}, buffer_view(&area->label), INK_TEXT);
        draw_glyphs(page, corner, area);
        if (area->has_rulers)
            draw_rulers(page, corner, area);
        if (area->has_focus)
            *focus = (point){corner.x + area->focus.x, corner.y + area->focus.y};
        cover(&covered, (box){left, corner.y, panel_columns(area), area->height});
        left += panel_columns(area) + COLUMNS_BETWEEN_PANELS;
    }
    return covered;
}

static box draw_panels(canvas *page, point at, int32_t room, const picture *drawing, point *focus) {
    box covered = {at.x, at.y, 0, 0};
    const panel *next = drawing->first_panel;
    while (next) {
        point corner = below(covered);
        corner.y += next != drawing->first_panel;
        cover(&covered, draw_panel_row(page, corner, room, &next, focus));
    }
    return covered;
}

box canvas_panels(canvas *page, point at, int32_t room, const picture *drawing) {
    point focus;
    return draw_panels(page, at, room, drawing, &focus);
}

point canvas_focus(int32_t room, const picture *drawing) {
    point focus = {0, 0};
    draw_panels(&(canvas){0}, focus, room, drawing, &focus);
    return focus;
}

box canvas_captions(canvas *page, point at, int32_t room, const picture *drawing) {
    return canvas_text(page, at, room, buffer_view(&drawing->captions), INK_TEXT);
}

static box draw_heading(canvas *page, point at, int32_t room, const picture *drawing) {
    box covered = canvas_text(page, at, room, buffer_view(&drawing->name), INK_TEXT);
    if (drawing->note.size > 0) {
        const point beside = {at.x + covered.width + COLUMNS_BEFORE_NOTE, at.y};
        cover(&covered, draw_line(page, beside, buffer_view(&drawing->note), INK_MUTED));
    }
    const span title = buffer_view(&drawing->title);
    cover(&covered, canvas_text(page, below(covered), room, title, INK_TEXT));
    return covered;
}

box canvas_picture(canvas *page, point at, int32_t room, const picture *drawing) {
    box covered = draw_heading(page, at, room, drawing);
    const box panels = canvas_panels(page, below(covered), room, drawing);
    cover(&covered, panels);
    cover(&covered, canvas_captions(page, below(covered), MAX(room, panels.width), drawing));
    return covered;
}
