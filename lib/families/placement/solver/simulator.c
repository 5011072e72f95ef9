#include "families/placement/solver/simulator.h"

#include <string.h>

placement_trial *placement_trials_new(const placement *task, size_t count, arena *memory) {
    placement_trial *trials = ARENA_ARRAY(memory, placement_trial, count);
    uint64_t *amounts = ARENA_ARRAY(memory, uint64_t, count * task->goal_count);
    if (!trials || !amounts)
        return NULL;
    for (size_t i = 0; i < count; i++)
        trials[i].amounts = amounts + i * task->goal_count;
    return trials;
}

lvl_status placement_simulate(const placement_simulator *simulator, placement_trial *trials,
                              size_t count, budget *work) {
    for (size_t i = 0; i < count; i++) {
        memset(trials[i].amounts, 0, simulator->task->goal_count * sizeof *trials[i].amounts);
        trials[i].failed = false;
        trials[i].wide_by = 0;
        trials[i].idle = (slot_set){0};
    }
    for (size_t done = 0; done < count; done += simulator->batch_size) {
        const size_t size = MIN(simulator->batch_size, count - done);
        TRY(budget_spend(work, size));
        TRY(simulator->run(simulator->context, trials + done, size, work));
    }
    return LVL_OK;
}
