/* The solver and its bitboards, held against the plain rules. */
#include "crosscheck/hex.h"
#include "families/families.h"
#include "families/hex/puzzle.h"
#include "families/hex/random_pile.h"
#include "families/hex/rules/duplicates.h"
#include "families/hex/rules/physics.h"
#include "families/hex/solver/pile.h"
#include "families/hex/solver/solver.h"
#include "family/grade.h"
#include "support/suite.h"

#include <string.h>

enum {
    DROPS = 20000,
    EVERY_SOLUTION = 1 << 30,
};

static hex_cascade plain_move(const hex_level *level, hex_move move, hex_coins coins) {
    hex_cascade play = hex_drop(&level->board, level->queue[0], move);
    for (hex_event event; (event = hex_next_event(level, &play.board)).kind != HEX_EVENT_REST;) {
        if (event.kind == HEX_EVENT_TIE)
            event.side = hex_toss(&coins) ? HEX_RIGHT : HEX_LEFT;
        hex_apply(&play, &event);
    }
    return play;
}

static hex_cascade fast_move(const hex_level *level, hex_move move, hex_coins coins) {
    hex_pile pile;
    hex_pile_from_board(&pile, &level->board);
    hex_pile_drop(&pile, level->board.width, move, level->queue[0], &coins);
    while (hex_pile_clear(&pile, level->rules, HEX_ALL_COLOURS))
        hex_pile_settle(&pile, level->board.width, &coins);
    hex_cascade play = {level->board, (uint8_t)pile.links, (uint8_t)pile.shapes};
    hex_pile_to_board(&pile, &play.board);
    return play;
}

START_TEST(a_drop_ends_the_same_on_bitboards) {
    unsigned chains = 0;
    unsigned shapes = 0;
    for (uint64_t seed = 0; seed < DROPS; seed++) {
        rng random = {seed};
        hex_level level = random_pile(&random, HEX_MAX_WIDTH, 1);
        level.ties = HEX_TIES_RANDOM;
        const hex_move move = random_input(&random, &level.board);
        const hex_coins coins = {.bits = rng_next(&random)};
        const hex_cascade plain = plain_move(&level, move, coins);
        const hex_cascade fast = fast_move(&level, move, coins);
        if (memcmp(&plain, &fast, sizeof plain) != 0)
            ck_abort_msg("seed %u", (unsigned)seed);
        chains += plain.links > 1;
        shapes |= plain.shapes;
    }
    ck_assert_uint_gt(chains, DROPS / 100);
    ck_assert_uint_eq(shapes, (1 << HEX_SHAPES) - 1);
}
END_TEST

typedef struct census {
    int balls[HEX_COLOURS + 1];
} census;

static census count_colours(const hex_board *board, const hex_cell_set *left_out) {
    census counted = {0};
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);)
        counted.balls[hex_ball_at(board, cell)] += !hex_set_has(left_out, cell);
    return counted;
}

static bool holds(const hex_board *board, census expected) {
    const census counted = count_colours(board, &(hex_cell_set){0});
    return memcmp(&counted, &expected, sizeof counted) == 0;
}

START_TEST(no_ball_appears_or_vanishes_except_by_clearing) {
    unsigned clearings = 0;
    for (uint64_t seed = 0; seed < DROPS / 4; seed++) {
        rng random = {seed};
        const hex_level level = random_pile(&random, HEX_MAX_WIDTH, 1);
        census expected = count_colours(&level.board, &(hex_cell_set){0});
        for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
            expected.balls[level.queue[0].colours[i]]++;
        hex_cascade play =
            hex_drop(&level.board, level.queue[0], random_input(&random, &level.board));
        for (hex_event event = {0}; event.kind != HEX_EVENT_REST; hex_apply(&play, &event)) {
            if (!holds(&play.board, expected))
                ck_abort_msg("seed %u", (unsigned)seed);
            event = hex_next_event(&level, &play.board);
            if (event.kind == HEX_EVENT_TIE)
                event.side = rng_percent(&random, 50) ? HEX_RIGHT : HEX_LEFT;
            if (event.kind == HEX_EVENT_CLEAR)
                expected = count_colours(&play.board, &event.clearing.cells);
            clearings += event.kind == HEX_EVENT_CLEAR;
        }
    }
    ck_assert_uint_gt(clearings, DROPS / 40);
}
END_TEST

static void assert_lines_win(const hex_level *level, const search_result *found) {
    for (size_t i = 0; i < found->solution_count; i++) {
        budget work = budget_of(0);
        bool wins;
        ck_assert_ok(hex_family.judge(level, &found->solutions[i], &work, &wins, NULL));
        ck_assert(wins);
    }
}

static const struct {
    unsigned triples;
    int greatest_width;
    unsigned levels;
} searches[] = {{1, HEX_MAX_WIDTH, 1500}, {2, 8, 200}, {3, 4, 60}};

