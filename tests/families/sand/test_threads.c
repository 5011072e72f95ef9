/* Threads change neither the values nor the budget that is spent. */
#include "families/sand/random_level.h"
#include "families/sand/solver/solver.h"
#include "support/suite.h"

#include <string.h>

START_TEST(bands_give_the_same_board) {
    rng random = {_i + 1};
    arena memory = {0};
    sand_puzzle puzzle = {.board = random_board(&random, (point){401, 330}, &memory), .steps = 3};
    do
        puzzle.rules = random_rules(&random, (point){7, 5 + 2 * (_i % 2)}, SAND_UNIT, &memory);
    while (!puzzle.rules.smooths || !sand_rules_toss(&puzzle.rules));

    budget alone = budget_of(0);
    budget shared = budget_of(0);
    const sand_field one = run_on_engine(&puzzle, (sand_engine_options){0}, &alone, &memory);
    const sand_field many = run_on_engine(
        &puzzle, (sand_engine_options){.jobs = 3, .portable = _i % 2}, &shared, &memory);
    ck_assert(memcmp(one.values, many.values, sand_field_size(&one) * sizeof *one.values) == 0);
    ck_assert_uint_eq(alone.left, shared.left);
    arena_free(&memory);
}

static lvl_status solve_with(const sand_puzzle *puzzle, unsigned jobs, budget *work, arena *memory,
                             search_result *result) {
    *result = (search_result){0};
    return sand_solve(puzzle, &(search_request){1000, 100, work, jobs, memory}, result);
}

START_TEST(workers_find_the_same_solutions_within_the_same_budget) {
    rng random = {3};
    arena memory = {0};
    sand_puzzle puzzle = {.board = random_board(&random, (point){30, 20}, &memory), .steps = 40};
    ck_assert_ok(sand_rules_shipped(2 + 2 * (size_t)_i, &memory, &puzzle.rules));
    do
        add_random_task(&random, &puzzle, &memory);
    while (puzzle.task.slot_count < 6 || puzzle.task.place < 3);
    /* Each slot twice over, which makes placements enough for several runs of lanes. */
    rock_path slots[12];
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        slots[i] = puzzle.task.slots[i / 2];
    puzzle.task.slots = slots;
    puzzle.task.slot_count = COUNT_OF(slots);
    puzzle.task.goals = &(placement_goal){AREA_EVERYWHERE, 1, GOAL_UNBOUNDED, NOWHERE};
    puzzle.task.goal_count = 1;

    budget ample = budget_of(0);
    search_result one;
    ck_assert_ok(solve_with(&puzzle, 1, &ample, &memory, &one));
    ck_assert_uint_eq(one.count, 299);
    const uint64_t needed = LVL_DEFAULT_BUDGET - ample.left;

    search_result many;
    ck_assert_ok(solve_with(&puzzle, 4, &(budget){.left = needed}, &memory, &many));
    ck_assert_uint_eq(many.count, one.count);
    ck_assert_int_eq(solve_with(&puzzle, 4, &(budget){.left = needed - 1}, &memory, &many),
                     LVL_ERROR_BUDGET);
    arena_free(&memory);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, bands_give_the_same_board, 0, 2);
    tcase_add_loop_test(tests, workers_find_the_same_solutions_within_the_same_budget, 0, 2);
}
