#include "base/options.h"

#include "base/diagnostics.h"
#include "base/numbers.h"

#include <string.h>

#define ENDS_WITH_RELEASE(type, number)                                                            \
    _Static_assert(END_OF_FIELD(type, end_of_release_##number) == sizeof(type),                    \
                   "close the new fields of " #type " with LVL_END_OF_RELEASE")

ENDS_WITH_RELEASE(lvl_edit_options, 1);
ENDS_WITH_RELEASE(lvl_game_options, 2);
ENDS_WITH_RELEASE(lvl_generate_options, 2);
ENDS_WITH_RELEASE(lvl_play_options, 1);
ENDS_WITH_RELEASE(lvl_read_options, 2);
ENDS_WITH_RELEASE(lvl_render_options, 2);
ENDS_WITH_RELEASE(lvl_repair_options, 2);
ENDS_WITH_RELEASE(lvl_request, 2);
ENDS_WITH_RELEASE(lvl_run_options, 2);
ENDS_WITH_RELEASE(lvl_simulate_options, 1);
ENDS_WITH_RELEASE(lvl_solve_options, 1);
ENDS_WITH_RELEASE(lvl_survey_options, 2);
ENDS_WITH_RELEASE(lvl_verify_options, 2);

void lvl_options_init(void *options, size_t size) {
    memset(options, 0, size);
    memcpy(options, &size, sizeof size);
}

void options_copy(void *ours, size_t our_size, const void *theirs, size_t release_1_size) {
    lvl_options_init(ours, our_size);
    if (!theirs)
        return;
    const size_t their_size = *(const size_t *)theirs;
    const bool is_of_release_1 = their_size < release_1_size + sizeof(uint64_t);
    const size_t known = is_of_release_1 ? release_1_size : our_size;
    memcpy(ours, theirs, their_size > 0 ? MIN(their_size, known) : known);
    memcpy(ours, &our_size, sizeof our_size);
}

lvl_status options_copy_sized(void *ours, size_t our_size, const void *theirs,
                              lvl_diagnostics *problems) {
    options_copy(ours, our_size, theirs, 0);
    if (theirs && *(const size_t *)theirs == 0)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-value",
                              "the options have no size; start from LVL_OPTIONS_INIT");
    return LVL_OK;
}
