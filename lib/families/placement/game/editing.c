#include "families/placement/game/editing.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LONGEST_BRUSH_LINE = 4096,
};

/* A copy of a list, with room for one more item. */
static void *own_list(edit_job *job, const void *items, size_t count, size_t item_size) {
    void *copy = arena_alloc(job->memory, count + 1, item_size);
    return copy && count > 0 ? memcpy(copy, items, count * item_size) : copy;
}

static lvl_status find_numbered(const edit_job *job, const char *what, size_t count,
                                size_t *index) {
    const int64_t number = job->edit->number;
    if (number < 1 || (uint64_t)number > count)
        return report_bad_edit(job->problems, "there is no %s %" PRId64 "; the level has %zu", what,
                               number, count);
    *index = (size_t)number - 1;
    return LVL_OK;
}

/* Slots */

/* The slot that the edit names, or else a new one. */
static lvl_status own_slot(edit_job *job, bool is_new, rock_path **slot) {
    placement *task = job->copy;
    size_t index = task->slot_count;
    if (!is_new)
        TRY(find_numbered(job, "slot", task->slot_count, &index));
    rock_path *slots = own_list(job, task->slots, task->slot_count, sizeof *slots);
    if (!slots)
        return LVL_ERROR_MEMORY;
    task->slots = slots;
    task->slot_count += is_new;
    *slot = &slots[index];
    return LVL_OK;
}

static lvl_status put_slot(edit_job *job) {
    placement *task = job->copy;
    const point from = job->edit->cells[0];
    const point to = job->edit->cells[1];
    const bool is_level = abs(to.x - from.x) >= abs(to.y - from.y);
    rock_path *slot;
    TRY(own_slot(job, !job->edit->has_number, &slot));
    task->place = MAX(task->place, 1);
    return rock_path_along(
        area_between(from, is_level ? (point){to.x, from.y} : (point){from.x, to.y}), job->memory,
        slot);
}

static lvl_status shift_slot(edit_job *job) {
    const point *ends = job->edit->cells;
    rock_path *slot;
    TRY(own_slot(job, false, &slot));
    point *points = own_list(job, slot->points, slot->count, sizeof *points);
    if (!points)
        return LVL_ERROR_MEMORY;
    for (point *each = points; each < points + slot->count; each++)
        *each = (point){each->x + ends[1].x - ends[0].x, each->y + ends[1].y - ends[0].y};
    slot->points = points;
    return LVL_OK;
}

/* The later slots get new numbers, so the stored solution goes. */
static lvl_status remove_slot(edit_job *job) {
    placement *task = job->copy;
    rock_path *slot;
    TRY(own_slot(job, false, &slot));
    memmove(slot, slot + 1, (size_t)(task->slots + --task->slot_count - slot) * sizeof *slot);
    job->level.answer = NULL;
    return LVL_OK;
}

/* Goals */

static lvl_status own_goal(edit_job *job, bool is_new, placement_goal **goal) {
    placement *task = job->copy;
    size_t index = task->goal_count;
    if (!is_new)
        TRY(find_numbered(job, "goal", task->goal_count, &index));
    placement_goal *goals = own_list(job, task->goals, task->goal_count, sizeof *goals);
    if (!goals)
        return LVL_ERROR_MEMORY;
    task->goals = goals;
    task->goal_count += is_new;
    *goal = &goals[index];
    return LVL_OK;
}

static lvl_status put_goal(edit_job *job) {
    const edit_command *edit = job->edit;
    placement_goal *goal;
    TRY(own_goal(job, strcmp(edit->kind, "area") != 0, &goal));
    goal->area = area_between(edit->cells[0], edit->cells[1]);
    if (strcmp(edit->kind, "cup") == 0) {
        goal->min = (uint64_t)area_width(goal->area);
        goal->max = GOAL_UNBOUNDED;
    }
    return LVL_OK;
}

/* The other bound gives way. */
static lvl_status set_quota(edit_job *job) {
    const edit_command *edit = job->edit;
    const bool is_min = strcmp(edit->kind, "min") == 0;
    uint64_t quota = is_min ? 0 : GOAL_UNBOUNDED;
    if (edit->value && !span_to_unsigned(span_of(edit->value), &quota))
        return report_bad_edit(job->problems, "a quota is a whole number, from 0");
    placement_goal *goal;
    TRY(own_goal(job, false, &goal));
    goal->min = is_min ? quota : MIN(goal->min, quota);
    goal->max = is_min ? MAX(goal->max, quota) : quota;
    return LVL_OK;
}

