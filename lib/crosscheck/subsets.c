#include "crosscheck/subsets.h"

/* Counts in binary, passing over the numbers with more than `most` ones. False after the last. */
static bool next_subset(bool *filled, unsigned slot_count, unsigned most, unsigned *planks) {
    for (unsigned slot = 0; slot < slot_count; slot++) {
        if (filled[slot]) {
            filled[slot] = false;
            --*planks;
        } else if (*planks < most) {
            filled[slot] = true;
            ++*planks;
            return true;
        }
    }
    return false;
}

lvl_status count_winning_subsets(const placement *task, subset_judge *judge, void *context,
                                 uint64_t wanted, budget *work, uint64_t *count) {
    bool filled[SLOT_LIMIT] = {0};
    unsigned planks = 0;
    *count = 0;
    do {
        bool wins;
        TRY(budget_spend(work, 1 + task->slot_count / 8));
        TRY(judge(context, filled, work, &wins));
        *count += wins;
    } while (*count < wanted && next_subset(filled, task->slot_count, task->place, &planks));
    return LVL_OK;
}
