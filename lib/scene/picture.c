#include "base/numbers.h"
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

void picture_format(picture *drawing, buffer *out, const char *format, va_list arguments) {
    buffer raw = {0};
    buffer_vformat(&raw, format, arguments);
    buffer_printable(out, buffer_view(&raw));
    drawing->failed |= raw.failed || out->failed;
    buffer_free(&raw);
}

static void replace_text(picture *drawing, buffer *out, const char *text) {
    buffer_clear(out);
    if (text && !drawing->detail.bare)
        buffer_printable(out, span_trim(span_of(text)));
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
