/* Spreading numbered tasks over threads. If a thread cannot start, the others do its share. */
#ifndef OS_PARALLEL_H
#define OS_PARALLEL_H

#include "base/status.h"

typedef lvl_status parallel_task(void *context, size_t index);

/* `jobs`, or the number of cores if it is 0. */
unsigned parallel_jobs(unsigned jobs);

/* Runs `task` for each index below `count`. After a failure no more tasks start, and the result is
 * the failure with the lowest index.
 *
 * Then it runs `deliver`, if given, for each index: in order, one at a time, on any of the threads.
 * Fewer than `window` results wait at once, so result `index` can live in slot `index % window`.
 * After a failure the caller releases the slots that were not delivered. */
lvl_status parallel_ordered(size_t count, unsigned jobs, size_t window, parallel_task *task,
                            parallel_task *deliver, void *context);

static inline lvl_status parallel_for(size_t count, unsigned jobs, parallel_task *task,
                                      void *context) {
    return parallel_ordered(count, jobs, 1, task, NULL, context);
}

static inline lvl_status parallel_on_one_thread(size_t count, parallel_task *task,
                                                parallel_task *deliver, void *context) {
    for (size_t index = 0; index < count; index++) {
        TRY(task(context, index));
        if (deliver)
            TRY(deliver(context, index));
    }
    return LVL_OK;
}

#endif
