#include "base/numbers.h"
#include "crosscheck/pipes_sat.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/formats/validity.h"
#include "families/pipes/generator/generator.h"
#include "families/pipes/grade/grade.h"
#include "families/pipes/rules/judge.h"
#include "families/pipes/solver/solver.h"
#include "support/allocation.h"
#include "support/request.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

enum {
    SEEDS = 12,
};

static const char *const mixes[] = {
    "size=2x2",
    "size=3x3 wrap=true",
    "size=13x11",
    "size=12x12 wrap=true pumps=3",
    "size=70x3 wrap=true",
    "size=2x30 pumps=4",
    "size=6x6 pumps=30",
    "size=6x6 drains=5 locked=35",
    "size=6x6 walls=25",
    "size=9x9 bigs=16",
    "size=9x8 wrap=true pumps=2 locked=4 walls=9 bigs=3 blocks=3",
    "size=9x7 grid=hex wrap=true pumps=2 locked=3",
    "size=2x2 kind=drains",
    "size=10x10 kind=drains",
    "size=8x8 kind=drains drains=63",
    "size=8x8 kind=drains drains=2 pumps=7",
    "size=9x9 kind=drains wrap=true pumps=3 locked=60 walls=20",
    "size=8x7 kind=drains grid=hex wrap=true",
    "size=10x10 kind=inlet-outlet locked=3 walls=5",
    "size=5x5 kind=inlet-outlet walls=37",
    "size=8x8 kind=inlet-outlet grid=hex wrap=true",
    "size=9x9 kind=loops walls=60 locked=70",
    "size=8x7 kind=loops wrap=true symmetry=mirror walls=4 locked=2",
    "size=12x12 shape=ring bigs=2 blocks=1 pumps=2",
    "size=9x9 wrap=true bigs=3 blocks=2 max-technique=fit",
    "size=9x9 kind=drains locked=70 max-technique=fit",
    "size=3x1",
    "size=1x9 kind=inlet-outlet",
    "size=2x2 grid=snubsquare wrap=true",
    "size=2x2 grid=rhombitrihexagonal wrap=true kind=drains",
    "size=12x12 crossovers=14 double-bends=14",
    "size=10x10 crossovers=3 double-bends=3 bigs=1 blocks=1 walls=5 locked=3 pumps=2 shape=circle",
    "size=7x7 grid=hex wrap=true crossovers=4 double-bends=4 max-technique=dead-end",
    "size=5x5 grid=octagonal kind=drains crossovers=3 double-bends=2 walls=3",
    "size=9x9 kind=drains crossovers=4 double-bends=3 max-technique=fit",
    "size=6x8 kind=inlet-outlet crossovers=4 double-bends=3 locked=2",
    "size=9x9 leaks=true",
    "size=7x7 leaks=true grid=hex wrap=true pumps=2 walls=3 locked=2",
    "size=4x4 leaks=true grid=trihexagonal max-technique=dead-end",
};

static const char *const twists[] = {
    "size=2x2",
    "size=3x3 wrap=true",
    "size=5x4 walls=3 locked=2",
    "size=6x5 wrap=true shape=ring",
    "size=6x6 shape=heart walls=2 max-technique=fit",
    "size=4x5 wrap=true max-technique=dead-end",
};

static candidate make(const char *words, uint64_t seed, lvl_expectation expect, arena *memory) {
    candidate made;
    const candidate_request request = {.random = {seed}, .expect = expect};
    ck_assert_ok(first_candidate(&pipes_generator, words, request, memory, &made));
    return made;
}

static int32_t count_of(const pipes_board *board, pipes_list_name list) {
    int32_t count = 0;
    for (int32_t number = -1; pipes_list_next(board, list, &number);)
        count++;
    return count;
}

static int32_t count_splits(const pipes_board *board, bool crosses) {
    int32_t count = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const pipes_piece piece = pipes_piece_at(board, board->pieces, cell);
        count += pipes_is_split(piece) &&
                 pipes_channels_cross((uint8_t)piece, (uint8_t)(piece >> 8)) == crosses;
    }
    return count;
}

static bool wins(const pipes_board *board, const solution *answer) {
    budget work = budget_of(0);
    bool result = false;
    ck_assert_ok(pipes_judge(board, answer, &work, &result, NULL));
    return result;
}

static uint64_t count_by_cadical(const pipes_board *board, uint64_t wanted) {
    budget work = budget_of(0);
    uint64_t count = 0;
    ck_assert_ok(pipes_sat_count(board, wanted, &work, &count));
    return count;
}

