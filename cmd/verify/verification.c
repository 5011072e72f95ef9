#include "verify/verification.h"

#include "verify/reports.h"

#include <string.h>

enum {
    VERDICT_COUNT = LVL_VERDICT_NO_GOAL + 1,
    LONGEST_SUMMARY = 512,
};

typedef struct verification {
    cli *run;
    report_format format;
    bool quiet;
    report_totals levels;
    size_t by_verdict[VERDICT_COUNT];
    size_t unread;
    cli_spool junit_cases;
    github_report github;
} verification;

static bool add_entry(verification *state, const report_entry *entry) {
    const bool added = state->format == REPORT_JUNIT ? junit_add(&state->junit_cases, entry)
                                                     : github_add(&state->github, entry);
    return added || cli_check(state->run, LVL_ERROR_MEMORY);
}

static void take_unread(const char *path, const char *message, void *context) {
    verification *state = context;
    const lvl_diagnostic cause = {.code = path ? "cannot-read" : "no-level", .message = message};
    state->unread++;
    if (state->format != REPORT_TEXT)
        add_entry(state, &(report_entry){.file = path,
                                         .name = path ? path : "inputs",
                                         .outcome = "unread",
                                         .failed = true,
                                         .cause = &cause});
}

/* The first error that says more than that --strict was given, else the first warning. */
static const lvl_diagnostic *cause_among(const lvl_diagnostics *problems) {
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++) {
        const lvl_diagnostic *item = lvl_diagnostics_get(problems, i);
        if (item->severity == LVL_SEVERITY_ERROR && strcmp(item->code, "strict") != 0)
            return item;
    }
    return lvl_diagnostics_get(problems, 0);
}

static bool take_for_ci(verification *state, const lvl_result *result) {
    static const lvl_diagnostic unexplained = {.code = "internal-error",
                                               .message = "the level failed"};
    cli_raise(state->run, cli_exit_for(result->status));
    cli_print_diagnostics(state->run, result->diagnostics);
    const char *format = lvl_level_format(result->level);
    report_entry entry = {
        .file = lvl_level_file(result->level),
        .line = lvl_level_line(result->level),
        .name = lvl_level_id(result->level),
        .format = format && !cli_is_pack_format(format) ? format : NULL,
        .outcome = lvl_verdict_name(result->verdict),
        .failed = result->status != LVL_OK,
        .diagnostics = result->diagnostics,
        .cause = cause_among(result->diagnostics),
    };
    if (entry.failed && !entry.cause)
        entry.cause = &unexplained;
    return add_entry(state, &entry);
}

static bool take_result(const lvl_result *result, void *context) {
    verification *state = context;
    state->levels.entries++;
    state->levels.failures += result->status != LVL_OK;
    state->by_verdict[result->verdict]++;
    if (state->format != REPORT_TEXT)
        return take_for_ci(state, result);
    lvl_result shown = *result;
    if (state->quiet && !state->run->json && result->status == LVL_OK)
        shown.report_size = 0;
    return cli_take_result(&shown, state->run);
}

static bool show_progress(uint64_t done, uint64_t total, void *context) {
    return cli_progress(done, total, ((verification *)context)->run);
}

static void summarise(const verification *state, char line[LONGEST_SUMMARY]) {
    static const lvl_verdict order[VERDICT_COUNT] = {
        LVL_VERDICT_UNIQUE,  LVL_VERDICT_MULTIPLE, LVL_VERDICT_UNSOLVABLE,
        LVL_VERDICT_UNKNOWN, LVL_VERDICT_INVALID,  LVL_VERDICT_NO_GOAL,
    };
    const report_totals totals = state->levels;
    snprintf(line, LONGEST_SUMMARY, "%zu level%s, %zu passed, %zu failed", totals.entries,
             totals.entries == 1 ? "" : "s", totals.entries - totals.failures, totals.failures);
    const char *separator = ": ";
    for (size_t i = 0; i < VERDICT_COUNT; i++) {
        if (state->by_verdict[order[i]] == 0)
            continue;
        snprintf(line + strlen(line), LONGEST_SUMMARY - strlen(line), "%s%zu %s", separator,
                 state->by_verdict[order[i]], lvl_verdict_name(order[i]));
        separator = ", ";
    }
    if (state->unread > 0 && totals.entries > 0)
        snprintf(line + strlen(line), LONGEST_SUMMARY - strlen(line),
                 "; %zu input%s could not be read", state->unread, state->unread == 1 ? "" : "s");
}

static void finish_report(verification *state) {
    cli *run = state->run;
    char line[LONGEST_SUMMARY];
    summarise(state, line);
    const report_totals all = {state->levels.entries + state->unread,
                               state->levels.failures + state->unread};
    if (state->format == REPORT_JUNIT)
        junit_write(run, &state->junit_cases, all);
    if (state->format == REPORT_GITHUB)
        github_write(run, &state->github, line);
    if (state->unread > 0 && state->levels.entries == 0)
        return;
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

void verify_and_report(cli *run, const lvl_verify_options *options, report_format format,
                       bool quiet) {
    verification state = {.run = run, .format = format, .quiet = quiet};
    run->large_from = CLI_LARGE_PACK;
    run->on_unread = take_unread;
    run->unread_context = &state;
    lvl_pack *pack = cli_read_inputs(run);
    run->on_unread = NULL;
    run->unread_context = NULL;
    if (pack ? cli_check(run, verify(&state, pack, options)) : !run->abandoned && state.unread > 0)
        finish_report(&state);
    lvl_pack_free(pack);
    cli_spool_free(&state.junit_cases);
    github_free(&state.github);
}
