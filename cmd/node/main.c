/* The npm package's command: every tool but lvl-play, in one WebAssembly module. */
#include "cli/cli.h"

#include <locale.h>
#include <string.h>
#include <unistd.h>

enum {
    OUTPUT_BUFFER_SIZE = 64 * 1024,
};

/* Each is a tool's `main`, which the build renames. */
typedef int tool_main(int argc, char **argv);
tool_main main_gen, main_verify, main_solve, main_sim, main_render, main_repair, main_convert,
    main_pack, main_web;

static const struct {
    const char *name;
    tool_main *run;
    const char *job;
} tools[] = {
    {"gen", main_gen, "make levels, or a whole pack from a recipe"},
    {"verify", main_verify, "pass or fail levels"},
    {"solve", main_solve, "show, count, grade and explain solutions"},
    {"sim", main_sim, "run a level's physics and print the end state"},
    {"render", main_render, "draw levels as ASCII or SVG"},
    {"repair", main_repair, "make levels unique by the fewest edits"},
    {"convert", main_convert, "change the format of levels"},
    {"pack", main_pack, "merge, dedupe, sort, refresh, summarise and compare packs"},
    {"web", main_web, "make a web page that plays or edits levels"},
};

static void print_help(FILE *stream) {
    fputs("lvlkit - make, verify and draw puzzle levels\n\n"
          "Usage:\n  lvlkit TOOL [OPTION]...\n  lvlkit TOOL --help\n\nTools:\n",
          stream);
    for (size_t i = 0; i < sizeof tools / sizeof tools[0]; i++)
        fprintf(stream, "  %-9s%s\n", tools[i].name, tools[i].job);
    fputs("\nWhere the manual or a message says lvl-gen, type lvlkit gen, and so on.\n\n"
          "Examples:\n"
          "  npx lvlkit gen pipes --size 9x9 -n 100 -o pack.yaml\n"
          "  npx lvlkit verify --strict --cross-check pack.yaml\n"
          "  npx lvlkit web pack.yaml -o play.html\n",
          stream);
}

static int run_tool(int argc, char **argv) {
    const char *word = argc > 1 ? argv[1] : "";
    for (size_t i = 0; i < sizeof tools / sizeof tools[0]; i++)
        if (strcmp(word, tools[i].name) == 0)
            return tools[i].run(argc - 1, argv + 1);
    if (strcmp(word, "--version") == 0) {
        printf("lvlkit %s\n", lvl_version());
        return CLI_EXIT_DONE;
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        print_help(stdout);
        return CLI_EXIT_DONE;
    }
    if (strcmp(word, "play") == 0)
        fputs("lvlkit: error: lvl-play is only built from source; to play in a browser, run "
              "lvlkit web PACK -o play.html\n",
              stderr);
    else
        print_help(stderr);
    return CLI_EXIT_TROUBLE;
}

int main(int argc, char **argv) {
    /* In any other locale, wasi-libc's iconv corrupts memory. */
    setlocale(LC_CTYPE, "C.UTF-8");
    static char output[OUTPUT_BUFFER_SIZE];
    setvbuf(stdout, output, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF, sizeof output);
    const int status = run_tool(argc, argv);
    fflush(stdout);
    return status;
}
