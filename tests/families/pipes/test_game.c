/* What only a game of pipes has: its cursor, marks on edges, channels, and the words of its hints.
 */
#include "families/pipes/game/game.h"
#include "support/suite.h"

#include <lvlkit/generate.h>

enum {
    LONGEST_HINT = 120,
    MOST_HINTS = 1000,
};

static int32_t after_arrow(pipes_play *play, int32_t cell, uint32_t key) {
    game_effect effect;
    play->cursor = cell;
    ck_assert_ok(pipes_game.press(play, key, &effect, NULL));
    return play->cursor;
}

static bool is_within_two_presses(pipes_play *play, int32_t from, int32_t to) {
    for (uint32_t first = GAME_KEY_LEFT; first <= GAME_KEY_DOWN; first++) {
        const int32_t between = after_arrow(play, from, first);
        for (uint32_t second = GAME_KEY_LEFT; second <= GAME_KEY_DOWN; second++)
            if (between == to || after_arrow(play, between, second) == to)
                return true;
    }
    return false;
}

static void check_arrows(pipes_board model) {
    arena memory = {0};
    const pipes_board *board = pipes_blank_board(&memory, &model);
    void *game;
    ck_assert_ok(pipes_game.start(board, 0, &game));
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
            const int32_t next = pipes_neighbour(board, cell, side);
            ck_assert_msg(next == PIPES_NO_CELL || is_within_two_presses(game, cell, next),
                          "%s %dx%d, wrap %d: cell %d to %d", pipes_grid_names[board->grid],
                          board->width, board->height, board->wrap, cell, next);
        }
    }
    pipes_game.destroy(game);
    arena_free(&memory);
}

START_TEST(every_neighbour_is_within_two_presses_of_the_arrows) {
    pipes_board model = {.grid = _i / 2, .wrap = _i % 2};
    for (model.width = pipes_least_side(&model); model.width <= 4; model.width++)
        for (model.height = pipes_least_side(&model); model.height <= 4; model.height++)
            check_arrows(model);
}
END_TEST

static lvl_pack *pack;
static lvl_game *game;

static void start(const char *layout) {
    pack = lvl_pack_new();
    ck_assert_ok(lvl_pack_add_bytes(pack, "sample", layout, strlen(layout), NULL, NULL));
    ck_assert_ok(lvl_game_new(&game, lvl_pack_level(pack, 0), NULL, NULL));
}

static void finish(void) {
    lvl_game_free(game);
    lvl_pack_free(pack);
}

static lvl_status play(lvl_move_kind kind, int32_t place, int32_t turn) {
    return lvl_game_move(game, &(lvl_move){kind, place, turn}, NULL);
}

/* `expected` is JSON without white space. */
static void assert_state(const char *key, const char *expected) {
    lvl_data *state;
    lvl_text text;
    ck_assert_ok(lvl_game_state(&state, game));
    ck_assert_ok(lvl_data_write(&text, lvl_data_get(state, key)));
    buffer bare = {0};
    for (span rest = {text.data, text.size}, word; span_next_word(&rest, "", &word);)
        buffer_span(&bare, word);
    ck_assert_str_eq(buffer_string(&bare), expected);
    buffer_free(&bare);
    lvl_text_free(&text);
    lvl_data_free(state);
}

START_TEST(a_mark_on_an_edge_shows_on_both_cells_and_can_be_undone) {
    start("{width: 3, height: 1, cells: [1, 5, 4], sources: [0], locked: [1]}");
    ck_assert_ok(play(LVL_MOVE_MARK_JOINED, 1, 3));
    ck_assert_ok(play(LVL_MOVE_MARK_JOINED, 1, 1));
    ck_assert_ok(play(LVL_MOVE_MARK_APART, 2, 3));
    assert_state("joined", "[2,8,0]");
    assert_state("apart", "[0,2,8]");
    ck_assert_ok(play(LVL_MOVE_UNMARK_EDGE, 0, 1));
    assert_state("joined", "[0,0,0]");
    ck_assert_ok(play(LVL_MOVE_UNDO, 0, 0));
    assert_state("joined", "[2,8,0]");
    ck_assert_int_eq(play(LVL_MOVE_MARK_APART, 0, 0), LVL_ERROR_USAGE);
    ck_assert_int_eq(play(LVL_MOVE_MARK_APART, 0, 4), LVL_ERROR_USAGE);
    finish();
}
END_TEST

