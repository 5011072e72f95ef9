/* Editing and comparing packs when memory runs out. The command tests hold what they do. */
#include "base/status.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <lvlkit/edit.h>

#include <string.h>

static const char *const files[] = {
    "{lvlkit: 1, title: One, meta: {a: 1}, levels: [{id: x, family: pipes, code: '3x2:h51000'}]}",
    "{lvlkit: 1, title: Two, meta: {b: 2}, levels: [{id: x, family: pipes, code: '2x2:h301'},"
    " {id: y, family: pipes, code: '3x2:00015h'}]}",
};

static const lvl_run_options one_thread = {.jobs = 1, .report = LVL_REPORT_TEXT};

typedef struct trial {
    lvl_status (*job)(lvl_pack *const packs[2], lvl_edit_action action, lvl_text *out);
    lvl_edit_action action;
    lvl_text expected;
} trial;

static lvl_status add_file(lvl_pack *pack, size_t index) {
    return lvl_pack_add_bytes(pack, "pack", files[index], strlen(files[index]), NULL, NULL);
}

static lvl_status edit(lvl_pack *const packs[2], lvl_edit_action action, lvl_text *out) {
    const lvl_edit_options options = {.action = action, .renumber = true};
    TRY(add_file(packs[0], 0));
    TRY(add_file(packs[0], 1));
    TRY(lvl_pack_edit(packs[0], &options, &one_thread, NULL));
    return lvl_pack_write(out, packs[0], NULL, NULL);
}

static lvl_status survey(lvl_pack *const packs[2], lvl_edit_action action, lvl_text *out) {
    (void)action;
    TRY(add_file(packs[0], 0));
    TRY(add_file(packs[1], 1));
    TRY(lvl_pack_stats(out, packs[1], NULL, &one_thread));
    lvl_text_free(out);
    return lvl_pack_diff(out, packs[0], packs[1], NULL, &one_thread, NULL);
}

/* The first run that succeeds sets what the others must give. */
static lvl_status run_trial(void *context) {
    trial *test = context;
    lvl_pack *const packs[] = {lvl_pack_new(), lvl_pack_new()};
    lvl_text text = {0};
    const lvl_status status =
        packs[0] && packs[1] ? test->job(packs, test->action, &text) : LVL_ERROR_MEMORY;
    lvl_pack_free(packs[0]);
    lvl_pack_free(packs[1]);
    if (status == LVL_OK && !test->expected.data) {
        test->expected = text;
    } else if (status == LVL_OK) {
        ck_assert_str_eq(text.data, test->expected.data);
        lvl_text_free(&text);
    }
    return status;
}

static void try_each_failure(trial test, const char *part_of_the_result) {
    ck_assert_ok(run_trial(&test));
    ck_assert_ptr_nonnull(strstr(test.expected.data, part_of_the_result));
    fail_each_allocation(run_trial, &test);
    lvl_text_free(&test.expected);
}

START_TEST(any_allocation_may_fail_while_editing) {
    for (lvl_edit_action action = LVL_EDIT_MERGE; action <= LVL_EDIT_REFRESH; action++)
        try_each_failure((trial){.job = edit, .action = action}, "id: x-2\n");
}
END_TEST

START_TEST(any_allocation_may_fail_while_surveying) {
    try_each_failure((trial){.job = survey}, "1 changed, 1 added, 0 removed");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, any_allocation_may_fail_while_editing);
    tcase_add_test(tests, any_allocation_may_fail_while_surveying);
}
