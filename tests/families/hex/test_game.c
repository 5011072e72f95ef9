/* What a game tells its player: where a triple may land, and hints. */
#include "families/hex/random_pile.h"
#include "families/hex/rules/outcomes.h"
#include "support/suite.h"

#include <lvlkit/game.h>

#include <string.h>

enum {
    LONGEST_HINT = 120,
};

/* With nothing able to clear, the outcomes of a move are its landings. */
START_TEST(the_landing_places_are_those_of_every_outcome) {
    rng random = {1};
    unsigned chancy = 0;
    for (int i = 0; i < 500; i++) {
        hex_level level = random_pile(&random, HEX_MAX_WIDTH, 1);
        level.rules = (hex_rules){.connect = HEX_MAX_CELLS};
        const hex_move move = random_input(&random, &level.board);
        const hex_landing_places places =
            hex_find_landing_places(&level, &level.board, level.queue[0], move);
        hex_outcomes ends = {0};
        budget work = budget_of(0);
        ck_assert_ok(hex_outcomes_of_move(&ends, &level, &level.board, 0, move, &work));
        hex_landing_places expected = {0};
        memset(expected.certain, HEX_ALL_COLOURS, sizeof expected.certain);
        for (size_t end = 0; end < ends.count; end++) {
            for (int cell = 0; cell < HEX_MAX_CELLS; cell++) {
                const int y = cell / HEX_MAX_WIDTH;
                const int x = cell % HEX_MAX_WIDTH;
                const unsigned colour = ends.items[end]->board.balls[y][x];
                const unsigned bit = colour && !level.board.balls[y][x] ? 1U << colour : 0;
                expected.possible[y][x] |= (uint8_t)bit;
                expected.certain[y][x] &= (uint8_t)bit;
            }
        }
        expected.is_chancy = ends.count > 1;
        ck_assert_mem_eq(&places, &expected, sizeof places);
        chancy += places.is_chancy;
        hex_outcomes_free(&ends);
    }
    ck_assert_uint_gt(chancy, 10);
}
END_TEST

START_TEST(the_state_shows_both_sides_of_a_coin) {
    const char text[] = "family: hex\nboard: ['. R . . . .']\nqueue: [BBG]\ngoal: {chain: 1}";
    lvl_pack *pack = lvl_pack_new();
    lvl_game *game;
    lvl_data *state;
    ck_assert_ok(lvl_pack_add_bytes(pack, "sample", text, strlen(text), NULL, NULL));
    ck_assert_ok(lvl_game_new(&game, lvl_pack_level(pack, 0), NULL, NULL));
    unsigned uncertain = 0;
    for (int32_t input = 0; input < 9 * HEX_TURNS; input++) {
        const lvl_move aim = {LVL_MOVE_AIM, 1 + input / HEX_TURNS, input % HEX_TURNS};
        ck_assert_ok(lvl_game_move(game, &aim, NULL));
        ck_assert_ok(lvl_game_state(&state, game));
        const lvl_data *landing = lvl_data_get(state, "landing");
        size_t certain = 0;
        for (size_t i = 0; i < lvl_data_size(landing); i++)
            certain += lvl_data_number(lvl_data_get(lvl_data_item(landing, i), "certain")) != 0;
        ck_assert(certain == HEX_TRIPLE_SIZE ? lvl_data_size(landing) == HEX_TRIPLE_SIZE
                                             : lvl_data_size(landing) > HEX_TRIPLE_SIZE);
        uncertain += certain < HEX_TRIPLE_SIZE;
        lvl_data_free(state);
    }
    ck_assert_uint_gt(uncertain, 0);
    lvl_game_free(game);
    lvl_pack_free(pack);
}
END_TEST

/* Returns whether the hint points at balls of the pile. */
static bool follow_hint(lvl_game *game) {
    lvl_data *step;
    lvl_move move;
    ck_assert_ok(lvl_game_hint(&step, &move, game));
    const char *text = lvl_data_text(lvl_data_get(step, "text"));
    ck_assert_msg(strlen(text) <= LONGEST_HINT && !strpbrk(text, "0123456789"), "%s", text);
    ck_assert_uint_ge(lvl_data_size(lvl_data_get(step, "cells")), HEX_TRIPLE_SIZE);
    const bool points = lvl_data_get(step, "targets") != NULL;
    ck_assert_int_eq(points, strstr(text, "the marked") != NULL);
    const bool promises_win = strstr(text, "to win") != NULL;
    lvl_data_free(step);
    ck_assert_ok(lvl_game_move(game, &move, NULL));
    ck_assert_ok(lvl_game_tick(game, UINT32_MAX));
    ck_assert(!promises_win || lvl_game_status_of(game) == LVL_GAME_WON);
    return points;
}

START_TEST(hints_are_short_and_point_and_win_the_shipped_levels) {
    lvl_pack *pack;
    ck_assert_ok(lvl_pack_read_file(&pack, "levels/hex.yaml", NULL, NULL));
    for (size_t i = 0; i < lvl_pack_size(pack); i++) {
        lvl_game *game;
        ck_assert_ok(lvl_game_new(&game, lvl_pack_level(pack, i), NULL, NULL));
        bool has_pointed = false;
        while (lvl_game_status_of(game) == LVL_GAME_WAITING)
            has_pointed |= follow_hint(game);
        ck_assert(has_pointed);
        ck_assert_int_eq(lvl_game_status_of(game), LVL_GAME_WON);
        lvl_game_free(game);
    }
    lvl_pack_free(pack);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_landing_places_are_those_of_every_outcome);
    tcase_add_test(tests, the_state_shows_both_sides_of_a_coin);
    tcase_add_test(tests, hints_are_short_and_point_and_win_the_shipped_levels);
}
