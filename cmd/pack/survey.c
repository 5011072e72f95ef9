/* The actions that write a report. */
#include "pack/actions.h"

static bool spares_inputs(cli *run) {
    if (!run->output_is_input || run->force)
        return true;
    cli_usage_error(run, "the output would replace the input %s; name another file",
                    run->output_path);
    return false;
}

static lvl_survey_options survey_options(const cli *run) {
    lvl_survey_options options = LVL_OPTIONS_INIT(lvl_survey_options);
    options.budget = run->budget;
    return options;
}

void show_stats(cli *run) {
    lvl_pack *pack = cli_read_inputs(run);
    if (pack && spares_inputs(run)) {
        const lvl_survey_options options = survey_options(run);
        const lvl_run_options how = cli_run_options(run);
        cli_progress_start(run, "counting");
        lvl_text summary;
        if (cli_check(run, lvl_pack_stats(&summary, pack, &options, &how)) && !run->json)
            cli_write(run, summary.data, summary.size);
        lvl_text_free(&summary);
    }
    lvl_pack_free(pack);
}

bool compare_packs(cli *run, const lvl_pack *before, const lvl_pack *after, bool with_verdicts) {
    lvl_survey_options options = survey_options(run);
    options.without_search = !with_verdicts;
    const lvl_run_options how = cli_run_options(run);
    cli_progress_start(run, "comparing");
    lvl_text summary;
    if (!cli_check(run, lvl_pack_diff(&summary, before, after, &options, &how, run->problems)))
        return false;
    const bool same = summary.size == 0;
    if (!same) {
        cli_raise(run, CLI_EXIT_FAILED);
        if (run->json)
            fputs(summary.data, stderr);
        else
            cli_write(run, summary.data, summary.size);
    }
    lvl_text_free(&summary);
    return same;
}

void show_diff(cli *run) {
    const char *old_path = cli_take_operand(run);
    const char *new_path = cli_take_operand(run);
    if (!new_path || cli_take_operand(run) || run->codes.count > 0) {
        cli_usage_error(run, "diff takes two files or folders: the old and the new");
        return;
    }
    lvl_pack *before = cli_read_path(run, old_path);
    lvl_pack *after = cli_read_path(run, new_path);
    if (before && after && spares_inputs(run))
        compare_packs(run, before, after, true);
    lvl_pack_free(before);
    lvl_pack_free(after);
}
