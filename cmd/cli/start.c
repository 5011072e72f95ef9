/* Starting and ending a run, and the flags that the tools have in common. */
#include "cli/internal.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_JOBS = 1024,
    MOST_COMMON_FLAGS = 16,
};

/* Values that need more work before they go into the cli. */
typedef struct raw_values {
    uint64_t jobs;
    const char *shard;
} raw_values;

static void list_common_flags(cli *run, raw_values *raw, cli_flag flags[MOST_COMMON_FLAGS]) {
    const struct {
        cli_feature feature;
        cli_flag flag;
    } all[MOST_COMMON_FLAGS - 3] = {
        {CLI_READS,
         {"code", 0, "TEXT", "take a level from the command line", .texts = &run->codes}},
        {CLI_READS,
         {"from", 0, "FORMAT", "read this format, instead of telling it from the content",
          .text = &run->from}},
        {CLI_READS,
         {"select", 0, "REGEX", "keep the levels whose id holds a match", .text = &run->select}},
        {CLI_READS,
         {"exclude", 0, "GLOB", "pass over files and folders that match", .texts = &run->excluded}},
        {CLI_WRITES,
         {"output", 'o', "FILE", "write the results to a file, whole or not at all",
          .text = &run->output_path}},
        {CLI_WRITES,
         {"force", 0, NULL, "write the file even if something in it would be lost",
          .on = &run->force}},
        {CLI_JSON, {"json", 0, NULL, "print JSON Lines, one object a level", .on = &run->json}},
        {CLI_BUDGET,
         {"budget", 0, "N", "units of work for a level (default: 6000000000, about a minute)",
          .number = &run->budget, .low = 1, .high = UINT64_MAX}},
        {CLI_JOBS,
         {"jobs", 'j', "N", "threads, which never change the output (default: all cores)",
          .number = &raw->jobs, .low = 1, .high = MOST_JOBS}},
        {CLI_SHARDS,
         {"shard", 0, "I/N", "do part I of N of the work, with I from 1", .text = &raw->shard}},
    };
    _Static_assert(LVL_DEFAULT_BUDGET == 6000000000, "the help of --budget states the default");

    size_t count = 0;
    for (size_t i = 0; i < sizeof all / sizeof all[0]; i++)
        if (run->tool->features & all[i].feature)
            flags[count++] = all[i].flag;
    flags[count++] = (cli_flag){"help", 'h', NULL, "show this help", .on = &run->wants_help};
    flags[count++] = (cli_flag){"version", 0, NULL, "show the version", .on = &run->wants_version};
    flags[count] = (cli_flag){0};
}

static bool read_shard(cli *run, const char *text) {
    uint64_t index = 0;
    uint64_t count = 0;
    const char *rest = text;
    const bool well_formed = cli_parse_number(rest, &index, &rest) && rest[0] == '/' &&
                             cli_parse_number(rest + 1, &count, &rest) && rest[0] == '\0';
    if (!well_formed || index < 1 || index > count || count > UINT32_MAX) {
        cli_usage_error(run, "--shard takes I/N with I from 1 to N, such as 2/4, not '%s'", text);
        return false;
    }
    run->shard_index = (uint32_t)index;
    run->shard_count = (uint32_t)count;
    return true;
}

bool cli_start(cli *run, const cli_tool *tool, int argc, char **argv) {
    /* A closed pipe and a file size limit then fail a write, like a full disk. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    *run = (cli){.tool = tool, .problems = lvl_diagnostics_new()};
    run->settings = calloc((size_t)argc + 1, sizeof *run->settings);
    if (!run->problems || !run->settings)
        return cli_check(run, LVL_ERROR_MEMORY);

    raw_values raw = {0};
    cli_flag common[MOST_COMMON_FLAGS];
    list_common_flags(run, &raw, common);
    if (!cli_parse(run, common, argc, argv))
        return false;
    if (run->wants_help)
        cli_print_help(run, common);
    if (run->wants_version)
        printf("%s (lvlkit) %s\n", tool->name, lvl_version());
    if (run->wants_help || run->wants_version)
        return false;

    run->jobs = (unsigned)raw.jobs;
    if (run->output_path && strcmp(run->output_path, "-") == 0)
        run->output_path = NULL;
    return cli_follow_ending(run) && (!raw.shard || read_shard(run, raw.shard));
}

const char *cli_take_operand(cli *run) {
    if (run->operands_taken == run->operands.count)
        return NULL;
    return run->operands.items[run->operands_taken++];
}

int cli_finish(cli *run) {
    cli_progress_clear(run);
    cli_close_output(run);
    for (const cli_flag *flag = run->tool->flags; flag && flag->name; flag++)
        if (flag->texts)
            free(flag->texts->items);
    free(run->operands.items);
    free(run->codes.items);
    free(run->excluded.items);
    free(run->settings);
    lvl_diagnostics_free(run->problems);
    return (int)run->exit;
}
