#include "cli/cli.h"

static void write_result(cli *run) {
    const bool has_levels = run->pack.stream != NULL;
    if (run->output_path && run->exit != CLI_EXIT_DONE && !(run->force && has_levels))
        cli_note(run, "%s was not written, since it would lack a level; --force writes the rest",
                 run->output_path);
    else if (run->output_path || !run->json)
        cli_save_pack(run, &(lvl_text){0});
}

/* True if a text now waits to be written. */
static bool convert_pack(cli *run, const lvl_pack *pack, const char *format) {
    lvl_run_options how = cli_run_options(run);
    how.on_result = cli_take_result_aside;
    how.on_text = cli_take_text;
    cli_progress_start(run, "converting");
    if (cli_names_folder(run->output_path)) {
        cli_check(run, lvl_convert_files(pack, run->output_path, cli_write_in_folder, format, &how,
                                         run->problems));
        return false;
    }
    lvl_text empty;
    const bool converted =
        cli_check(run, lvl_convert_pack(&empty, pack, format, &how, run->problems));
    lvl_text_free(&empty);
    return converted;
}

/* The pack is freed first, since replacing a file means reading it. */
static void convert(cli *run, const char *format) {
    run->large_from = CLI_LARGE_PACK;
    lvl_pack *pack = cli_read_to_rewrite(run);
    const bool has_text = pack && convert_pack(run, pack, format);
    lvl_pack_free(pack);
    if (has_text)
        write_result(run);
}

int main(int argc, char **argv) {
    const char *format = NULL;
    const cli_flag flags[] = {
        {"to", 0, "FORMAT", "the format to write (default: json if -o ends that way, else yaml)",
         .text = &format},
        {0},
    };
    const cli_tool tool = {
        .name = "lvl-convert",
        .summary = "change the format of levels",
        .usage = "[OPTION]... INPUT... --to FORMAT",
        .details = "A level that is invalid, or has a rule that the format cannot hold, is an "
                   "error. The others still go to standard output, but a file is written only if "
                   "it would be whole. With -o DIR/ each level gets a file named after its id.",
        .examples = "lvl-convert codes.txt --to yaml -o pack.yaml\n"
                    "lvl-convert pack.yaml --to suido\n"
                    "lvl-convert pack.yaml --to data -o game/levels/\n"
                    "lvl-convert --wrap old-daily.json --to json",
        .features = CLI_READS | CLI_WRITES | CLI_JSON | CLI_JOBS,
        .flags = flags,
    };
    cli run;
    if (cli_start(&run, &tool, argc, argv))
        convert(&run, cli_pack_format(&run, format));
    return cli_finish(&run);
}
