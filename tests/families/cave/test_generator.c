/* What every generated cave owes, checked with the rules and the plain engine. */
#include "crosscheck/cave.h"
#include "families/cave/draw/draw.h"
#include "families/cave/generator/generator.h"
#include "families/cave/generator/plan.h"
#include "families/placement/solver/subsets.h"
#include "support/allocation.h"
#include "support/suite.h"

enum {
    LEVELS = 12,
};

typedef struct wish {
    point size;
    int64_t slots;
    int64_t planks;
    int64_t cups;
    int64_t dry_places;
    bool has_floor;
    unsigned lowest_grade; /* of a band of 30, or 0 */
} wish;

static const wish wishes[] = {
    {{15, 12}, 5, 1, 1, 0, false, 0},   {{21, 24}, 12, 3, 2, 2, false, 0},
    {{21, 24}, 10, 3, 2, 1, true, 0},   {{24, 16}, 26, 2, 1, 1, false, 0},
    {{21, 26}, 10, 3, 3, 1, false, 70},
};

static const void *plan_for(const wish *wanted, arena *memory) {
    const option_value values[CAVE_OPTION_COUNT] = {
        [CAVE_OPTION_SIZE] = {true, .x = wanted->size.x, .y = wanted->size.y},
        [CAVE_OPTION_SLOTS] = {.given = true, .number = wanted->slots},
        [CAVE_OPTION_PLACE] = {.given = true, .number = wanted->planks},
        [CAVE_OPTION_CUPS] = {.given = true, .number = wanted->cups},
        [CAVE_OPTION_DRY] = {.given = true, .number = wanted->dry_places},
        [CAVE_OPTION_FLOOR] = {.given = true, .number = wanted->has_floor},
    };
    const void *plan;
    ck_assert_ok(cave_generator.plan(values, cave_generator.version, LVL_DEFAULT_BUDGET, memory,
                                     &plan, NULL));
    return plan;
}

static bool is_rock(const cave *level, point cell) {
    for (size_t i = 0; i < level->rock_count; i++)
        if (rock_path_holds(&level->rocks[i], cell))
            return true;
    return false;
}

static void assert_is_cup(const cave *level, const placement_goal *goal) {
    const cell_area inside = goal->area;
    ck_assert_uint_eq(goal->min, area_width(inside) * area_height(inside));
    for (int32_t y = inside.top; y <= inside.bottom; y++)
        ck_assert(is_rock(level, (point){inside.left - 1, y}) &&
                  is_rock(level, (point){inside.right + 1, y}));
    for (int32_t x = inside.left; x <= inside.right; x++)
        ck_assert(is_rock(level, (point){x, inside.bottom + 1}));
}

static void assert_has_what_was_asked(const cave *level, const wish *wanted) {
    int64_t dry_places = 0;
    for (size_t i = 0; i < level->task.goal_count; i++) {
        if (goal_is_dry(&level->task.goals[i]))
            dry_places++;
        else
            assert_is_cup(level, &level->task.goals[i]);
    }
    uint32_t width;
    uint32_t height;
    cave_measure(level, &width, &height);
    ck_assert(width == (uint32_t)wanted->size.x && height == (uint32_t)wanted->size.y);
    ck_assert_int_eq(level->task.slot_count, wanted->slots);
    ck_assert_int_eq(level->task.place, wanted->planks);
    ck_assert_int_eq(level->task.goal_count, wanted->cups + wanted->dry_places);
    ck_assert_int_eq(dry_places, wanted->dry_places);
    ck_assert(level->has_floor == wanted->has_floor);
    ck_assert((level->grains != CAVE_ENDLESS) == wanted->has_floor);
}

static void note_reached(const cave_pour *pour, slot_set *reached) {
    for (unsigned slot = 0; slot < pour->level->task.slot_count; slot++) {
        const cell_area run = rock_path_run(&pour->level->task.slots[slot], 0);
        point stream;
        if (pour_stream_at(pour, run.top, &stream) && area_holds(run, stream))
            slot_set_add(reached, slot);
    }
}

static void assert_sand_reaches_every_decoy(const cave *level, const solution *answer) {
    const slot_set all = slot_set_first(level->task.slot_count);
    slot_set reached = placement_filled(&level->task, answer);
    subset_walk walk;
    subset_walk_start(&walk, &all, level->task.place);
    for (slot_set filled = {0}; subset_walk_next(&walk, &filled); filled = (slot_set){0}) {
        budget work = budget_of(0);
        cave_pour pour;
        ck_assert_ok(pour_all(&pour, level, &filled, &work));
        note_reached(&pour, &reached);
        pour_free(&pour);
    }
    ck_assert(slot_set_equals(&reached, &all));
}

START_TEST(a_level_is_what_was_asked_and_has_one_solution) {
    const wish *wanted = &wishes[_i];
    arena memory = {0};
    const void *plan = plan_for(wanted, &memory);
    for (uint64_t seed = 0, count = 0; count < LEVELS; seed++) {
        ck_assert_uint_lt(seed, 20 * LEVELS);
        budget work = budget_of(0);
        const unsigned low = wanted->lowest_grade;
        candidate_request request = {.plan = plan,
                                     .random = {seed},
                                     .expect = LVL_EXPECT_UNIQUE,
                                     .lowest_grade = low,
                                     .highest_grade = low > 0 ? low + 30 : 0,
                                     .work = &work,
                                     .memory = &memory};
        candidate made = {0};
        ck_assert_ok(cave_generator.make(&request, &made));
        if (made.rejection)
            continue;
        count++;
        uint64_t solutions;
        bool wins;
        ck_assert_ok(cave_plain_count(made.puzzle, 2, &work, &solutions));
        ck_assert_ok(cave_judge(made.puzzle, &made.answer, &work, &wins, NULL));
        ck_assert(solutions == 1 && wins && made.answer.size == (size_t)wanted->planks);
        assert_has_what_was_asked(made.puzzle, wanted);
        assert_sand_reaches_every_decoy(made.puzzle, &made.answer);
    }
    arena_free(&memory);
}
END_TEST

static lvl_status make_one(void *plan) {
    arena memory = {0};
    budget work = budget_of(0);
    candidate_request request = {.plan = plan, .random = {1}, .work = &work, .memory = &memory};
    candidate made = {0};
    const lvl_status status = cave_generator.make(&request, &made);
    ck_assert(status != LVL_OK || made.puzzle);
    arena_free(&memory);
    return status;
}

START_TEST(a_failed_allocation_is_reported) {
    arena memory = {0};
    cave_plan plan = *(const cave_plan *)plan_for(&wishes[0], &memory);
    fail_each_allocation(make_one, &plan);
    arena_free(&memory);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_level_is_what_was_asked_and_has_one_solution, 0, COUNT_OF(wishes));
    tcase_add_test(tests, a_failed_allocation_is_reported);
}
