/* What every generated cave owes, checked with the rules and the plain engine. */
#include "crosscheck/cave.h"
#include "families/cave/draw/draw.h"
#include "families/cave/generator/plan.h"
#include "families/cave/puzzle.h"
#include "families/cave/random_cave.h"
#include "families/cave/solver/solver.h"
#include "families/placement/grade/grade.h"
#include "family/generator.h"
#include "support/allocation.h"
#include "support/suite.h"

enum {
    LEVELS = 4,
};

typedef struct wish {
    point size;
    int64_t slots;
    int64_t planks;
    int64_t cups;
    int64_t dry_places;
    bool has_floor;
    unsigned lowest_grade; /* of a band of 30, or 0 */
    uint32_t version;
    int64_t margin; /* 0 for the default */
} wish;

static const wish wishes[] = {
    {{15, 12}, 5, 1, 1, 0, false, 0, 1, 0},   {{21, 24}, 12, 3, 2, 2, false, 0, 1, 0},
    {{21, 24}, 10, 3, 2, 1, true, 0, 1, 0},   {{24, 16}, 26, 2, 1, 1, false, 0, 1, 0},
    {{21, 26}, 10, 3, 3, 1, false, 70, 1, 0}, {{19, 16}, 3, 1, 1, 0, false, 0, 2, 0},
    {{27, 34}, 12, 3, 2, 2, false, 0, 2, 0},  {{27, 34}, 10, 3, 2, 1, true, 0, 2, 0},
    {{31, 36}, 8, 2, 1, 1, false, 0, 2, 7},   {{27, 34}, 10, 3, 2, 1, false, 40, 2, 0},
};

static const void *plan_for(const wish *wanted, arena *memory) {
    const option_value values[CAVE_OPTION_COUNT] = {
        [CAVE_OPTION_SIZE] = {true, .x = wanted->size.x, .y = wanted->size.y},
        [CAVE_OPTION_SLOTS] = {.given = true, .number = wanted->slots},
        [CAVE_OPTION_PLACE] = {.given = true, .number = wanted->planks},
        [CAVE_OPTION_CUPS] = {.given = true, .number = wanted->cups},
        [CAVE_OPTION_DRY] = {.given = true, .number = wanted->dry_places},
        [CAVE_OPTION_FLOOR] = {.given = true, .number = wanted->has_floor},
        [CAVE_OPTION_MARGIN] = {.given = wanted->margin > 0, .number = wanted->margin},
    };
    const void *plan;
    ck_assert_ok(
        cave_generator.plan(values, wanted->version, LVL_DEFAULT_BUDGET, memory, &plan, NULL));
    return plan;
}

static bool is_rock(const cave *level, point cell) {
    for (size_t i = 0; i < level->rock_count; i++)
        if (rock_path_holds(&level->rocks[i], cell))
            return true;
    return false;
}

/* In version 1 the quota is all that the cup holds, and later it is less. */
static void assert_is_cup(const cave *level, const placement_goal *goal, uint32_t version) {
    const cell_area inside = goal->area;
    uint64_t room = 0;
    for (point at = {.y = inside.top}; at.y <= inside.bottom; at.y++) {
        ck_assert(is_rock(level, (point){inside.left - 1, at.y}) &&
                  is_rock(level, (point){inside.right + 1, at.y}));
        for (at.x = inside.left; at.x <= inside.right; at.x++)
            room += !is_rock(level, at);
    }
    for (int32_t x = inside.left; x <= inside.right; x++)
        ck_assert(is_rock(level, (point){x, inside.bottom + 1}));
    ck_assert(version == 1 ? goal->min == room : goal->min < room);
}

static void assert_has_what_was_asked(const cave *level, const wish *wanted) {
    int64_t dry_places = 0;
    for (size_t i = 0; i < level->task.goal_count; i++) {
        if (goal_is_dry(&level->task.goals[i]))
            dry_places++;
        else
            assert_is_cup(level, &level->task.goals[i], wanted->version);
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

/* test_review.c holds the review against the rules. */
static void assert_is_fair(const cave *level, uint64_t margin, arena *memory) {
    budget work = budget_of(0);
    cave_site site;
    placement_review review;
    slot_set unreached;
    ck_assert_ok(cave_open_site(&site, level, &work));
    ck_assert_ok(review_start(&review, &level->task, memory));
    const placement_simulator simulator = {.task = &level->task, .stepper = &site.stepper};
    ck_assert_ok(placement_survey(&simulator, review_add, &review, &work, &unreached));
    site_free(&site);
    ck_assert_uint_eq(slot_set_size(&unreached), 0);
    ck_assert_uint_ge(review.margin, margin);
    for (size_t i = 0; i < level->task.goal_count && margin > 1; i++)
        ck_assert(review.goals[i].matters || !goal_is_dry(&level->task.goals[i]));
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
        ck_assert_ptr_null(made.concession);
        assert_is_fair(made.puzzle, wanted->version == 1 ? 1 : (uint64_t)MAX(wanted->margin, 3),
                       &memory);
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
    cave_plans plans = *(const cave_plans *)plan_for(&wishes[0], &memory);
    fail_each_allocation(make_one, &plans);
    arena_free(&memory);
}
END_TEST

/* Small, and with no decoys to compare, since it is made again for each allocation. */
static lvl_status plan_and_make_one(void *base) {
    const option_value values[CAVE_OPTION_COUNT] = {
        [CAVE_OPTION_SLOTS] = {.given = true, .number = 1},
        [CAVE_OPTION_DRY] = {.given = true},
        [CAVE_OPTION_BASE] = {.given = base != NULL, .puzzle = base},
    };
    arena memory = {0};
    const void *plan;
    lvl_status status = cave_generator.plan(values, 2, LVL_DEFAULT_BUDGET, &memory, &plan, NULL);
    if (status == LVL_OK) {
        cave_plans plans = *(const cave_plans *)plan;
        plans.items[0].style.hides_planks = false;
        status = make_one(&plans);
    }
    arena_free(&memory);
    return status;
}

START_TEST(a_failed_allocation_is_reported_on_terrain_and_on_a_base) {
    arena memory = {0};
    cave base = *cave_from_text("rocks: ['500,6 -> 500,8 -> 504,8 -> 504,6']", &memory);
    fail_each_allocation(plan_and_make_one, NULL);
    fail_each_allocation(plan_and_make_one, &base);
    arena_free(&memory);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_level_is_what_was_asked_and_has_one_solution, 0, COUNT_OF(wishes));
    tcase_add_test(tests, a_failed_allocation_is_reported);
    tcase_add_test(tests, a_failed_allocation_is_reported_on_terrain_and_on_a_base);
}
