/* Repairs of small random levels, held against trying every set of fixes. */
#include "crosscheck/fixes.h"
#include "families/families.h"
#include "repair/repair.h"
#include "repair/small_levels.h"
#include "run/search.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <lvlkit/crosscheck.h>

enum {
    AMPLE_BUDGET = 100000000,
    SMALL_BUDGET = 10000,
};

typedef const void *level_maker(rng *random, arena *memory);

typedef struct trial_case {
    const family *owner;
    const plain_editor *editor;
    level_maker *make;
    const char *allow;
    lvl_verdict before;
    unsigned most_fixes;
    unsigned levels;
} trial_case;

static const trial_case cases[] = {
    {&pipes_family, &pipes_plain_editor, small_board, "lock", LVL_VERDICT_MULTIPLE, 3, 20},
    {&pipes_family, &pipes_plain_editor, small_board, "wall", LVL_VERDICT_MULTIPLE, 2, 15},
    {&pipes_family, &pipes_plain_editor, small_board, "lock,wall", LVL_VERDICT_MULTIPLE, 2, 15},
    {&pipes_family, &pipes_plain_editor, small_board, "piece", LVL_VERDICT_MULTIPLE, 2, 10},
    {&pipes_family, &pipes_plain_editor, small_board, "piece", LVL_VERDICT_UNSOLVABLE, 2, 15},
    {&cave_family, &cave_plain_editor, small_cave, "goal,slot", LVL_VERDICT_MULTIPLE, 2, 60},
    {&cave_family, &cave_plain_editor, small_cave, "slot", LVL_VERDICT_MULTIPLE, 2, 30},
    {&cave_family, &cave_plain_editor, small_cave, "rock", LVL_VERDICT_MULTIPLE, 2, 30},
    {&cave_family, &cave_plain_editor, small_cave, "goal,slot,rock", LVL_VERDICT_UNSOLVABLE, 2, 6},
    {&sand_family, &sand_plain_editor, small_sand, "goal,slot", LVL_VERDICT_MULTIPLE, 2, 8},
    {&sand_family, &sand_plain_editor, small_sand, "slot,rock", LVL_VERDICT_MULTIPLE, 2, 6},
    {&sand_family, &sand_plain_editor, small_sand, "slot,rock", LVL_VERDICT_UNSOLVABLE, 2, 6},
    {&hex_family, &hex_plain_editor, small_pile, "ball,queue", LVL_VERDICT_MULTIPLE, 2, 15},
    {&hex_family, &hex_plain_editor, small_pile, "queue,goal", LVL_VERDICT_MULTIPLE, 2, 10},
    {&hex_family, &hex_plain_editor, small_pile, "ball,queue", LVL_VERDICT_UNSOLVABLE, 2, 12},
    {&pipes_family, &pipes_plain_editor, small_board_with_channels, "lock,wall",
     LVL_VERDICT_MULTIPLE, 2, 20},
    {&pipes_family, &pipes_plain_editor, small_board_with_channels, "piece", LVL_VERDICT_MULTIPLE,
     2, 10},
    {&pipes_family, &pipes_plain_editor, small_board_with_leaks, "lock,wall", LVL_VERDICT_MULTIPLE,
     2, 20},
    {&pipes_family, &pipes_plain_editor, small_board_with_leaks, "piece", LVL_VERDICT_MULTIPLE, 2,
     10},
};

static unsigned kinds_named(const trial_case *test) {
    unsigned kinds = 0;
    for (span rest = span_of(test->allow), name; span_next_word(&rest, ",", &name);)
        kinds |= 1U << repair_kind_named(test->owner, name);
    return kinds;
}

/* The next random level with the case's verdict. It stores its last solution, unless that is empty.
 */
static lvl_level next_level(const trial_case *test, rng *random, arena *memory) {
    for (;;) {
        lvl_level level = {.family = test->owner, .puzzle = test->make(random, memory)};
        budget work = budget_of(0);
        const search_request request = {3, 3, &work, 1, memory};
        finding found;
        ck_assert_ok(level_search(&level, &request, &found, NULL));
        const size_t count = found.found.solution_count;
        level.answer = count > 0 ? &found.found.solutions[count - 1] : NULL;
        if (found.verdict == test->before && (!level.answer || level.answer->size > 0))
            return level;
    }
}

static bool wins(const lvl_level *level, const void *puzzle, const solution *answer) {
    budget work = budget_of(0);
    bool won;
    ck_assert_ok(level->family->judge(puzzle, answer, &work, &won, NULL));
    return won;
}

static bool can_repair(const trial_case *test, const lvl_level *level, bool keeps, size_t most) {
    const plain_draft draft = {level->puzzle,
                               keeps && level->answer ? *level->answer : (solution){0}};
    bool can;
    ck_assert_ok(plain_can_repair(test->owner, test->editor, draft, kinds_named(test), most, &can));
    return can;
}

