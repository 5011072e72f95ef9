#include "verify/verification.h"

#include "verify/reports.h"

#include <stdlib.h>
#include <string.h>

enum {
    VERDICT_COUNT = LVL_VERDICT_NO_GOAL + 1,
};

typedef struct verification {
    cli *run;
    report_format format;
    bool quiet;
    FILE *junit_cases;
    junit_totals totals;
    size_t by_verdict[VERDICT_COUNT];
} verification;

static bool write_for_ci(verification *state, const lvl_result *result) {
    cli *run = state->run;
    cli_raise(run, cli_exit_for(result->status));
    cli_print_diagnostics(run, result->diagnostics);
    const bool written = state->format == REPORT_JUNIT
                             ? junit_write_case(state->junit_cases, result)
                             : github_write_annotations(cli_output(run), result);
    return written || cli_check(run, LVL_ERROR_MEMORY);
}

static bool take_result(const lvl_result *result, void *context) {
    verification *state = context;
    state->totals.tests++;
    state->totals.failures += result->status != LVL_OK;
    state->by_verdict[result->verdict]++;
    if (state->format != REPORT_TEXT)
        return write_for_ci(state, result);
    lvl_result shown = *result;
    if (state->quiet && !state->run->json && result->status == LVL_OK)
        shown.report_size = 0;
    return cli_take_result(&shown, state->run);
}

static bool show_progress(uint64_t done, uint64_t total, void *context) {
    return cli_progress(done, total, ((verification *)context)->run);
}

static void write_summary(const verification *state) {
    static const lvl_verdict order[VERDICT_COUNT] = {
        LVL_VERDICT_UNIQUE,  LVL_VERDICT_MULTIPLE, LVL_VERDICT_UNSOLVABLE,
        LVL_VERDICT_UNKNOWN, LVL_VERDICT_INVALID,  LVL_VERDICT_NO_GOAL,
    };
    const junit_totals totals = state->totals;
    char line[512];
    snprintf(line, sizeof line, "%zu level%s, %zu passed, %zu failed", totals.tests,
             totals.tests == 1 ? "" : "s", totals.tests - totals.failures, totals.failures);
    const char *separator = ": ";
    for (size_t i = 0; i < VERDICT_COUNT; i++) {
        if (state->by_verdict[order[i]] == 0)
            continue;
        snprintf(line + strlen(line), sizeof line - strlen(line), "%s%zu %s", separator,
                 state->by_verdict[order[i]], lvl_verdict_name(order[i]));
        separator = ", ";
    }
    cli *run = state->run;
    const bool ends_the_report = state->format == REPORT_TEXT && !run->json;
    if (ends_the_report)
        fprintf(cli_output(run), "%s\n", line);
    if (!ends_the_report || run->output_path)
        cli_note(run, "%s", line);
}

static lvl_status verify(verification *state, const lvl_pack *pack,
                         const lvl_verify_options *options) {
    lvl_run_options how = cli_run_options(state->run);
    if (state->format != REPORT_TEXT)
        how.report = LVL_REPORT_NONE;
    how.on_result = take_result;
    how.on_progress = show_progress;
    how.context = state;
    cli_progress_start(state->run, "verifying");
    return lvl_verify_pack(pack, options, &how);
}

static lvl_status verify_into_junit(verification *state, const lvl_pack *pack,
                                    const lvl_verify_options *options) {
    char *cases = NULL;
    size_t size = 0;
    state->junit_cases = open_memstream(&cases, &size);
    if (!state->junit_cases)
        return LVL_ERROR_MEMORY;
    lvl_status status = verify(state, pack, options);
    const bool damaged = ferror(state->junit_cases);
    if (fclose(state->junit_cases) != 0 || damaged || !cases)
        status = LVL_ERROR_MEMORY;
    if (status == LVL_OK)
        junit_write_document(cli_output(state->run), state->totals, cases);
    free(cases);
    return status;
}

void verify_and_report(cli *run, const lvl_pack *pack, const lvl_verify_options *options,
                       report_format format, bool quiet) {
    verification state = {.run = run, .format = format, .quiet = quiet};
    const lvl_status status = format == REPORT_JUNIT ? verify_into_junit(&state, pack, options)
                                                     : verify(&state, pack, options);
    if (cli_check(run, status))
        write_summary(&state);
}
