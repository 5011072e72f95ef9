/* The player, with every family's game inside it. */
#include "base/buffer.h"
#include "base/random.h"
#include "families/pipes/game/game.h"
#include "play/player.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <lvlkit/family.h>
#include <lvlkit/generate.h>
#include <lvlkit/play.h>

#include <stdio.h>
#include <string.h>

enum {
    COLUMNS = 90,
    ROWS = 60,
    KEYS_PRESSED = 120,
    SMALL_BUDGET = 100000,
};

typedef struct screen {
    lvl_screen_cell cells[COLUMNS * ROWS];
    char text[COLUMNS * ROWS + 1];
} screen;

static lvl_pack *pack;

static void load_pack(int family_index) {
    char path[64];
    snprintf(path, sizeof path, "levels/%s.yaml", lvl_family_name((size_t)family_index));
    ck_assert_ok(lvl_pack_read_file(&pack, path, NULL, NULL));
}

static void free_pack(void) {
    lvl_pack_free(pack);
}

static lvl_status start(lvl_player **player) {
    const lvl_play_options options = {.budget = SMALL_BUDGET};
    return lvl_player_new(player, pack, &options, NULL);
}

static const char *look(lvl_player *player, screen *seen) {
    ck_assert_ok(lvl_player_draw(player, seen->cells, COLUMNS, ROWS, false));
    for (size_t i = 0; i < COUNT_OF(seen->cells); i++)
        seen->text[i] = (char)seen->cells[i].character;
    seen->text[COUNT_OF(seen->cells)] = '\0';
    return seen->text;
}

/* Any key but those in `barred`. */
static uint32_t random_key(rng *random, const char *barred) {
    if (rng_percent(random, 40))
        return (uint32_t)rng_between(random, LVL_KEY_LEFT, LVL_KEY_END);
    if (rng_percent(random, 30))
        return rng_percent(random, 70) ? ' ' : LVL_KEY_ENTER;
    const int32_t key = rng_between(random, ' ', '~');
    return strchr(barred, key) ? ' ' : (uint32_t)key;
}

START_TEST(any_keys_in_any_window_give_printable_cells) {
    load_pack(_i);
    lvl_player *player;
    ck_assert_ok(start(&player));
    rng random = {1};
    static screen seen;
    for (int i = 0; i < 4 * KEYS_PRESSED; i++) {
        lvl_player_press(player, rng_percent(&random, 3) ? 'e' : random_key(&random, "wq"));
        lvl_player_tick(player);
        const uint16_t columns = (uint16_t)rng_below(&random, COLUMNS);
        const uint16_t rows = (uint16_t)rng_below(&random, ROWS / 2);
        ck_assert_ok(lvl_player_draw(player, seen.cells, columns, rows, false));
        bool is_printable = true;
        for (size_t cell = 0; cell < (size_t)columns * rows; cell++)
            is_printable &= seen.cells[cell].character >= ' ' && seen.cells[cell].character <= '~';
        ck_assert(is_printable);
    }
    lvl_player_free(player);
}
END_TEST

START_TEST(undoing_every_edit_leaves_nothing_to_save) {
    load_pack(_i);
    lvl_player *player;
    ck_assert_ok(start(&player));
    lvl_player_press(player, 'e');
    rng random = {2};
    static screen seen;
    ck_assert_ptr_nonnull(strstr(look(player, &seen), "Verdict: "));
    for (int i = 0; i < KEYS_PRESSED; i++)
        lvl_player_press(player, random_key(&random, "uU?ewq!nN"));
    ck_assert_ptr_nonnull(strstr(look(player, &seen), "unsaved"));
    lvl_player_press(player, 'q');
    ck_assert_int_ne(lvl_player_state_of(player), LVL_PLAYER_FINISHED);
    for (int i = 0; i < KEYS_PRESSED; i++)
        lvl_player_press(player, 'u');
    ck_assert_ptr_null(strstr(look(player, &seen), "unsaved"));
    lvl_player_press(player, 'q');
    ck_assert_int_eq(lvl_player_state_of(player), LVL_PLAYER_FINISHED);
    lvl_player_free(player);
}
END_TEST