static lvl_status remove_goal(edit_job *job) {
    placement *task = job->copy;
    placement_goal *goal;
    TRY(own_goal(job, false, &goal));
    memmove(goal, goal + 1, (size_t)(task->goals + --task->goal_count - goal) * sizeof *goal);
    return LVL_OK;
}

const edit_kind placement_edit_kinds[] = {
    {"slot", put_slot, 2},
    {"shift-slot", shift_slot, 2},
    {"remove-slot", remove_slot, 0},
    {"cup", put_goal, 2},
    {"dry", put_goal, 2},
    {"area", put_goal, 2},
    {"min", set_quota, 0},
    {"max", set_quota, 0},
    {"remove-goal", remove_goal, 0},
    {0},
};

const lvl_setting placement_simpler_fills[] = {{"place", "2"}, {"place", "1"}, {0}};

/* The rest of an edit */

void placement_spell_place(const void *puzzle, buffer *text) {
    const placement *task = puzzle;
    buffer_unsigned(text, task->place);
}

lvl_status placement_set_place(edit_job *job, const option_value *value) {
    placement *task = job->copy;
    task->place = (unsigned)value->number;
    return LVL_OK;
}

lvl_status placement_brush(edit_job *job, lvl_status (*paint_cell)(edit_job *job, point cell)) {
    point at = job->edit->cells[0];
    TRY(paint_cell(job, at));
    for (size_t i = 1; i < job->edit->cell_count; i++) {
        const point from = at;
        const point to = job->edit->cells[i];
        const point whole = {abs(to.x - from.x), abs(to.y - from.y)};
        if (whole.x + whole.y > LONGEST_BRUSH_LINE)
            return report_bad_edit(job->problems, "a brush's line is limited to %d cells",
                                   LONGEST_BRUSH_LINE);
        while (at.x != to.x || at.y != to.y) {
            if ((2 * abs(at.x - from.x) + 1) * whole.y < (2 * abs(at.y - from.y) + 1) * whole.x)
                at.x += to.x > from.x ? 1 : -1;
            else
                at.y += to.y > from.y ? 1 : -1;
            TRY(paint_cell(job, at));
        }
    }
    return LVL_OK;
}

lvl_status placement_crop(edit_job *job, cell_area board) {
    placement *task = job->copy;
    const placement old = *task;
    rock_path *slots = ARENA_ARRAY(job->memory, rock_path, old.slot_count);
    placement_goal *goals = ARENA_ARRAY(job->memory, placement_goal, old.goal_count);
    if (!slots || !goals)
        return LVL_ERROR_MEMORY;
    *task = (placement){.slots = slots, .place = old.place, .goals = goals};
    for (unsigned i = 0; i < old.slot_count; i++)
        if (area_equals(area_around(rock_path_bounds(&old.slots[i]), board), board))
            slots[task->slot_count++] = old.slots[i];
    for (size_t i = 0; i < old.goal_count; i++) {
        placement_goal goal = old.goals[i];
        if (!goal_is_everywhere(&goal))
            goal.area = area_shared(goal.area, board);
        if (!area_is_empty(goal.area))
            goals[task->goal_count++] = goal;
    }
    if (task->slot_count < old.slot_count)
        job->level.answer = NULL;
    return LVL_OK;
}

/* Slots need a goal, so until a cup is drawn they have the empty one. */
lvl_status placement_finish_edit(edit_job *job) {
    placement *task = job->copy;
    task->has_goal = task->goal_count > 0 || task->slot_count > 0;
    job->level = (design){task, task->has_goal ? job->level.answer : NULL};
    return LVL_OK;
}

/* Places */

lvl_status placement_place_difference(const void *puzzle, solution a, solution b, arena *scratch,
                                      doc_writer *places) {
    (void)scratch;
    const placement *task = puzzle;
    const slot_set first = placement_filled(task, &a);
    const slot_set second = placement_filled(task, &b);
    doc_write_key(places, "slots");
    doc_begin_list(places, DOC_INLINE);
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        if (slot_set_has(&first, slot) != slot_set_has(&second, slot))
            doc_write_unsigned(places, slot + 1);
    doc_end(places);
    return LVL_OK;
}

static bool is_at(const lvl_diagnostic *note, position at) {
    return at.line > 0 && note->line == at.line && note->column == at.column;
}

