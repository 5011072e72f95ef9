#include "os/parallel.h"

#include "base/numbers.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_THREADS = 256,
    /* Some C libraries give threads far less by default. */
    STACK_SIZE = 8 * 1024 * 1024,
};

typedef struct crew {
    parallel_task *task;
    parallel_task *deliver; /* NULL if results need no order */
    void *context;
    size_t window;

    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t window_moved;
    size_t end; /* the count, or the lowest index that failed */
    lvl_status status;
    size_t started;
    size_t delivered;
    bool delivering;
    bool *finished; /* by slot */
} crew;

unsigned parallel_jobs(unsigned jobs) {
    if (jobs == 0) {
        const long cores = sysconf(_SC_NPROCESSORS_ONLN);
        jobs = cores > 0 ? (unsigned)cores : 1;
    }
    return MIN(jobs, MOST_THREADS);
}

/* Called with the lock held, and releases it while `step` runs. */
static void run_step(crew *team, parallel_task *step, size_t index) {
    pthread_mutex_unlock(&team->lock);
    const lvl_status status = step(team->context, index);
    pthread_mutex_lock(&team->lock);
    if (status != LVL_OK && index < team->end) {
        team->end = index;
        team->status = status;
        pthread_cond_broadcast(&team->window_moved);
    }
}

static void deliver_finished(crew *team) {
    if (team->delivering)
        return;
    team->delivering = true;
    while (team->delivered < team->end && team->finished[team->delivered % team->window]) {
        team->finished[team->delivered % team->window] = false;
        run_step(team, team->deliver, team->delivered);
        team->delivered++;
        pthread_cond_broadcast(&team->window_moved);
    }
    team->delivering = false;
}

static void *work(void *shared) {
    crew *team = shared;
    pthread_mutex_lock(&team->lock);
    while (team->started < team->end) {
        if (team->deliver && team->started - team->delivered >= team->window) {
            pthread_cond_wait(&team->window_moved, &team->lock);
            continue;
        }
        const size_t index = team->started++;
        run_step(team, team->task, index);
        if (team->deliver) {
            team->finished[index % team->window] = true;
            deliver_finished(team);
        }
    }
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

static size_t start_threads(crew *team, pthread_t *threads, size_t wanted) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    size_t running = 0;
    while (running < wanted && pthread_create(&threads[running], &attributes, work, team) == 0)
        running++;
    pthread_attr_destroy(&attributes);
    return running;
}

static lvl_status run_crew(crew *team, size_t size) {
    if (pthread_mutex_init(&team->lock, NULL) != 0)
        return LVL_ERROR_MEMORY;
    if (pthread_cond_init(&team->window_moved, NULL) != 0) {
        pthread_mutex_destroy(&team->lock);
        return LVL_ERROR_MEMORY;
    }
    pthread_t threads[MOST_THREADS];
    const size_t running = start_threads(team, threads, size - 1);
    work(team);
    for (size_t i = 0; i < running; i++)
        pthread_join(threads[i], NULL);
    pthread_cond_destroy(&team->window_moved);
    pthread_mutex_destroy(&team->lock);
    return team->status;
}

lvl_status parallel_ordered(size_t count, unsigned jobs, size_t window, parallel_task *task,
                            parallel_task *deliver, void *context) {
    const size_t threads = count > 1 ? MIN(parallel_jobs(jobs), count) : 1;
    if (threads == 1)
        return parallel_on_one_thread(count, task, deliver, context);
    crew team = {
        .task = task, .deliver = deliver, .context = context, .window = window, .end = count};
    team.finished = calloc(window, sizeof *team.finished);
    if (!team.finished)
        return LVL_ERROR_MEMORY;
    const lvl_status status = run_crew(&team, threads);
    free(team.finished);
    return status;
}
