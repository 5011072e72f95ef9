#include "families/cave/puzzle.h"
#include "families/cave/random_cave.h"
#include "family/game.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <string.h>

/* The editor's cursor starts at (3, 3). */
#define SCENE "source: [2, 0]\nrocks: ['3,4 -> 3,6 -> 6,6 -> 6,4', '0,6']\n"
#define TASK "slots: ['0,2 -> 3,2', '1,1 -> 3,1']\nplace: 1\ngoal: [{area: '4,4 -> 5,5', min: 4}]\n"

/* < > ^ and v stand for the arrows. */
static lvl_status press(void *game, game_mode mode, const char *keys) {
    static const char arrows[] = "<>^v";
    for (; *keys; keys++) {
        const char *arrow = strchr(arrows, *keys);
        const uint32_t key = arrow ? GAME_KEY_LEFT + (arrow - arrows) : *keys;
        const lvl_move move = cave_game.move_for_key(game, key);
        game_effect effect;
        TRY(only_memory_fails(mode == GAME_PLAYING && move.kind != LVL_MOVE_NONE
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
    ck_assert_ok(cave_game.start(cave_from_text(SCENE TASK, &memory), GAME_PLAYING, 0, &game));
    ck_assert_ok(press(game, GAME_PLAYING, plays[_i].keys));
    ck_assert_int_eq(cave_game.status(game), plays[_i].status);
    cave_game.destroy(game);
    arena_free(&memory);
}
END_TEST

static const struct {
    const char *keys;
    const char *result; /* NULL if it is no valid level */
} edits[] = {
    {"  ", SCENE},
    {"vv ", "source: [2, 0]\nrocks: ['3,4', '3,6 -> 6,6 -> 6,4', '0,6']"},
    {"^^of", "source: [3, 1]\nfloor: true\nrocks: ['3,4 -> 3,6 -> 6,6 -> 6,4', '0,6']"},
    {"s<s", NULL},
    {"s<vs", SCENE},
    {"^s<<<s>^s>>s>vvvc>vc+++-", SCENE TASK},
    {"d>d+", SCENE "goal: [{area: '3,3 -> 4,3', max: 1}]"},
    {"c>cx", SCENE},
    {"ss>ss]]x<<dd[", SCENE "slots: ['3,3']\nplace: 1\ngoal: [{area: '2,3', max: 0}]"},
};

/* Every key goes to a fresh copy, as it does for undo. */
static lvl_status edit(const cave *level, const char *keys, level_draft *draft) {
    void *game = NULL;
    lvl_status status = cave_game.start(level, GAME_EDITING, 0, &game);
    for (; status == LVL_OK && *keys; keys++) {
        void *twin = NULL;
        status = cave_game.copy(game, &twin);
        cave_game.destroy(game);
        game = twin;
        if (status == LVL_OK)
            status = press(game, GAME_EDITING, (char[]){*keys, '\0'});
    }
    if (status == LVL_OK)
        status = cave_game.edited(game, draft);
    cave_game.destroy(game);
    return status;
}

START_TEST(editing_gives_the_level_that_was_drawn) {
    arena memory = {0};
    level_draft draft = {.memory = &memory};
    const lvl_status status = edit(cave_from_text(SCENE, &memory), edits[_i].keys, &draft);
    ck_assert_int_eq(status, edits[_i].result ? LVL_OK : LVL_ERROR_INVALID);
    bool same = true;
    if (edits[_i].result)
        ck_assert_ok(
            cave_is_duplicate(draft.puzzle, cave_from_text(edits[_i].result, &memory), &same));
    ck_assert(same);
    arena_free(&memory);
}
END_TEST

static lvl_status edit_and_pour(void *level) {
    arena memory = {0};
    level_draft draft = {.memory = &memory};
    const lvl_status status = edit(level, " ss\ncc+\n", &draft);
    ck_assert(status != LVL_OK || ((const cave *)draft.puzzle)->task.slot_count == 3);
    arena_free(&memory);
    return status;
}

START_TEST(a_failed_allocation_is_reported) {
    arena memory = {0};
    cave level = *cave_from_text(SCENE TASK, &memory);
    fail_each_allocation(edit_and_pour, &level);
    arena_free(&memory);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_a_finished_pour_with_the_right_plank_wins, 0, COUNT_OF(plays));
    tcase_add_loop_test(tests, editing_gives_the_level_that_was_drawn, 0, COUNT_OF(edits));
    tcase_add_test(tests, a_failed_allocation_is_reported);
}
