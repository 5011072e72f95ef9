#include "cli/cli.h"

static void write_result(cli *run, const lvl_text *text) {
    const bool whole = run->exit == CLI_EXIT_DONE;
    if (!run->output_path) {
        if (!run->json)
            cli_write(run, text->data, text->size);
    } else if (whole || (run->force && text->size > 0)) {
        if (run->output_is_input)
            run->backup = LVL_BACKUP_FOR_ANY_KEY;
        cli_save_pack(run, text);
    } else {
        cli_note(run, "%s was not written, since it would lack a level; --force writes the rest",
                 run->output_path);
    }
}

static void convert(cli *run, const char *format) {
    lvl_pack *pack = cli_read_inputs(run);
    if (pack && cli_may_rewrite(run, pack)) {
        lvl_run_options how = cli_run_options(run);
        how.on_result = cli_take_result_aside;
        cli_progress_start(run, "converting");
        lvl_text text = {0};
        if (cli_names_folder(run->output_path))
            cli_check(run, lvl_convert_files(pack, run->output_path, cli_write_in_folder, format,
                                             &how, run->problems));
        else if (cli_check(run, lvl_convert_pack(&text, pack, format, &how, run->problems)))
            write_result(run, &text);
        lvl_text_free(&text);
    }
    lvl_pack_free(pack);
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
        .features = CLI_READS | CLI_WRITES | CLI_REWRITES | CLI_JSON | CLI_JOBS,
        .flags = flags,
    };
    cli run;
    if (cli_start(&run, &tool, argc, argv))
        convert(&run, cli_pack_format(&run, format));
    return cli_finish(&run);
}
