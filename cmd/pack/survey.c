/* The actions that write a report. */
#include "pack/actions.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Besides text, an action writes one format, which has this name and ending. */
typedef struct other_format {
    lvl_summary_format format;
    const char *name;
    const char *ending;
    const char *all_endings;
} other_format;

static bool choose_format(cli *run, const pack_flags *given, other_format other,
                          lvl_survey_options *options) {
    const char *asked = given->format;
    if (asked ? strcasecmp(asked, other.name) == 0
              : cli_has_ending(run->output_path, other.ending) && !run->json)
        options->format = other.format;
    else if (asked && strcasecmp(asked, "text") != 0)
        cli_usage_error(run, "--to is text or %s here, not '%s'", other.name, asked);
    if (options->format != LVL_SUMMARY_TEXT && run->json)
        cli_usage_error(run, "--to %s does not go with --json", other.name);
    options->budget = run->budget;
    return run->exit == CLI_EXIT_DONE && cli_check_ending(run, other.all_endings);
}

/* A picture or page stands alone, with no line for each level. */
static lvl_run_options run_options(cli *run, const lvl_survey_options *options) {
    lvl_run_options how = cli_run_options(run);
    if (options->format != LVL_SUMMARY_TEXT)
        how.report = LVL_REPORT_NONE;
    return how;
}

void show_stats(cli *run, const pack_flags *given) {
    const other_format curve = {LVL_SUMMARY_SVG, "svg", ".svg", CLI_REPORT_ENDINGS " .svg"};
    const cli_texts *logs = &given->play_logs;
    lvl_survey_options options = {0};
    if (!choose_format(run, given, curve, &options))
        return;
    if (logs->count > 0 && options.format == LVL_SUMMARY_SVG) {
        cli_usage_error(run, "--plays gives a table, and does not go with the curve");
        return;
    }
    if (logs->count > 1 && run->operands.count == run->operands_taken && run->codes.count == 0) {
        cli_usage_error(run, "name the pack before --plays, which takes all the files that follow");
        return;
    }
    lvl_pack *pack = cli_read_inputs(run);
    if (pack) {
        const lvl_run_options how = run_options(run, &options);
        cli_progress_start(run, "counting");
        lvl_text summary;
        const lvl_status status = lvl_pack_play_stats(&summary, pack, logs->items, logs->count,
                                                      &options, &how, run->problems);
        if (cli_check(run, status) && !run->json)
            cli_write(run, summary.data, summary.size);
        lvl_text_free(&summary);
    }
    lvl_pack_free(pack);
}

bool compare_packs(cli *run, const lvl_pack *before, const lvl_pack *after,
                   const lvl_survey_options *options) {
    const lvl_run_options how = run_options(run, options);
    cli_progress_start(run, "comparing");
    lvl_text summary;
    if (!cli_check(run, lvl_pack_diff(&summary, before, after, options, &how, run->problems)))
        return false;
    const bool same = summary.size == 0;
    if (!same && !options->additions_only)
        cli_raise(run, CLI_EXIT_FAILED);
    if (!same && run->json)
        fputs(summary.data, stderr);
    else if (same && options->format == LVL_SUMMARY_MARKDOWN)
        fputs("## Levels: no change\n", cli_output(run));
    else if (!same)
        cli_write(run, summary.data, summary.size);
    lvl_text_free(&summary);
    return same;
}

/* As with a marker's svg, the folder is relative to the page that links to it. */
static bool write_beside_page(const char *path, const lvl_text *content, void *context) {
    cli *run = context;
    const char *slash = run->output_path && path[0] != '/' ? strrchr(run->output_path, '/') : NULL;
    const int folder_size = slash ? (int)(slash + 1 - run->output_path) : 0;
    const size_t size = (size_t)folder_size + strlen(path) + 1;
    char *whole = malloc(size);
    if (whole)
        snprintf(whole, size, "%.*s%s", folder_size, slash ? run->output_path : "", path);
    const bool written =
        whole ? cli_write_in_folder(whole, content, run) : cli_check(run, LVL_ERROR_MEMORY);
    free(whole);
    return written;
}

void show_diff(cli *run, const pack_flags *given) {
    const other_format review = {LVL_SUMMARY_MARKDOWN, "markdown", ".md", CLI_REPORT_ENDINGS};
    lvl_survey_options options = {0};
    options.additions_only = given->additions_only;
    options.picture_folder = given->picture_folder;
    options.write_picture = write_beside_page;
    const char *old_path = cli_take_operand(run);
    const char *new_path = cli_take_operand(run);
    if (!new_path || cli_take_operand(run) || run->codes.count > 0)
        cli_usage_error(run, "diff takes two files or folders: the old and the new");
    else if (choose_format(run, given, review, &options) && given->picture_folder &&
             options.format != LVL_SUMMARY_MARKDOWN)
        cli_usage_error(run, "--pictures goes with --to markdown");
    if (run->exit != CLI_EXIT_DONE)
        return;
    run->large_from = cli_large_from_for_two(old_path, new_path);
    lvl_pack *before = cli_read_paths(run, &old_path, 1);
    lvl_pack *after = run->abandoned ? NULL : cli_read_paths(run, &new_path, 1);
    if (before && after)
        compare_packs(run, before, after, &options);
    lvl_pack_free(before);
    lvl_pack_free(after);
}
