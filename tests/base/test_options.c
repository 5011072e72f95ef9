/* Option structs from callers of every age, and what a caller learns without diagnostics. */
#include "base/options.h"
#include "support/suite.h"

#include <string.h>

/* Unique, and solved as it stands, which earns a warning. */
static const char solved_level[] = "{width: 2, height: 2, cells: [6, 12, 1, 1], sources: [0]}";

static lvl_pack *read_solved_level(void) {
    lvl_pack *pack = lvl_pack_new();
    ck_assert_ok(lvl_pack_add_bytes(pack, "level", solved_level, strlen(solved_level), NULL, NULL));
    return pack;
}

START_TEST(the_padding_of_release_1_is_never_read) {
    lvl_generate_options theirs;
    memset(&theirs, 0xFF, sizeof theirs);
    theirs.size = offsetof(lvl_generate_options, end_of_release_1);
    lvl_generate_options ours;
    OPTIONS_ADOPT(&ours, &theirs);
    const unsigned char *bytes = (const unsigned char *)&ours;
    for (size_t i = sizeof ours.size; i < sizeof ours; i++)
        ck_assert_uint_eq(bytes[i], i < RELEASE_1_SIZE(&ours) ? 0xFF : 0);
}
END_TEST

START_TEST(later_structs_refuse_a_size_of_0) {
    typedef struct later_options {
        size_t size;
        bool is_on;
        LVL_END_OF_RELEASE(2);
    } later_options;
    later_options theirs = {.is_on = true};
    later_options ours;
    ck_assert_int_eq(OPTIONS_ADOPT_SIZED(&ours, &theirs, NULL), LVL_ERROR_USAGE);
    lvl_options_init(&theirs, sizeof theirs);
    ck_assert(!theirs.is_on);
    theirs.is_on = true;
    ck_assert_ok(OPTIONS_ADOPT_SIZED(&ours, &theirs, NULL));
    ck_assert(ours.is_on);
}
END_TEST

START_TEST(a_unique_level_can_fail_by_options_without_a_size) {
    lvl_pack *pack = read_solved_level();
    const lvl_level *level = lvl_pack_level(pack, 0);
    const lvl_verify_options strict = {.strict = true};
    lvl_verdict verdict;
    ck_assert_ok(lvl_verify_level(&verdict, level, NULL, NULL, NULL));
    ck_assert_int_eq(lvl_verify_level(&verdict, level, &strict, NULL, NULL), LVL_ERROR_INVALID);
    ck_assert_int_eq(verdict, LVL_VERDICT_UNIQUE);
    lvl_pack_free(pack);
}
END_TEST

START_TEST(flags_stand_apart_from_a_message) {
    lvl_pack *pack = read_solved_level();
    lvl_diagnostics *problems = lvl_diagnostics_new();
    lvl_verify(lvl_pack_level(pack, 0), &(lvl_verify_options){.strict = true}, problems);
    lvl_text text;
    ck_assert_ok(lvl_diagnostics_write(&text, problems, false));
    ck_assert_ptr_null(strstr(text.data, "--"));
    lvl_text_free(&text);
    ck_assert_ok(lvl_diagnostics_write_with_flags(&text, problems, false));
    ck_assert_ptr_nonnull(strstr(text.data, " (--strict) [strict]"));
    lvl_text_free(&text);
    lvl_diagnostics_free(problems);
    lvl_pack_free(pack);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_padding_of_release_1_is_never_read);
    tcase_add_test(tests, later_structs_refuse_a_size_of_0);
    tcase_add_test(tests, a_unique_level_can_fail_by_options_without_a_size);
    tcase_add_test(tests, flags_stand_apart_from_a_message);
}
