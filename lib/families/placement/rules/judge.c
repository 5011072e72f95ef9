/* Whether a placement is allowed and meets the goal, and the words for why not. */
#include "families/placement/puzzle.h"

#include <inttypes.h>

bool placement_allows(const placement *task, const solution *answer, buffer *fault) {
    for (size_t i = 0; answer && i < answer->size; i++) {
        if (answer->bytes[i] < task->slot_count)
            continue;
        if (fault)
            buffer_format(fault, "there is no slot %u; the level has %u", answer->bytes[i] + 1U,
                          task->slot_count);
        return false;
    }
    if (!answer || answer->size <= task->place)
        return true;
    if (fault)
        buffer_format(fault, "too many planks: the level allows %u, not %zu", task->place,
                      answer->size);
    return false;
}

bool placement_is_met(const placement *task, const uint64_t *amounts, buffer *fault) {
    for (size_t i = 0; i < task->goal_count; i++) {
        if (goal_holds(&task->goals[i], amounts[i]))
            continue;
        if (fault)
            placement_name_miss(&task->goals[i], amounts[i], fault);
        return false;
    }
    return true;
}

uint64_t placement_miss(const placement *task, const uint64_t *amounts) {
    uint64_t miss = 0;
    for (size_t i = 0; i < task->goal_count; i++)
        miss = saturating_add(miss, goal_miss(&task->goals[i], amounts[i]));
    return miss;
}

void placement_put_outcome(const placement *task, const uint64_t *amounts, doc_writer *facts) {
    doc_put_bool(facts, "solved", placement_is_met(task, amounts, NULL));
    doc_write_key(facts, "goals");
    doc_begin_list(facts, DOC_INLINE);
    for (size_t i = 0; i < task->goal_count; i++)
        doc_write_unsigned(facts, amounts[i]);
    doc_end(facts);
}

void placement_name_slots(const slot_set *slots, buffer *words) {
    const unsigned count = slot_set_size(slots);
    if (count == 0) {
        buffer_text(words, "no planks");
        return;
    }
    buffer_text(words, count == 1 ? "slot " : "slots ");
    unsigned index = 0;
    FOR_EACH_SLOT(slot, slots) {
        buffer_separator(words, index++, count, "and");
        buffer_unsigned(words, slot + 1);
    }
}

void placement_name_area(cell_area area, buffer *words) {
    buffer_format(words, "(%d, %d)", area.left, area.top);
    if (area.left != area.right || area.top != area.bottom)
        buffer_format(words, " to (%d, %d)", area.right, area.bottom);
}

void placement_name_goal(const placement_goal *goal, buffer *words) {
    if (goal_is_everywhere(goal)) {
        buffer_text(words, "the whole level");
        return;
    }
    buffer_format(words, "the %s ", goal_noun(goal));
    placement_name_area(goal->area, words);
}

void placement_name_quota(const placement_goal *goal, buffer *words) {
    if (goal->max == GOAL_UNBOUNDED)
        buffer_format(words, "at least %" PRIu64, goal->min);
    else if (goal_is_dry(goal))
        buffer_text(words, "none");
    else if (goal->min == 0)
        buffer_format(words, "at most %" PRIu64, goal->max);
    else if (goal->min == goal->max)
        buffer_format(words, "exactly %" PRIu64, goal->min);
    else
        buffer_format(words, "%" PRIu64 " to %" PRIu64, goal->min, goal->max);
}

void placement_name_miss(const placement_goal *goal, uint64_t amount, buffer *words) {
    placement_name_goal(goal, words);
    if (amount == 0)
        buffer_text(words, " gets no sand");
    else
        buffer_format(words, " gets %" PRIu64 " cell%s of sand", amount, amount == 1 ? "" : "s");
    buffer_text(words, " but must hold ");
    placement_name_quota(goal, words);
}

void placement_describe_difference(const void *puzzle, solution a, solution b, buffer *words) {
    const placement *task = puzzle;
    const slot_set first = placement_filled(task, &a);
    const slot_set second = placement_filled(task, &b);
    const slot_set differing = slot_set_differing(&first, &second);

    const unsigned count = slot_set_size(&differing);
    unsigned index = 0;
    buffer_text(words, "at ");
    FOR_EACH_SLOT(slot, &differing) {
        buffer_separator(words, index++, count, "and");
        buffer_format(words, "slot %u on ", slot + 1);
        placement_name_area(rock_path_bounds(&task->slots[slot]), words);
    }
    buffer_text(words, ": one uses ");
    placement_name_slots(&first, words);
    buffer_text(words, ", the other ");
    placement_name_slots(&second, words);
}
