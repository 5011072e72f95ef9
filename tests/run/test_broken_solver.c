/* A solver must not be able to vouch for itself: break one, and see it caught. */
#include "pack/level.h"
#include "support/suite.h"

#include <lvlkit/crosscheck.h>

#include <string.h>

#define UNIQUE "3x2:h51000"
#define TWO_SOLUTIONS "2x2:h11h"
#define WITH_STORED_SOLUTION "{family: pipes, code: '3x2:h51000', solution: '3x2:ia8000'}"

typedef lvl_status solver(const void *puzzle, const search_request *request, search_result *result);

static solver *sound_solver;
static lvl_level sound_level;
static lvl_second_opinion_fn *second_engine;

static lvl_status stop_at_the_first(const void *puzzle, const search_request *request,
                                    search_result *result) {
    search_request lazy = *request;
    lazy.wanted = 1;
    lazy.listed = 1;
    return sound_solver(puzzle, &lazy, result);
}

static lvl_status find_nothing(const void *puzzle, const search_request *request,
                               search_result *result) {
    const lvl_status status = sound_solver(puzzle, request, result);
    *result = (search_result){0};
    return status;
}

static lvl_status invent_a_solution(const void *puzzle, const search_request *request,
                                    search_result *result) {
    static const uint8_t unturned[] = {1, 5, 1, 0, 0, 0};
    static const solution invented = {unturned, sizeof unturned};
    const lvl_status status = sound_solver(puzzle, request, result);
    result->solutions = &invented;
    return status;
}

static lvl_verdict give_up(const lvl_level *level, uint64_t budget_units) {
    (void)level;
    (void)budget_units;
    return LVL_VERDICT_UNKNOWN;
}

/* An engine is picked by the family's address, which the damaged copy does not have. */
static lvl_verdict ask_about_the_sound_level(const lvl_level *level, uint64_t budget_units) {
    (void)level;
    return second_engine(&sound_level, budget_units);
}

/* The code of the last diagnostic, or "" if there is none. NULL keeps the sound solver. */
static const char *verify_with(const char *text, solver *broken, lvl_second_opinion_fn *opinion) {
    lvl_pack *pack = lvl_pack_new();
    ck_assert_ok(lvl_pack_add_bytes(pack, "level", text, strlen(text), NULL, NULL));
    lvl_level *level = pack->levels[0];
    sound_level = *level;
    second_engine = opinion;
    family damaged = *level->family;
    sound_solver = damaged.solve;
    damaged.solve = broken ? broken : sound_solver;
    level->family = &damaged;

    lvl_verify_options options = {0};
    options.second_opinion = opinion ? ask_about_the_sound_level : NULL;
    lvl_diagnostics problems = {0};
    lvl_verify(level, &options, &problems);
    const char *code = problems.size > 0 ? problems.items[problems.size - 1].code : "";
    lvl_diagnostics_clear(&problems);
    lvl_pack_free(pack);
    return code;
}

START_TEST(only_the_second_engine_catches_a_missed_second_solution) {
    ck_assert_str_eq(verify_with(TWO_SOLUTIONS, stop_at_the_first, NULL), "");
    ck_assert_str_eq(verify_with(TWO_SOLUTIONS, stop_at_the_first, lvl_crosscheck),
                     "cross-check-failed");
    ck_assert_str_eq(verify_with(UNIQUE, NULL, lvl_crosscheck), "");
}
END_TEST

START_TEST(a_missed_solution_is_caught) {
    ck_assert_str_eq(verify_with(UNIQUE, find_nothing, lvl_crosscheck), "cross-check-failed");
    ck_assert_str_eq(verify_with(WITH_STORED_SOLUTION, find_nothing, NULL), "internal-error");
}
END_TEST

START_TEST(the_rules_catch_an_invented_solution) {
    ck_assert_str_eq(verify_with(UNIQUE, invent_a_solution, NULL), "internal-error");
}
END_TEST

START_TEST(an_engine_that_cannot_finish_is_no_agreement) {
    ck_assert_str_eq(verify_with(UNIQUE, NULL, give_up), "not-cross-checked");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, only_the_second_engine_catches_a_missed_second_solution);
    tcase_add_test(tests, a_missed_solution_is_caught);
    tcase_add_test(tests, the_rules_catch_an_invented_solution);
    tcase_add_test(tests, an_engine_that_cannot_finish_is_no_agreement);
}
