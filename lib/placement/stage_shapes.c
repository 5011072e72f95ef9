/* A stage as shapes. Cells of a kind are one path of boxes, so a heap costs bytes by its rows and
 * not by its grains. */
#include "placement/stage.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    UNITS = STAGE_CELL_UNITS,
    LARGEST_CELL_PIXELS = 20,
    SMALLEST_CELL_PIXELS = 3,
    USUAL_PANEL_PIXELS = 900,
    NUMBER_HEIGHT = 7,
    QUOTA_HEIGHT = 8,
    QUOTA_UNITS_PER_CHARACTER = 5,
    GOAL_FADE = 84,
    DUST_FADE = 55,
};

box stage_box(const placement_stage *stage, cell_area cells) {
    return (box){(cells.left - stage->window.left) * UNITS, (cells.top - stage->window.top) * UNITS,
                 area_width(cells) * UNITS, area_height(cells) * UNITS};
}

static box inset(box bounds, int32_t margin) {
    return (box){bounds.x + margin, bounds.y + margin, bounds.width - 2 * margin,
                 bounds.height - 2 * margin};
}

static point centre_of(box bounds) {
    return (point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
}

static char kind_at(const placement_stage *stage, int32_t x, int32_t y) {
    if (!area_holds(stage->window, (point){x, y}))
        return STAGE_AIR;
    const char cell = *stage_cell(stage, (point){x, y});
    return stage_cell_is_sand(cell) ? (char)STAGE_SAND : cell;
}

/* Whether row `y` has a run of `kind` that spans the same columns as `run`, and no more. */
static bool repeats_in_row(const placement_stage *stage, cell_area run, int32_t y, char kind) {
    for (int32_t x = run.left - 1; x <= run.right + 1; x++)
        if ((kind_at(stage, x, y) == kind) != (x >= run.left && x <= run.right))
            return false;
    return true;
}

void stage_draw_cells(const placement_stage *stage, char kind, paint style, panel *area) {
    bool begun = false;
    for (int32_t y = stage->window.top; y <= stage->window.bottom; y++) {
        for (int32_t x = stage->window.left; x <= stage->window.right; x++) {
            if (kind_at(stage, x, y) != kind)
                continue;
            cell_area run = {x, y, x, y};
            while (kind_at(stage, run.right + 1, y) == kind)
                run.right++;
            x = run.right;
            if (repeats_in_row(stage, run, y - 1, kind))
                continue;
            while (repeats_in_row(stage, run, run.bottom + 1, kind))
                run.bottom++;
            if (!begun)
                panel_path(area, style);
            begun = true;
            path_box(area, stage_box(stage, run));
        }
    }
}

static bool goal_box(const placement_stage *stage, size_t index, box *bounds) {
    const placement_goal *goal = &stage->task->goals[index];
    const cell_area shown = area_shared(goal->area, stage->window);
    if (goal_is_everywhere(goal) || area_is_empty(shown))
        return false;
    *bounds = stage_box(stage, shown);
    return true;
}

static ink goal_ink(const placement_goal *goal) {
    return goal_is_dry(goal) ? INK_LOSS : INK_GOAL;
}

panel *stage_begin_shapes(const placement_stage *stage, picture *drawing) {
    const int32_t longer = MAX(area_width(stage->window), area_height(stage->window));
    const panel_scale scale = {
        UNITS, CLAMP(USUAL_PANEL_PIXELS / longer, SMALLEST_CELL_PIXELS, LARGEST_CELL_PIXELS)};
    const box whole = stage_box(stage, stage->window);
    panel *area = picture_add_shape_panel(drawing, whole.width, whole.height, scale);
    box bounds;
    for (size_t i = 0; i < stage->task->goal_count; i++)
        if (goal_box(stage, i, &bounds))
            panel_box(area, bounds, 0,
                      (paint){.fill = goal_ink(&stage->task->goals[i]), .fade = GOAL_FADE});
    return area;
}

void stage_draw_sand(const placement_stage *stage, panel *area) {
    stage_draw_cells(stage, STAGE_DUST, (paint){.fill = INK_SAND, .fade = DUST_FADE}, area);
    stage_draw_cells(stage, STAGE_SAND, (paint){.fill = INK_SAND}, area);
}

static void draw_sources(const placement_stage *stage, panel *area) {
    for (point at = {.y = stage->window.top}; at.y <= stage->window.bottom; at.y++) {
        for (at.x = stage->window.left; at.x <= stage->window.right; at.x++) {
            if (*stage_cell(stage, at) != STAGE_SOURCE)
                continue;
            const box cell = stage_box(stage, area_between(at, at));
            panel_path(area, (paint){.fill = INK_SOURCE, .stroke = INK_SOURCE, .stroke_width = 2});
            path_move(area, (point){cell.x, cell.y + 1});
            path_line(area, (point){cell.x + UNITS, cell.y + 1});
            path_line(area, (point){cell.x + UNITS / 2, cell.y + UNITS - 1});
            path_close(area);
        }
    }
}

static void draw_slot(const placement_stage *stage, unsigned slot, panel *area) {
    const rock_path *path = &stage->task->slots[slot];
    const bool filled = slot_set_has(&stage->filled, slot);
    const bool marked = slot_set_has(&stage->marked, slot);
    const paint style = {.fill = filled ? INK_PLANK : INK_NONE,
                         .stroke = marked   ? INK_HIGHLIGHT
                                   : filled ? INK_PLANK
                                            : INK_SLOT,
                         .stroke_width = marked || filled ? 2 : 1,
                         .fade = filled || marked || !stage->amounts ? 0 : 45};
    box first = {0};
    for (uint32_t i = 0; i < rock_path_runs(path); i++) {
        const cell_area run = area_shared(rock_path_run(path, i), stage->window);
        if (area_is_empty(run))
            continue;
        panel_box(area, inset(stage_box(stage, run), 1), filled ? 1 : 2, style);
        first = first.width > 0 ? first : stage_box(stage, run);
    }
    if (first.width > 0)
        panel_text(area, centre_of(first), NUMBER_HEIGHT, filled ? INK_ON_SOLID : INK_SLOT, "%u",
                   slot + 1);
}

static int32_t format_quota(const placement_goal *goal, char *text, size_t room) {
    if (goal_is_dry(goal))
        return snprintf(text, room, "dry");
    if (goal->max == GOAL_UNBOUNDED)
        return snprintf(text, room, "%" PRIu64 "+", goal->min);
    if (goal->min == goal->max)
        return snprintf(text, room, "=%" PRIu64, goal->min);
    return snprintf(text, room, "%" PRIu64 "-%" PRIu64, goal->min, goal->max);
}

/* A badge, which reads the same over sand, rock and air. */
static void draw_quota(const placement_goal *goal, box bounds, panel *area) {
    char text[2 * sizeof "18446744073709551615"];
    const int32_t size = format_quota(goal, text, sizeof text);
    const point centre = centre_of(bounds);
    const int32_t width = size * QUOTA_UNITS_PER_CHARACTER + UNITS / 2;
    panel_box(area, (box){centre.x - width / 2, centre.y - UNITS / 2, width, UNITS}, UNITS / 2,
              (paint){.fill = goal_ink(goal)});
    panel_text(area, centre, QUOTA_HEIGHT, INK_ON_SOLID, "%s", text);
}

void stage_finish_shapes(const placement_stage *stage, panel *area) {
    stage_draw_cells(stage, STAGE_ROCK, (paint){.fill = INK_ROCK}, area);
    draw_sources(stage, area);
    for (unsigned slot = 0; slot < stage->task->slot_count; slot++)
        if (!slot_set_has(&stage->filled, slot))
            draw_slot(stage, slot, area);
    FOR_EACH_SLOT(slot, &stage->filled)
    draw_slot(stage, slot, area);
    box bounds;
    for (size_t i = 0; i < stage->task->goal_count; i++)
        if (goal_box(stage, i, &bounds))
            draw_quota(&stage->task->goals[i], bounds, area);
}
