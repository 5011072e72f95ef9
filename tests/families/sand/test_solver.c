/* The solver against the plain search and the rules. */
#include "crosscheck/sand.h"
#include "families/sand/random_level.h"
#include "families/sand/rules/pour.h"
#include "families/sand/solver/lanes.h"
#include "families/sand/solver/solver.h"
#include "support/suite.h"

#include <string.h>

static uint64_t assert_counts_agree(const sand_puzzle *puzzle, arena *memory) {
    budget work = budget_of(0);
    uint64_t plain;
    ck_assert_ok(plain_sand_count(puzzle, 100, &work, &plain));
    search_result found = {0};
    ck_assert_ok(sand_solve(puzzle, &(search_request){100, 3, &work, 1, memory}, &found));
    ck_assert_uint_eq(found.count, plain);
    for (size_t i = 0; i < found.solution_count; i++) {
        bool wins;
        ck_assert_ok(sand_judge(puzzle, &found.solutions[i], &work, &wins, NULL));
        ck_assert(wins);
    }
    return plain;
}

START_TEST(counts_agree_on_random_levels) {
    unsigned verdicts[3] = {0};
    for (uint64_t seed = 0; seed < 500; seed++) {
        rng random = {seed};
        arena memory = {0};
        sand_puzzle puzzle = {.board = random_board(&random, (point){9, 7}, &memory), .seed = seed};
        puzzle.rules = random_rules(&random, (point){3, seed % 4 ? 3 : 5}, SAND_UNIT, &memory);
        puzzle.steps = rng_below(&random, 10);
        /* Some of these diverge under one placement and not another. */
        if (seed % 10 == 0)
            puzzle.rules.smoothing_factor = 40;
        add_random_task(&random, &puzzle, &memory);
        const uint64_t count = assert_counts_agree(&puzzle, &memory);
        verdicts[MIN(count, 2)]++;
        arena_free(&memory);
    }
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        ck_assert_uint_gt(verdicts[i], 20);
}

START_TEST(a_run_too_long_to_replay_is_judged_too) {
    rng random = {5};
    arena memory = {0};
    sand_puzzle puzzle = {.board = random_board(&random, (point){9, 7}, &memory),
                          .steps = SAND_STEP_LIMIT};
    ck_assert_ok(sand_rules_shipped(0, &memory, &puzzle.rules));
    budget work = budget_of(0);
    const sand_field end = run_on_engine(&puzzle, (sand_engine_options){0}, &work, &memory);
    const uint64_t filled = sand_field_count(&end, AREA_EVERYWHERE);
    for (uint64_t quota = filled; quota <= filled + 1; quota++) {
        const placement_goal goal = {AREA_EVERYWHERE, quota, GOAL_UNBOUNDED, NOWHERE};
        puzzle.task = (placement){.goals = &goal, .goal_count = 1, .has_goal = true};
        bool wins;
        ck_assert_ok(sand_judge(&puzzle, NULL, &(budget){.left = SAND_STEP_LIMIT}, &wins, NULL));
        ck_assert_int_eq(wins, quota == filled);
    }
    arena_free(&memory);
}

/* Each trial of a batch, which runs in lanes, against the same trial alone on the engine. */
static void assert_batch_agrees(const sand_puzzle *puzzle, rng *random, arena *memory) {
    const placement *task = &puzzle->task;
    const size_t count = SAND_LANES + 9;
    placement_trial *trials = placement_trials_new(task, count + 1, memory);
    for (size_t i = 0; i < count; i++)
        trials[i].filled.words[0] = rng_below(random, 1U << task->slot_count);
    placement_simulator simulator;
    budget work = budget_of(0);
    ck_assert_ok(
        sand_simulator_open(puzzle, (sand_simulator_options){.finds_idle = true}, &simulator));
    ck_assert_ok(placement_simulate(&simulator, trials, count, &work));
    placement_trial *alone = &trials[count];
    for (size_t i = 0; i < count; i += 4) {
        alone->filled = trials[i].filled;
        ck_assert_ok(placement_simulate(&simulator, alone, 1, &work));
        ck_assert(alone->failed == trials[i].failed &&
                  slot_set_equals(&alone->idle, &trials[i].idle) &&
                  memcmp(alone->amounts, trials[i].amounts,
                         task->goal_count * sizeof *alone->amounts) == 0);
    }
    placement_close(&simulator);
}

START_TEST(lanes_agree_with_the_engine) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        rng random = {seed};
        arena memory = {0};
        const point size = {1 + (int32_t)(seed % 13), 1 + (int32_t)(seed % 11)};
        sand_puzzle puzzle = {.board = random_board(&random, size, &memory), .seed = seed};
        const point stencil = {1 + 2 * (int32_t)(seed % 4), 1 + 2 * (int32_t)(seed / 4 % 4)};
        /* Larger amounts make some lanes outgrow their digits, and not others. */
        puzzle.rules = random_rules(&random, stencil, seed % 3 ? 1 : 4 * SAND_UNIT, &memory);
        if (seed % 5 == 0)
            ck_assert_ok(sand_rules_shipped(seed / 5 % 4, &memory, &puzzle.rules));
        puzzle.rules.smooths = false;
        puzzle.steps = rng_below(&random, 30);
        add_random_task(&random, &puzzle, &memory);
        ck_assert(sand_lanes_suit(&puzzle));
        assert_batch_agrees(&puzzle, &random, &memory);
        arena_free(&memory);
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, lanes_agree_with_the_engine);
    tcase_add_test(tests, counts_agree_on_random_levels);
    tcase_add_test(tests, a_run_too_long_to_replay_is_judged_too);
}
