/* The solver against the two second engines, on random boards. */
#include "crosscheck/pipes_sat.h"
#include "families/pipes/plain_count.h"
#include "families/pipes/random_board.h"
#include "families/pipes/rules/judge.h"
#include "families/pipes/solver/solver.h"
#include "support/suite.h"

enum {
    SMALL_BOARDS = 3000,
    LARGER_BOARDS = 800,
    TWISTED_BOARDS = 1500,
    TANGLED_BOARDS = 150,
    BOARDS_OF_ENDS = 1000,
    MOST_COUNTED = 30,
    SOLVER_BUDGET = 20000000,
};

static search_result solve(const pipes_board *board, uint64_t wanted, arena *memory) {
    budget work = budget_of(SOLVER_BUDGET);
    const search_request request = {wanted, .listed = wanted, &work, .jobs = 1, memory};
    search_result result = {0};
    if (pipes_solve(board, &request, &result) != LVL_OK)
        ck_abort_msg("the solver gave up on %s", random_board_text(board));
    return result;
}

static uint64_t compare(const pipes_board *board, engine_count *engine, uint64_t wanted) {
    budget work = budget_of(0);
    uint64_t theirs = 0;
    if (engine(board, wanted, &work, &theirs) != LVL_OK)
        ck_abort_msg("the second engine gave up on %s", random_board_text(board));

    arena memory = {0};
    const search_result ours = solve(board, wanted, &memory);
    for (size_t i = 0; i < ours.solution_count; i++) {
        bool wins;
        ck_assert_ok(pipes_judge(board, &ours.solutions[i], &work, &wins, NULL));
        if (!wins)
            ck_abort_msg("solution %zu does not win: %s", i, random_board_text(board));
    }
    arena_free(&memory);
    if (ours.count != theirs || ours.solution_count != theirs)
        ck_abort_msg("the solver counts %d and lists %zu, the second engine counts %d: %s",
                     (int)ours.count, ours.solution_count, (int)theirs, random_board_text(board));
    return theirs;
}

START_TEST(small_boards_count_as_by_plain_trial) {
    for (uint64_t seed = 0; seed < SMALL_BOARDS; seed++) {
        random_board made;
        random_board_make_small(&made, &(rng){seed});
        compare(&made.board, pipes_plain_count, seed % 2 == 0 ? MOST_COUNTED : 2);
    }
}
END_TEST

START_TEST(larger_boards_count_as_by_cadical) {
    for (uint64_t seed = 0; seed < LARGER_BOARDS; seed++) {
        random_board made;
        random_board_make(&made, &(rng){seed}, 9);
        compare(&made.board, pipes_sat_count, seed % 2 == 0 ? MOST_COUNTED : 2);
    }
}
END_TEST

static board_maker *const twisted_makers[] = {random_board_with_channels, random_board_with_leaks,
                                              random_board_narrow};

START_TEST(channels_leaks_and_narrow_boards_count_as_by_cadical_on_every_grid) {
    unsigned seen[PIPES_GRID_COUNT][3] = {0};
    for (uint64_t seed = 0; seed < TWISTED_BOARDS; seed++) {
        random_board made;
        twisted_makers[_i](&made, &(rng){seed}, seed % 4 == 0 ? 8 : 5);
        const uint64_t count =
            compare(&made.board, pipes_sat_count, seed % 3 == 0 ? MOST_COUNTED : 2);
        seen[made.board.grid][MIN(count, 2)]++;
    }
    for (size_t grid = 0; grid < PIPES_GRID_COUNT; grid++)
        for (size_t count = 0; count < 3; count++)
            ck_assert_msg(seen[grid][count] > 0, "no %s board has %zu", pipes_grid_names[grid],
                          count);
}
END_TEST

/* Compares the solver under other limits with CaDiCaL, and tells how often it reached them. */
static pipes_search_tally compare_within(pipes_search_limits limits, board_maker *make,
                                         int32_t side, uint64_t boards) {
    pipes_search_tally tally = {0};
    for (uint64_t seed = 0; seed < boards; seed++) {
        random_board made;
        make(&made, &(rng){seed}, side);
        budget work = budget_of(0);
        const search_request request = {.wanted = MOST_COUNTED, .work = &work, .jobs = 1};
        search_result ours = {0};
        uint64_t theirs = 0;
        ck_assert_ok(pipes_solve_within(&made.board, &request, &limits, &tally, &ours));
        ck_assert_ok(pipes_sat_count(&made.board, MOST_COUNTED, &work, &theirs));
        ck_assert_msg(ours.count == theirs, "%s", random_board_text(&made.board));
    }
    return tally;
}

START_TEST(restarting_and_forgetting_at_every_turn_change_no_count) {
    const pipes_search_limits tight = {
        .first_restart = 1, .before_matching = UINT64_MAX, .nogood_words = 1, .longest_jump = 2};
    const pipes_search_tally tally = compare_within(tight, random_board_tangle, 6, TANGLED_BOARDS);
    ck_assert_uint_gt(tally.restarts, 100);
    ck_assert_uint_gt(tally.clearings, 100);
}
END_TEST

START_TEST(matching_from_the_start_or_midway_changes_no_count) {
    const pipes_search_limits eager = {.first_restart = 4,
                                       .before_matching = _i,
                                       .first_turn = _i == 0 ? 1000 : 8,
                                       .nogood_words = 64,
                                       .longest_jump = 64};
    const pipes_search_tally tally = compare_within(eager, random_board_of_ends, 6, BOARDS_OF_ENDS);
    ck_assert_uint_gt(tally.matchings, BOARDS_OF_ENDS / 50);
}
END_TEST

START_TEST(a_count_fails_only_where_the_second_engine_finds_no_solution) {
    unsigned failures = 0;
    for (uint64_t seed = 0; seed < SMALL_BOARDS; seed++) {
        random_board made;
        (seed % 4 == 0 ? random_board_of_ends : random_board_make)(&made, &(rng){seed}, 4);
        budget work = budget_of(0);
        bool fails;
        ck_assert_ok(pipes_explain_count(&made.board, &work, NULL, &fails));
        if (!fails || pipes_cell_count(&made.board) > 27)
            continue;
        uint64_t count;
        ck_assert_ok(pipes_sat_count(&made.board, 1, &work, &count));
        ck_assert_msg(count == 0, "%s", random_board_text(&made.board));
        failures++;
    }
    ck_assert_uint_gt(failures, SMALL_BOARDS / 50);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_count_fails_only_where_the_second_engine_finds_no_solution);
    tcase_add_test(tests, small_boards_count_as_by_plain_trial);
    tcase_add_test(tests, larger_boards_count_as_by_cadical);
    tcase_add_loop_test(tests, channels_leaks_and_narrow_boards_count_as_by_cadical_on_every_grid,
                        0, COUNT_OF(twisted_makers));
    tcase_add_test(tests, restarting_and_forgetting_at_every_turn_change_no_count);
    tcase_add_loop_test(tests, matching_from_the_start_or_midway_changes_no_count, 0, 2);
}
