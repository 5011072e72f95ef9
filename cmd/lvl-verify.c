#include "verify/verification.h"

#include <lvlkit/crosscheck.h>

#include <stdlib.h>

typedef struct choices {
    unsigned expect;
    unsigned report;
    unsigned max_technique;
    unsigned min_technique;
    bool strict;
    bool lint;
    bool cross_check;
    bool quiet;
} choices;

/* C++'s std::set_new_handler. CaDiCaL would otherwise abort when it runs out of memory. */
typedef void new_handler(void);
new_handler *set_new_handler(new_handler *handler) __asm__("_ZSt15set_new_handlerPFvvE");

/* No file is being replaced while levels are verified, and other threads may still be at work. */
static void leave_for_lack_of_memory(void) {
    fflush(stdout);
    fprintf(stderr, "lvl-verify: error: %s\n", lvl_status_message(LVL_ERROR_MEMORY));
    _Exit(CLI_EXIT_TROUBLE);
}

static void verify_inputs(cli *run, const choices *chosen) {
    if (run->json && chosen->report != REPORT_TEXT) {
        cli_usage_error(run, "--json and --report each take the whole output; give one of them");
        return;
    }
    lvl_verify_options options = {0};
    options.budget = run->budget;
    options.expect = (lvl_expectation)chosen->expect;
    options.strict = chosen->strict;
    options.lint = chosen->lint;
    options.max_technique = (lvl_technique)chosen->max_technique;
    options.min_technique = (lvl_technique)chosen->min_technique;
    options.second_opinion = chosen->cross_check ? lvl_crosscheck : NULL;
    set_new_handler(leave_for_lack_of_memory);
    options.shard_index = run->shard_index;
    options.shard_count = run->shard_count;

    const bool implies_junit = !run->to && !run->json && cli_has_ending(run->output_path, ".xml");
    verify_and_report(run, &options, implies_junit ? REPORT_JUNIT : (report_format)chosen->report,
                      chosen->quiet);
}

int main(int argc, char **argv) {
    static const char *const expectations[] = {
        [LVL_EXPECT_UNIQUE] = "unique", [LVL_EXPECT_SOLVABLE] = "solvable", NULL};
    static const char *const reports[] = {
        [REPORT_TEXT] = "text", [REPORT_JUNIT] = "junit", [REPORT_GITHUB] = "github", NULL};
    choices chosen = {0};
    const cli_flag flags[] = {
        {"expect", 0, NULL, "what a level must be, unless it says (default: unique)",
         .choice = &chosen.expect, .choices = expectations},
        {"strict", 0, NULL, "fail a level on any warning", .on = &chosen.strict},
        {"lint", 0, NULL, "also warn of careless levels, and say why others fail",
         .on = &chosen.lint},
        {"max-technique", 0, NULL, "fail a level that needs a harder technique",
         .choice = &chosen.max_technique, .choices = lvl_technique_names()},
        {"min-technique", 0, NULL, "fail a level that needs only easier techniques",
         .choice = &chosen.min_technique, .choices = lvl_technique_names()},
        {"cross-check", 0, NULL, "have a second engine decide each level too",
         .on = &chosen.cross_check},
        {"report", 0, NULL, "the form of the report (default: junit if -o ends in .xml, else text)",
         .choice = &chosen.report, .choices = reports},
        {"quiet", 'q', NULL, "list only the levels that fail", .on = &chosen.quiet},
        {0},
    };
    const cli_tool tool = {
        .name = "lvl-verify",
        .summary = "pass or fail levels, for CI",
        .usage = "[OPTION]... INPUT...",
        .details = "A level passes if the search for a second solution ends without one, and its "
                   "stored solution, if it has one, wins.",
        .examples = "lvl-verify pack.yaml\n"
                    "lvl-verify --strict --cross-check levels/\n"
                    "lvl-verify --report junit -o report.xml --shard 1/4 levels/",
        .features = CLI_READS | CLI_WRITES | CLI_JSON | CLI_SEARCHES | CLI_SHARDS,
        .flags = flags,
        .endings = CLI_REPORT_ENDINGS " .xml",
    };
    cli run;
    if (cli_start(&run, &tool, argc, argv))
        verify_inputs(&run, &chosen);
    return cli_finish(&run);
}
