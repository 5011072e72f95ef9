/* The solver against the two second engines, on random boards. */
#include "crosscheck/pipes_sat.h"
#include "families/pipes/plain_count.h"
#include "families/pipes/random_board.h"
#include "families/pipes/solver/solver.h"
#include "support/suite.h"

enum {
    SMALL_BOARDS = 6000,
    LARGER_BOARDS = 800,
    TANGLED_BOARDS = 150,
    MOST_COUNTED = 30,
};

static search_result solve(const pipes_board *board, uint64_t wanted, arena *memory) {
    budget work = budget_of(0);
    const search_request request = {wanted, .listed = wanted, &work, .jobs = 1, memory};
    search_result result = {0};
    if (pipes_solve(board, &request, &result) != LVL_OK)
        ck_abort_msg("the solver gave up on %s", random_board_text(board));
    return result;
}

static void compare(const pipes_board *board, engine_count *engine, uint64_t wanted) {
    budget work = budget_of(0);
    uint64_t theirs = 0;
    if (engine(board, wanted, &work, &theirs) != LVL_OK)
        ck_abort_msg("the second engine gave up on %s", random_board_text(board));

    arena memory = {0};
    const search_result ours = solve(board, wanted, &memory);
    arena_free(&memory);
    if (ours.count != theirs || ours.solution_count != theirs)
        ck_abort_msg("the solver counts %d and lists %zu, the second engine counts %d: %s",
                     (int)ours.count, ours.solution_count, (int)theirs, random_board_text(board));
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

START_TEST(restarting_and_forgetting_at_every_turn_change_no_count) {
    const pipes_search_limits tight = {
        .first_restart = 1, .before_matching = 1, .nogood_words = 1, .longest_jump = 2};
    pipes_search_tally tally = {0};
    for (uint64_t seed = 0; seed < TANGLED_BOARDS; seed++) {
        random_board made;
        random_board_tangle(&made, &(rng){seed}, 6);
        budget work = budget_of(0);
        const search_request request = {.wanted = MOST_COUNTED, .work = &work, .jobs = 1};
        search_result ours = {0};
        uint64_t theirs = 0;
        ck_assert_ok(pipes_solve_within(&made.board, &request, &tight, &tally, &ours));
        ck_assert_ok(pipes_sat_count(&made.board, MOST_COUNTED, &work, &theirs));
        ck_assert_msg(ours.count == theirs, "%s", random_board_text(&made.board));
    }
    ck_assert_uint_gt(tally.restarts, 100);
    ck_assert_uint_gt(tally.clearings, 100);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, small_boards_count_as_by_plain_trial);
    tcase_add_test(tests, larger_boards_count_as_by_cadical);
    tcase_add_test(tests, restarting_and_forgetting_at_every_turn_change_no_count);
}
