#include "cli/cli.h"

#include <lvlkit/repair.h>

#include <stdlib.h>
#include <string.h>

typedef struct choices {
    const char *format;
    cli_texts allow;
    cli_texts protect;
    uint64_t max_edits;
    bool has_max_edits;
    uint64_t seed;
} choices;

/* For the caller to free. NULL if memory ran out. */
static char *join(const cli_texts *texts, char separator) {
    size_t size = 1;
    for (size_t i = 0; i < texts->count; i++)
        size += strlen(texts->items[i]) + 1;
    char *joined = calloc(size, 1);
    char *end = joined;
    for (size_t i = 0; joined && i < texts->count; i++) {
        end = stpcpy(end, texts->items[i]);
        *end++ = separator;
    }
    return joined;
}

/* Standard output is for the pack, or with --json for the lines. */
static bool take_result(const lvl_result *result, void *context) {
    cli *run = context;
    if (run->json)
        return cli_take_result_aside(result, run);
    cli_raise(run, cli_exit_for(result->status));
    cli_print_diagnostics(run, result->diagnostics);
    cli_progress_clear(run);
    fputs(result->report, stderr);
    return true;
}

typedef struct writing {
    cli *run;
    bool lacks_a_level;
} writing;

/* An invalid level has been reported already. */
static bool take_unwritable(const lvl_result *result, void *context) {
    writing *state = context;
    state->lacks_a_level = state->lacks_a_level || result->status != LVL_OK;
    if (result->status != LVL_OK && lvl_level_is_valid(result->level)) {
        cli_raise(state->run, cli_exit_for(result->status));
        cli_print_diagnostics(state->run, result->diagnostics);
    }
    return true;
}

static void write_pack(cli *run, const lvl_pack *pack, const char *format) {
    lvl_run_options how = {0};
    how.jobs = run->jobs;
    how.on_result = take_unwritable;
    writing state = {.run = run};
    how.context = &state;
    lvl_text text;
    if (!cli_check(run, lvl_convert_pack(&text, pack, format, &how, run->problems)))
        return;
    if (state.lacks_a_level && run->output_path && !run->force)
        cli_note(run, "%s was not written, since it would lack a level; --force writes the rest",
                 run->output_path);
    else if (text.size > 0)
        cli_save_pack(run, &text);
    lvl_text_free(&text);
}

static void repair(cli *run, lvl_pack *pack, const choices *chosen, const char *format) {
    char *allow = join(&chosen->allow, ',');
    char *protect = join(&chosen->protect, ';');
    lvl_repair_options options = {0};
    options.budget = run->budget;
    options.seed = chosen->seed;
    options.allow = allow;
    options.protect = protect;
    options.max_edits = (uint32_t)chosen->max_edits;
    options.has_max_edits = chosen->has_max_edits;
    lvl_run_options how = cli_run_options(run);
    how.on_result = take_result;
    cli_progress_start(run, "repairing");
    const lvl_status status =
        allow && protect ? lvl_repair_pack(pack, &options, &how, run->problems) : LVL_ERROR_MEMORY;
    const bool is_done = cli_check(run, status);
    if (is_done && cli_names_folder(run->output_path))
        cli_save_in_folder(run, pack, format);
    else if (is_done && (run->output_path || !run->json))
        write_pack(run, pack, format);
    free(allow);
    free(protect);
}

static void repair_inputs(cli *run, const choices *chosen) {
    const char *format = cli_pack_format(run, chosen->format);
    lvl_pack *pack = cli_can_write_format(run, format) ? cli_read_to_rewrite(run) : NULL;
    if (pack)
        repair(run, pack, chosen, format);
    lvl_pack_free(pack);
}

int main(int argc, char **argv) {
    choices chosen = {0};
    const cli_flag flags[] = {
        {"allow", 0, "EDITS",
         "the kinds of edit, with commas between, in place of their family's default",
         .texts = &chosen.allow},
        {"protect", 0, "AREA",
         "edit nothing there: a cell X,Y or two corners 'X,Y -> X,Y'; may be repeated",
         .texts = &chosen.protect},
        {"max-edits", 0, "N", "make at most this many edits to a level",
         .number = &chosen.max_edits, .high = UINT32_MAX, .given = &chosen.has_max_edits},
        {"seed", 0, "N", "for scrambling a board that stands solved (default: 0)",
         .number = &chosen.seed, .high = UINT64_MAX},
        {"to", 0, "FORMAT", "the format to write (default: json if -o ends that way, else yaml)",
         .text = &chosen.format},
        {0},
    };
    const cli_tool tool = {
        .name = "lvl-repair",
        .summary = "make levels unique by the fewest edits",
        .usage = "[OPTION]... INPUT...",
        .details =
            "Each level keeps its intended solution: the stored one if it wins, else the level as "
            "it stands if that is solved, else the solver's first. A level that cannot be repaired "
            "stays as it was.\n\n"
            "Pipes have the edits lock (the default), wall and piece. Caves and sand have goal and "
            "slot (the default), and rock. Hex has ball and queue (the default), and goal. Allow "
            "solution, or piece, to let a stored or drawn solution give way if no repair is found "
            "that keeps it.",
        .examples = "lvl-repair heart.txt -o heart.yaml\n"
                    "lvl-repair --allow wall --protect '0,0 -> 4,2' pack.yaml -o pack.yaml\n"
                    "lvl-repair --json --max-edits 2 levels/",
        .features = CLI_READS | CLI_WRITES | CLI_JSON | CLI_SEARCHES,
        .flags = flags,
    };
    cli run;
    if (cli_start(&run, &tool, argc, argv))
        repair_inputs(&run, &chosen);
    return cli_finish(&run);
}