static void check_repair(const trial_case *test, const lvl_level *level,
                         const repair_result *result) {
    const lvl_level repaired = {.family = test->owner, .puzzle = result->puzzle};
    ck_assert_int_eq(lvl_crosscheck(&repaired, 0), LVL_VERDICT_UNIQUE);
    ck_assert(test->editor->is_fit(result->puzzle, level->puzzle));
    ck_assert(wins(level, result->puzzle, result->answer));
    ck_assert(!wins(level, result->puzzle, NULL));
    ck_assert_uint_le(result->fix_count, test->most_fixes);
    bool keeps_encoding = true;
    for (size_t i = 0; i < result->fix_count; i++) {
        const char *kind = test->owner->repair->kinds[result->fixes[i].made.kind];
        ck_assert_ptr_nonnull(strstr(test->allow, kind));
        ck_assert_ptr_nonnull(strstr(result->fixes[i].words, "; without it, "));
        keeps_encoding = keeps_encoding && !strstr("piece slot", kind);
    }
    ck_assert(!level->answer || !keeps_encoding || wins(level, result->puzzle, level->answer));
}

START_TEST(no_fewer_fixes_would_do) {
    const trial_case *test = &cases[_i];
    const repair_settings settings = {
        .allow = test->allow, .has_most_fixes = true, .most_fixes = test->most_fixes};
    rng random = {(uint64_t)_i};
    unsigned proved = 0;
    unsigned longer = 0;
    for (unsigned i = 0; i < test->levels; i++) {
        arena memory = {0};
        const lvl_level level = next_level(test, &random, &memory);
        budget work = budget_of(AMPLE_BUDGET);
        repair_result result;
        const lvl_status status = repair_level(&level, &settings, &work, &memory, &result, NULL);
        if (status == LVL_OK)
            check_repair(test, &level, &result);
        else
            ck_assert_msg(status == LVL_ERROR_INVALID && result.puzzle == level.puzzle, "level %u",
                          i);
        const size_t too_few = status == LVL_OK ? result.fix_count - 1 : test->most_fixes - 1;
        if (result.is_minimal || status != LVL_OK)
            ck_assert_msg(!can_repair(test, &level, true, too_few), "level %u", i);
        proved += result.is_minimal;
        longer += result.is_minimal && result.fix_count > 1;
        arena_free(&memory);
    }
    ck_assert_uint_ge(proved, test->levels / 10);
    ck_assert_uint_ge(longer, 1);
}
END_TEST

/* Lest the test above pass because the plain search finds nothing. */
START_TEST(the_plain_search_finds_a_repair_of_one_fix) {
    const trial_case *test = &cases[_i];
    const repair_settings settings = {
        .allow = test->allow, .has_most_fixes = true, .most_fixes = 1};
    rng random = {(uint64_t)_i};
    bool is_found = false;
    for (unsigned i = 0; i < test->levels && !is_found; i++) {
        arena memory = {0};
        const lvl_level level = next_level(test, &random, &memory);
        budget work = budget_of(AMPLE_BUDGET);
        repair_result result;
        is_found = repair_level(&level, &settings, &work, &memory, &result, NULL) == LVL_OK &&
                   can_repair(test, &level, true, 1);
        arena_free(&memory);
    }
    ck_assert(is_found);
}
END_TEST

typedef struct allocating {
    const trial_case *test;
    lvl_level level;
} allocating;

static lvl_status repair_once(void *context) {
    const allocating *job = context;
    const repair_settings settings = {
        .allow = job->test->allow, .has_most_fixes = true, .most_fixes = 1};
    arena memory = {0};
    budget work = budget_of(SMALL_BUDGET);
    lvl_diagnostics problems = {0};
    repair_result result;
    lvl_status status = repair_level(&job->level, &settings, &work, &memory, &result, &problems);
    ck_assert(status != LVL_OK || result.verdict == LVL_VERDICT_UNIQUE);
    if (problems.incomplete)
        status = LVL_ERROR_MEMORY;
    lvl_diagnostics_clear(&problems);
    arena_free(&memory);
    return status == LVL_ERROR_INVALID || status == LVL_ERROR_BUDGET ? LVL_OK : status;
}

START_TEST(any_allocation_may_fail) {
    arena memory = {0};
    rng random = {(uint64_t)_i};
    allocating job = {&cases[_i], next_level(&cases[_i], &random, &memory)};
    fail_each_allocation(repair_once, &job);
    arena_free(&memory);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_fewer_fixes_would_do, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, the_plain_search_finds_a_repair_of_one_fix, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, any_allocation_may_fail, 0, COUNT_OF(cases));
}
