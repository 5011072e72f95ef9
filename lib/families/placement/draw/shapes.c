/* A snapshot as shapes: its layers in order, and its sources and slots. */
#include "families/placement/draw/snapshot.h"

enum {
    UNITS = SNAPSHOT_CELL_UNITS,
    NUMBER_HEIGHT = 6,
    NUMBER_RADIUS = 4,
    PLANK_RADIUS = 2,
    NAIL_INSET = 4,
    NAIL_FADE = 45,
    OPEN_SLOT_FADE = 25,
    UNUSED_SLOT_FADE = 62,
};

panel *snapshot_begin_shapes(const snapshot *shot, picture *drawing) {
    const box whole = snapshot_box(shot, shot->window);
    const int32_t strip = picture_is_bare(drawing) ? 0 : snapshot_label_strip(shot);
    panel *area = picture_add_shape_panel(drawing, whole.width, whole.height + strip,
                                          (panel_scale){UNITS, snapshot_cell_pixels(shot)});
    panel_rulers(area, (ruler){shot->window.left, area_width(shot->window), UNITS / 2, UNITS},
                 (ruler){shot->window.top, area_height(shot->window), UNITS / 2, UNITS});
    snapshot_tint_goals(shot, area);
    return area;
}

static void draw_sources(const snapshot *shot, panel *area) {
    panel_path(area, (paint){.fill = INK_SOURCE, .stroke = INK_SOURCE, .stroke_width = 2});
    for (point at = {.y = shot->window.top}; at.y <= shot->window.bottom; at.y++) {
        for (at.x = shot->window.left; at.x <= shot->window.right; at.x++) {
            if (*snapshot_cell(shot, at) != SNAPSHOT_SOURCE)
                continue;
            /* A funnel. */
            static const point outline[] = {{11, -1}, {6, 5}, {6, 8}, {4, 8}, {4, 5}};
            const box cell = snapshot_box(shot, area_between(at, at));
            path_move(area, (point){cell.x - 1, cell.y - 1});
            for (size_t i = 0; i < COUNT_OF(outline); i++)
                path_line(area, (point){cell.x + outline[i].x, cell.y + outline[i].y});
            path_close(area);
        }
    }
}

static void draw_plank(box bounds, panel *area) {
    panel_box(area, bounds, PLANK_RADIUS, (paint){.fill = INK_PLANK});
    if (bounds.width == bounds.height)
        return;
    const point centre = box_centre(bounds);
    const point reach = bounds.width > bounds.height ? (point){bounds.width / 2 - NAIL_INSET, 0}
                                                     : (point){0, bounds.height / 2 - NAIL_INSET};
    panel_path(area, (paint){.fill = INK_ON_SOLID, .fade = NAIL_FADE});
    path_circle(area, (point){centre.x - reach.x, centre.y - reach.y}, 1);
    path_circle(area, (point){centre.x + reach.x, centre.y + reach.y}, 1);
}

/* After the pour, an empty slot steps back. */
static void draw_empty_slot(const snapshot *shot, box bounds, panel *area) {
    const uint8_t fade = shot->amounts ? UNUSED_SLOT_FADE : OPEN_SLOT_FADE;
    const bool is_tiny = snapshot_cell_pixels(shot) < FEWEST_PIXELS_FOR_NUMBERS / 2;
    panel_box(area, box_inset(bounds, 1), PLANK_RADIUS,
              (paint){.fill = is_tiny ? INK_SLOT : INK_TILE, .stroke = INK_SLOT, .fade = fade});
}

static void draw_slot(const snapshot *shot, unsigned slot, panel *area) {
    const rock_path *path = &shot->task->slots[slot];
    const bool filled = slot_set_has(&shot->filled, slot);
    box first = {0};
    for (uint32_t i = 0; i < rock_path_runs(path); i++) {
        const cell_area run = area_shared(rock_path_run(path, i), shot->window);
        if (area_is_empty(run))
            continue;
        const box bounds = snapshot_box(shot, run);
        if (filled)
            draw_plank(bounds, area);
        else
            draw_empty_slot(shot, bounds, area);
        if (slot_set_has(&shot->marked, slot))
            panel_box(area, box_inset(bounds, -1), PLANK_RADIUS + 1,
                      (paint){.stroke = INK_HIGHLIGHT, .stroke_width = 2});
        first = first.width > 0 ? first : bounds;
    }
    if (first.width == 0 || snapshot_cell_pixels(shot) < FEWEST_PIXELS_FOR_NUMBERS)
        return;
    const point centre = box_centre(first);
    /* The number stays legible on sand. */
    if (!filled && shot->amounts && !panel_is_bare(area))
        panel_circle(area, centre, NUMBER_RADIUS, (paint){.fill = INK_TILE});
    panel_text(area, centre, NUMBER_HEIGHT, filled ? INK_ON_SOLID : INK_SLOT, "%u", slot + 1);
}

void snapshot_finish_shapes(const snapshot *shot, panel *area) {
    snapshot_outline_goals(shot, area);
    snapshot_draw_rock(shot, area);
    draw_sources(shot, area);
    for (unsigned slot = 0; slot < shot->task->slot_count; slot++)
        if (!slot_set_has(&shot->filled, slot))
            draw_slot(shot, slot, area);
    for (unsigned slot = 0; slot < shot->task->slot_count; slot++)
        if (slot_set_has(&shot->filled, slot))
            draw_slot(shot, slot, area);
    if (!panel_is_bare(area))
        snapshot_draw_labels(shot, area);
}
