/* The engine, with each set of kernels, against the plain loop. */
#include "families/sand/random_level.h"
#include "families/sand/rules/field.h"
#include "support/suite.h"

enum {
    STENCIL_SIZES = 16,
};

static point stencil_number(int index) {
    return (point){index % 4 * 2 + 1, index / 4 % 4 * 2 + 1};
}

static sand_puzzle random_scene(uint64_t seed, point stencil, point largest_size, int64_t amounts,
                                arena *memory) {
    rng random = {seed};
    sand_puzzle puzzle = {.seed = seed};
    const int32_t width = rng_between(&random, 1, largest_size.x);
    const int32_t height = rng_between(&random, 1, largest_size.y);
    puzzle.board = random_board(&random, (point){width, height}, memory);
    puzzle.rules = random_rules(&random, stencil, amounts, memory);
    puzzle.steps = rng_below(&random, 16);
    return puzzle;
}

START_TEST(every_stencil_size_agrees_on_boards_of_any_width) {
    for (uint64_t i = 0; i < 30; i++) {
        arena memory = {0};
        const point size = i % 5 == 0 ? (point){300, 5} : (point){40, 20};
        const sand_puzzle puzzle =
            random_scene(_i * 1000 + i, stencil_number(_i), size, 2 * SAND_UNIT, &memory);
        ck_assert_uint_eq(assert_runs_agree(&puzzle), 0);
        arena_free(&memory);
    }
}

START_TEST(values_may_outgrow_the_lanes_and_come_back) {
    static const int64_t amounts[] = {3000000, 50000000, 1000000000, 100000000000};
    for (uint64_t i = 0; i < 320; i++) {
        arena memory = {0};
        sand_puzzle puzzle = random_scene(i, stencil_number((int)i), (point){20, 10},
                                          amounts[i / STENCIL_SIZES % 4], &memory);
        puzzle.steps *= 3;
        assert_runs_agree(&puzzle);
        arena_free(&memory);
    }
}

START_TEST(all_diverge_at_the_same_step) {
    static const double factors[] = {4, -3, 40, 1e4, 1e13, -1e300};
    unsigned diverged = 0;
    for (uint64_t i = 0; i < 96; i++) {
        arena memory = {0};
        sand_puzzle puzzle =
            random_scene(i, stencil_number((int)i), (point){12, 8}, SAND_UNIT, &memory);
        puzzle.rules.smooths = true;
        puzzle.rules.smoothing_factor = factors[i / STENCIL_SIZES];
        puzzle.steps = 80;
        diverged += assert_runs_agree(&puzzle) > 0;
        arena_free(&memory);
    }
    ck_assert_uint_gt(diverged, 70);
}

/* A little sand on a board of many blocks, so that most of them sleep and must be woken. */
static sand_puzzle sparse_scene(rng *random, point size, arena *memory) {
    sand_puzzle puzzle = {.seed = random->state};
    ck_assert_ok(sand_board_new(size.x, size.y, memory, &puzzle.board));
    for (unsigned i = 0; i < 12; i++) {
        const uint32_t cell = rng_below(random, (uint32_t)sand_board_size(&puzzle.board));
        puzzle.board.cells[cell] = i % 3 == 0 ? '9' : '#';
    }
    return puzzle;
}

START_TEST(sleeping_blocks_wake_in_time) {
    rng random = {_i};
    arena memory = {0};
    sand_puzzle puzzle =
        sparse_scene(&random, _i % 2 ? (point){700, 14} : (point){70, 90}, &memory);
    do
        puzzle.rules = random_rules(&random, stencil_number(_i), 2 * SAND_UNIT, &memory);
    while (puzzle.rules.count == 0);
    /* Rules that need sand leave the empty part of the board at rest. */
    sand_rule *rules = arena_copy(&memory, puzzle.rules.items, puzzle.rules.count, sizeof *rules);
    const size_t area = (size_t)stencil_area(&puzzle.rules);
    for (uint32_t r = 0; r < puzzle.rules.count; r++) {
        char *condition = arena_string(&memory, rules[r].condition, area);
        condition[rng_below(&random, (uint32_t)area)] = MATCH_SAND;
        rules[r].condition = condition;
    }
    puzzle.rules.items = rules;
    puzzle.steps = 12;
    assert_runs_agree(&puzzle);
    arena_free(&memory);
}

START_TEST(shipped_rules_agree_until_they_rest) {
    for (size_t i = 0; sand_shipped_names[i]; i++) {
        rng random = {i};
        arena memory = {0};
        sand_puzzle puzzle = sparse_scene(&random, (point){45, 30}, &memory);
        ck_assert_ok(sand_rules_shipped(i, &memory, &puzzle.rules));
        puzzle.steps = 70;
        assert_runs_agree(&puzzle);
        arena_free(&memory);
    }
}

START_TEST(a_board_at_rest_costs_nothing_more) {
    rng random = {1};
    arena memory = {0};
    sand_puzzle puzzle = {.board = random_board(&random, (point){64, 64}, &memory),
                          .steps = SAND_STEP_LIMIT};
    ck_assert_ok(sand_rules_shipped(0, &memory, &puzzle.rules));
    budget work = {.left = SAND_STEP_LIMIT};
    ck_assert_uint_eq(run_on_engine(&puzzle, (sand_engine_options){0}, &work, &memory).step,
                      SAND_STEP_LIMIT);
    arena_free(&memory);
}

START_TEST(halves_round_upward) {
    ck_assert_int_eq(sand_round(2.5), 3);
    ck_assert_int_eq(sand_round(-2.5), -2);
    ck_assert_int_eq(sand_round(-0.5), 0);
    ck_assert_int_eq(sand_round(-0.5000000000000001), -1);
    ck_assert_int_eq(sand_round(0.49999999999999994), 0);
    ck_assert_int_eq(sand_round(4503599627370497.0), 4503599627370497);
}

/* The first outputs of SplitMix64 for this seed start with the hex digits 5, 2, 8, 3 and E. */
START_TEST(coins_are_the_top_bits_of_splitmix) {
    static const bool heads[] = {false, false, true, false, true};
    for (size_t i = 0; i < COUNT_OF(heads); i++)
        ck_assert_int_eq(sand_is_heads(1234567, i), heads[i]);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_stencil_size_agrees_on_boards_of_any_width, 0, STENCIL_SIZES);
    tcase_add_test(tests, values_may_outgrow_the_lanes_and_come_back);
    tcase_add_test(tests, all_diverge_at_the_same_step);
    tcase_add_loop_test(tests, sleeping_blocks_wake_in_time, 0, STENCIL_SIZES);
    tcase_add_test(tests, shipped_rules_agree_until_they_rest);
    tcase_add_test(tests, a_board_at_rest_costs_nothing_more);
    tcase_add_test(tests, halves_round_upward);
    tcase_add_test(tests, coins_are_the_top_bits_of_splitmix);
}
