#include "os/parallel.h"
#include "support/suite.h"

enum {
    TASK_COUNT = 5000,
    WINDOW = 8,
    FIRST_FAILURE = 1234,
};

typedef struct relay {
    size_t slots[WINDOW];
    size_t delivered;
    bool in_order;
    bool fails;
} relay;

static lvl_status produce(void *context, size_t index) {
    relay *shared = context;
    shared->slots[index % WINDOW] = index * 3;
    if (shared->fails && index >= FIRST_FAILURE)
        return index == FIRST_FAILURE ? LVL_ERROR_BUDGET : LVL_ERROR_INVALID;
    return LVL_OK;
}

static lvl_status consume(void *context, size_t index) {
    relay *shared = context;
    shared->in_order &= index == shared->delivered && shared->slots[index % WINDOW] == index * 3;
    shared->delivered++;
    return LVL_OK;
}

START_TEST(results_arrive_in_order) {
    relay shared = {.in_order = true};
    ck_assert_ok(parallel_ordered(TASK_COUNT, (unsigned)_i, WINDOW, produce, consume, &shared));
    ck_assert(shared.in_order);
    ck_assert_uint_eq(shared.delivered, TASK_COUNT);
}
END_TEST

START_TEST(the_earliest_failure_wins_and_all_before_it_arrive) {
    relay shared = {.in_order = true, .fails = true};
    ck_assert_int_eq(parallel_ordered(TASK_COUNT, (unsigned)_i, WINDOW, produce, consume, &shared),
                     LVL_ERROR_BUDGET);
    ck_assert(shared.in_order);
    ck_assert_uint_eq(shared.delivered, FIRST_FAILURE);
}
END_TEST

static lvl_status count_visit(void *context, size_t index) {
    ((unsigned *)context)[index]++;
    return LVL_OK;
}

START_TEST(each_task_runs_once) {
    unsigned visits[TASK_COUNT] = {0};
    ck_assert_ok(parallel_for(TASK_COUNT, (unsigned)_i, count_visit, visits));
    size_t once = 0;
    for (size_t i = 0; i < TASK_COUNT; i++)
        once += visits[i] == 1;
    ck_assert_uint_eq(once, TASK_COUNT);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, results_arrive_in_order, 0, 5);
    tcase_add_loop_test(tests, the_earliest_failure_wins_and_all_before_it_arrive, 0, 5);
    tcase_add_loop_test(tests, each_task_runs_once, 0, 5);
}
