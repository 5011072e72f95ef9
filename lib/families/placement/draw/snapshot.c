#include "families/placement/draw/snapshot.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_CAPTIONED_GOALS = 26,
    CELLS_AROUND_DIFFERENCE = 3,
};

lvl_status snapshot_init(snapshot *shot, const placement *task, cell_area window,
                         const slot_set *filled, arena *memory) {
    const size_t size = (size_t)area_width(window) * (size_t)area_height(window);
    *shot = (snapshot){.task = task,
                       .window = window,
                       .cells = ARENA_ARRAY(memory, char, size),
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

panel *snapshot_draw(const snapshot *shot, picture *drawing) {
    if (picture_medium(drawing) == MEDIUM_GLYPHS)
        return snapshot_draw_glyphs(shot, shot->window, drawing);
    panel *area = snapshot_begin_shapes(shot, drawing);
    snapshot_draw_sand(shot, area);
    snapshot_finish_shapes(shot, area);
    return area;
}

static void name_planks(const snapshot *shot, buffer *words) {
    const unsigned most = placement_most_planks(shot->task);
    if (slot_set_size(&shot->filled) > 0) {
        buffer_text(words, "Planks in ");
        placement_name_slots(&shot->filled, words);
        buffer_format(words, ", of %u allowed.", most);
    } else {
        buffer_format(words, "Fill at most %u of the slots.", most);
    }
}

static void name_progress(const snapshot *shot, size_t index, buffer *words) {
    const placement_goal *goal = &shot->task->goals[index];
    if (!goal_is_everywhere(goal))
        buffer_format(words, "%c: ", goal_letter(goal, index));
    placement_name_goal(goal, words);
    buffer_text(words, " must hold ");
    placement_name_quota(goal, words);
    if (shot->amounts)
        buffer_format(words, "; has %" PRIu64, shot->amounts[index]);
}

static void flush_caption(buffer *words, picture *drawing) {
    if (words->failed)
        picture_fail(drawing);
    picture_caption(drawing, "%s", buffer_string(words));
    buffer_clear(words);
}

/* Slots, goals and explanations speak in coordinates, which glyphs would not show otherwise. */
static void caption_corner(cell_area part, picture *drawing) {
    if (picture_medium(drawing) == MEDIUM_GLYPHS && (part.left != 0 || part.top != 0))
        picture_caption(drawing, "The top left cell is (%d, %d).", part.left, part.top);
}

void snapshot_caption(const snapshot *shot, picture *drawing) {
    const placement *task = shot->task;
    buffer words = {0};
    caption_corner(shot->window, drawing);
    if (task->slot_count > 0) {
        name_planks(shot, &words);
        flush_caption(&words, drawing);
    }
    for (size_t i = 0; i < MIN(task->goal_count, MOST_CAPTIONED_GOALS); i++) {
        const cell_area area = task->goals[i].area;
        const bool shows_its_quota = picture_medium(drawing) == MEDIUM_SHAPES &&
                                     !goal_is_everywhere(&task->goals[i]) &&
                                     !area_is_empty(area_shared(area, shot->window));
        if (shows_its_quota)
            continue;
        name_progress(shot, i, &words);
        flush_caption(&words, drawing);
    }
    if (task->goal_count > MOST_CAPTIONED_GOALS)
        picture_caption(drawing, "There are %zu goals in all.", task->goal_count);
    buffer_free(&words);
}

static cell_area around_marked_slots(const snapshot *shot) {
    cell_area part = AREA_NOWHERE;
    FOR_EACH_SLOT(slot, &shot->marked)
    part = area_around(part, rock_path_bounds(&shot->task->slots[slot]));
    part = area_shared(area_grown(part, CELLS_AROUND_DIFFERENCE), shot->window);
    return area_is_empty(part) ? shot->window : part;
}

void snapshot_draw_difference(const snapshot *first, const snapshot *second,
                              bool crop_to_difference, picture *drawing) {
    snapshot shots[] = {*first, *second};
    buffer words = {0};
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        snapshot *shot = &shots[i];
        shot->marked = slot_set_differing(&first->filled, &second->filled);
        panel *area = crop_to_difference && picture_medium(drawing) == MEDIUM_GLYPHS
                          ? snapshot_draw_glyphs(shot, around_marked_slots(shot), drawing)
                          : snapshot_draw(shot, drawing);
        placement_name_slots(&shot->filled, &words);
        panel_label(area, "%s", buffer_string(&words));
        buffer_clear(&words);
    }
    caption_corner(crop_to_difference ? around_marked_slots(&shots[0]) : first->window, drawing);
    buffer_text(&words, "The solutions differ in ");
    placement_name_slots(&shots[0].marked, &words);
    buffer_text(&words,
                picture_medium(drawing) == MEDIUM_GLYPHS ? ", shown as * where filled." : ".");
    flush_caption(&words, drawing);
    buffer_free(&words);
}
