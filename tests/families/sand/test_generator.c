/* What the generator promises of each level, checked with the plain loop. */
#include "crosscheck/sand.h"
#include "families/placement/solver/search.h"
#include "families/sand/grade/grade.h"
#include "families/sand/puzzle.h"
#include "families/sand/rules/pour.h"
#include "family/generator.h"
#include "support/allocation.h"
#include "support/suite.h"

typedef struct request {
    const char *rules;
    const char *slots;
    unsigned place;
    unsigned cups;
    unsigned dry;
    uint32_t version;
} request;

static const request requests[] = {
    {"heap", "6", 2, 2, 1, 1},   {"fall", "6", 3, 1, 0, 1}, {"water", "4", 3, 3, 0, 1},
    {"heap", "6", 2, 2, 1, 2},   {"fall", "6", 3, 1, 0, 2}, {"scatter", "5", 2, 1, 2, 2},
    {"liquid", "4", 3, 3, 0, 2}, {"mud", "5", 1, 1, 1, 2},
};

static lvl_status set_option(option_value *values, const char *name, const char *text,
                             arena *memory) {
    const option *row = option_find(&sand_generator.options, span_of(name));
    return option_parse(row, text, memory, &values[row - sand_generator.options.rows], NULL);
}

static lvl_status generate(const request *wanted, const char *size, arena *memory,
                           candidate *made) {
    option_value *values;
    TRY(option_defaults(&sand_generator.options, memory, &values));
    TRY(set_option(values, "size", size, memory));
    TRY(set_option(values, "rules", wanted->rules, memory));
    TRY(set_option(values, "slots", wanted->slots, memory));
    TRY(set_option(values, "place", (char[]){(char)('0' + wanted->place), '\0'}, memory));
    TRY(set_option(values, "cups", (char[]){(char)('0' + wanted->cups), '\0'}, memory));
    TRY(set_option(values, "dry", (char[]){(char)('0' + wanted->dry), '\0'}, memory));
    budget work = budget_of(0);
    candidate_request order = {.random = {7}, .work = &work, .memory = memory};
    TRY(sand_generator.plan(values, wanted->version, work.left, memory, &order.plan, NULL));
    do {
        *made = (candidate){0};
        TRY(sand_generator.make(&order, made));
        order.attempt++;
    } while (made->rejection);
    return LVL_OK;
}

/* The slots in which a cell counts as sand at some step, under some allowed placement. */
static slot_set find_reached_slots(const sand_puzzle *puzzle, arena *memory) {
    const placement *task = &puzzle->task;
    sand_pour pour;
    ck_assert_ok(sand_pour_new(puzzle, 1, memory, &pour));
    const slot_set all = slot_set_first(task->slot_count);
    slot_set reached = {0};
    subset_walk walk;
    subset_walk_start(&walk, &all, task->place);
    budget work = budget_of(0);
    for (slot_set planks = {0}; subset_walk_next(&walk, &planks); planks = (slot_set){0}) {
        sand_field_start(&pour.field, puzzle, &planks);
        for (uint32_t step = 1; step <= puzzle->steps; step++) {
            if (sand_engine_run(pour.engine, &pour.field, step, &work) != LVL_OK)
                return (slot_set){0};
            for (unsigned slot = 0; slot < task->slot_count; slot++)
                if (sand_field_count(&pour.field, rock_path_bounds(&task->slots[slot])) > 0)
                    slot_set_add(&reached, slot);
        }
    }
    return reached;
}

static bool some_cup_falls_short_at_first(const sand_puzzle *puzzle, arena *memory) {
    sand_pour pour;
    budget work = budget_of(0);
    ck_assert_ok(sand_pour_new(puzzle, 1, memory, &pour));
    ck_assert_ok(sand_pour_run(&pour, &(slot_set){0}, puzzle->steps, &work));
    for (size_t i = 0; i < puzzle->task.goal_count; i++)
        if (sand_field_count(&pour.field, puzzle->task.goals[i].area) < puzzle->task.goals[i].min)
            return true;
    return false;
}

START_TEST(a_level_keeps_every_promise) {
    const request *wanted = &requests[_i];
    arena memory = {0};
    candidate made = {0};
    ck_assert_ok(generate(wanted, "16x12", &memory, &made));
    const sand_puzzle *puzzle = made.puzzle;
    const placement *task = &puzzle->task;

    ck_assert_ptr_null(puzzle->rules.name);
    ck_assert_uint_eq(task->slot_count, wanted->slots[0] - '0');
    ck_assert_uint_eq(made.answer.size, wanted->place);
    ck_assert_uint_eq(task->goal_count, wanted->cups + wanted->dry);
    for (size_t i = 0; i < task->goal_count; i++)
        ck_assert(i < wanted->cups ? task->goals[i].min > 0 : task->goals[i].max == 0);

    budget work = budget_of(0);
    uint64_t count;
    ck_assert_ok(plain_sand_count(puzzle, 2, &work, &count));
    ck_assert_uint_eq(count, 1);
    grading graded = {0};
    ck_assert_ok(sand_grade(puzzle, made.answer, wanted->version, &work, &graded));
    const unsigned grade = graded.grade;
    ck_assert_uint_eq(made.grade, grade);

    const slot_set reached = find_reached_slots(puzzle, &memory);
    ck_assert_uint_eq(slot_set_size(&reached), task->slot_count);
    ck_assert(some_cup_falls_short_at_first(puzzle, &memory));
    arena_free(&memory);
}

static lvl_status generate_the_same_level(void *context) {
    uint64_t *expected = context;
    arena memory = {0};
    candidate made;
    uint64_t signature = 0;
    lvl_status status = generate(&(request){"fall", "2", 1, 1, 0, 2}, "8x8", &memory, &made);
    if (status == LVL_OK)
        status = sand_signature(made.puzzle, &signature);
    if (status == LVL_OK && *expected == 0)
        *expected = signature;
    ck_assert(status != LVL_OK || signature == *expected);
    arena_free(&memory);
    return status;
}

START_TEST(a_failed_allocation_never_changes_a_level) {
    uint64_t expected = 0;
    ck_assert_ok(generate_the_same_level(&expected));
    fail_each_allocation(generate_the_same_level, &expected);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_level_keeps_every_promise, 0, COUNT_OF(requests));
    tcase_add_test(tests, a_failed_allocation_never_changes_a_level);
}
