#include "families/cave/puzzle.h"
#include "families/cave/random_cave.h"
#include "family/game.h"
#include "support/suite.h"

#include <string.h>

#define SCENE "source: [2, 0]\nrocks: ['3,4 -> 3,6 -> 6,6 -> 6,4', '0,6']\n"
#define TASK "slots: ['0,2 -> 3,2', '1,1 -> 3,1']\nplace: 1\ngoal: [{area: '4,4 -> 5,5', min: 4}]\n"

/* < > ^ and v stand for the arrows. */
static lvl_status press(void *game, const char *keys) {
    static const char arrows[] = "<>^v";
    for (; *keys; keys++) {
        const char *arrow = strchr(arrows, *keys);
        const uint32_t key = arrow ? GAME_KEY_LEFT + (arrow - arrows) : *keys;
        const lvl_move move = cave_game.move_for_key(game, key);
        game_effect effect;
        TRY(only_memory_fails(move.kind != LVL_MOVE_NONE
                                  ? cave_game.move(game, move, &effect, NULL)
                                  : cave_game.press(game, key, &effect, NULL)));
    }
    return LVL_OK;
}

static const struct {
    const char *keys;
    lvl_game_status status;
} plays[] = {
    {" \n\n", LVL_GAME_WON},      {" \n", LVL_GAME_MOVING},       {"\n\n", LVL_GAME_WAITING},
    {"^ \n\n", LVL_GAME_WAITING}, {"^ v \n\n", LVL_GAME_WAITING}, {"^ \n\n \t \n\n", LVL_GAME_WON},
};

START_TEST(only_a_finished_pour_with_the_right_plank_wins) {
    arena memory = {0};
    void *game;
    ck_assert_ok(cave_game.start(cave_from_text(SCENE TASK, &memory), 0, &game));
    ck_assert_ok(press(game, plays[_i].keys));
    ck_assert_int_eq(cave_game.status(game), plays[_i].status);
    cave_game.destroy(game);
    arena_free(&memory);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_a_finished_pour_with_the_right_plank_wins, 0, COUNT_OF(plays));
}
