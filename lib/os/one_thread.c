/* In place of pthreads.c, for WebAssembly. */
#include "os/parallel.h"

unsigned parallel_jobs(unsigned jobs) {
    (void)jobs;
    return 1;
}

lvl_status parallel_ordered(size_t count, unsigned jobs, size_t window, parallel_task *task,
                            parallel_task *deliver, void *context) {
    (void)jobs, (void)window;
    return parallel_on_one_thread(count, task, deliver, context);
}