static uint64_t count_by_solver(const pipes_board *board, uint64_t wanted, uint64_t units) {
    budget work = budget_of(units);
    arena memory = {0};
    search_result result = {0};
    const search_request request = {.wanted = wanted, .work = &work, .jobs = 1, .memory = &memory};
    ck_assert_ok(pipes_solve(board, &request, &result));
    arena_free(&memory);
    return result.count;
}

static pipes_technique technique_of(const pipes_board *board) {
    budget work = budget_of(0);
    pipes_assessment found;
    ck_assert_ok(pipes_assess(board, PIPES_NEWEST_VERSION, &work, &found));
    return found.technique;
}

static void check_level(const char *words, uint64_t seed) {
    arena memory = {0};
    const candidate made = make(words, seed, LVL_EXPECT_UNIQUE, &memory);
    const pipes_board *board = made.puzzle;
    const void *planned;
    pipes_board *copy;
    ck_assert_ok(plan_from_words(&pipes_generator, words, &memory, &planned, NULL));
    const pipes_plan *plan = planned;
    ck_assert_ok(pipes_checked_copy(board, &memory, &copy, NULL));
    const int32_t asked[PIPES_LIST_COUNT] = {plan->pumps, plan->drains, plan->locks,
                                             plan->walls, plan->bigs,   plan->blocks};
    for (pipes_list_name list = 0; list < PIPES_LIST_COUNT; list++)
        ck_assert_int_eq(count_of(board, list), asked[list]);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const bool is_inside = plan->ground.usable[cell] != 0;
        const bool has_piece = made.answer.bytes[cell] != 0;
        ck_assert(board->kind == PIPES_NETWORK ? has_piece == is_inside : has_piece <= is_inside);
    }
    ck_assert_int_eq(count_splits(board, true), plan->crossovers);
    ck_assert_int_eq(count_splits(board, false), plan->double_bends);
    ck_assert(wins(board, &made.answer));
    ck_assert(!wins(board, NULL));
    ck_assert_msg(count_by_cadical(board, 2) == 1, "%s, seed %d", words, (int)seed);
    ck_assert_uint_le(technique_of(board), plan->most);
    arena_free(&memory);
}

START_TEST(levels_are_valid_unique_unsolved_and_as_asked) {
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        check_level(mixes[_i], seed);
}
END_TEST

START_TEST(so_they_are_on_every_grid_and_of_every_kind) {
    for (size_t kind = 0; pipes_kind_names[kind]; kind++) {
        for (size_t twist = 0; twist < COUNT_OF(twists); twist++) {
            char words[128];
            snprintf(words, sizeof words, "grid=%s kind=%s %s", pipes_grid_names[_i],
                     pipes_kind_names[kind], twists[twist]);
            check_level(words, twist);
        }
    }
}
END_TEST

/* These need many repairs, and their proofs are not repeated when they are generated. */
START_TEST(large_networks_are_unique_as_claimed) {
    static const char *const large[] = {"size=64x20", "size=65x30 wrap=true",
                                        "size=130x9 pumps=40"};
    for (uint64_t seed = 0; seed < 60; seed++) {
        arena memory = {0};
        const candidate made =
            make(large[seed % COUNT_OF(large)], seed, LVL_EXPECT_UNIQUE, &memory);
        ck_assert(made.proved_unique);
        ck_assert_uint_eq(count_by_solver(made.puzzle, 2, 0), 1);
        arena_free(&memory);
    }
}
END_TEST

START_TEST(large_boards_with_spares_are_solved_in_proportion_to_their_size) {
    static const char *const large[] = {"size=100x100 kind=drains",
                                        "size=100x100 kind=inlet-outlet"};
    const uint64_t units = UINT64_C(100) * 100 * 200;
    arena memory = {0};
    ck_assert_uint_eq(
        count_by_solver(make(large[_i], 1, LVL_EXPECT_UNIQUE, &memory).puzzle, 2, units), 1);
    arena_free(&memory);
}
END_TEST

/* Boards this large take the solver through its look-ahead, and unrepaired they have many answers.
 */
START_TEST(unrepaired_boards_count_as_by_cadical) {
    static const char *const large[] = {"size=20x20 kind=drains", "size=22x22 kind=inlet-outlet",
                                        "size=18x18 kind=inlet-outlet grid=hex"};
    unsigned ambiguous = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        arena memory = {0};
        const candidate made =
            make(large[seed % COUNT_OF(large)], seed, LVL_EXPECT_SOLVABLE, &memory);
        const uint64_t count = count_by_solver(made.puzzle, 6, 0);
        ck_assert(wins(made.puzzle, &made.answer));
        ck_assert_uint_eq(count, count_by_cadical(made.puzzle, 6));
        ambiguous += count > 1;
        arena_free(&memory);
    }
    ck_assert_uint_gt(ambiguous, 0);
}
END_TEST

