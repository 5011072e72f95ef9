/* Two pictures of one level as one: before a change, and after it. */
#include "scene/model.h"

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