START_TEST(the_editor_repairs_a_level_as_one_step) {
    static const char ambiguous[] = "2x2:h11h";
    pack = lvl_pack_new();
    ck_assert_ok(lvl_pack_add_bytes(pack, "code", ambiguous, strlen(ambiguous), NULL, NULL));
    lvl_player *player;
    ck_assert_ok(start(&player));
    static screen seen;
    const char *const sights[] = {"Verdict: multiple", "Repaired by 1 edit", "needs no repair",
                                  "Verdict: multiple"};
    for (size_t i = 0; i < COUNT_OF(sights); i++) {
        lvl_player_press(player, "e!!u"[i]);
        ck_assert_ptr_nonnull(strstr(look(player, &seen), sights[i]));
    }
    lvl_player_free(player);
}
END_TEST

static const char *const grids[] = {"square",     "hex",        "octagonal",
                                    "cube",       "etrat",      "trihexagonal",
                                    "snubsquare", "triangular", "rhombitrihexagonal"};

static void generate_on(const char *grid) {
    const lvl_setting settings[] = {{"grid", grid}, {"size", "3x3"}};
    const lvl_request request = {.family = "pipes", .settings = settings, .setting_count = 2};
    lvl_recipe *recipe;
    ck_assert_ok(lvl_recipe_new(&recipe, &request, NULL));
    ck_assert_ok(lvl_generate(&pack, recipe, NULL, NULL, NULL));
    lvl_recipe_free(recipe);
}

START_TEST(the_cursor_reaches_every_cell_of_every_grid) {
    generate_on(grids[_i]);
    lvl_player *player;
    ck_assert_ok(start(&player));
    const pipes_play *play = player->playing->state;
    uint64_t reached = 1;
    rng random = {3};
    for (int i = 0; i < 50 * KEYS_PRESSED; i++) {
        lvl_player_press(player, (uint32_t)rng_between(&random, LVL_KEY_LEFT, LVL_KEY_DOWN));
        reached |= UINT64_C(1) << play->cursor;
    }
    ck_assert_uint_eq(bit_count(reached), pipes_cell_count(play->board));
    lvl_player_free(player);
}
END_TEST

START_TEST(hints_and_the_space_bar_win_on_every_grid) {
    generate_on(grids[_i]);
    lvl_player *player;
    ck_assert_ok(start(&player));
    for (int i = 0; i < 4 * KEYS_PRESSED && lvl_game_status_of(player->playing) != LVL_GAME_WON;
         i++) {
        lvl_player_press(player, 'h');
        lvl_player_press(player, ' ');
    }
    static screen seen;
    ck_assert_ptr_nonnull(strstr(look(player, &seen), "You won!"));
    lvl_player_free(player);
}
END_TEST

static lvl_status play_a_little(void *seen) {
    lvl_player *player;
    TRY(start(&player));
    for (const char *key = " \nhuUe !e?n"; *key; key++) {
        lvl_player_press(player, (uint32_t)*key);
        lvl_player_tick(player);
    }
    const lvl_status status = lvl_player_draw(player, ((screen *)seen)->cells, 40, 12, true);
    lvl_player_free(player);
    return status;
}

START_TEST(the_player_outlasts_any_failed_allocation) {
    load_pack(_i);
    static screen seen;
    fail_each_allocation(play_a_little, &seen);
}
END_TEST

void add_tests(TCase *tests) {
    int families = 0;
    while (lvl_family_name((size_t)families))
        families++;
    tcase_add_checked_fixture(tests, NULL, free_pack);
    tcase_add_loop_test(tests, any_keys_in_any_window_give_printable_cells, 0, families);
    tcase_add_loop_test(tests, undoing_every_edit_leaves_nothing_to_save, 0, families);
    tcase_add_test(tests, the_editor_repairs_a_level_as_one_step);
    tcase_add_loop_test(tests, the_cursor_reaches_every_cell_of_every_grid, 0, COUNT_OF(grids));
    tcase_add_loop_test(tests, hints_and_the_space_bar_win_on_every_grid, 0, COUNT_OF(grids));
    tcase_add_loop_test(tests, the_player_outlasts_any_failed_allocation, 0, families);
}
