#include "base/random.h"
#include "crosscheck/subsets.h"
#include "families/placement/rules/path.h"
#include "families/placement/solver/search.h"
#include "support/suite.h"

enum {
    SIDE = 4,
    MOST_PATHS = 6,
};

typedef struct doodle {
    point ends[MOST_PATHS][2];
    rock_path paths[MOST_PATHS];
    rock_shape shape;
    unsigned cells; /* a bit each */
} doodle;

static void draw_doodle(doodle *made, int32_t side, rng *random) {
    const point origin = {rng_between(random, -9, 9), -3};
    *made = (doodle){.shape = {made->paths, rng_below(random, MOST_PATHS + 1), origin}};
    for (size_t i = 0; i < made->shape.count; i++) {
        point *ends = made->ends[i];
        ends[0].x = ends[1].x = origin.x + rng_between(random, 0, side - 1);
        ends[0].y = ends[1].y = origin.y + rng_between(random, 0, side - 1);
        if (rng_percent(random, 50))
            ends[1].x = origin.x + rng_between(random, 0, side - 1);
        else
            ends[1].y = origin.y + rng_between(random, 0, side - 1);
        made->paths[i] = (rock_path){.points = ends, .count = 2};
        for (int32_t cell = 0; cell < SIDE * SIDE; cell++)
            if (rock_path_holds(&made->paths[i],
                                (point){origin.x + cell % SIDE, origin.y + cell / SIDE}))
                made->cells |= 1U << cell;
    }
}

START_TEST(shapes_are_equal_when_their_cells_are) {
    rng random = {1};
    unsigned equal = 0;
    for (int32_t i = 0; i < 30000; i++) {
        doodle a;
        doodle b;
        draw_doodle(&a, 2 + i % (SIDE - 1), &random);
        draw_doodle(&b, 2 + i % (SIDE - 1), &random);
        uint64_t signatures[2];
        bool same;
        ck_assert_ok(rock_shape_equals(a.shape, b.shape, &same));
        ck_assert_ok(rock_shape_signature(a.shape, &signatures[0]));
        ck_assert_ok(rock_shape_signature(b.shape, &signatures[1]));
        ck_assert(same == (a.cells == b.cells) && same == (signatures[0] == signatures[1]));
        equal += same && a.cells != 0;
    }
    ck_assert_uint_gt(equal, 500);
}
END_TEST

START_TEST(a_count_of_subsets_is_exact_until_it_saturates) {
    ck_assert_uint_eq(placement_count_subsets(0, 3), 1);
    ck_assert_uint_eq(placement_count_subsets(32, 4), 41449);
    ck_assert_uint_eq(placement_count_subsets(63, 100), UINT64_C(1) << 63);
    ck_assert_uint_eq(placement_count_subsets(64, 62), UINT64_MAX - 64);
    ck_assert_uint_eq(placement_count_subsets(256, 128), UINT64_MAX);
}
END_TEST

/* A made-up physics, in which a placement's sand is the sum of its slots' numbers. */
static lvl_status add_up(void *context, placement_trial *trials, size_t count, budget *work) {
    (void)context;
    for (size_t i = 0; i < count; i++)
        FOR_EACH_SLOT(slot, &trials[i].filled)
            trials[i].amounts[0] += slot + 1;
    return budget_spend(work, count);
}

static lvl_status add_up_plainly(void *context, const bool *filled, budget *work, bool *wins) {
    const placement *task = context;
    uint64_t sum = 0;
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        sum += filled[slot] ? slot + 1 : 0;
    *wins = goal_holds(task->goals, sum);
    return budget_spend(work, 1);
}

START_TEST(the_search_of_whole_placements_misses_none) {
    for (unsigned slots = 0; slots <= 9; slots++) {
        for (unsigned place = 0; place <= slots + 1; place++) {
            const placement_goal goal = {AREA_EVERYWHERE, place, 3 * place, NOWHERE};
            placement task = {.slot_count = slots, .place = place, .goals = &goal, .goal_count = 1};
            const placement_simulator simulator = {
                .task = &task, .batch_size = 1 + place, .run = add_up};
            arena memory = {0};
            budget work = budget_of(0);
            search_result found = {0};
            uint64_t count;
            ck_assert_ok(placement_search_whole(
                &simulator, &(search_request){1000, 3, &work, 1, &memory}, &found));
            ck_assert_ok(count_winning_subsets(&task, add_up_plainly, &task, 1000, &work, &count));
            ck_assert_uint_eq(found.count, count);
            ck_assert_uint_eq(found.solution_count, MIN(count, 3));
            arena_free(&memory);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, shapes_are_equal_when_their_cells_are);
    tcase_add_test(tests, a_count_of_subsets_is_exact_until_it_saturates);
    tcase_add_test(tests, the_search_of_whole_placements_misses_none);
}
