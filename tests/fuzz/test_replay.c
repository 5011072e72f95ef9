/* Runs each fuzz target on its kept inputs: seeds, and whatever once made it fail. */
#include "fuzz/target.h"
#include "os/os.h"
#include "support/suite.h"

#include <glob.h>
#include <stdio.h>

static void replay(const char *target, const char *path) {
    buffer bytes = {0};
    ck_assert_ok(file_read(path, &bytes, NULL));
    /* The runner shows this only if the program fails. */
    fprintf(stderr, "%s\n", path);
    fuzz_target_run(target, buffer_view(&bytes));
    buffer_free(&bytes);
}

START_TEST(every_target_has_inputs_and_passes_them) {
    const char *target = fuzz_target_name(_i);
    buffer wildcard = {0};
    buffer_format(&wildcard, "tests/fuzz/inputs/%s/*", target);
    glob_t found;
    ck_assert_msg(glob(buffer_string(&wildcard), 0, NULL, &found) == 0, "no inputs for %s", target);
    for (size_t i = 0; i < found.gl_pathc; i++)
        replay(target, found.gl_pathv[i]);
    globfree(&found);
    buffer_free(&wildcard);
}
END_TEST

void add_tests(TCase *tests) {
    int targets = 0;
    while (fuzz_target_name(targets))
        targets++;
    tcase_add_loop_test(tests, every_target_has_inputs_and_passes_them, 0, targets);
}
