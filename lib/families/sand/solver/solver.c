#include "families/sand/solver/solver.h"

#include "base/parallel.h"
#include "families/placement/grade/grade.h"
#include "families/sand/rules/pour.h"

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

typedef struct workshop {
    const sand_puzzle *puzzle;
    worker workers[LARGEST_BATCH];
    unsigned worker_count;
    placement_trial *trials;
    size_t trial_count;
} workshop;

static lvl_status run_share(void *context, size_t index) {
    workshop *shop = context;
    worker *own = &shop->workers[index];
    for (size_t i = index; i < shop->trial_count; i += shop->worker_count) {
        placement_trial *trial = &shop->trials[i];
        TRY(sand_pour_run(&own->pour, &trial->filled, shop->puzzle->steps, &own->work));
        trial->failed = own->pour.field.diverged;
        if (!trial->failed)
            TRY(sand_field_measure(&own->pour.field, &shop->puzzle->task, &own->work,
                                   trial->amounts));
    }
    return LVL_OK;
}

/* Each worker may spend all that is left, and the sum is charged afterwards. So the budget runs out
 * in the same batch however many they are. */
static lvl_status run_batch(void *context, placement_trial *trials, size_t count, budget *work) {
    workshop *shop = context;
    const budget before = *work;
    shop->trials = trials;
    shop->trial_count = count;
    for (unsigned i = 0; i < shop->worker_count; i++)
        shop->workers[i].work = before;
    const lvl_status status = parallel_for(shop->worker_count, shop->worker_count, run_share, shop);
    for (unsigned i = 0; i < shop->worker_count; i++)
        TRY(budget_spend(work, before.left - shop->workers[i].work.left));
    return status;
}

/* Call close_workshop whatever the result. */
static lvl_status open_workshop(workshop *shop, const sand_puzzle *puzzle, unsigned jobs,
                                placement_simulator *simulator) {
    const uint64_t cost = sand_pour_cost(puzzle);
    const uint64_t batch_size = sand_board_size(&puzzle->board) >= LARGE_BOARD
                                    ? 1
                                    : CLAMP(BATCH_COST / cost, 1, LARGEST_BATCH);
    const uint64_t useful_threads = CLAMP(batch_size * cost / COST_PER_THREAD, 1, batch_size);
    *shop = (workshop){.puzzle = puzzle, .worker_count = (unsigned)CLAMP(jobs, 1, useful_threads)};
    *simulator = (placement_simulator){&puzzle->task, shop, batch_size, run_batch};
    for (unsigned i = 0; i < shop->worker_count; i++) {
        worker *own = &shop->workers[i];
        TRY(sand_pour_new(puzzle, jobs / shop->worker_count, &own->memory, &own->pour));
    }
    return LVL_OK;
}

static void close_workshop(workshop *shop) {
    for (unsigned i = 0; i < shop->worker_count; i++)
        arena_free(&shop->workers[i].memory);
}

lvl_status sand_solve(const void *puzzle, const search_request *request, search_result *result) {
    workshop shop;
    placement_simulator simulator;
    lvl_status status = open_workshop(&shop, puzzle, request->jobs, &simulator);
    if (status == LVL_OK)
        status = placement_search_whole(&simulator, request, result);
    close_workshop(&shop);
    return status;
}

lvl_status sand_grade(const void *puzzle, solution answer, budget *work, unsigned *grade) {
    (void)answer;
    workshop shop;
    placement_simulator simulator;
    lvl_status status = open_workshop(&shop, puzzle, 1, &simulator);
    if (status == LVL_OK)
        status = placement_grade(&simulator, work, grade);
    close_workshop(&shop);
    return status;
}

lvl_status sand_explain(const void *puzzle, budget *work, buffer *steps) {
    arena memory = {0};
    const search_request request = {.wanted = 2, .listed = 2, .work = work, .memory = &memory};
    search_result found = {0};
    workshop shop;
    placement_simulator simulator;
    lvl_status status = open_workshop(&shop, puzzle, 1, &simulator);
    if (status == LVL_OK)
        status = placement_search_whole(&simulator, &request, &found);
    if (status == LVL_OK)
        status = placement_explain(&simulator, &found, work, steps);
    close_workshop(&shop);
    arena_free(&memory);
    return status;
}
