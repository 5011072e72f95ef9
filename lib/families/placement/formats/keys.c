/* The keys `slots`, `place`, `goal` and `solution`, in a pack and in the format "data". */
#include "families/placement/puzzle.h"

static lvl_status check_keys_go_together(const doc_node *level, lvl_diagnostics *problems) {
    const doc_node *slots = doc_find(level, "slots");
    const doc_node *answer = doc_find(level, "solution");
    if (!doc_find(level, "goal") && (slots || answer))
        return report_error(problems, (slots ? slots : answer)->at, "forgotten-key",
                            "the level has '%s' but no 'goal'; add what the sand must do",
                            slots ? "slots" : "solution");
    if (slots && !doc_find(level, "place"))
        return report_error(problems, slots->at, "forgotten-key",
                            "the level has 'slots' but no 'place'; add how many may be filled");
    return LVL_OK;
}

/* Keeps the first failure, but for running out of memory, which outranks a bad value. */
static lvl_status worse(lvl_status so_far, lvl_status next) {
    return so_far == LVL_OK || next == LVL_ERROR_MEMORY ? next : so_far;
}

static lvl_status read_slots(const doc_node *list, arena *memory, placement *task,
                             lvl_diagnostics *problems) {
    if (!list)
        return LVL_OK;
    TRY(doc_read_list(list, "slots", SLOT_LIMIT, problems));
    rock_path *slots = ARENA_ARRAY(memory, rock_path, list->size);
    if (!slots)
        return LVL_ERROR_MEMORY;
    lvl_status status = LVL_OK;
    for (uint32_t i = 0; i < list->size; i++)
        status =
            worse(status, rock_path_read(&list->items[i], "a slot", memory, &slots[i], problems));
    task->slots = slots;
    task->slot_count = list->size;
    return status;
}

static lvl_status read_place(const doc_node *node, placement *task, lvl_diagnostics *problems) {
    int64_t place = 0;
    TRY(doc_read_integer(node, "place", 0, INT32_MAX, &place, problems));
    task->place = (unsigned)place;
    return LVL_OK;
}

static lvl_status read_goal(const doc_node *node, placement_goal *goal, lvl_diagnostics *problems) {
    static const char *const keys[] = {"area", "min", "max", NULL};
    *goal = (placement_goal){AREA_EVERYWHERE, 0, GOAL_UNBOUNDED, node->at};
    TRY(doc_read_keys(node, "a goal", keys, problems));
    TRY(area_read(doc_find(node, "area"), "area", &goal->area, problems));
    TRY(doc_read_unsigned(doc_find(node, "min"), "min", &goal->min, problems));
    return doc_read_unsigned(doc_find(node, "max"), "max", &goal->max, problems);
}

static lvl_status read_goals(const doc_node *list, arena *memory, placement *task,
                             lvl_diagnostics *problems) {
    if (!list)
        return LVL_OK;
    TRY(doc_read_list(list, "goal", GOAL_LIMIT, problems));
    placement_goal *goals = ARENA_ARRAY(memory, placement_goal, list->size);
    if (!goals)
        return LVL_ERROR_MEMORY;
    lvl_status status = LVL_OK;
    for (uint32_t i = 0; i < list->size; i++)
        status = worse(status, read_goal(&list->items[i], &goals[i], problems));
    task->goals = goals;
    task->goal_count = list->size;
    task->has_goal = true;
    return status;
}

lvl_status placement_read(const doc_node *level, arena *memory, placement *task,
                          lvl_diagnostics *problems) {
    *task = (placement){0};
    lvl_status status = read_slots(doc_find(level, "slots"), memory, task, problems);
    status = worse(status, read_place(doc_find(level, "place"), task, problems));
    status = worse(status, read_goals(doc_find(level, "goal"), memory, task, problems));
    return worse(status, check_keys_go_together(level, problems));
}

static void write_goal(const placement_goal *goal, doc_writer *writer) {
    doc_begin_map(writer, DOC_INLINE);
    if (!goal_is_everywhere(goal)) {
        const cell_area area = goal->area;
        const point corners[] = {{area.left, area.top}, {area.right, area.bottom}};
        doc_write_key(writer, "area");
        rock_path_write(&(rock_path){.points = corners, .count = COUNT_OF(corners)}, writer);
    }
    if (goal->min > 0 || goal->max == GOAL_UNBOUNDED)
        doc_put_unsigned(writer, "min", goal->min);
    if (goal->max != GOAL_UNBOUNDED)
        doc_put_unsigned(writer, "max", goal->max);
    doc_end(writer);
}

