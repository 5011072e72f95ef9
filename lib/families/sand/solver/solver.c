#include "families/sand/solver/solver.h"

#include "families/sand/rules/pour.h"
#include "families/sand/solver/lanes.h"
#include "os/parallel.h"

#include <stdlib.h>

enum {
    /* A batch is all or nothing to the budget, so it stays small beside one. */
    BATCH_COST = 50000000,
    MOST_WORKERS = 32,
    MOST_RUNS_OF_LANES = 8,
    /* A run of lanes costs about as much as this many placements on the engine. */
    POURS_PER_RUN_OF_LANES = 8,
    /* A board this large gets all the threads for one placement, and is held in memory once. */
    LARGE_BOARD = 1 << 19,
    /* A thread must have this much to do to be worth starting. */
    COST_PER_THREAD = 30000,
    CELLS_SEARCHED_PER_UNIT = 4,
};

/* Takes every so-manyth share of a batch. It gets its pour and its lanes when it first needs them.
 */
typedef struct worker {
    arena memory;
    sand_pour pour;
    sand_lanes *lanes;
    budget work;
} worker;

typedef struct worker_pool {
    const sand_puzzle *puzzle;
    sand_simulator_options options;
    uint64_t pour_cost;
    size_t share_size; /* the trials that run together */
    worker workers[MOST_WORKERS];

    /* Of the batch at hand. */
    placement_trial *trials;
    size_t trial_count;
    unsigned worker_count;
} worker_pool;

static lvl_status find_idle(const sand_pour *pour, placement_trial *trial, budget *work) {
    const placement *task = &pour->puzzle->task;
    for (unsigned slot = 0; slot < task->slot_count; slot++) {
        const rock_path *path = &task->slots[slot];
        bool is_idle = !slot_set_has(&trial->filled, slot);
        for (uint32_t i = 0; i < rock_path_runs(path) && is_idle; i++) {
            const cell_area near = sand_cells_near(pour->puzzle, rock_path_run(path, i));
            TRY(budget_spend(work, 1 + area_size(near) / CELLS_SEARCHED_PER_UNIT));
            is_idle = !sand_engine_has_passed(pour->engine, &pour->field, near);
        }
        if (is_idle)
            slot_set_add(&trial->idle, slot);
    }
    return LVL_OK;
}

static lvl_status run_alone(const worker_pool *pool, worker *own, placement_trial *trial) {
    const sand_puzzle *puzzle = pool->puzzle;
    if (!own->pour.engine)
        TRY(sand_pour_new(puzzle, pool->options.jobs / pool->worker_count, &own->memory,
                          &own->pour));
    TRY(sand_pour_run(&own->pour, &trial->filled, puzzle->steps, &own->work));
    trial->failed = own->pour.field.diverged;
    if (trial->failed)
        return LVL_OK;
    TRY(sand_field_measure(&own->pour.field, &puzzle->task, &own->work, trial->amounts));
    return pool->options.finds_idle ? find_idle(&own->pour, trial, &own->work) : LVL_OK;
}

static lvl_status run_share(const worker_pool *pool, worker *own, placement_trial *trials,
                            size_t count) {
    const bool in_lanes = count >= POURS_PER_RUN_OF_LANES;
    if (in_lanes && !own->lanes)
        TRY(sand_lanes_new(pool->puzzle, &own->memory, &own->lanes));
    if (in_lanes)
        TRY(sand_lanes_run(own->lanes, trials, count, pool->options.finds_idle, &own->work));
    for (size_t i = 0; i < count; i++)
        if (!in_lanes || trials[i].failed)
            TRY(run_alone(pool, own, &trials[i]));
    return LVL_OK;
}

static lvl_status run_shares(void *context, size_t index) {
    worker_pool *pool = context;
    const size_t size = pool->share_size;
    for (size_t first = index * size; first < pool->trial_count; first += pool->worker_count * size)
        TRY(run_share(pool, &pool->workers[index], pool->trials + first,
                      MIN(size, pool->trial_count - first)));
    return LVL_OK;
}

static unsigned useful_workers(const worker_pool *pool, size_t trial_count) {
    const size_t shares = (trial_count + pool->share_size - 1) / pool->share_size;
    const uint64_t pours = shares * MIN(pool->share_size, POURS_PER_RUN_OF_LANES);
    const uint64_t useful = MIN(pours * pool->pour_cost / COST_PER_THREAD, shares);
    return (unsigned)CLAMP(useful, 1, pool->options.jobs);
}

/* Each worker may spend all that is left, and the sum is charged afterwards. So the budget runs out
 * in the same batch however many they are. */
static lvl_status run_batch(void *context, placement_trial *trials, size_t count, budget *work) {
    worker_pool *pool = context;
    const budget before = *work;
    pool->trials = trials;
    pool->trial_count = count;
    pool->worker_count = useful_workers(pool, count);
    for (unsigned i = 0; i < pool->worker_count; i++)
        pool->workers[i].work = before;
    const lvl_status status =
        parallel_for(pool->worker_count, pool->worker_count, run_shares, pool);
    for (unsigned i = 0; i < pool->worker_count; i++)
        TRY(budget_absorb(work, &before, &pool->workers[i].work));
    return status;
}

static void close_pool(void *context) {
    worker_pool *pool = context;
    for (unsigned i = 0; i < MOST_WORKERS; i++)
        arena_free(&pool->workers[i].memory);
    free(pool);
}

lvl_status sand_simulator_open(const sand_puzzle *puzzle, sand_simulator_options options,
                               placement_simulator *simulator) {
    worker_pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        return LVL_ERROR_MEMORY;
    pool->puzzle = puzzle;
    pool->options = options;
    pool->options.jobs = MAX(options.jobs, 1);
    pool->pour_cost = sand_pour_cost(puzzle);
    pool->share_size = 1;
    uint64_t shares = CLAMP(BATCH_COST / pool->pour_cost, 1, MOST_WORKERS);
    if (sand_lanes_suit(puzzle)) {
        pool->share_size = SAND_LANES;
        shares = CLAMP(shares / POURS_PER_RUN_OF_LANES, 1, MOST_RUNS_OF_LANES);
    } else if (sand_board_size(&puzzle->board) >= LARGE_BOARD) {
        shares = 1;
    }
    *simulator = (placement_simulator){.task = &puzzle->task,
                                       .context = pool,
                                       .batch_size = (size_t)shares * pool->share_size,
                                       .run = run_batch,
                                       .close = close_pool};
    return LVL_OK;
}

const sand_puzzle *sand_simulator_puzzle(const void *context) {
    return ((const worker_pool *)context)->puzzle;
}

lvl_status sand_solve(const void *puzzle, const search_request *request, search_result *result) {
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, (sand_simulator_options){.jobs = request->jobs}, &simulator));
    const lvl_status status = placement_search_whole(&simulator, request, result);
    placement_close(&simulator);
    return status;
}
