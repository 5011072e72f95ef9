#include "families/placement/draw/stage.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_CAPTIONED_GOALS = 26,
    CELLS_AROUND_DIFFERENCE = 3,
};

lvl_status stage_init(placement_stage *stage, const placement *task, cell_area window,
                      const slot_set *filled, arena *memory) {
    const size_t size = (size_t)area_width(window) * (size_t)area_height(window);
    *stage = (placement_stage){.task = task,
                               .window = window,
                               .cells = ARENA_ARRAY(memory, char, size),
                               .filled = filled ? *filled : (slot_set){0},
                               .cursor = AREA_NOWHERE};
    if (!stage->cells)
        return LVL_ERROR_MEMORY;
    memset(stage->cells, STAGE_AIR, size);
    return LVL_OK;
}

void stage_paint(placement_stage *stage, cell_area area, char cell) {
    area = area_shared(area, stage->window);
    if (area_is_empty(area))
        return;
    for (int32_t y = area.top; y <= area.bottom; y++)
        memset(stage_cell(stage, (point){area.left, y}), cell, (size_t)area_width(area));
}

panel *stage_draw(const placement_stage *stage, picture *drawing) {
    if (picture_medium(drawing) == MEDIUM_GLYPHS)
        return stage_draw_glyphs(stage, stage->window, drawing);
    panel *area = stage_begin_shapes(stage, drawing);
    stage_draw_sand(stage, area);
    stage_finish_shapes(stage, area);
    return area;
}

static void name_planks(const placement_stage *stage, buffer *words) {
    const unsigned most = placement_most_planks(stage->task);
    if (slot_set_size(&stage->filled) > 0) {
        buffer_text(words, "Planks in ");
        placement_name_slots(&stage->filled, words);
        buffer_format(words, ", of %u allowed.", most);
    } else {
        buffer_format(words, "Fill at most %u of the slots.", most);
    }
}

static void name_progress(const placement_stage *stage, size_t index, buffer *words) {
    const placement_goal *goal = &stage->task->goals[index];
    if (!goal_is_everywhere(goal))
        buffer_format(words, "%c: ", goal_letter(goal, index));
    placement_name_goal(goal, words);
    buffer_text(words, " must hold ");
    placement_name_quota(goal, words);
    if (stage->amounts)
        buffer_format(words, "; has %" PRIu64, stage->amounts[index]);
}

static void flush_caption(buffer *words, picture *drawing) {
    if (words->failed)
        picture_fail(drawing);
    picture_caption(drawing, "%s", buffer_string(words));
    buffer_clear(words);
}

void stage_caption(const placement_stage *stage, picture *drawing) {
    const placement *task = stage->task;
    buffer words = {0};
    if (task->slot_count > 0) {
        name_planks(stage, &words);
        flush_caption(&words, drawing);
    }
    for (size_t i = 0; i < MIN(task->goal_count, MOST_CAPTIONED_GOALS); i++) {
        const cell_area area = task->goals[i].area;
        const bool shows_its_quota = picture_medium(drawing) == MEDIUM_SHAPES &&
                                     !goal_is_everywhere(&task->goals[i]) &&
                                     !area_is_empty(area_shared(area, stage->window));
        if (shows_its_quota)
            continue;
        name_progress(stage, i, &words);
        flush_caption(&words, drawing);
    }
    if (task->goal_count > MOST_CAPTIONED_GOALS)
        picture_caption(drawing, "There are %zu goals in all.", task->goal_count);
    buffer_free(&words);
}

static cell_area around_marked_slots(const placement_stage *stage) {
    cell_area part = AREA_NOWHERE;
    FOR_EACH_SLOT(slot, &stage->marked)
    part = area_around(part, rock_path_bounds(&stage->task->slots[slot]));
    part = area_shared(area_grown(part, CELLS_AROUND_DIFFERENCE), stage->window);
    return area_is_empty(part) ? stage->window : part;
}

void stage_draw_difference(const placement_stage *first, const placement_stage *second,
                           bool crop_to_difference, picture *drawing) {
    placement_stage stages[] = {*first, *second};
    buffer words = {0};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        placement_stage *stage = &stages[i];
        stage->marked = slot_set_differing(&first->filled, &second->filled);
        panel *area = crop_to_difference && picture_medium(drawing) == MEDIUM_GLYPHS
                          ? stage_draw_glyphs(stage, around_marked_slots(stage), drawing)
                          : stage_draw(stage, drawing);
        placement_name_slots(&stage->filled, &words);
        panel_label(area, "%s", buffer_string(&words));
        buffer_clear(&words);
    }
    buffer_text(&words, "The solutions differ in ");
    placement_name_slots(&stages[0].marked, &words);
    buffer_text(&words,
                picture_medium(drawing) == MEDIUM_GLYPHS ? ", shown as * where filled." : ".");
    flush_caption(&words, drawing);
    buffer_free(&words);
}
