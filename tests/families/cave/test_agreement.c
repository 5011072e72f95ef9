/* The rules and the solver, held against plain pouring and trying every subset. */
#include "crosscheck/cave.h"
#include "families/cave/grade/grade.h"
#include "families/cave/random_cave.h"
#include "families/cave/rules/pour.h"
#include "families/cave/solver/solver.h"
#include "support/suite.h"

#include <string.h>

enum {
    CAVES = 6000,
    EVERY_SOLUTION = 256,
};

START_TEST(pouring_agrees_with_grain_by_grain) {
    unsigned endings[END_LOST + 1] = {0};
    for (uint64_t seed = 0; seed < CAVES; seed++) {
        rng random = {seed};
        arena memory = {0};
        budget work = budget_of(0);
        const cave *level = random_cave(&random, &memory);
        bool flags[SLOT_LIMIT] = {0};
        slot_set filled = {0};
        for (unsigned slot = 0; slot < level->task.slot_count; slot++)
            if ((flags[slot] = rng_percent(&random, 40)))
                slot_set_add(&filled, slot);

        plain_pour plain;
        cave_pour pour;
        const uint64_t *amounts;
        ck_assert_ok(cave_plain_pour(level, flags, &work, &plain));
        ck_assert_ok(pour_all(&pour, level, &filled, &work));
        ck_assert_ok(pour_amounts(&pour, &memory, &amounts, &work));
        ck_assert_msg(pour.resting == plain.resting &&
                          strcmp(pour_end_name(pour.end), plain.end) == 0 &&
                          placement_is_met(&level->task, amounts, NULL) == plain.wins,
                      "seed %u", (unsigned)seed);
        endings[pour.end]++;
        pour_free(&pour);
        arena_free(&memory);
    }
    for (pour_end end = END_BLOCKED; end <= END_LOST; end++)
        ck_assert_uint_gt(endings[end], CAVES / 10);
}
END_TEST

static void assert_all_win_and_differ(const cave *level, const search_result *found) {
    for (size_t i = 0; i < found->solution_count; i++) {
        const solution *answer = &found->solutions[i];
        budget work = budget_of(0);
        bool wins;
        ck_assert_ok(cave_judge(level, answer, &work, &wins, NULL));
        ck_assert(wins);
        ck_assert(i == 0 || answer[-1].size != answer->size ||
                  memcmp(answer[-1].bytes, answer->bytes, answer->size) < 0);
    }
}

START_TEST(the_search_agrees_with_every_subset) {
    unsigned verdicts[3] = {0};
    for (uint64_t seed = 0; seed < CAVES; seed++) {
        rng random = {seed};
        arena memory = {0};
        budget work = budget_of(0);
        const cave *level = random_cave(&random, &memory);
        const search_request request = {EVERY_SOLUTION, EVERY_SOLUTION, &work, 1, &memory};
        search_result found = {0};
        uint64_t count;
        ck_assert_ok(cave_solve(level, &request, &found));
        ck_assert_ok(cave_plain_count(level, EVERY_SOLUTION, &work, &count));
        ck_assert_msg(found.count == count && found.solution_count == count, "seed %u",
                      (unsigned)seed);
        if (seed % 8 == 0)
            assert_all_win_and_differ(level, &found);
        verdicts[MIN(count, 2)]++;
        arena_free(&memory);
    }
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        ck_assert_uint_gt(verdicts[i], CAVES / 25);
}
END_TEST

static const rock_path *shifted_and_reversed(const rock_path *paths, size_t count, point shift,
                                             arena *memory) {
    rock_path *moved = ARENA_ARRAY(memory, rock_path, count);
    for (size_t i = 0; i < count; i++) {
        const rock_path *path = &paths[count - 1 - i];
        point *points = ARENA_ARRAY(memory, point, path->count);
        for (uint32_t j = 0; j < path->count; j++)
            points[path->count - 1 - j] =
                (point){path->points[j].x - shift.x, path->points[j].y - shift.y};
        moved[i] = (rock_path){.points = points, .count = path->count};
    }
    return moved;
}

static cave disguised(const cave *level, arena *memory) {
    const point shift = {-37, 11};
    const placement *task = &level->task;
    cave twin = *level;
    twin.source = (point){level->source.x - shift.x, level->source.y - shift.y};
    twin.rocks = shifted_and_reversed(level->rocks, level->rock_count, shift, memory);
    twin.task.slots = shifted_and_reversed(task->slots, task->slot_count, shift, memory);
    placement_goal *goals = ARENA_ARRAY(memory, placement_goal, task->goal_count);
    for (size_t i = 0; i < task->goal_count; i++) {
        goals[i] = task->goals[task->goal_count - 1 - i];
        if (!goal_is_everywhere(&goals[i]))
            goals[i].area = area_from(goals[i].area, shift);
    }
    twin.task.goals = goals;
    cave_find_lowest_row(&twin);
    return twin;
}

START_TEST(a_shift_and_another_order_change_neither_sameness_nor_grade) {
    for (uint64_t seed = 0; seed < CAVES; seed++) {
        rng random = {seed};
        arena memory = {0};
        budget work = budget_of(0);
        const cave *level = random_cave(&random, &memory);
        const cave twin = disguised(level, &memory);
        uint64_t signatures[2];
        grading grades[2] = {{0}};
        bool same;
        ck_assert_ok(cave_is_duplicate(level, &twin, &same));
        ck_assert_ok(cave_signature(level, &signatures[0]));
        ck_assert_ok(cave_signature(&twin, &signatures[1]));
        ck_assert_ok(cave_grade(level, (solution){0}, 1, &work, &grades[0]));
        ck_assert_ok(cave_grade(&twin, (solution){0}, 1, &work, &grades[1]));
        ck_assert_msg(same && signatures[0] == signatures[1] &&
                          grades[0].grade == grades[1].grade && grades[0].grade >= 1 &&
                          grades[0].grade <= 100,
                      "seed %u", (unsigned)seed);
        arena_free(&memory);
    }
}
END_TEST

START_TEST(slots_that_no_grain_meets_are_counted_by_arithmetic) {
    buffer text = {0};
    buffer_text(&text, "rocks: ['499,2 -> 501,2']\nplace: 5\ngoal: [{min: 1}]\nslots:\n");
    for (int slot = 0; slot < SLOT_LIMIT; slot++)
        buffer_format(&text, "  - '%d,1'\n", slot);
    arena memory = {0};
    budget work = {.left = 1000};
    const search_request request = {UINT64_MAX, 0, &work, 1, &memory};
    search_result found = {0};
    ck_assert_ok(cave_solve(cave_from_text(buffer_string(&text), &memory), &request, &found));
    ck_assert_uint_eq(found.count, 1 + 256 + 32640 + 2763520 + 174792640 + UINT64_C(8809549056));
    arena_free(&memory);
    buffer_free(&text);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, pouring_agrees_with_grain_by_grain);
    tcase_add_test(tests, the_search_agrees_with_every_subset);
    tcase_add_test(tests, a_shift_and_another_order_change_neither_sameness_nor_grade);
    tcase_add_test(tests, slots_that_no_grain_meets_are_counted_by_arithmetic);
}