START_TEST(the_count_agrees_with_the_plain_search) {
    unsigned solvable = 0;
    for (uint64_t seed = 0; seed < searches[_i].levels; seed++) {
        rng random = {seed};
        hex_level level = random_pile(&random, searches[_i].greatest_width, searches[_i].triples);
        level.goal = random_goal(&random, &level);
        arena memory = {0};
        budget work = budget_of(0);
        const search_request request = {EVERY_SOLUTION, 2, &work, 1, &memory};
        search_result found = {0};
        uint64_t count;
        ck_assert_ok(hex_solve(&level, &request, &found));
        ck_assert_ok(hex_plain_count(&level, EVERY_SOLUTION, &work, &count));
        ck_assert_msg(found.count == count, "seed %u", (unsigned)seed);
        ck_assert((found.solution_count > 0) == (count > 0));
        assert_lines_win(&level, &found);
        solvable += count > 0;
        arena_free(&memory);
    }
    ck_assert_uint_gt(solvable, searches[_i].levels / 10);
    ck_assert_uint_lt(solvable, searches[_i].levels * 9 / 10);
}
END_TEST

/* Only hard levels fill the stores at their real limits. */
START_TEST(emptying_the_stores_changes_no_count) {
    unsigned emptied_counts = 0;
    unsigned emptied_outlines = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        rng random = {seed};
        hex_level level = random_pile(&random, HEX_MIN_WIDTH, 3);
        level.goal = random_goal(&random, &level);
        hex_pile pile;
        hex_pile_from_board(&pile, &level.board);
        budget work = budget_of(0);
        hex_search roomy = hex_search_new(&level, &work);
        hex_search cramped = roomy;
        cramped.most_counted_bytes = cramped.most_outline_bytes = seed * 100;
        uint64_t counts[3];
        ck_assert_ok(hex_search_count(&roomy, &pile, 0, EVERY_SOLUTION, &counts[0]));
        ck_assert_ok(hex_search_count(&cramped, &pile, 0, EVERY_SOLUTION, &counts[1]));
        ck_assert_ok(hex_plain_count(&level, EVERY_SOLUTION, &work, &counts[2]));
        ck_assert_msg(counts[0] == counts[2] && counts[1] == counts[2], "seed %u", (unsigned)seed);
        emptied_counts += cramped.counted.bytes < roomy.counted.bytes;
        emptied_outlines += cramped.outlines.bytes < roomy.outlines.bytes;
        hex_search_free(&roomy);
        hex_search_free(&cramped);
    }
    ck_assert_uint_ge(emptied_counts, 10);
    ck_assert_uint_ge(emptied_outlines, 5);
}
END_TEST

static hex_level renamed_and_turned(hex_level level) {
    static const uint8_t names[HEX_COLOURS + 1] = {0, 3, 1, 6, 2, 4, 5};
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&level.board, &cell);)
        hex_put(&level.board, cell, names[hex_ball_at(&level.board, cell)]);
    for (unsigned i = 0; i < level.queue_length; i++) {
        const uint8_t *old = level.queue[i].colours;
        level.queue[i] = (hex_triple){{names[old[1]], names[old[2]], names[old[0]]}};
    }
    if (level.goal.clear == hex_colour_bit(1))
        level.goal.clear = hex_colour_bit(names[1]);
    return level;
}

static unsigned grade_of(const hex_level *level) {
    budget work = budget_of(0);
    grading graded = {0};
    ck_assert_ok(hex_family.grade->rank(level, (solution){0}, 1, &work, &graded));
    const unsigned grade = graded.grade;
    return grade;
}

START_TEST(other_colours_and_turned_triples_make_a_duplicate_of_the_same_grade) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        rng random = {seed};
        hex_level level = random_pile(&random, HEX_USUAL_WIDTH, 2);
        level.goal = random_goal(&random, &level);
        hex_level twin = renamed_and_turned(level);
        uint64_t signatures[2];
        bool same;
        ck_assert_ok(hex_signature(&level, &signatures[0]));
        ck_assert_ok(hex_signature(&twin, &signatures[1]));
        ck_assert_ok(hex_is_duplicate(&level, &twin, &same));
        ck_assert_msg(same && signatures[0] == signatures[1], "seed %u", (unsigned)seed);
        ck_assert_uint_eq(grade_of(&level), grade_of(&twin));

        twin.rules.connect++;
        ck_assert_ok(hex_is_duplicate(&level, &twin, &same));
        ck_assert(!same);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_drop_ends_the_same_on_bitboards);
    tcase_add_test(tests, no_ball_appears_or_vanishes_except_by_clearing);
    tcase_add_loop_test(tests, the_count_agrees_with_the_plain_search, 0, COUNT_OF(searches));
    tcase_add_test(tests, emptying_the_stores_changes_no_count);
    tcase_add_test(tests, other_colours_and_turned_triples_make_a_duplicate_of_the_same_grade);
}
