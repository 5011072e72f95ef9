/* The actions that write a pack. */
#include "pack/actions.h"

typedef struct curation {
    cli *run;
    size_t refreshed;
    bool unwritable; /* a level is invalid, or its id is taken */
} curation;

/* With --json the lines go to standard output, and -o still takes the pack. */
static bool take_result(const lvl_result *result, void *context) {
    curation *state = context;
    cli *run = state->run;
    cli_raise(run, cli_exit_for(result->status));
    const bool only_unsolved =
        result->status == LVL_ERROR_BUDGET || result->verdict == LVL_VERDICT_UNSOLVABLE;
    state->unwritable |= result->status != LVL_OK && !only_unsolved;
    if (run->json) {
        cli_progress_clear(run);
        return fputs(result->report, stdout) != EOF;
    }
    cli_print_diagnostics(run, result->diagnostics);
    state->refreshed += result->report_size > 0;
    return true;
}

static bool show_progress(uint64_t done, uint64_t total, void *context) {
    return cli_progress(done, total, ((curation *)context)->run);
}

static bool may_write(const curation *state) {
    cli *run = state->run;
    if (!run->output_path)
        return !state->unwritable && !run->json;
    if (state->unwritable)
        cli_note(run, "%s was not written", run->output_path);
    else if (run->exit != CLI_EXIT_DONE && !run->force)
        cli_note(run, "%s was not written, since a level has no solution; --force writes it anyway",
                 run->output_path);
    else
        return true;
    return false;
}

static bool write_pack(cli *run, const lvl_pack *pack, const char *format) {
    lvl_text text;
    const bool written = cli_check(run, lvl_pack_write(&text, pack, format, run->problems)) &&
                         cli_save_pack(run, &text);
    lvl_text_free(&text);
    return written;
}

static void curate_and_write(cli *run, lvl_pack *pack, const lvl_edit_options *options,
                             const char *format) {
    curation state = {.run = run};
    lvl_run_options how = cli_run_options(run);
    how.on_result = take_result;
    how.on_progress = show_progress;
    how.context = &state;
    cli_progress_start(run, "working");
    const size_t read = lvl_pack_size(pack);
    if (!cli_check(run, lvl_pack_edit(pack, options, &how, run->problems)) || !may_write(&state) ||
        !write_pack(run, pack, format) || run->json)
        return;
    if (options->action == LVL_EDIT_DEDUPE)
        cli_note(run, "kept %zu of %zu levels", lvl_pack_size(pack), read);
    if (options->action == LVL_EDIT_REFRESH)
        cli_note(run, "changed %zu of %zu levels", state.refreshed, read);
}

void curate_pack(cli *run, lvl_edit_action action, const pack_flags *given) {
    lvl_edit_options options = {0};
    options.action = action;
    options.budget = run->budget;
    options.sort_keys = given->sort_keys;
    options.renumber = given->renumber;
    options.title = given->title;
    const char *format = cli_pack_format(run, given->format);
    lvl_pack *pack = cli_check_ending(run, NULL) && cli_can_write_format(run, format)
                         ? cli_read_to_rewrite(run)
                         : NULL;
    if (pack)
        curate_and_write(run, pack, &options, format);
    lvl_pack_free(pack);
}