void placement_write(const placement *task, doc_writer *writer) {
    if (task->slot_count > 0)
        rock_paths_put(writer, "slots", task->slots, task->slot_count);
    if (task->slot_count > 0 || task->place > 0)
        doc_put_unsigned(writer, "place", task->place);
    if (!task->has_goal)
        return;
    doc_write_key(writer, "goal");
    doc_begin_list(writer, task->goal_count > 0 ? DOC_STACKED : DOC_INLINE);
    for (size_t i = 0; i < task->goal_count; i++)
        write_goal(&task->goals[i], writer);
    doc_end(writer);
}

/* A slot that the level lacks is left for the judge, so that a stale solution can be refreshed. */
lvl_status placement_read_solution(const void *puzzle, const doc_node *node, arena *memory,
                                   solution *answer, lvl_diagnostics *problems) {
    (void)puzzle;
    TRY(doc_read_list(node, "solution", SLOT_LIMIT, problems));
    slot_set filled = {0};
    for (uint32_t i = 0; i < node->size; i++) {
        const doc_node *item = &node->items[i];
        int64_t number = 0;
        TRY(doc_read_integer(item, "a slot number", INT64_MIN, INT64_MAX, &number, problems));
        if (number < 1 || number > SLOT_LIMIT)
            return report_error(problems, item->at, "bad-solution",
                                "there is no slot %s; slots count from 1", item->text);
        if (slot_set_has(&filled, (unsigned)number - 1))
            return report_error(problems, item->at, "bad-solution",
                                "the solution names slot %u twice", (unsigned)number);
        slot_set_add(&filled, (unsigned)number - 1);
    }
    return placement_answer(&filled, memory, answer);
}

void placement_write_solution(const void *puzzle, solution answer, doc_writer *writer) {
    (void)puzzle;
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < answer.size; i++)
        doc_write_unsigned(writer, answer.bytes[i] + 1U);
    doc_end(writer);
}

lvl_status placement_read_moves(const void *puzzle, span text, arena *memory, solution *moves,
                                lvl_diagnostics *problems) {
    const placement *task = puzzle;
    slot_set filled = {0};
    span word;
    while (span_next_word(&text, ",[]", &word)) {
        uint64_t number;
        if (!span_to_unsigned(word, &number) || number < 1 || number > task->slot_count)
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-plank",
                                  "there is no slot '" SPAN_FORMAT "'; the level has %u",
                                  SPAN_QUOTED(word), task->slot_count);
        if (slot_set_has(&filled, (unsigned)number - 1))
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-plank",
                                  "slot %u is named twice", (unsigned)number);
        slot_set_add(&filled, (unsigned)number - 1);
    }
    if (slot_set_size(&filled) > task->place)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-plank",
                              "too many planks: the level allows %u, not %u", task->place,
                              slot_set_size(&filled));
    return placement_answer(&filled, memory, moves);
}

void placement_write_area(cell_area area, doc_writer *writer) {
    doc_begin_map(writer, DOC_INLINE);
    doc_put_integer(writer, "left", area.left);
    doc_put_integer(writer, "top", area.top);
    doc_put_integer(writer, "right", area.right);
    doc_put_integer(writer, "bottom", area.bottom);
    doc_end(writer);
}

void placement_put_runs(doc_writer *writer, const char *key, const rock_path *paths, size_t count) {
    doc_write_key(writer, key);
    doc_begin_list(writer, DOC_STACKED);
    for (size_t i = 0; i < count; i++)
        for (uint32_t run = 0; run < rock_path_runs(&paths[i]); run++)
            placement_write_area(rock_path_run(&paths[i], run), writer);
    doc_end(writer);
}

static void write_data_goal(const placement_goal *goal, doc_writer *writer) {
    doc_begin_map(writer, DOC_INLINE);
    doc_write_key(writer, "area");
    if (goal_is_everywhere(goal))
        doc_write_null(writer);
    else
        placement_write_area(goal->area, writer);
    doc_put_unsigned(writer, "min", goal->min);
    doc_put_optional(writer, "max", goal->max != GOAL_UNBOUNDED, goal->max);
    doc_end(writer);
}

void placement_put_data(const placement *task, const solution *answer, doc_writer *writer) {
    doc_write_key(writer, "slots");
    doc_begin_list(writer, DOC_STACKED);
    for (unsigned slot = 0; slot < task->slot_count; slot++) {
        doc_begin_map(writer, DOC_INLINE);
        doc_put_unsigned(writer, "number", slot + 1);
        placement_put_runs(writer, "areas", &task->slots[slot], 1);
        doc_end(writer);
    }
    doc_end(writer);
    doc_put_unsigned(writer, "place", task->place);
    if (!answer)
        return;
    doc_write_key(writer, "goal");
    doc_begin_list(writer, DOC_STACKED);
    for (size_t i = 0; i < task->goal_count; i++)
        write_data_goal(&task->goals[i], writer);
    doc_end(writer);
    doc_write_key(writer, "solution");
    placement_write_solution(task, *answer, writer);
}
