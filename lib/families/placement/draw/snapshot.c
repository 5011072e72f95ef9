#include "families/placement/draw/snapshot.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_SMALL_SIDE = 8,
};

lvl_status snapshot_init(snapshot *shot, const placement *task, cell_area window,
                         const slot_set *filled, arena *memory) {
    const size_t size = (size_t)area_width(window) * (size_t)area_height(window);
    *shot = (snapshot){.task = task,
                       .window = window,
                       .cells = ARENA_ARRAY(memory, char, size),
                       .setting.grains = SNAPSHOT_ENDLESS,
                       .filled = filled ? *filled : (slot_set){0},
                       .cursor = AREA_NOWHERE};
    if (!shot->cells)
        return LVL_ERROR_MEMORY;
    memset(shot->cells, SNAPSHOT_AIR, size);
    return LVL_OK;
}

void snapshot_paint(snapshot *shot, cell_area area, char cell) {
    area = area_shared(area, shot->window);
    if (area_is_empty(area))
        return;
    for (int32_t y = area.top; y <= area.bottom; y++)
        memset(snapshot_cell(shot, (point){area.left, y}), cell, (size_t)area_width(area));
}

/* A snapshot as glyphs. An empty slot is a dashed line that starts with its number, a plank is '=',
 * and the air of a goal's area shows the goal's letter. */

typedef struct glyph_view {
    const snapshot *shot;
    cell_area part;
    panel *area;
} glyph_view;

static void put(const glyph_view *view, point at, glyph mark) {
    mark.marked |= area_holds(view->shot->cursor, at);
    panel_glyph(view->area, at.x - view->part.left, at.y - view->part.top, mark);
}

static glyph glyph_at(const snapshot *shot, point at) {
    const char *cell = snapshot_cell(shot, at);
    switch (*cell) {
    case SNAPSHOT_AIR:
        if (shot->trail && shot->trail[cell - shot->cells])
            return (glyph){SNAPSHOT_DUST, 0, INK_HIGHLIGHT, false};
        return (glyph){*cell, U'·', INK_GRID, false};
    case SNAPSHOT_ROCK:
        return (glyph){*cell, U'█', INK_ROCK, false};
    case SNAPSHOT_SOURCE:
        return (glyph){*cell, U'▼', INK_SOURCE, false};
    default:
        return (glyph){*cell, 0, snapshot_ink(shot), false};
    }
}

static void draw_cells(const glyph_view *view) {
    for (point at = {.y = view->part.top}; at.y <= view->part.bottom; at.y++)
        for (at.x = view->part.left; at.x <= view->part.right; at.x++)
            put(view, at, glyph_at(view->shot, at));
}

/* Of a large area only the rim, so that it does not hide what is in it. */
static void draw_goal(const glyph_view *view, size_t index) {
    const placement_goal *goal = &view->shot->task->goals[index];
    const glyph mark = {goal_letter(goal, index), 0, goal_ink(goal),
                        view->shot->marked_goal == index + 1};
    const cell_area whole = goal->area;
    const cell_area sides[] = {{whole.left, whole.top, whole.right, whole.top},
                               {whole.left, whole.bottom, whole.right, whole.bottom},
                               {whole.left, whole.top, whole.left, whole.bottom},
                               {whole.right, whole.top, whole.right, whole.bottom}};
    const bool is_small = area_length(whole) <= LONGEST_SMALL_SIDE;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const cell_area side = area_shared(is_small ? whole : sides[i], view->part);
        for (point at = {.y = side.top}; at.y <= side.bottom; at.y++)
            for (at.x = side.left; at.x <= side.right; at.x++)
                if (*snapshot_cell(view->shot, at) == SNAPSHOT_AIR)
                    put(view, at, mark);
    }
}

/* Sand and rock hide an empty slot, unless it is marked. */
static bool slot_shows_at(const snapshot *shot, unsigned slot, point at) {
    return slot_set_has(&shot->filled, slot) || slot_set_has(&shot->marked, slot) ||
           *snapshot_cell(shot, at) == SNAPSHOT_AIR;
}

static glyph slot_glyph(const snapshot *shot, unsigned slot, cell_area run) {
    const bool marked = slot_set_has(&shot->marked, slot);
    if (slot_set_has(&shot->filled, slot))
        return (glyph){marked && !shot->focus ? '*' : '=', 0, INK_PLANK, marked};
    return (glyph){area_height(run) > 1 ? '|' : '-', 0, INK_SLOT, marked};
}

static void draw_slot(const glyph_view *view, unsigned slot) {
    const rock_path *path = &view->shot->task->slots[slot];
    for (uint32_t i = 0; i < rock_path_runs(path); i++) {
        const glyph mark = slot_glyph(view->shot, slot, rock_path_run(path, i));
        const cell_area run = area_shared(rock_path_run(path, i), view->part);
        for (point at = {.y = run.top}; at.y <= run.bottom; at.y++)
            for (at.x = run.left; at.x <= run.right; at.x++)
                if (slot_shows_at(view->shot, slot, at))
                    put(view, at, mark);
    }
}

/* Along the slot's first run, if it fits there and all of it would show. */
static void draw_number(const glyph_view *view, unsigned slot) {
    const cell_area run = area_shared(rock_path_run(&view->shot->task->slots[slot], 0), view->part);
    char digits[sizeof "4294967295"];
    const int32_t size = snprintf(digits, sizeof digits, "%u", slot + 1);
    const point step = area_height(run) > 1 ? (point){0, 1} : (point){1, 0};
    point cells[sizeof digits];
    for (int32_t i = 0; i < size; i++) {
        cells[i] = (point){run.left + i * step.x, run.top + i * step.y};
        if (!area_holds(run, cells[i]) || !slot_shows_at(view->shot, slot, cells[i]))
            return;
    }
    for (int32_t i = 0; i < size; i++)
        put(view, cells[i],
            (glyph){digits[i], 0, INK_SLOT, slot_set_has(&view->shot->marked, slot)});
}

panel *snapshot_draw_glyphs(const snapshot *shot, cell_area part, picture *drawing) {
    const glyph_view view = {shot, part,
                             picture_add_glyph_panel(drawing, area_width(part), area_height(part))};
    panel_rulers(view.area, (ruler){part.left, area_width(part), 0, 1},
                 (ruler){part.top, area_height(part), 0, 1});
    draw_cells(&view);
    for (size_t i = 0; i < shot->task->goal_count; i++)
        draw_goal(&view, i);
    const slot_set all = slot_set_first(shot->task->slot_count);
    const slot_set empty = slot_set_differing(&all, &shot->filled);
    FOR_EACH_SLOT(slot, &empty)
        draw_slot(&view, slot);
    FOR_EACH_SLOT(slot, &empty)
        draw_number(&view, slot);
    FOR_EACH_SLOT(slot, &shot->filled)
        draw_slot(&view, slot);
    if (shot->focus)
        panel_focus(view.area, shot->focus->x - part.left, shot->focus->y - part.top);
    return view.area;
}
