/* A stage as shapes: its layers in order, and its sources and slots. */
#include "families/placement/draw/stage.h"

enum {
    UNITS = STAGE_CELL_UNITS,
    LARGEST_CELL_PIXELS = 20,
    SMALLEST_CELL_PIXELS = 3,
    USUAL_PANEL_PIXELS = 900,
    NUMBER_HEIGHT = 6,
    NUMBER_RADIUS = 4,
    PLANK_RADIUS = 2,
    NAIL_INSET = 4,
    NAIL_FADE = 45,
    OPEN_SLOT_FADE = 25,
    UNUSED_SLOT_FADE = 62,
};

box stage_box(const placement_stage *stage, cell_area cells) {
    return (box){(cells.left - stage->window.left) * UNITS, (cells.top - stage->window.top) * UNITS,
                 area_width(cells) * UNITS, area_height(cells) * UNITS};
}

int32_t stage_cell_pixels(const placement_stage *stage) {
    const int32_t longer = MAX(area_width(stage->window), area_height(stage->window));
    return CLAMP(USUAL_PANEL_PIXELS / longer, SMALLEST_CELL_PIXELS, LARGEST_CELL_PIXELS);
}

panel *stage_begin_shapes(const placement_stage *stage, picture *drawing) {
    const box whole = stage_box(stage, stage->window);
    panel *area = picture_add_shape_panel(drawing, whole.width, whole.height,
                                          (panel_scale){UNITS, stage_cell_pixels(stage)});
    stage_tint_goals(stage, area);
    return area;
}

static void draw_sources(const placement_stage *stage, panel *area) {
    panel_path(area, (paint){.fill = INK_SOURCE, .stroke = INK_SOURCE, .stroke_width = 2});
    for (point at = {.y = stage->window.top}; at.y <= stage->window.bottom; at.y++) {
        for (at.x = stage->window.left; at.x <= stage->window.right; at.x++) {
            if (*stage_cell(stage, at) != STAGE_SOURCE)
                continue;
            /* A funnel. */
            static const point outline[] = {{11, -1}, {6, 5}, {6, 8}, {4, 8}, {4, 5}};
            const box cell = stage_box(stage, area_between(at, at));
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
static void draw_empty_slot(const placement_stage *stage, box bounds, panel *area) {
    const uint8_t fade = stage->amounts ? UNUSED_SLOT_FADE : OPEN_SLOT_FADE;
    panel_box(area, box_inset(bounds, 1), PLANK_RADIUS,
              (paint){.fill = INK_TILE, .stroke = INK_SLOT, .fade = fade});
}

static void draw_slot(const placement_stage *stage, unsigned slot, panel *area) {
    const rock_path *path = &stage->task->slots[slot];
    const bool filled = slot_set_has(&stage->filled, slot);
    box first = {0};
    for (uint32_t i = 0; i < rock_path_runs(path); i++) {
        const cell_area run = area_shared(rock_path_run(path, i), stage->window);
        if (area_is_empty(run))
            continue;
        const box bounds = stage_box(stage, run);
        if (filled)
            draw_plank(bounds, area);
        else
            draw_empty_slot(stage, bounds, area);
        if (slot_set_has(&stage->marked, slot))
            panel_box(area, box_inset(bounds, -1), PLANK_RADIUS + 1,
                      (paint){.stroke = INK_HIGHLIGHT, .stroke_width = 2});
        first = first.width > 0 ? first : bounds;
    }
    if (first.width == 0)
        return;
    const point centre = box_centre(first);
    /* The number stays legible on sand. */
    if (!filled && stage->amounts)
        panel_circle(area, centre, NUMBER_RADIUS, (paint){.fill = INK_TILE});
    panel_text(area, centre, NUMBER_HEIGHT, filled ? INK_ON_SOLID : INK_SLOT, "%u", slot + 1);
}

void stage_finish_shapes(const placement_stage *stage, panel *area) {
    stage_outline_goals(stage, area);
    stage_draw_rock(stage, area);
    draw_sources(stage, area);
    for (unsigned slot = 0; slot < stage->task->slot_count; slot++)
        if (!slot_set_has(&stage->filled, slot))
            draw_slot(stage, slot, area);
    for (unsigned slot = 0; slot < stage->task->slot_count; slot++)
        if (slot_set_has(&stage->filled, slot))
            draw_slot(stage, slot, area);
    stage_label_goals(stage, area);
}