START_TEST(networks_have_a_natural_mix_of_pieces) {
    arena memory = {0};
    const pipes_board *board = make("size=50x40", 1, LVL_EXPECT_UNIQUE, &memory).puzzle;
    unsigned by_arms[5] = {0};
    unsigned straights = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        by_arms[bit_count(board->pieces[cell])]++;
        straights += board->pieces[cell] == 5 || board->pieces[cell] == 10;
    }
    const unsigned shares[] = {by_arms[1], straights, by_arms[2] - straights, by_arms[3]};
    for (size_t i = 0; i < COUNT_OF(shares); i++)
        ck_assert_uint_gt(shares[i], 2000 / 8);
    ck_assert_uint_lt(by_arms[4], 2000 / 100);
    arena_free(&memory);
}
END_TEST

START_TEST(paths_wind_and_leave_spares) {
    int32_t wet = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        arena memory = {0};
        const candidate made =
            make("size=10x10 kind=inlet-outlet", seed, LVL_EXPECT_UNIQUE, &memory);
        pipes_flow flow;
        ck_assert_ok(pipes_find_flow(made.puzzle, made.answer.bytes, &memory, &flow));
        wet += flow.wet_count;
        arena_free(&memory);
    }
    ck_assert_int_gt(wet, SEEDS * 33);
    ck_assert_int_lt(wet, SEEDS * 70);
}
END_TEST

START_TEST(most_crossovers_are_wet_in_both_channels_and_some_are_decoys) {
    static const char *const woven[] = {"size=6x8 kind=inlet-outlet crossovers=4",
                                        "size=14x14 kind=drains crossovers=12"};
    int32_t decoys = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        arena memory = {0};
        const candidate made = make(woven[_i], seed, LVL_EXPECT_UNIQUE, &memory);
        const pipes_board *board = made.puzzle;
        pipes_flow flow;
        ck_assert_ok(pipes_find_flow(board, made.answer.bytes, &memory, &flow));
        int32_t full = 0;
        for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
            full += pipes_is_split(pipes_piece_at(board, board->pieces, cell)) &&
                    flow.wet_arms[cell] == 15;
        ck_assert_int_gt(2 * full, count_splits(board, true));
        decoys += count_splits(board, true) - full;
        arena_free(&memory);
    }
    ck_assert_int_gt(decoys, 0);
}
END_TEST

START_TEST(a_board_that_leaks_is_won_with_water_running_out) {
    arena memory = {0};
    const candidate made = make("size=12x12 leaks=true", 1, LVL_EXPECT_UNIQUE, &memory);
    pipes_flow flow;
    ck_assert_ok(pipes_find_flow(made.puzzle, made.answer.bytes, &memory, &flow));
    ck_assert_int_gt(flow.leak_count, 3);
    ck_assert_uint_lt(technique_of(made.puzzle), PIPES_GUESS);
    arena_free(&memory);
}
END_TEST

/* Waiting for luck would hit each of these bands about one time in twenty. */
START_TEST(steering_reaches_a_narrow_band) {
    static const char *const steered[] = {"size=9x9", "size=9x9 wrap=true locked=3 walls=3 bigs=1",
                                          "size=9x9 kind=drains", "size=9x9 kind=inlet-outlet"};
    unsigned hits = 0;
    for (unsigned lowest = 1; lowest < 100; lowest += 19) {
        arena memory = {0};
        const candidate_request request = {
            .random = {lowest}, .lowest_grade = lowest, .highest_grade = lowest + 4};
        candidate made;
        ck_assert_ok(first_candidate(&pipes_generator, steered[_i], request, &memory, &made));
        budget work = budget_of(0);
        grading graded = {0};
        ck_assert_ok(pipes_grade(made.puzzle, made.answer, PIPES_NEWEST_VERSION, &work, &graded));
        const unsigned grade = graded.grade;
        ck_assert_uint_eq(made.grade, grade);
        ck_assert_uint_eq(count_by_cadical(made.puzzle, 2), 1);
        hits += grade >= request.lowest_grade && grade <= request.highest_grade;
        arena_free(&memory);
    }
    ck_assert_uint_ge(hits, 5);
}
END_TEST

