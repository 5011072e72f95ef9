#include "cli/cli.h"

typedef struct simulation {
    lvl_simulate_options options;
    lvl_run_options how;
} simulation;

static lvl_status simulate_batch(cli *run, const lvl_pack *pack, void *context) {
    const simulation *job = context;
    if (lvl_pack_size(pack) > 1)
        cli_progress_start(run, "simulating");
    return lvl_simulate_pack(pack, &job->options, &job->how);
}

int main(int argc, char **argv) {
    simulation job = {.options = {0}};
    bool quiet = false;
    const cli_flag flags[] = {
        {"play", 0, "MOVES",
         "first fill these slots (\"2 5\"), make these moves (\"9/0 4/3\"), or play the stored "
         "\"solution\"",
         .text = &job.options.play},
        {"values", 0, NULL, "add every cell's value, where cells have one",
         .on = &job.options.values},
        {"quiet", 'q', NULL, "give the figures without the picture", .on = &quiet},
        {0},
    };
    const cli_tool tool = {
        .name = "lvl-sim",
        .summary = "run a level's physics and print the end state",
        .usage = "[OPTION]... INPUT...",
        .examples = "lvl-sim --quiet --floor input.txt\n"
                    "lvl-sim --play solution --select 001 pack.yaml\n"
                    "lvl-sim --rules heap --steps 20 scene.txt",
        .features = CLI_READS | CLI_WRITES | CLI_JSON | CLI_SEARCHES,
        .flags = flags,
        .endings = CLI_REPORT_ENDINGS,
    };
    cli run;
    if (cli_start(&run, &tool, argc, argv)) {
        job.options.budget = run.budget;
        job.options.picture = !quiet;
        job.how = cli_run_options(&run);
        run.large_from = CLI_LARGE_PACK;
        cli_read_in_batches(&run, simulate_batch, &job);
    }
    return cli_finish(&run);
}