START_TEST(the_state_tells_which_channel_is_wet) {
    start("{width: 3, height: 1, cells: [2, '3+12', 8], sources: [0]}");
    assert_state("channels", "[{\"cell\":1,\"sums\":[3,12],\"wet\":12}]");
    ck_assert_ok(play(LVL_MOVE_TURN, 1, 1));
    assert_state("channels", "[{\"cell\":1,\"sums\":[6,9],\"wet\":9}]");
    finish();
}
END_TEST

static void win_by_hints(void) {
    for (int i = 0; i < MOST_HINTS && lvl_game_status_of(game) != LVL_GAME_WON; i++) {
        lvl_data *step;
        lvl_move move;
        ck_assert_ok(lvl_game_hint(&step, &move, game));
        const char *text = lvl_data_text(lvl_data_get(step, "text"));
        ck_assert_msg(strlen(text) <= LONGEST_HINT && !strchr(text, '('), "%s", text);
        ck_assert_int_eq((int32_t)lvl_data_number(lvl_data_item(lvl_data_get(step, "cells"), 0)),
                         move.place);
        lvl_data_free(step);
        ck_assert_ok(play(move.kind, move.place, move.turn));
    }
    ck_assert_int_eq(lvl_game_status_of(game), LVL_GAME_WON);
    finish();
}

static void generate_and_win(const lvl_setting *settings, size_t count, uint64_t seed) {
    const lvl_request request = {.family = "pipes", .settings = settings, .setting_count = count};
    lvl_recipe *recipe;
    ck_assert_ok(lvl_recipe_new(&recipe, &request, NULL));
    ck_assert_ok(lvl_generate(&pack, recipe, &(lvl_generate_options){.seed = seed}, NULL, NULL));
    lvl_recipe_free(recipe);
    ck_assert_ok(lvl_game_new(&game, lvl_pack_level(pack, 0), NULL, NULL));
    win_by_hints();
}

START_TEST(hints_are_short_and_point_at_the_piece) {
    const lvl_setting settings[] = {
        {"grid", pipes_grid_names[_i]}, {"size", "4x4"}, {"wrap", _i % 2 ? "false" : "true"}};
    generate_and_win(settings, COUNT_OF(settings), 0);
}
END_TEST

static const lvl_setting twists[][3] = {
    {{"kind", "network"}, {"crossovers", "3"}, {"double-bends", "4"}},
    {{"kind", "inlet-outlet"}, {"crossovers", "3"}, {"double-bends", "4"}},
    {{"kind", "drains"}, {"grid", "hex"}, {"crossovers", "3"}},
    {{"kind", "drains"}, {"leaks", "true"}, {"size", "8x8"}},
};

START_TEST(hints_win_with_channels_and_leaks) {
    for (uint64_t seed = 0; seed < 10; seed++)
        generate_and_win(twists[_i], COUNT_OF(twists[_i]), seed);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_neighbour_is_within_two_presses_of_the_arrows, 0,
                        2 * PIPES_GRID_COUNT);
    tcase_add_test(tests, a_mark_on_an_edge_shows_on_both_cells_and_can_be_undone);
    tcase_add_test(tests, the_state_tells_which_channel_is_wet);
    tcase_add_loop_test(tests, hints_are_short_and_point_at_the_piece, 0, PIPES_GRID_COUNT);
    tcase_add_loop_test(tests, hints_win_with_channels_and_leaks, 0, COUNT_OF(twists));
}
