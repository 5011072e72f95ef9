#include "cli/cli.h"

static lvl_status solve_batch(cli *run, const lvl_pack *pack, void *options) {
    const lvl_run_options how = cli_run_options(run);
    cli_progress_start(run, "solving");
    return lvl_solve_pack(pack, options, &how);
}

int main(int argc, char **argv) {
    lvl_solve_options options = {0};
    const cli_flag flags[] = {
        {"limit", 0, "N", "count and show up to N solutions (default: 2)", .number = &options.limit,
         .low = 1, .high = INT64_MAX},
        {"count-only", 0, NULL, "count the solutions without showing them",
         .on = &options.count_only},
        {"grade", 0, NULL, "add the difficulty, from 1 to 100", .on = &options.grade},
        {"explain", 0, NULL, "give the reasoning, in steps that a player can follow",
         .on = &options.explain},
        {0},
    };
    const cli_tool tool = {
        .name = "lvl-solve",
        .summary = "show, count and explain solutions",
        .usage = "[OPTION]... INPUT...",
        .details = "Whatever the limit, the verdict comes from looking for two solutions. An "
                   "unsolvable level is an answer, and no failure.",
        .examples = "lvl-solve --code 3x2d:iaI100\n"
                    "lvl-solve --limit 1000 --count-only pack.yaml\n"
                    "lvl-solve --explain --grade --select '^basics-003$' pack.yaml",
        .features = CLI_READS | CLI_WRITES | CLI_JSON | CLI_SEARCHES,
        .flags = flags,
        .endings = CLI_REPORT_ENDINGS,
    };
    cli run;
    if (cli_start(&run, &tool, argc, argv)) {
        options.budget = run.budget;
        run.large_from = CLI_LARGE_PACK;
        cli_read_in_batches(&run, solve_batch, &options);
    }
    return cli_finish(&run);
}
