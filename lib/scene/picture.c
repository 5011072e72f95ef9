#include "base/numbers.h"
#include "base/utf8.h"
#include "scene/model.h"

#include <stdlib.h>

picture *picture_new(medium kind) {
    picture *drawing = calloc(1, sizeof *drawing);
    if (drawing)
        drawing->kind = kind;
    return drawing;
}

picture *picture_new_like(const picture *model) {
    picture *drawing = picture_new(model->kind);
    if (drawing)
        drawing->detail = model->detail;
    return drawing;
}

static void panel_free(panel *area) {
    buffer_free(&area->label);
    buffer_free(&area->texts);
    free(area->glyphs);
    free(area->shapes);
    free(area->steps);
    free(area->frames);
    free(area);
}

void picture_free(picture *drawing) {
    if (!drawing)
        return;
    while (drawing->first_panel) {
        panel *area = drawing->first_panel;
        drawing->first_panel = area->next;
        panel_free(area);
    }
    buffer_free(&drawing->name);
    buffer_free(&drawing->note);
    buffer_free(&drawing->title);
    buffer_free(&drawing->captions);
    buffer_free(&drawing->description);
    free(drawing);
}

void picture_fail(picture *drawing) {
    drawing->failed = true;
}

lvl_status picture_status(const picture *drawing) {
    return drawing && !drawing->failed ? LVL_OK : LVL_ERROR_MEMORY;
}

medium picture_medium(const picture *drawing) {
    return drawing->kind;
}

lvl_status sheet_part_status(sheet_part part) {
    for (size_t i = 0; i < part.count; i++)
        TRY(picture_status(part.drawings[i]));
    return LVL_OK;
}

void picture_set_detail(picture *drawing, picture_detail detail) {
    drawing->detail = detail;
}

bool picture_is_bare(const picture *drawing) {
    return drawing->detail.bare;
}

bool panel_is_bare(const panel *area) {
    return area && picture_is_bare(area->owner);
}

size_t picture_panel_count(const picture *drawing) {
    size_t count = 0;
    for (const panel *area = drawing->first_panel; area; area = area->next)
        count++;
    return count;
}

panel *picture_add_panel(picture *drawing, int32_t width, int32_t height) {
    panel *area = drawing->failed ? NULL : calloc(1, sizeof *area);
    if (!area) {
        drawing->failed = true;
        return NULL;
    }
    area->owner = drawing;
    area->width = MAX(width, 0);
    area->height = MAX(height, 0);
    area->scale = (panel_scale){1, 1};
    if (drawing->last_panel)
        drawing->last_panel->next = area;
    else
        drawing->first_panel = area;
    drawing->last_panel = area;
    return area;
}

static void append_words(const picture *drawing, buffer *out, span text) {
    if (drawing->kind == MEDIUM_GLYPHS)
        buffer_printable(out, text);
    else
        buffer_without_controls(out, text);
}

void picture_format(picture *drawing, buffer *out, const char *format, va_list arguments) {
    buffer raw = {0};
    buffer_vformat(&raw, format, arguments);
    append_words(drawing, out, buffer_view(&raw));
    drawing->failed |= raw.failed || out->failed;
    buffer_free(&raw);
}

static void replace_text(picture *drawing, buffer *out, const char *text) {
    buffer_clear(out);
    if (text && !drawing->detail.bare)
        append_words(drawing, out, span_trim(span_of(text)));
    drawing->failed |= out->failed;
}

void picture_set_heading(picture *drawing, heading words) {
    replace_text(drawing, &drawing->name, words.name);
    replace_text(drawing, &drawing->note, words.note);
    replace_text(drawing, &drawing->title, words.title);
}

void picture_caption(picture *drawing, const char *format, ...) {
    if (drawing->detail.bare)
        return;
    if (drawing->captions.size > 0)
        buffer_char(&drawing->captions, '\n');
    va_list arguments;
    va_start(arguments, format);
    picture_format(drawing, &drawing->captions, format, arguments);
    va_end(arguments);
}

void picture_describe(picture *drawing, const char *format, ...) {
    if (drawing->description.size > 0)
        buffer_char(&drawing->description, ' ');
    va_list arguments;
    va_start(arguments, format);
    picture_format(drawing, &drawing->description, format, arguments);
    va_end(arguments);
}

void panel_label(panel *area, const char *format, ...) {
    if (!area || area->owner->detail.bare)
        return;
    buffer_clear(&area->label);
    va_list arguments;
    va_start(arguments, format);
    picture_format(area->owner, &area->label, format, arguments);
    va_end(arguments);
}

/* Panels of glyphs. */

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

/* Two pictures of one level as one: before a change, and after it. */

static void move_panels(picture *drawing, picture *from, const char *moment) {
    for (panel *area = from->first_panel; area; area = area->next) {
        buffer old = area->label;
        area->label = (buffer){0};
        area->owner = drawing;
        if (old.size > 0)
            panel_label(area, "%s: %s", moment, buffer_string(&old));
        else
            panel_label(area, "%s", moment);
        buffer_free(&old);
    }
    *(drawing->last_panel ? &drawing->last_panel->next : &drawing->first_panel) = from->first_panel;
    if (from->last_panel)
        drawing->last_panel = from->last_panel;
    from->first_panel = NULL;
    from->last_panel = NULL;
}

static bool next_caption(span *rest, span *caption) {
    const char *end = memchr(rest->data, '\n', rest->size);
    *caption = span_slice(*rest, 0, end ? (size_t)(end - rest->data) : rest->size);
    *rest = span_slice(*rest, caption->size + 1, rest->size);
    return end || caption->size > 0;
}

static bool has_caption(const picture *drawing, span wanted) {
    span caption;
    for (span rest = buffer_view(&drawing->captions); next_caption(&rest, &caption);)
        if (span_equals(caption, wanted))
            return true;
    return false;
}

/* Those captions of `from` that `other` has too, or with a `lead`, those that it lacks. */
static void copy_captions(picture *drawing, const picture *from, const picture *other,
                          const char *lead) {
    span caption;
    for (span rest = buffer_view(&from->captions); next_caption(&rest, &caption);)
        if (has_caption(other, caption) == !lead)
            picture_caption(drawing, "%s%.*s", lead ? lead : "", (int)caption.size, caption.data);
}

void picture_compare(picture *drawing, picture *before, picture *after) {
    drawing->failed |= before->failed || after->failed;
    move_panels(drawing, before, "before");
    move_panels(drawing, after, "after");
    copy_captions(drawing, after, before, NULL);
    copy_captions(drawing, before, after, "Before: ");
    copy_captions(drawing, after, before, "After: ");
    picture_describe(drawing, "A level before and after a change. Before: %s After: %s",
                     buffer_string(&before->description), buffer_string(&after->description));
}
