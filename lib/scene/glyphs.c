/* Panels of glyphs. */
#include "base/numbers.h"
#include "base/utf8.h"
#include "scene/model.h"

#include <stdlib.h>

panel *picture_add_glyph_panel(picture *drawing, int32_t columns, int32_t rows) {
    panel *area = picture_add_panel(drawing, columns, rows);
    if (!area)
        return NULL;
    const size_t count = (size_t)area->width * (size_t)area->height;
    area->glyphs = calloc(MAX(count, 1), sizeof *area->glyphs);
    drawing->failed |= !area->glyphs;
    return area->glyphs ? area : NULL;
}

void panel_glyph(panel *area, int32_t column, int32_t row, glyph mark) {
    if (!area || !area->glyphs)
        return;
    if (column < 0 || column >= area->width || row < 0 || row >= area->height)
        return;
    /* A glyph may come from a level's own symbols, so it is not trusted to be printable. */
    const bool is_printable = mark.plain == '\0' || (mark.plain >= ' ' && mark.plain <= '~');
    area->glyphs[(size_t)row * (size_t)area->width + (size_t)column] = (stored_glyph){
        .fancy = utf8_is_control(mark.fancy) ? 0 : mark.fancy,
        .plain = is_printable ? mark.plain : '?',
        .colour = (uint8_t)mark.colour,
        .marked = mark.marked,
    };
}

void panel_print(panel *area, int32_t column, int32_t row, ink colour, const char *format, ...) {
    if (!area)
        return;
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    picture_format(area->owner, &text, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < text.size && column < area->width; i++)
        if (!utf8_is_continuation(text.data[i]))
            panel_glyph(area, column++, row, (glyph){.plain = text.data[i], .colour = colour});
    buffer_free(&text);
}

void panel_focus(panel *area, int32_t column, int32_t row) {
    if (!area)
        return;
    area->focus = (point){column, row};
    area->has_focus = true;
}
