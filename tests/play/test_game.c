/* The game interface, as a program outside the library would use it. */
#include "base/random.h"
#include "base/status.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <lvlkit/game.h>

#include <string.h>

enum {
    MOST_HINTS = 200,
    RANDOM_MOVES = 30,
};

#define CAVE                                                                                       \
    "family: cave\nsource: [2, 0]\nrocks: ['3,4 -> 3,6 -> 6,6 -> 6,4', '0,6']\n"                   \
    "goal: [{area: '4,4 -> 5,5', min: 4}]\nplace: 1\n"

enum {
    PIPES,
    TWO_WAY_PIPES,
    CAVE_OF_TWO,
    TWO_WAY_CAVE,
    SAND,
    HEX
};

static const char *const samples[] = {
    [PIPES] = "family: pipes\ncode: '3x2:h51000'\nmeta: {Stars: [2.5, true, x]}",
    [TWO_WAY_PIPES] = "family: pipes\ncode: '2x2:h11h'",
    [CAVE_OF_TWO] = CAVE "slots: ['0,2 -> 3,2', '1,1 -> 3,1']",
    [TWO_WAY_CAVE] = CAVE "slots: ['0,2 -> 3,2', '-1,2 -> 3,2']",
    [SAND] = ("family: sand\nboard: ['..o..', '.....', '.....', '.....', '.#.#.']\nsteps: 20\n"
              "slots: ['0,2 -> 2,2', '2,2 -> 4,2']\nplace: 1\n"
              "goal: [{area: '0,4', min: 1}, {area: '2,4', max: 0}]"),
    [HEX] = ("family: hex\nboard: ['R R . . . .']\nrules: {connect: 5}\nqueue: [RRR]\n"
             "goal: {clear: all}"),
};

static lvl_pack *pack;
static const lvl_level *level;
static lvl_game *game;

static void read_level(const char *text) {
    pack = lvl_pack_new();
    ck_assert_ok(lvl_pack_add_bytes(pack, "sample", text, strlen(text), NULL, NULL));
    level = lvl_pack_level(pack, 0);
}

static void start(int sample) {
    read_level(samples[sample]);
    ck_assert_ok(lvl_game_new(&game, level, NULL, NULL));
}

static void finish(void) {
    lvl_game_free(game);
    lvl_pack_free(pack);
    game = NULL;
}

static lvl_status play(lvl_move_kind kind, int32_t place, int32_t turn) {
    TRY(lvl_game_move(game, &(lvl_move){kind, place, turn}, NULL));
    return lvl_game_tick(game, UINT32_MAX);
}

static lvl_text state_text(void) {
    lvl_data *state;
    lvl_text text;
    ck_assert_ok(lvl_game_state(&state, game));
    ck_assert_ok(lvl_data_write(&text, state));
    lvl_data_free(state);
    return text;
}

static bool hint_is_mistake(lvl_move *move) {
    lvl_data *step;
    ck_assert_ok(lvl_game_hint(&step, move, game));
    ck_assert_uint_gt(strlen(lvl_data_text(lvl_data_get(step, "text"))), 0);
    const bool is_mistake = strcmp(lvl_data_text(lvl_data_get(step, "technique")), "mistake") == 0;
    lvl_data_free(step);
    return is_mistake;
}

START_TEST(hints_win_from_any_position) {
    start(_i % COUNT_OF(samples));
    rng random = {(uint64_t)_i};
    for (int i = 0; i < RANDOM_MOVES * _i; i++) {
        const lvl_move_kind kind = (lvl_move_kind)rng_between(&random, 0, LVL_MOVE_DROP + 1);
        const lvl_status status =
            play(kind, rng_between(&random, -1, 9), rng_between(&random, -2, 6));
        ck_assert(status == LVL_OK || status == LVL_ERROR_USAGE);
    }
    for (int i = 0; i < MOST_HINTS && lvl_game_status_of(game) != LVL_GAME_WON; i++) {
        lvl_move move;
        hint_is_mistake(&move);
        ck_assert_ok(play(move.kind, move.place, move.turn));
    }
    ck_assert_int_eq(lvl_game_status_of(game), LVL_GAME_WON);
}
END_TEST

