#include "families/placement/draw/views.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_CAPTIONED_GOALS = 26,
    CELLS_AROUND_DIFFERENCE = 3,

    MARK_WIDTH = 2,
    MARK_RADIUS = 2,
    CELL_FADE = 35,
    MOST_NAMED_GOALS = 4,
};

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
                                     areas_overlap(area, shot->window);
        if (shows_its_quota)
            continue;
        name_progress(shot, i, &words);
        flush_caption(&words, drawing);
    }
    if (task->goal_count > MOST_CAPTIONED_GOALS)
        picture_caption(drawing, "There are %zu goals in all.", task->goal_count);
    buffer_free(&words);
}

static void name_aims(const placement *task, buffer *words) {
    size_t cups = 0;
    size_t dry = 0;
    for (size_t i = 0; i < task->goal_count; i++) {
        const placement_goal *goal = &task->goals[i];
        cups += !goal_is_everywhere(goal) && goal->min > 0 && goal->max == GOAL_UNBOUNDED;
        dry += !goal_is_everywhere(goal) && goal_is_dry(goal);
    }
    if (cups == 0 || cups + dry < task->goal_count)
        buffer_text(words, task->goal_count == 1 ? "meet the goal" : "meet the goals");
    else
        buffer_format(words, "fill the cup%s%s", cups == 1 ? "" : "s",
                      dry == 0   ? ""
                      : dry == 1 ? " and keep the dry place dry"
                                 : " and keep the dry places dry");
}

void snapshot_name_task(const snapshot *shot, buffer *words) {
    const unsigned planks = placement_most_planks(shot->task);
    if (planks > 1)
        buffer_format(words, "Place up to %u planks to ", planks);
    else
        buffer_text(words, planks == 1 ? "Place one plank to " : "Pour to ");
    if (shot->task->has_goal)
        name_aims(shot->task, words);
    else
        buffer_text(words, "see what happens");
    buffer_char(words, '.');
    const snapshot_setting *setting = &shot->setting;
    if (setting->physics)
        buffer_format(words, " The %s %s.", shot->setting.material, setting->physics);
    if (setting->grains != SNAPSHOT_ENDLESS)
        buffer_format(words, " There %s only %" PRIu64 " grain%s.",
                      setting->grains == 1 ? "is" : "are", setting->grains,
                      setting->grains == 1 ? "" : "s");
}

void snapshot_caption_setting(const snapshot *shot, picture *drawing) {
    const snapshot_setting *setting = &shot->setting;
    if (setting->physics)
        picture_caption(drawing, "The %s %s.", shot->setting.material, setting->physics);
    if (setting->grains != SNAPSHOT_ENDLESS)
        picture_caption(drawing, "Grains left: %" PRIu64 " of %" PRIu64 ".", setting->grains_left,
                        setting->grains);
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

/* A level as it starts, with what another version of it lacks marked. */

static bool has_slot(const placement *task, const rock_path *slot) {
    for (unsigned i = 0; i < task->slot_count; i++)
        if (task->slots[i].count == slot->count &&
            memcmp(task->slots[i].points, slot->points, slot->count * sizeof *slot->points) == 0)
            return true;
    return false;
}

static bool has_goal(const placement *task, const placement_goal *goal) {
    for (size_t i = 0; i < task->goal_count; i++)
        if (area_equals(task->goals[i].area, goal->area) && task->goals[i].min == goal->min &&
            task->goals[i].max == goal->max)
            return true;
    return false;
}

static void mark_slots(const snapshot *shot, panel *area) {
    FOR_EACH_SLOT(slot, &shot->marked) {
        const rock_path *path = &shot->task->slots[slot];
        for (uint32_t i = 0; i < rock_path_runs(path); i++) {
            const cell_area run = area_from(area_shared(rock_path_run(path, i), shot->window),
                                            (point){shot->window.left, shot->window.top});
            for (int32_t y = run.top; y <= run.bottom; y++)
                for (int32_t x = run.left; x <= run.right; x++)
                    panel_glyph(area, x, y, (glyph){'*', 0, INK_HIGHLIGHT, true});
        }
    }
}

/* What became air shows in the other version. Returns how many cells are marked. */
static uint64_t mark_cells(const snapshot *shot, const snapshot *other, medium kind, panel *area) {
    uint64_t count = 0;
    if (kind == MEDIUM_SHAPES)
        panel_path(area, (paint){.fill = INK_HIGHLIGHT, .fade = CELL_FADE});
    for (point at = {.y = shot->window.top}; at.y <= shot->window.bottom; at.y++) {
        for (at.x = shot->window.left; at.x <= shot->window.right; at.x++) {
            const char cell = *snapshot_cell(shot, at);
            if (cell == SNAPSHOT_AIR ||
                (area_holds(other->window, at) && cell == *snapshot_cell(other, at)))
                continue;
            count++;
            if (kind == MEDIUM_SHAPES)
                path_box(area, snapshot_box(shot, area_between(at, at)));
            else
                panel_glyph(area, at.x - shot->window.left, at.y - shot->window.top,
                            (glyph){'@', 0, INK_HIGHLIGHT, true});
        }
    }
    return count;
}

static void begin_item(buffer *words) {
    buffer_text(words, words->size > 0 ? "; " : "");
}

static void mark_goals(const snapshot *shot, const placement *other, medium kind, panel *area,
                       buffer *words) {
    size_t count = 0;
    for (size_t i = 0; i < shot->task->goal_count; i++) {
        const placement_goal *goal = &shot->task->goals[i];
        if (has_goal(other, goal))
            continue;
        const cell_area shown = area_shared(goal->area, shot->window);
        if (kind == MEDIUM_SHAPES && !goal_is_everywhere(goal) && !area_is_empty(shown))
            panel_box(area, box_inset(snapshot_box(shot, shown), -1), MARK_RADIUS,
                      (paint){.stroke = INK_HIGHLIGHT, .stroke_width = MARK_WIDTH});
        if (count++ < MOST_NAMED_GOALS) {
            begin_item(words);
            placement_name_goal(goal, words);
        }
    }
    if (count > MOST_NAMED_GOALS)
        buffer_format(words, "; %zu more goals", count - MOST_NAMED_GOALS);
}

void snapshot_draw_change(const snapshot *start, const snapshot *other, picture *drawing) {
    const medium kind = picture_medium(drawing);
    snapshot shot = *start;
    shot.amounts = NULL;
    for (unsigned slot = 0; slot < shot.task->slot_count; slot++)
        if (!has_slot(other->task, &shot.task->slots[slot]))
            slot_set_add(&shot.marked, slot);
    panel *area = snapshot_draw(&shot, drawing);
    snapshot_caption(&shot, drawing);

    buffer words = {0};
    if (slot_set_size(&shot.marked) > 0) {
        placement_name_slots(&shot.marked, &words);
        buffer_text(&words, kind == MEDIUM_GLYPHS ? ", shown as *" : "");
        mark_slots(&shot, area);
    }
    mark_goals(&shot, other->task, kind, area, &words);
    const uint64_t cells = mark_cells(&shot, other, kind, area);
    if (cells > 0) {
        begin_item(&words);
        buffer_format(&words, "%" PRIu64 " cell%s%s", cells, cells == 1 ? "" : "s",
                      kind == MEDIUM_GLYPHS ? ", shown as @" : "");
    }
    if (words.size > 0)
        picture_caption(drawing, "The level differs in %s.", buffer_string(&words));
    if (words.failed)
        picture_fail(drawing);
    buffer_free(&words);
}
