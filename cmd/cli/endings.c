/* What the ending of a file's name says about its format. */
#include "cli/internal.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* Whoever asks for one of these expects that format. Plain text suits any other name. */
static const char well_known[] =
    ".yaml .yml .json .jsonl .ndjson .xml .toml .csv .tsv .plist .ini .sarif .sql .db .sqlite "
    ".html .htm .xhtml .md .mdx .tex .rtf .pdf .ps .eps .doc .docx .odt .xls .xlsx .ods .ppt .pptx "
    ".svg .svgz .png .apng .jpg .jpeg .gif .webp .avif .bmp .tif .tiff .ico .psd .mp4 .webm .mov "
    ".tmx .tmj .tsx .ldtk .tscn .tres .unity .asset .prefab "
    ".c .h .cpp .hpp .cs .java .js .mjs .ts .py .lua .gd .rs .go .swift .wasm "
    ".zip .gz .tgz .bz2 .xz .zst .tar .7z";

bool cli_has_ending(const char *path, const char *ending) {
    const size_t size = path ? strlen(path) : 0;
    return size > strlen(ending) && strcasecmp(path + size - strlen(ending), ending) == 0;
}

bool cli_names_folder(const char *path) {
    struct stat facts;
    return path && path[0] &&
           (path[strlen(path) - 1] == '/' || (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode)));
}

bool cli_is_pack_format(const char *name) {
    return strcasecmp(name, "yaml") == 0 || strcasecmp(name, "json") == 0;
}

const char *cli_pack_format(const cli *run, const char *asked) {
    if (asked)
        return asked;
    return cli_has_ending(run->output_path, ".json") ? "json" : "yaml";
}

static bool is_listed(const char *ending, const char *list) {
    while (*list) {
        const size_t size = strcspn(list, " ");
        if (size == strlen(ending) && strncasecmp(list, ending, size) == 0)
            return true;
        list += size + (list[size] == ' ');
    }
    return false;
}

static bool has_flag(const cli_tool *tool, const char *name) {
    const cli_flag *flag = tool->flags;
    while (flag && flag->name && strcmp(flag->name, name) != 0)
        flag++;
    return flag && flag->name;
}

bool cli_check_ending(cli *run, const char *endings) {
    const char *ending = run->output_path ? strrchr(run->output_path, '.') : NULL;
    if (!ending || run->to || !is_listed(ending, well_known) ||
        is_listed(ending, endings ? endings : ".yaml .yml .json") ||
        cli_names_folder(run->output_path))
        return true;
    const char *advice = has_flag(run->tool, "to") ? ", or choose a format with --to" : "";
    if (endings && is_listed(".svg", endings) && is_listed(ending, ".png .pdf .ps .eps"))
        advice = "; rsvg-convert makes one of an SVG";
    cli_usage_error(run, "this tool writes no %s file; give -o another ending%s", ending, advice);
    return false;
}

bool cli_follow_ending(cli *run) {
    const cli_tool *tool = run->tool;
    const char *ending = run->output_path ? strrchr(run->output_path, '.') : NULL;
    const bool writes_report =
        tool->endings && is_listed(".jsonl", tool->endings) && !has_flag(tool, "to");
    run->json |= writes_report && !run->to && ending && is_listed(ending, ".json .jsonl .ndjson");
    return cli_check_ending(run, tool->endings);
}