static const struct {
    const char *words;
    const char *reason;
} refusals[] = {
    {"size=2x5 wrap=true", "at least 3"},
    {"grid=hex bigs=1", "hex board"},
    {"kind=loops pumps=1", "no pump"},
    {"symmetry=mirror", "only loops"},
    {"kind=loops shape=triangle size=15 symmetry=rotate", "after a half turn"},
    {"min-technique=guess max-technique=fit", "no level needs guess"},
    {"grid=cube size=2048", "at most 4194304 cells"},
    {"kind=drains blocks=1", "only a network"},
    {"kind=inlet-outlet pumps=2", "exactly one pump"},
    {"kind=drains drains=0", "at least one drain"},
    {"size=4x4 bigs=4", "at most 3, not 4"},
    {"size=3x3 kind=drains drains=9", "at most 9, not 10"},
    {"size=3x3 locked=9", "at most 8, not 9"},
    {"size=3x3 walls=5", "at most 4, not 5"},
    {"size=1x1", "two cells"},
    {"size=3x3 crossovers=2", "at most 1, not 2"},
    {"grid=triangular double-bends=1", "at most 0, not 1"},
    {"kind=loops crossovers=1", "of loops cannot"},
    {"leaks=true crossovers=1", "that leaks cannot"},
    {"leaks=true kind=network", "only a drains board"},
    {"leaks=true pumps=3 drains=2", "a drain for each pump"},
};

START_TEST(impossible_requests_are_refused_with_the_reason) {
    arena memory = {0};
    lvl_diagnostics *problems = lvl_diagnostics_new();
    const void *plan;
    ck_assert_int_eq(
        plan_from_words(&pipes_generator, refusals[_i].words, &memory, &plan, problems),
        LVL_ERROR_INFEASIBLE);
    ck_assert_ptr_nonnull(strstr(problems->items[0].message, refusals[_i].reason));
    lvl_diagnostics_free(problems);
    arena_free(&memory);
}
END_TEST

static lvl_status make_and_solve(void *words) {
    arena memory = {0};
    candidate made;
    budget work = budget_of(0);
    const search_request request = {.wanted = 2, .listed = 2, .work = &work, .memory = &memory};
    search_result result = {0};
    lvl_status status = first_candidate(&pipes_generator, words, (candidate_request){.random = {1}},
                                        &memory, &made);
    if (status == LVL_OK)
        status = pipes_solve(made.puzzle, &request, &result);
    ck_assert(status != LVL_OK || result.count == 1);
    arena_free(&memory);
    return status;
}

START_TEST(any_allocation_may_fail) {
    fail_each_allocation(make_and_solve, (char[]){"size=30x30"});
    fail_each_allocation(make_and_solve, (char[]){"size=9x9 kind=drains"});
    fail_each_allocation(make_and_solve, (char[]){"size=9x9 wrap=true max-technique=look-ahead"});
    fail_each_allocation(make_and_solve, (char[]){"kind=loops shape=ring symmetry=mirror"});
    fail_each_allocation(make_and_solve, (char[]){"kind=drains crossovers=2 double-bends=2"});
    fail_each_allocation(make_and_solve, (char[]){"leaks=true max-technique=look-ahead"});
    fail_each_allocation(make_and_solve, (char[]){"size=22x22 kind=inlet-outlet"});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, levels_are_valid_unique_unsolved_and_as_asked, 0, COUNT_OF(mixes));
    tcase_add_loop_test(tests, so_they_are_on_every_grid_and_of_every_kind, 0, PIPES_GRID_COUNT);
    tcase_add_test(tests, large_networks_are_unique_as_claimed);
    tcase_add_loop_test(tests, large_boards_with_spares_are_solved_in_proportion_to_their_size, 0,
                        2);
    tcase_add_test(tests, unrepaired_boards_count_as_by_cadical);
    tcase_add_test(tests, networks_have_a_natural_mix_of_pieces);
    tcase_add_test(tests, paths_wind_and_leave_spares);
    tcase_add_loop_test(tests, most_crossovers_are_wet_in_both_channels_and_some_are_decoys, 0, 2);
    tcase_add_test(tests, a_board_that_leaks_is_won_with_water_running_out);
    tcase_add_loop_test(tests, steering_reaches_a_narrow_band, 0, 4);
    tcase_add_loop_test(tests, impossible_requests_are_refused_with_the_reason, 0,
                        COUNT_OF(refusals));
    tcase_add_test(tests, any_allocation_may_fail);
}
