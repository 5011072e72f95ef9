/* What every generated hex level owes, checked with the plain rules. */
#include "base/numbers.h"
#include "crosscheck/hex.h"
#include "families/families.h"
#include "families/hex/formats/formats.h"
#include "families/hex/generator/generator.h"
#include "families/hex/puzzle.h"
#include "families/hex/rules/outcomes.h"
#include "family/grade.h"
#include "support/allocation.h"
#include "support/request.h"
#include "support/suite.h"

static const struct {
    const char *words;
    unsigned colours;
    unsigned moves;
} wishes[] = {
    {"moves=1 colours=6", 6, 1},
    {"moves=2 colours=2 ties=left", 2, 2},
    {"moves=2 colours=3 goal=clear-all", 3, 2},
    {"moves=1 colours=5 goal=clear-all rules=arcade", 5, 1},
    {"moves=2 colours=5 goal=chain ties=right", 5, 2},
    {"moves=1 chain=3", 4, 1},
    {"moves=1 goal=hexagon chain=2", 4, 1},
    {"moves=2 goal=pyramid", 4, 2},
    {"moves=3 colours=5", 5, 3},
};

/* Checks one move of the line, and returns the board after it. */
static hex_outcome check_move(const hex_level *level, const hex_board *board, unsigned depth,
                              hex_move move) {
    budget work = budget_of(0);
    hex_outcomes own = {0};
    ck_assert_ok(hex_outcomes_of_move(&own, level, board, depth, move, &work));
    ck_assert_uint_eq(own.count, 1);
    hex_cascade play = hex_drop(board, level->queue[depth], move);
    for (hex_event event; (event = hex_next_event(level, &play.board)).kind != HEX_EVENT_REST;
         hex_apply(&play, &event))
        ck_assert_int_ne(event.kind, HEX_EVENT_TIE);
    unsigned inputs = 0;
    for (unsigned i = 0; i < hex_input_count(board); i++) {
        hex_outcomes other = {0};
        ck_assert_ok(hex_outcomes_of_move(&other, level, board, depth, hex_input(i), &work));
        inputs += hex_outcomes_equal(&own, &other);
        hex_outcomes_free(&other);
    }
    ck_assert_uint_le(8 * inputs, hex_input_count(board));
    const hex_outcome written = *own.items[0];
    hex_outcomes_free(&own);
    return written;
}

static void check_no_holes(const hex_board *board) {
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);) {
        for (int side = -1; side <= 1; side += 2) {
            const hex_cell below = hex_offset(cell, (hex_cell){-1, side});
            ck_assert(!hex_exists(board, below) || hex_ball_at(board, below) != HEX_EMPTY);
        }
    }
}

static void check_level(const candidate *made) {
    const hex_level *level = made->puzzle;
    const hex_line line = hex_line_of(&made->answer);
    ck_assert_int_eq(hex_next_event(level, &level->board).kind, HEX_EVENT_REST);
    check_no_holes(&level->board);
    ck_assert_uint_eq(line.length, level->queue_length);
    hex_outcome state = {level->board, HEX_PLAYING};
    for (unsigned depth = 0; depth < line.length; depth++) {
        ck_assert_int_eq(state.status, HEX_PLAYING);
        state = check_move(level, &state.board, depth, line.moves[depth]);
    }
    ck_assert_int_eq(state.status, HEX_WON);

    budget work = budget_of(0);
    grading graded = {0};
    /* The plain search takes seconds for three triples. */
    search_result found = {0};
    arena memory = {0};
    ck_assert_ok(
        line.length < 3
            ? hex_plain_count(level, 2, &work, &found.count)
            : hex_family.solve(
                  level, &(search_request){.wanted = 2, .work = &work, .memory = &memory}, &found));
    arena_free(&memory);
    ck_assert_uint_eq(found.count, 1);
    ck_assert_ok(
        hex_family.grade->rank(level, made->answer, hex_generator.version, &work, &graded));
    const unsigned grade = graded.grade;
    ck_assert_uint_eq(grade, made->grade);
}

START_TEST(a_level_is_what_was_asked_for_and_keeps_its_promises) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        arena memory = {0};
        candidate made;
        ck_assert_ok(first_candidate(&hex_generator, wishes[_i].words,
                                     (candidate_request){.random = {seed}}, &memory, &made));
        const hex_level *level = made.puzzle;
        ck_assert_uint_eq(bit_count(hex_level_colours(level)), wishes[_i].colours);
        ck_assert_uint_eq(level->queue_length, wishes[_i].moves);
        check_level(&made);
        arena_free(&memory);
    }
}
END_TEST

/* Left alone, about one candidate in ten would land in each of these bands. */
START_TEST(steering_brings_most_candidates_into_the_band) {
    static const unsigned lowest_grades[] = {1, 46, 91};
    unsigned hits = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        const unsigned lowest = lowest_grades[_i];
        const candidate_request request = {
            .random = {seed}, .lowest_grade = lowest, .highest_grade = lowest + 9};
        arena memory = {0};
        candidate made;
        ck_assert_ok(first_candidate(&hex_generator, "moves=1", request, &memory, &made));
        hits += made.grade >= request.lowest_grade && made.grade <= request.highest_grade;
        arena_free(&memory);
    }
    ck_assert_uint_ge(hits, 5);
}
END_TEST

static lvl_status make_one(void *unused) {
    (void)unused;
    arena memory = {0};
    candidate made;
    const lvl_status status = first_candidate(&hex_generator, "moves=2 ties=left",
                                              (candidate_request){.random = {1}}, &memory, &made);
    ck_assert(status != LVL_OK || made.proved_unique);
    arena_free(&memory);
    return status;
}

START_TEST(any_allocation_may_fail) {
    fail_each_allocation(make_one, NULL);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_level_is_what_was_asked_for_and_keeps_its_promises, 0,
                        COUNT_OF(wishes));
    tcase_add_loop_test(tests, steering_brings_most_candidates_into_the_band, 0, 3);
    tcase_add_test(tests, any_allocation_may_fail);
}
