#include "families/placement/grade/review.h"

lvl_status review_start(placement_review *review, const placement *task, arena *memory) {
    *review = (placement_review){.task = task,
                                 .margin = NO_MARGIN,
                                 .goals = ARENA_ARRAY(memory, goal_review, task->goal_count)};
    if (!review->goals)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < task->goal_count; i++)
        review->goals[i].least = UINT64_MAX;
    return LVL_OK;
}

static void add_win(placement_review *review, const placement_choices *alike,
                    const uint64_t *amounts) {
    const unsigned planks = slot_set_size(&alike->filled);
    if (review->solutions == 0 || planks < slot_set_size(&review->winner)) {
        review->winner = alike->filled;
        review->least_solutions = 0;
        for (size_t i = 0; i < review->task->goal_count; i++)
            review->goals[i].when_won = amounts[i];
    }
    review->least_solutions += planks == slot_set_size(&review->winner);
    review->solutions =
        saturating_add(review->solutions, placement_count_subsets(slot_set_size(&alike->undecided),
                                                                  alike->planks_left));
}

void review_add(void *context, const placement_choices *alike, const uint64_t *amounts) {
    placement_review *review = context;
    const placement *task = review->task;
    const uint64_t miss = MIN(placement_miss(task, amounts), NO_MARGIN - 1);
    for (size_t i = 0; i < task->goal_count; i++) {
        goal_review *goal = &review->goals[i];
        goal->matters |= miss > 0 && goal_miss(&task->goals[i], amounts[i]) == miss;
        goal->least = MIN(goal->least, amounts[i]);
        goal->most = MAX(goal->most, amounts[i]);
    }
    if (miss == 0) {
        add_win(review, alike, amounts);
    } else if (miss < review->margin) {
        review->margin = miss;
        review->nearest = alike->filled;
        for (size_t i = 0; i < task->goal_count; i++)
            review->goals[i].when_nearest = amounts[i];
    }
}

lvl_status placement_put_margin(const placement_simulator *simulator, budget *work,
                                doc_writer *facts) {
    arena memory = {0};
    placement_review review;
    lvl_status status = review_start(&review, simulator->task, &memory);
    if (status == LVL_OK)
        status = placement_survey(simulator, review_add, &review, work, NULL);
    doc_write_key(facts, "margin");
    if (status == LVL_OK && review.margin != NO_MARGIN)
        doc_write_unsigned(facts, review.margin);
    else
        doc_write_null(facts);
    arena_free(&memory);
    return status;
}
