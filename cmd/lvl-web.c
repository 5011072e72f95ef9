#include "web/carry.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define LEVELS_ELEMENT "<script id=\"levels\" type=\"application/json\">"

/* The page to play, a NUL, and the editor, as scripts/make/web.mk puts them together from cmd/web.
 * Both are empty until `make js`. */
static const unsigned char page_bytes[] = {
#include <page.inc>
    0, 0};

static void write_text(cli *run, const char *text) {
    cli_write(run, text, strlen(text));
}

/* Writes the page up to where its levels go, and returns the rest. */
static const char *write_start(cli *run, const char *page) {
    const char *rest = strstr(page, LEVELS_ELEMENT) + strlen(LEVELS_ELEMENT);
    cli_write(run, page, (size_t)(rest - page));
    return rest;
}

/* JSON has a '<' only inside a string, where an escape keeps it from ending the element. */
static void write_page(cli *run, const char *page, const char *levels) {
    const char *rest = write_start(run, page);
    for (const char *bracket; (bracket = strchr(levels, '<')); levels = bracket + 1) {
        cli_write(run, levels, (size_t)(bracket - levels));
        write_text(run, "\\u003c");
    }
    write_text(run, levels);
    write_text(run, rest);
}

/* The page names its boards, as web.mk finds them in cmd/web/families.ts. */
static bool has_every_board(cli *run, const lvl_pack *pack, const char *page) {
    for (size_t i = 0; i < lvl_pack_size(pack); i++) {
        const char *family = lvl_level_family(lvl_pack_level(pack, i));
        char name[128];
        snprintf(name, sizeof name, "<meta name=\"board\" content=\"%s\">", family);
        if (!strstr(page, name)) {
            cli_fail(run, CLI_EXIT_TROUBLE, "the page has no board for the family '%s'", family);
            return false;
        }
    }
    return true;
}

static void make_page(cli *run, lvl_pack *pack, const lvl_edit_options *options, const char *page) {
    lvl_run_options how = cli_run_options(run);
    how.on_result = cli_take_result_aside;
    cli_progress_start(run, "solving");
    if (!cli_check(run, lvl_pack_edit(pack, options, &how, run->problems)))
        return;
    if (run->exit != CLI_EXIT_DONE) {
        cli_note(run, "no page was written, since it would lack a level or its solution");
        return;
    }
    if (!has_every_board(run, pack, page))
        return;
    lvl_text levels;
    if (cli_check(run, lvl_pack_write(&levels, pack, "json", run->problems)))
        write_page(run, page, levels.data);
    lvl_text_free(&levels);
}

static void make_editor(cli *run, lvl_pack *pack, const lvl_edit_options *options,
                        const char *page) {
    const char *rest = write_start(run, page);
    carry_inputs(run, pack, options);
    write_text(run, rest);
}

static void publish(cli *run, lvl_edit_options *options, bool edits) {
    const char *page = (const char *)page_bytes;
    if (edits)
        page += strlen(page) + 1;
    if (!strstr(page, LEVELS_ELEMENT)) {
        cli_fail(run, CLI_EXIT_TROUBLE,
                 "this lvl-web was built without its WebAssembly module; in lvlkit's folder, run "
                 "scripts/setup js and then make js");
        return;
    }
    if (!run->output_path && isatty(STDOUT_FILENO)) {
        cli_usage_error(run, "name the page, as in -o %s.html", edits ? "editor" : "play");
        return;
    }
    if (edits && options->with_grades) {
        cli_usage_error(run, "--grades is for a page to play; the editor always shows them");
        return;
    }
    const bool names_no_input = run->operands.count == 0 && run->codes.count == 0 && !run->select &&
                                !run->from && !run->legend_path && run->setting_count == 0 &&
                                !options->title;
    if (edits && names_no_input) {
        write_text(run, page);
        return;
    }
    lvl_pack *pack = cli_read_inputs(run);
    options->budget = run->budget;
    if (pack)
        (edits ? make_editor : make_page)(run, pack, options, page);
    lvl_pack_free(pack);
}

int main(int argc, char **argv) {
    lvl_edit_options options = {0};
    options.action = LVL_EDIT_PUBLISH;
    bool edits = false;
    const cli_flag flags[] = {
        {"edit", 0, NULL, "write the editor, with any inputs open in it", .on = &edits},
        {"title", 0, "TEXT", "the page's title (default: the pack's)", .text = &options.title},
        {"renumber", 0, NULL, "give a new id to a level whose id is taken",
         .on = &options.renumber},
        {"grades", 0, NULL, "show players each level's grade", .on = &options.with_grades},
        {0},
    };
    const cli_tool tool = {
        .name = "lvl-web",
        .summary = "make a web page that plays levels, or one that edits them",
        .usage = "[OPTION]... INPUT... -o FILE.html\n"
                 "--edit [OPTION]... [INPUT]... -o FILE.html",
        .details = "The page is one file. It works from disk, from any static host and in a frame, "
                   "and loads nothing else. Missing solutions are worked out first. Meta and "
                   "origins stay out of it. "
                   "Players can save a log of their play, for lvl-pack stats --plays.\n"
                   "The editor holds its inputs whole, with their meta and origins, so it is not "
                   "for players.",
        .examples = "lvl-web pack.yaml -o play.html\n"
                    "lvl-web --edit pack.yaml -o editor.html\n"
                    "lvl-web pack.yaml --select '^basics-003$' -o embedded.html\n"
                    "lvl-web world1.yaml world2.yaml --title 'Play test 3' -o play.html",
        .features = CLI_READS | CLI_WRITES | CLI_SEARCHES,
        .endings = ".html .htm",
        .flags = flags,
    };
    cli run;
    if (cli_start(&run, &tool, argc, argv))
        publish(&run, &options, edits);
    return cli_finish(&run);
}
