/* Panels of shapes: each call is recorded, for the SVG writer to play back. */
#include "base/arena.h"
#include "base/numbers.h"
#include "scene/model.h"

#include <string.h>

enum {
    APPEARING_MILLISECONDS = 120,
};

static bool is_usable(const panel *area) {
    return area && !area->owner->failed;
}

/* array_grow, with a failure left in the picture. */
static void *grow(panel *area, void *items, size_t *capacity, size_t needed, size_t item_size) {
    void *grown = needed <= *capacity ? items : array_grow(items, capacity, needed, item_size);
    area->owner->failed |= !grown;
    return grown;
}

static void add_shape(panel *area, shape added) {
    if (!is_usable(area))
        return;
    shape *shapes =
        grow(area, area->shapes, &area->shape_capacity, area->shape_count + 1, sizeof *shapes);
    if (!shapes)
        return;
    area->shapes = shapes;
    shapes[area->shape_count++] = added;
}

/* Dropped unless a path is open. */
static void add_step(panel *area, path_step added) {
    if (!is_usable(area) || area->shape_count == 0)
        return;
    shape *path = &area->shapes[area->shape_count - 1];
    if (path->kind != SHAPE_PATH)
        return;
    path_step *steps =
        grow(area, area->steps, &area->step_capacity, area->step_count + 1, sizeof *steps);
    if (!steps)
        return;
    area->steps = steps;
    steps[area->step_count++] = added;
    path->parts.count++;
}

panel *picture_add_shape_panel(picture *drawing, int32_t width, int32_t height, panel_scale scale) {
    panel *area = picture_add_panel(drawing, MAX(width, 1), MAX(height, 1));
    if (area)
        area->scale = (panel_scale){MAX(scale.cell_units, 1), MAX(scale.cell_pixels, 1)};
    return area;
}

void panel_box(panel *area, box bounds, int32_t corner_radius, paint style) {
    if (bounds.width <= 0 || bounds.height <= 0)
        return;
    add_shape(area, (shape){.kind = SHAPE_BOX,
                            .style = style,
                            .at = {bounds.x, bounds.y},
                            .size = {bounds.width, bounds.height},
                            .radius = corner_radius});
}

void panel_circle(panel *area, point centre, int32_t radius, paint style) {
    if (radius > 0)
        add_shape(area,
                  (shape){.kind = SHAPE_CIRCLE, .style = style, .at = centre, .radius = radius});
}

void panel_text(panel *area, point centre, int32_t height, ink colour, const char *format, ...) {
    if (!is_usable(area) || area->owner->detail.bare)
        return;
    const size_t start = area->texts.size;
    va_list arguments;
    va_start(arguments, format);
    picture_format(area->owner, &area->texts, format, arguments);
    va_end(arguments);
    add_shape(area, (shape){.kind = SHAPE_TEXT,
                            .style = {.fill = colour},
                            .at = centre,
                            .size = {0, MAX(height, 1)},
                            .parts = {start, area->texts.size - start}});
}

void panel_path(panel *area, paint style) {
    if (area)
        add_shape(area,
                  (shape){.kind = SHAPE_PATH, .style = style, .parts = {area->step_count, 0}});
}

void path_move(panel *area, point to) {
    add_step(area, (path_step){.kind = STEP_MOVE, .to = to});
}

void path_line(panel *area, point to) {
    add_step(area, (path_step){.kind = STEP_LINE, .to = to});
}

void path_curve(panel *area, point control, point to) {
    add_step(area, (path_step){.kind = STEP_CURVE, .to = to, .control = control});
}

void path_close(panel *area) {
    add_step(area, (path_step){.kind = STEP_CLOSE});
}

void path_box(panel *area, box bounds) {
    add_step(area, (path_step){.kind = STEP_BOX,
                               .to = {bounds.x, bounds.y},
                               .size = {bounds.width, bounds.height}});
}

void path_circle(panel *area, point centre, int32_t radius) {
    add_step(area, (path_step){.kind = STEP_CIRCLE, .to = centre, .radius = radius});
}

static void add_frames(panel *area, const keyframe *added, size_t count) {
    keyframe *frames =
        grow(area, area->frames, &area->frame_capacity, area->frame_count + count, sizeof *frames);
    if (!frames)
        return;
    area->frames = frames;
    memcpy(frames + area->frame_count, added, count * sizeof *frames);
    area->frame_count += count;
    for (size_t i = 0; i < count; i++)
        area->owner->latest_keyframe = MAX(area->owner->latest_keyframe, added[i].milliseconds);
}

void panel_begin_group(panel *area, const motion *movement) {
    if (!is_usable(area))
        return;
    const item_range frames = {area->frame_count, movement->frame_count};
    if (frames.count > 0)
        add_frames(area, movement->frames, frames.count);
    add_shape(area, (shape){.kind = SHAPE_BEGIN_GROUP,
                            .at = movement->pivot,
                            .parts = frames,
                            .hidden_when_still = movement->hidden_when_still});
    area->open_groups++;
}

void panel_end_group(panel *area) {
    if (!is_usable(area) || area->open_groups == 0)
        return;
    add_shape(area, (shape){.kind = SHAPE_END_GROUP});
    area->open_groups--;
}

void panel_begin_appearing(panel *area, uint32_t milliseconds) {
    const keyframe frames[] = {
        {.milliseconds = milliseconds, .fade = 100},
        {.milliseconds = milliseconds + APPEARING_MILLISECONDS},
    };
    panel_begin_group(area, &(motion){.frames = frames, .frame_count = COUNT_OF(frames)});
}
