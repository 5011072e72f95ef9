#include "families/sand/solver/simulator.h"

#include "base/parallel.h"
#include "families/sand/rules/automaton/pour.h"

#include <stdlib.h>

enum {
    /* A batch is all or nothing to the budget, so it stays small beside one. */
    BATCH_COST = 50000000,
    LARGEST_BATCH = 32,
    /* A board this large gets all the threads for one placement, and is held in memory once. */
    LARGE_BOARD = 1 << 19,
    /* A thread must have this much to do to be worth starting. */
    COST_PER_THREAD = 30000,
};

/* Takes every so-manyth trial of a batch. */
typedef struct worker {
    arena memory;
    sand_pour pour;
    budget work;
} worker;

typedef struct worker_pool {
    const sand_puzzle *puzzle;
    worker workers[LARGEST_BATCH];
    unsigned worker_count;
    placement_trial *trials;
    size_t trial_count;
} worker_pool;

static lvl_status run_share(void *context, size_t index) {
    worker_pool *pool = context;
    worker *own = &pool->workers[index];
    for (size_t i = index; i < pool->trial_count; i += pool->worker_count) {
        placement_trial *trial = &pool->trials[i];
        TRY(sand_pour_run(&own->pour, &trial->filled, pool->puzzle->steps, &own->work));
        trial->failed = own->pour.field.diverged;
        if (!trial->failed)
            TRY(sand_field_measure(&own->pour.field, &pool->puzzle->task, &own->work,
                                   trial->amounts));
    }
    return LVL_OK;
}

/* Each worker may spend all that is left, and the sum is charged afterwards. So the budget runs out
 * in the same batch however many they are. */
static lvl_status run_batch(void *context, placement_trial *trials, size_t count, budget *work) {
    worker_pool *pool = context;
    const budget before = *work;
    pool->trials = trials;
    pool->trial_count = count;
    for (unsigned i = 0; i < pool->worker_count; i++)
        pool->workers[i].work = before;
    const lvl_status status = parallel_for(pool->worker_count, pool->worker_count, run_share, pool);
    for (unsigned i = 0; i < pool->worker_count; i++)
        TRY(budget_spend(work, before.left - pool->workers[i].work.left));
    return status;
}

lvl_status sand_simulator_open(const sand_puzzle *puzzle, unsigned jobs,
                               placement_simulator *simulator) {
    worker_pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        return LVL_ERROR_MEMORY;
    const uint64_t cost = sand_pour_cost(puzzle);
    const size_t batch_size = sand_board_size(&puzzle->board) >= LARGE_BOARD
                                  ? 1
                                  : (size_t)CLAMP(BATCH_COST / cost, 1, LARGEST_BATCH);
    const uint64_t useful_threads = CLAMP(batch_size * cost / COST_PER_THREAD, 1, batch_size);
    pool->puzzle = puzzle;
    pool->worker_count = (unsigned)CLAMP(jobs, 1, useful_threads);
    *simulator = (placement_simulator){&puzzle->task, pool, batch_size, run_batch};
    lvl_status status = LVL_OK;
    for (unsigned i = 0; i < pool->worker_count && status == LVL_OK; i++) {
        worker *own = &pool->workers[i];
        status = sand_pour_new(puzzle, jobs / pool->worker_count, &own->memory, &own->pour);
    }
    if (status != LVL_OK)
        sand_simulator_close(simulator);
    return status;
}

void sand_simulator_close(placement_simulator *simulator) {
    worker_pool *pool = simulator->context;
    for (unsigned i = 0; i < pool->worker_count; i++)
        arena_free(&pool->workers[i].memory);
    free(pool);
}
