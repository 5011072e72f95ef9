/* Taking in the API's option structs, which grow from release to release.
 *
 * To add a field, put it after the last LVL_END_OF_RELEASE that has been released, close it with
 * the next one, and name that in options.c. */
#ifndef BASE_OPTIONS_H
#define BASE_OPTIONS_H

#include <lvlkit/edit.h>
#include <lvlkit/generate.h>
#include <lvlkit/play.h>
#include <lvlkit/render.h>
#include <lvlkit/repair.h>

#define END_OF_FIELD(type, field) (offsetof(type, field) + sizeof(((type *)NULL)->field))

/* Where the fields of release 1 end. Its padding is not among them. */
/* clang-format off */
#define RELEASE_1_SIZE(options) _Generic(*(options), \
    lvl_edit_options: END_OF_FIELD(lvl_edit_options, title), \
    lvl_generate_options: END_OF_FIELD(lvl_generate_options, summarise), \
    lvl_play_options: END_OF_FIELD(lvl_play_options, reading), \
    lvl_read_options: END_OF_FIELD(lvl_read_options, skip_recipes), \
    lvl_render_options: END_OF_FIELD(lvl_render_options, cell), \
    lvl_request: END_OF_FIELD(lvl_request, id), \
    lvl_run_options: END_OF_FIELD(lvl_run_options, context), \
    lvl_simulate_options: END_OF_FIELD(lvl_simulate_options, picture), \
    lvl_solve_options: END_OF_FIELD(lvl_solve_options, explain), \
    lvl_survey_options: END_OF_FIELD(lvl_survey_options, without_search), \
    lvl_verify_options: END_OF_FIELD(lvl_verify_options, shard_count))
/* clang-format on */

/* Copies a caller's struct, which may be NULL or from another release, into `ours`. Fields that the
 * caller does not know become zero. This is for the structs that release 1 had. */
#define OPTIONS_ADOPT(ours, theirs) options_copy(ours, sizeof *(ours), theirs, RELEASE_1_SIZE(ours))

/* The same for later structs. A `size` of 0 is LVL_ERROR_USAGE. */
#define OPTIONS_ADOPT_SIZED(ours, theirs, problems)                                                \
    options_copy_sized(ours, sizeof *(ours), theirs, problems)

void options_copy(void *ours, size_t our_size, const void *theirs, size_t release_1_size);
lvl_status options_copy_sized(void *ours, size_t our_size, const void *theirs,
                              lvl_diagnostics *problems);

#endif
