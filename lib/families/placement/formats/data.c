#include "families/placement/formats/data.h"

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

static void write_goal(const placement_goal *goal, doc_writer *writer) {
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
        write_goal(&task->goals[i], writer);
    doc_end(writer);
    doc_write_key(writer, "solution");
    placement_write_solution(task, *answer, writer);
}
