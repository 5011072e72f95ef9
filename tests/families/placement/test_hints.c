/* What the hints and the state of a plank game say, checked by playing the shipped levels. */
#include "base/status.h"
#include "support/suite.h"

#include <lvlkit/game.h>

#include <string.h>

enum {
    LONGEST_HINT = 120,
    LONGEST_TASK = 140,
    LEVELS_APART = 3,
};

static const char *const packs[] = {"levels/cave.yaml", "levels/sand.yaml"};

static void play(lvl_game *game, lvl_move move) {
    ck_assert_ok(lvl_game_move(game, &move, NULL));
    ck_assert_ok(lvl_game_tick(game, UINT32_MAX));
}

static double number_at(const lvl_data *list, size_t index) {
    return lvl_data_number(lvl_data_item(list, index));
}

static double amount_after_pour(lvl_game *game, size_t goal) {
    play(game, (lvl_move){.kind = LVL_MOVE_POUR});
    lvl_data *state;
    ck_assert_ok(lvl_game_state(&state, game));
    const double amount =
        lvl_data_number(lvl_data_get(lvl_data_item(lvl_data_get(state, "goals"), goal), "count"));
    lvl_data_free(state);
    return amount;
}

static bool lists_meet(const lvl_data *a, const lvl_data *b) {
    for (size_t i = 0; i < lvl_data_size(a); i++)
        for (size_t j = 0; j < lvl_data_size(b); j++)
            if (number_at(lvl_data_item(a, i), 0) == number_at(lvl_data_item(b, j), 0) &&
                number_at(lvl_data_item(a, i), 1) == number_at(lvl_data_item(b, j), 1))
                return true;
    return false;
}

/* Makes the hint's move, and checks what it said of the plank. Returns whether it said anything. */
static bool check_claim(lvl_game *game, const lvl_data *hint, lvl_move move) {
    const char *text = lvl_data_text(lvl_data_get(hint, "text"));
    if (!strstr(text, "marked") || strstr(text, "still to come") || strstr(text, "nearest")) {
        play(game, move);
        return false;
    }
    const size_t goal = (size_t)number_at(lvl_data_get(hint, "cups"), 0);
    const double before = amount_after_pour(game, goal);
    play(game, move);
    const double gain = amount_after_pour(game, goal) - before;
    const double of_plank = move.kind == LVL_MOVE_FILL ? gain : -gain;
    ck_assert_msg(strstr(text, "sends more") ? of_plank > 0 : of_plank < 0, "%s", text);
    return true;
}

static unsigned follow_hints(lvl_game *game) {
    unsigned claims = 0;
    for (unsigned hints = 0; lvl_game_status_of(game) != LVL_GAME_WON; hints++) {
        ck_assert_uint_lt(hints, 10);
        lvl_data *hint;
        lvl_move move;
        ck_assert_ok(lvl_game_hint(&hint, &move, game));
        const char *text = lvl_data_text(lvl_data_get(hint, "text"));
        ck_assert_uint_le(strlen(text), LONGEST_HINT);
        ck_assert_msg(!strchr(text, '(') && !strstr(text, "column"), "%s", text);
        ck_assert(!strstr(text, "marked") || lvl_data_size(lvl_data_get(hint, "cups")) == 1);
        if (move.kind != LVL_MOVE_POUR) {
            const char *with_plank = move.kind == LVL_MOVE_FILL ? "new_stream" : "stream";
            ck_assert_uint_gt(lvl_data_size(lvl_data_get(hint, with_plank)), 0);
            ck_assert(!lists_meet(lvl_data_get(hint, with_plank), lvl_data_get(hint, "cells")));
        }
        claims += check_claim(game, hint, move);
        lvl_data_free(hint);
    }
    return claims;
}

START_TEST(hints_are_short_and_true_and_win_after_any_first_plank) {
    lvl_pack *pack;
    ck_assert_ok(lvl_pack_read_file(&pack, packs[_i], NULL, NULL));
    unsigned claims = 0;
    for (size_t i = 0; i < lvl_pack_size(pack); i += LEVELS_APART) {
        lvl_game *game;
        ck_assert_ok(lvl_game_new(&game, lvl_pack_level(pack, i), NULL, NULL));
        play(game, (lvl_move){.kind = LVL_MOVE_FILL, .place = (int32_t)(1 + i % 2)});
        claims += follow_hints(game);
        lvl_game_free(game);
    }
    ck_assert_uint_gt(claims, lvl_pack_size(pack) / LEVELS_APART);
    lvl_pack_free(pack);
}
END_TEST

#define CAVE "family: cave\nsource: [2, 0]\nrocks: ['0,3 -> 4,3']\n"
#define SAND "family: sand\nboard: ['.7.', '.o.', '...']\nsteps: 9\ngoal: [{area: '0,2', min: 1}]\n"

static const struct {
    const char *level;
    const char *parts[3];
} settings[] = {
    {CAVE "goal: [{min: 1}]",
     {"\"Pour to meet the goal.\"", "\"grains_left\": null", "\"floor\": false"}},
    {CAVE "goal: [{area: '2,2', min: 1}]\nfloor: true\ngrains: 3",
     {"fill the cup. There are only 3 grains.", "\"grains_left\": 3", "\"floor\": true"}},
    {SAND,
     {"The sand slides", "\"material\": \"sand\"",
      "\"silos\": [{\"x\": 1, \"y\": 0, \"amount\": 7}]"}},
    {SAND "rules: liquid", {"The water spreads", "\"material\": \"water\"", "\"floor\": true"}},
};

START_TEST(the_state_says_what_the_cells_do_not) {
    lvl_pack *pack = lvl_pack_new();
    const char *level = settings[_i].level;
    ck_assert_ok(lvl_pack_add_bytes(pack, "sample", level, strlen(level), NULL, NULL));
    lvl_game *game;
    lvl_data *state;
    lvl_text text;
    ck_assert_ok(lvl_game_new(&game, lvl_pack_level(pack, 0), NULL, NULL));
    ck_assert_ok(lvl_game_state(&state, game));
    ck_assert_ok(lvl_data_write(&text, state));
    ck_assert_uint_le(strlen(lvl_data_text(lvl_data_get(state, "task"))), LONGEST_TASK);
    for (size_t i = 0; i < COUNT_OF(settings[_i].parts); i++)
        ck_assert_msg(strstr(text.data, settings[_i].parts[i]), "%s", text.data);
    lvl_text_free(&text);
    lvl_data_free(state);
    lvl_game_free(game);
    lvl_pack_free(pack);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, hints_are_short_and_true_and_win_after_any_first_plank, 0,
                        COUNT_OF(packs));
    tcase_add_loop_test(tests, the_state_says_what_the_cells_do_not, 0, COUNT_OF(settings));
}
