#include "pack/actions.h"

#include <string.h>

static const char details[] =
    "merge joins packs. Given all the shards of one run of lvl-gen, it writes that run's pack.\n"
    "dedupe keeps the first of the levels that play the same.\n"
    "sort orders levels by family, size, difficulty, effort, id or title. A - before a key "
    "reverses it.\n"
    "refresh stores current solutions and grades, as after editing by hand.\n"
    "stats shows the effort in each world with its spikes and dips, and counts the levels by "
    "family, "
    "size and grade. It also draws the curve of effort, and sets play logs beside it.\n"
    "diff says by id what changed in a level and in its verdict, and exits 1 if anything did. It "
    "also guards published levels, and writes a page for a reviewer.";

static bool flags_suit(cli *run, const char *action, const pack_flags *given) {
    const bool writes_pack = strcmp(action, "stats") != 0 && strcmp(action, "diff") != 0;
    if (given->sort_keys && strcmp(action, "sort") != 0)
        cli_usage_error(run, "--by goes only with sort");
    else if (!writes_pack && (given->renumber || given->title))
        cli_usage_error(run, "%s writes no pack, so it takes no --renumber or --title", action);
    else if ((given->additions_only || given->picture_folder) && strcmp(action, "diff") != 0)
        cli_usage_error(run, "--additions-only and --pictures go only with diff");
    else if (given->play_logs.count > 0 && strcmp(action, "stats") != 0)
        cli_usage_error(run, "--plays goes only with stats");
    return run->exit == CLI_EXIT_DONE;
}

static void act(cli *run, const pack_flags *given) {
    static const char *const names[] = {
        [LVL_EDIT_MERGE] = "merge",
        [LVL_EDIT_DEDUPE] = "dedupe",
        [LVL_EDIT_SORT] = "sort",
        [LVL_EDIT_REFRESH] = "refresh",
    };
    const char *action = cli_take_operand(run);
    if (!action)
        action = "";
    lvl_edit_action writing = LVL_EDIT_MERGE;
    while (writing <= LVL_EDIT_REFRESH && strcmp(action, names[writing]) != 0)
        writing++;
    if (!flags_suit(run, action, given))
        return;
    if (writing <= LVL_EDIT_REFRESH)
        curate_pack(run, writing, given);
    else if (strcmp(action, "stats") == 0)
        show_stats(run, given);
    else if (strcmp(action, "diff") == 0)
        show_diff(run, given);
    else
        cli_usage_error(run, "the first word is merge, dedupe, sort, refresh, stats or diff");
}

int main(int argc, char **argv) {
    pack_flags given = {0};
    const cli_flag flags[] = {
        {"to", 0, "FORMAT",
         "the format to write (default: json if -o ends that way, else yaml); stats writes text or "
         "svg, and diff text or markdown",
         .text = &given.format},
        {"by", 0, "KEYS", "what to sort by (default: size,difficulty)", .text = &given.sort_keys},
        {"renumber", 0, NULL, "give a new id to a level whose own is taken", .on = &given.renumber},
        {"title", 0, "TEXT", "the pack's title (default: the first input's)", .text = &given.title},
        {"plays", 0, "LOG...", "stats: set these logs of lvl-web's page beside the efforts",
         .texts = &given.play_logs},
        {"additions-only", 0, NULL, "diff: fail only if a level is gone or has a new fingerprint",
         .on = &given.additions_only},
        {"pictures", 0, "FOLDER", "diff: link the Markdown to SVG files in this folder beside it",
         .text = &given.picture_folder},
        {0},
    };
    const cli_tool tool = {
        .name = "lvl-pack",
        .summary = "merge, dedupe, sort, refresh, summarise and compare packs",
        .usage = "merge|dedupe|sort|refresh [OPTION]... INPUT...\n"
                 "stats [OPTION]... INPUT...\n"
                 "diff [OPTION]... OLD NEW",
        .details = details,
        .examples = "lvl-pack merge world1.yaml world2.yaml --title 'All worlds' -o all.yaml\n"
                    "lvl-pack dedupe all.yaml -o all.yaml\n"
                    "lvl-pack sort --by size,difficulty all.yaml -o sorted.yaml\n"
                    "lvl-pack refresh edited.yaml -o edited.yaml\n"
                    "lvl-pack stats levels\n"
                    "lvl-pack stats world1.yaml -o curve.svg\n"
                    "lvl-pack stats world1.yaml --plays ann.json bo.json\n"
                    "lvl-pack diff --additions-only published.yaml new.yaml\n"
                    "lvl-pack diff old.yaml new.yaml --pictures img -o review.md",
        .features = CLI_READS | CLI_WRITES | CLI_JSON | CLI_SEARCHES,
        .flags = flags,
        .endings = CLI_REPORT_ENDINGS " .svg",
    };
    cli run;
    if (cli_start(&run, &tool, argc, argv))
        act(&run, &given);
    return cli_finish(&run);
}