START_TEST(every_solution_wins_both_judged_and_played) {
    start(_i);
    lvl_solutions *found;
    ck_assert_ok(lvl_solve(&found, level, 2, NULL, NULL));
    ck_assert_uint_eq(found->answer_count, found->verdict == LVL_VERDICT_UNIQUE ? 1 : 2);
    for (size_t i = 0; i < found->answer_count; i++) {
        const lvl_answer *answer = &found->answers[i];
        ck_assert_ok(lvl_judge(level, answer, NULL, NULL));
        const lvl_answer unfinished = {answer->moves, answer->move_count - 1};
        ck_assert_int_eq(lvl_judge(level, &unfinished, NULL, NULL), LVL_ERROR_INVALID);

        /* Whichever solution the player is heading for, no move of it is called a mistake. */
        ck_assert_ok(play(LVL_MOVE_RESTART, 0, 0));
        lvl_move move = {0};
        for (size_t j = 0; j < answer->move_count; j++) {
            ck_assert_ok(
                play(answer->moves[j].kind, answer->moves[j].place, answer->moves[j].turn));
            ck_assert(!hint_is_mistake(&move));
        }
        if (move.kind == LVL_MOVE_POUR)
            ck_assert_ok(play(LVL_MOVE_POUR, 0, 0));
        ck_assert_int_eq(lvl_game_status_of(game), LVL_GAME_WON);
    }
    lvl_solutions_free(found);
}
END_TEST

static const struct {
    int sample;
    lvl_move wrong;
    lvl_move_kind cure;
} mistakes[] = {
    {PIPES, {LVL_MOVE_TURN, 0, -1}, LVL_MOVE_TURN},
    {PIPES, {LVL_MOVE_MARK, 0, 0}, LVL_MOVE_UNMARK},
    {CAVE_OF_TWO, {LVL_MOVE_FILL, 2, 0}, LVL_MOVE_EMPTY},
    {SAND, {LVL_MOVE_FILL, 1, 0}, LVL_MOVE_EMPTY},
    {HEX, {LVL_MOVE_DROP, 9, 0}, LVL_MOVE_UNDO},
};

START_TEST(a_mistake_is_named_first_and_can_be_undone) {
    start(mistakes[_i].sample);
    lvl_text before = state_text();
    const lvl_move wrong = mistakes[_i].wrong;
    ck_assert_ok(play(wrong.kind, wrong.place, wrong.turn));
    lvl_move move;
    ck_assert(hint_is_mistake(&move));
    ck_assert_int_eq(move.kind, mistakes[_i].cure);
    ck_assert_ok(play(LVL_MOVE_UNDO, 0, 0));
    lvl_text after = state_text();
    ck_assert_str_eq(after.data, before.data);
    ck_assert_int_eq(play(LVL_MOVE_UNDO, 0, 0), LVL_ERROR_USAGE);
    lvl_text_free(&before);
    lvl_text_free(&after);
}
END_TEST

static void expect_state(const lvl_text *expected) {
    lvl_text now = state_text();
    ck_assert_str_eq(now.data, expected->data);
    lvl_text_free(&now);
}

START_TEST(a_checkpoint_outlasts_a_restart_and_returning_can_be_undone) {
    start(mistakes[_i].sample);
    ck_assert_int_eq(play(LVL_MOVE_RETURN, 0, 0), LVL_ERROR_USAGE);
    ck_assert_ok(play(LVL_MOVE_CHECKPOINT, 0, 0));
    const lvl_move move = mistakes[_i].wrong;
    ck_assert_ok(play(move.kind, move.place, move.turn));
    ck_assert_ok(play(LVL_MOVE_CHECKPOINT, 0, 0));
    lvl_text kept = state_text();
    ck_assert_ok(play(LVL_MOVE_RESTART, 0, 0));
    lvl_text fresh = state_text();
    ck_assert_str_ne(kept.data, fresh.data);
    for (int round = 0; round < 2; round++) {
        ck_assert_ok(play(LVL_MOVE_RETURN, 0, 0));
        expect_state(&kept);
        ck_assert_ok(play(LVL_MOVE_UNDO, 0, 0));
        expect_state(&fresh);
    }
    lvl_text_free(&kept);
    lvl_text_free(&fresh);
}
END_TEST

