/* The margin, the goals that matter and the slots that are reached, held against pouring every
 * placement by the rules. */
#include "families/cave/random_cave.h"
#include "families/cave/rules/pour.h"
#include "families/cave/solver/solver.h"
#include "families/placement/grade/grade.h"
#include "support/suite.h"

enum {
    CAVES = 700,
    MOST_GOALS = 4,
};

typedef struct findings {
    uint64_t solutions;
    uint64_t margin;
    bool matters[MOST_GOALS];
    slot_set unreached;
} findings;

static void note_cell(const cave *level, point cell, findings *found) {
    FOR_EACH_SLOT(slot, &found->unreached)
        if (rock_path_holds(&level->task.slots[slot], cell))
            slot_set_remove(&found->unreached, slot);
}

static void pour_and_watch(cave_pour *pour, budget *work, findings *found) {
    const cave *level = pour->level;
    if (pour->path_size > 0)
        note_cell(level, level->source, found);
    while (pour->end == END_NOT_YET) {
        int32_t y = level->source.y + (int32_t)pour->path_size;
        ck_assert_ok(pour_some(pour, 1, work));
        if (pour->end == END_BLOCKED || pour->end == END_SPENT)
            return;
        for (point cell; y <= level->lowest_row && pour_grain_at(pour, y, &cell); y++)
            note_cell(level, cell, found);
    }
}

static void try_placement(const cave *level, const slot_set *filled, arena *memory,
                          findings *found) {
    const placement *task = &level->task;
    budget work = budget_of(0);
    cave_pour pour;
    const uint64_t *amounts;
    ck_assert_ok(pour_start(&pour, level, filled, &work));
    pour_and_watch(&pour, &work, found);
    ck_assert_ok(pour_amounts(&pour, memory, &amounts, &work));
    pour_free(&pour);
    uint64_t miss = 0;
    unsigned missed = 0;
    size_t last = 0;
    for (size_t i = 0; i < task->goal_count; i++) {
        const placement_goal *goal = &task->goals[i];
        if (goal_holds(goal, amounts[i]))
            continue;
        miss += amounts[i] < goal->min ? goal->min - amounts[i] : 0;
        miss += amounts[i] > goal->max ? amounts[i] - goal->max : 0;
        missed++;
        last = i;
    }
    found->solutions += missed == 0;
    found->margin = missed > 0 ? MIN(found->margin, miss) : found->margin;
    found->matters[last] |= missed == 1;
}

static findings try_every_placement(const cave *level, arena *memory) {
    const slot_set all = slot_set_first(level->task.slot_count);
    findings found = {.margin = NO_MARGIN, .unreached = all};
    subset_walk walk;
    subset_walk_start(&walk, &all, level->task.place);
    for (slot_set filled = {0}; subset_walk_next(&walk, &filled); filled = (slot_set){0})
        try_placement(level, &filled, memory, &found);
    return found;
}

START_TEST(a_review_agrees_with_every_placement) {
    unsigned wide_margins = 0;
    for (uint64_t seed = 0; seed < CAVES; seed++) {
        rng random = {seed};
        arena memory = {0};
        budget work = budget_of(0);
        const cave *level = random_cave(&random, &memory);
        const findings plain = try_every_placement(level, &memory);

        cave_site site;
        placement_review review;
        slot_set unreached;
        ck_assert_ok(cave_open_site(&site, level, &work));
        ck_assert_ok(review_start(&review, &level->task, &memory));
        const placement_simulator simulator = {.task = &level->task, .stepper = &site.stepper};
        ck_assert_ok(placement_survey(&simulator, review_add, &review, &work, &unreached));
        bool agrees = review.solutions == plain.solutions && review.margin == plain.margin &&
                      slot_set_equals(&unreached, &plain.unreached);
        for (size_t i = 0; i < level->task.goal_count; i++)
            agrees &= review.goals[i].matters == plain.matters[i];
        ck_assert_msg(agrees, "seed %u", (unsigned)seed);
        wide_margins += plain.margin > 1 && plain.margin != NO_MARGIN;
        site_free(&site);
        arena_free(&memory);
    }
    ck_assert_uint_gt(wide_margins, CAVES / 50);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_review_agrees_with_every_placement);
}