lvl_status placement_place_note(const void *puzzle, const lvl_diagnostic *note, budget *work,
                                doc_writer *places) {
    (void)work;
    const placement *task = puzzle;
    doc_write_key(places, "slots");
    doc_begin_list(places, DOC_INLINE);
    for (unsigned i = 0; i < task->slot_count; i++)
        if (is_at(note, task->slots[i].at))
            doc_write_unsigned(places, i + 1);
    doc_end(places);
    doc_write_key(places, "goals");
    doc_begin_list(places, DOC_INLINE);
    for (size_t i = 0; i < task->goal_count; i++)
        if (is_at(note, task->goals[i].at))
            doc_write_unsigned(places, i + 1);
    doc_end(places);
    return LVL_OK;
}

/* The terminal */

/* These two give the number of the last one at the cell, or 0. */
static size_t slot_at(const placement *task, point cell) {
    size_t number = task->slot_count;
    while (number > 0 && !rock_path_holds(&task->slots[number - 1], cell))
        number--;
    return number;
}

static size_t goal_at(const placement *task, point cell) {
    size_t number = task->goal_count;
    while (number > 0 && (goal_is_everywhere(&task->goals[number - 1]) ||
                          !area_holds(task->goals[number - 1].area, cell)))
        number--;
    return number;
}

/* A slot or goal is drawn by pressing its key at one end, and again at the other. */
static void type_shape(edit_cursor *cursor, uint32_t key, typed_edit *typed) {
    if (cursor->pending == key) {
        const char *kind = key == 's' ? "slot" : key == 'c' ? "cup" : "dry";
        type_edit(typed, kind, cursor->anchor)->cell_count = 2;
        typed->cells[1] = cursor->at;
    }
    cursor->pending = cursor->pending == key ? 0 : key;
    cursor->anchor = cursor->at;
}

/* A cup's quota is its least, and any other goal's is its most. */
static void type_quota(const placement *task, point cell, bool raises, typed_edit *typed) {
    const size_t number = goal_at(task, cell);
    if (number == 0)
        return;
    const placement_goal *goal = &task->goals[number - 1];
    const bool is_cup = goal->min > 0 || goal->max == GOAL_UNBOUNDED;
    const uint64_t quota = is_cup ? goal->min : goal->max;
    snprintf(typed->value, sizeof typed->value, "%" PRIu64,
             raises ? saturating_add(quota, 1) : MAX(quota, 1) - 1);
    type_edit(typed, is_cup ? "min" : "max", cell)->number = (int64_t)number;
    typed->edit.value = typed->value;
}

static void type_removal(const placement *task, point cell, typed_edit *typed) {
    if (slot_at(task, cell) > 0)
        type_edit(typed, "remove-slot", cell)->number = (int64_t)slot_at(task, cell);
    else if (goal_at(task, cell) > 0)
        type_edit(typed, "remove-goal", cell)->number = (int64_t)goal_at(task, cell);
}

void placement_editor_press(const void *game, edit_cursor *cursor, uint32_t key,
                            typed_edit *typed) {
    const snapshot *shot = placement_game_snapshot(game);
    const placement *task = shot->task;
    const cell_area window = shot->window;
    const point way = game_arrow(key);
    if (!cursor->is_placed)
        cursor->at =
            (point){window.left + area_width(window) / 2, window.top + area_height(window) / 2};
    cursor->at = (point){CLAMP(cursor->at.x + way.x, window.left, window.right),
                         CLAMP(cursor->at.y + way.y, window.top, window.bottom)};
    if (key == 's' || key == 'c' || key == 'd') {
        type_shape(cursor, key, typed);
    } else if (key == 'x') {
        type_removal(task, cursor->at, typed);
    } else if (key == '+' || key == '-') {
        type_quota(task, cursor->at, key == '+', typed);
    } else if (key == '[' || key == ']') {
        type_setting(typed, "place");
        snprintf(typed->value, sizeof typed->value, "%u",
                 key == ']' ? MIN(task->place + 1, task->slot_count) : MAX(task->place, 1) - 1);
    } else if (key == '\n') {
        cursor->pours = !cursor->pours;
    }
}

void placement_editor_draw(const void *game, const edit_cursor *cursor, picture *drawing) {
    snapshot shot = *placement_game_snapshot(game);
    shot.focus = &cursor->at;
    shot.cursor = area_between(cursor->pending ? cursor->anchor : cursor->at, cursor->at);
    snapshot_draw(&shot, drawing);
    if (cursor->pending)
        picture_caption(drawing, "Move to the other end, and press the same key again.");
    else
        picture_caption(drawing, "At (%d, %d).%s", cursor->at.x, cursor->at.y,
                        cursor->pours ? " This is the end of the pour." : "");
    snapshot_caption(&shot, drawing);
}