START_TEST(cells_and_meta_can_be_read) {
    start(PIPES);
    lvl_data *data;
    ck_assert_ok(lvl_level_data(&data, level, NULL, NULL));
    const lvl_data *cells = lvl_data_get(data, "cells");
    ck_assert_uint_eq(lvl_data_size(cells), 6);
    ck_assert_double_eq(lvl_data_number(lvl_data_get(lvl_data_item(cells, 1), "start")), 5);
    ck_assert_double_eq(lvl_data_number(lvl_data_get(lvl_data_item(cells, 0), "pump")), 1);
    ck_assert_ptr_null(lvl_data_get(lvl_data_item(cells, 6), "start"));
    ck_assert_ptr_null(lvl_data_text(lvl_data_get(data, "title")));
    lvl_data_free(data);

    const lvl_data *meta = lvl_level_meta(level);
    ck_assert_str_eq(lvl_data_key(meta, 0), "Stars");
    ck_assert_ptr_null(lvl_data_get(meta, "stars"));
    ck_assert_double_eq(lvl_data_number(lvl_data_item(lvl_data_item(meta, 0), 0)), 2.5);
    ck_assert_str_eq(lvl_data_text(lvl_data_item(lvl_data_get(meta, "Stars"), 2)), "x");
}
END_TEST

START_TEST(an_invalid_level_is_refused_with_its_errors) {
    read_level("family: pipes\ncode: '2x2:'");
    lvl_diagnostics *problems = lvl_diagnostics_new();
    ck_assert_int_eq(lvl_game_new(&game, level, NULL, problems), LVL_ERROR_INVALID);
    ck_assert_uint_eq(lvl_diagnostics_size(problems), 1);
    lvl_solutions *found;
    ck_assert_ok(lvl_solve(&found, level, 1, NULL, NULL));
    ck_assert_int_eq(found->verdict, LVL_VERDICT_INVALID);
    lvl_solutions_free(found);
    lvl_diagnostics_free(problems);
}
END_TEST

static bool cancel(void *context) {
    (void)context;
    return true;
}

START_TEST(searches_can_be_cancelled) {
    read_level(samples[_i]);
    const lvl_game_options options = {.should_cancel = cancel};
    lvl_solutions *found;
    ck_assert_int_eq(lvl_solve(&found, level, 1, &options, NULL), LVL_ERROR_CANCELLED);
    ck_assert_ok(lvl_game_new(&game, level, &options, NULL));
    lvl_move move;
    ck_assert_int_eq(lvl_game_hint(NULL, &move, game), LVL_ERROR_CANCELLED);
}
END_TEST

static lvl_status use_everything(void *context) {
    (void)context;
    lvl_data *data[3] = {0};
    lvl_solutions *found = NULL;
    lvl_move move;
    lvl_game_free(game);
    TRY(lvl_game_new(&game, level, NULL, NULL));
    lvl_status status = lvl_game_hint(&data[0], &move, game);
    if (status == LVL_OK)
        status = play(move.kind, move.place, move.turn);
    if (status == LVL_OK)
        status = play(LVL_MOVE_CHECKPOINT, 0, 0);
    if (status == LVL_OK)
        status = play(LVL_MOVE_RETURN, 0, 0);
    if (status == LVL_OK)
        status = lvl_game_state(&data[1], game);
    if (status == LVL_OK)
        status = lvl_level_data(&data[2], level, NULL, NULL);
    if (status == LVL_OK)
        status = lvl_solve(&found, level, 1, NULL, NULL);
    if (status == LVL_OK)
        status = lvl_judge(level, found->answers, NULL, NULL);
    lvl_solutions_free(found);
    for (size_t i = 0; i < COUNT_OF(data); i++)
        lvl_data_free(data[i]);
    return status;
}

START_TEST(a_failed_allocation_is_reported) {
    read_level(samples[_i]);
    fail_each_allocation(use_everything, NULL);
}
END_TEST

void add_tests(TCase *tests) {
    const int count = COUNT_OF(samples);
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_loop_test(tests, hints_win_from_any_position, 0, 4 * count);
    tcase_add_loop_test(tests, every_solution_wins_both_judged_and_played, 0, count);
    tcase_add_loop_test(tests, a_mistake_is_named_first_and_can_be_undone, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, a_checkpoint_outlasts_a_restart_and_returning_can_be_undone, 0,
                        COUNT_OF(mistakes));
    tcase_add_test(tests, cells_and_meta_can_be_read);
    tcase_add_test(tests, an_invalid_level_is_refused_with_its_errors);
    tcase_add_loop_test(tests, searches_can_be_cancelled, 0, count);
    tcase_add_loop_test(tests, a_failed_allocation_is_reported, 0, count);
}
