#include "web/carry.h"

#include <string.h>

static void put_hexadecimal(cli *run, const char *key, const char *text) {
    fprintf(cli_output(run), "\"%s\": \"", key);
    for (; *text; text++)
        fprintf(cli_output(run), "%02x", (unsigned char)*text);
    fputs("\"", cli_output(run));
}

static void put_file(cli *run, const char *key, const char *path) {
    FILE *file = fopen(path, "rb");
    fprintf(cli_output(run), "\"%s\": \"", key);
    for (int byte; file && (byte = getc(file)) != EOF;)
        fprintf(cli_output(run), "%02x", (unsigned)byte);
    fputs("\"", cli_output(run));
    const bool is_whole = file && !ferror(file);
    if (!file || fclose(file) != 0 || !is_whole) {
        cli_fail(run, CLI_EXIT_TROUBLE, "cannot read %s again", path);
        run->abandoned = true;
    }
}

/* As it is, with the flags that say how to read it, so that the editor can save it as it was. */
static void carry_file(cli *run, const char *path) {
    const char *slash = strrchr(path, '/');
    put_hexadecimal(run, "name", slash ? slash + 1 : path);
    if (run->from) {
        fputs(", ", cli_output(run));
        put_hexadecimal(run, "from", run->from);
    }
    if (run->legend_path) {
        fputs(", ", cli_output(run));
        put_file(run, "legend", run->legend_path);
    }
    fputs(", \"settings\": {", cli_output(run));
    for (size_t i = 0; i < run->setting_count; i++) {
        fputs(i > 0 ? ", " : "", cli_output(run));
        put_hexadecimal(run, run->settings[i].name, run->settings[i].value);
    }
    fputs("}, ", cli_output(run));
    put_file(run, "bytes", path);
}

static void carry_merged(cli *run, lvl_pack *pack, lvl_edit_options options) {
    lvl_run_options how = cli_run_options(run);
    how.on_result = cli_take_result_aside;
    options.action = LVL_EDIT_MERGE;
    lvl_text text = {0};
    if (cli_check(run, lvl_pack_edit(pack, &options, &how, run->problems)) &&
        cli_check(run, lvl_pack_write(&text, pack, "yaml", run->problems))) {
        put_hexadecimal(run, "name", "levels.yaml");
        fputs(", ", cli_output(run));
        put_hexadecimal(run, "bytes", text.data);
    }
    run->abandoned |= run->exit != CLI_EXIT_DONE;
    lvl_text_free(&text);
}

/* NULL unless the inputs are one whole file that has a level to edit. */
static const char *only_file(const cli *run, const lvl_pack *pack,
                             const lvl_edit_options *options) {
    if (run->operands.count != 1 || run->codes.count > 0 || run->select || options->title ||
        options->renumber || !cli_can_read_again(run->operands.items[0]))
        return NULL;
    for (size_t i = 0; i < lvl_pack_size(pack); i++)
        if (lvl_level_is_valid(lvl_pack_level(pack, i)))
            return run->operands.items[0];
    return NULL;
}

void carry_inputs(cli *run, lvl_pack *pack, const lvl_edit_options *options) {
    const char *path = only_file(run, pack, options);
    fputc('{', cli_output(run));
    if (path)
        carry_file(run, path);
    else
        carry_merged(run, pack, *options);
    fputc('}', cli_output(run));
}
