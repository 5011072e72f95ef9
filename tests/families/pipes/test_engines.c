/* The two second engines, against boards counted by hand and against each other. */
#include "base/status.h"
#include "crosscheck/pipes_sat.h"
#include "families/pipes/plain_count.h"
#include "families/pipes/random_board.h"
#include "support/suite.h"

enum {
    BOARDS = 1500,
    MOST_COUNTED = 12,
};

static engine_count *const engines[] = {pipes_plain_count, pipes_sat_count};

static uint64_t count_with(engine_count *engine, const pipes_board *board) {
    budget work = budget_of(0);
    uint64_t count = 0;
    ck_assert_ok(engine(board, MOST_COUNTED, &work, &count));
    return count;
}

START_TEST(pipework_without_a_pump_is_no_solution) {
    /* The ends pair off across or down. */
    uint8_t pieces[] = {1, 1, 1, 1};
    uint8_t marks[] = {PIPES_PUMP, 0, 0, 0};
    const pipes_board board = {.width = 2, .height = 2, .pieces = pieces, .marks = marks};
    ck_assert_uint_eq(count_with(engines[_i], &board), 0);
    marks[1] = PIPES_PUMP;
    ck_assert_uint_eq(count_with(engines[_i], &board), 1);
    marks[2] = PIPES_PUMP;
    ck_assert_uint_eq(count_with(engines[_i], &board), 2);
}
END_TEST

START_TEST(spares_that_could_join_up_make_no_second_solution) {
    uint8_t pieces[] = {1, 5, 1, 1, 1, 1};
    uint8_t marks[] = {PIPES_PUMP, 0, PIPES_DRAIN, 0, 0, 0};
    const pipes_board board = {
        .width = 3, .height = 2, .kind = PIPES_DRAINS, .pieces = pieces, .marks = marks};
    ck_assert_uint_eq(count_with(engines[_i], &board), 1);
}
END_TEST

START_TEST(loops_of_ends_count_the_ways_to_pair_the_cells_off) {
    /* Dominoes cover 2x4 in 5 ways. */
    uint8_t pieces[] = {1, 1, 1, 1, 1, 1, 1, 1};
    uint8_t marks[8] = {0};
    pipes_board board = {4, 2, .kind = PIPES_LOOPS, .pieces = pieces, .marks = marks};
    ck_assert_uint_eq(count_with(engines[_i], &board), 5);
    /* Two rows of hexagons are a strip in which each cell touches the next two. */
    board.grid = PIPES_HEX;
    ck_assert_uint_eq(count_with(engines[_i], &board), 5);
    pieces[0] = pieces[7] = 0;
    ck_assert_uint_eq(count_with(engines[_i], &board), 3);
    board.grid = PIPES_SQUARE;
    pieces[0] = 1, pieces[2] = 0;
    ck_assert_uint_eq(count_with(engines[_i], &board), 0);
}
END_TEST

START_TEST(a_block_carries_its_blanks_round) {
    uint8_t pieces[] = {1, 0, 0, 0, 0, 2};
    uint8_t marks[] = {PIPES_PUMP,      PIPES_BLOCK | PIPES_IN_SQUARE,
                       PIPES_IN_SQUARE, 0,
                       PIPES_IN_SQUARE, PIPES_IN_SQUARE};
    const pipes_board board = {.width = 3, .height = 2, .pieces = pieces, .marks = marks};
    ck_assert_uint_eq(count_with(engines[_i], &board), 1);
    pieces[5] = 4;
    ck_assert_uint_eq(count_with(engines[_i], &board), 0);
}
END_TEST

START_TEST(a_spent_budget_stops_the_count_at_the_same_place_each_time) {
    /* Bends on a torus close into rings in very many ways, and each ring has a pump. */
    random_board made = {.board = {.width = 16, .height = 16, .wrap = true}, .marks = {PIPES_PUMP}};
    made.board.pieces = memset(made.pieces, 3, sizeof made.pieces);
    made.board.marks = made.marks;
    for (size_t cell = 0; cell < RANDOM_BOARD_MAX_CELLS; cell += 2)
        made.marks[cell] = PIPES_PUMP;

    uint64_t counts[2];
    for (size_t run = 0; run < 2; run++) {
        budget work = {.left = 2000000};
        ck_assert_int_eq(engines[_i](&made.board, UINT64_MAX, &work, &counts[run]),
                         LVL_ERROR_BUDGET);
    }
    ck_assert_uint_eq(counts[0], counts[1]);
}
END_TEST

START_TEST(the_engines_count_alike) {
    size_t boards_by_count[3] = {0};
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        random_board made;
        random_board_make_small(&made, &(rng){seed});
        const uint64_t plain = count_with(pipes_plain_count, &made.board);
        const uint64_t sat = count_with(pipes_sat_count, &made.board);
        if (plain != sat)
            ck_abort_msg("plain %d, CaDiCaL %d: %s", (int)plain, (int)sat,
                         random_board_text(&made.board));
        boards_by_count[plain < 2 ? plain : 2]++;
    }
    for (size_t count = 0; count < COUNT_OF(boards_by_count); count++)
        ck_assert_uint_gt(boards_by_count[count], BOARDS / 20);
}
END_TEST

void add_tests(TCase *tests) {
    const int engine_total = COUNT_OF(engines);
    tcase_add_loop_test(tests, pipework_without_a_pump_is_no_solution, 0, engine_total);
    tcase_add_loop_test(tests, spares_that_could_join_up_make_no_second_solution, 0, engine_total);
    tcase_add_loop_test(tests, loops_of_ends_count_the_ways_to_pair_the_cells_off, 0, engine_total);
    tcase_add_loop_test(tests, a_block_carries_its_blanks_round, 0, engine_total);
    tcase_add_loop_test(tests, a_spent_budget_stops_the_count_at_the_same_place_each_time, 0,
                        engine_total);
    tcase_add_test(tests, the_engines_count_alike);
}
