#include "cli/cli.h"

#include <lvlkit/render.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    PAGE_HEAD_SIZE = 1024,
};

typedef enum when {
    WHEN_AUTO,
    WHEN_ALWAYS,
    WHEN_NEVER,
} when;

typedef struct request {
    unsigned format;
    bool format_given;
    unsigned view;
    bool view_given;
    bool sheet;
    unsigned theme;
    uint64_t cell;
    unsigned unicode;
    unsigned colour;
    bool rulers;
    bool bare;
    bool answers;
    uint64_t columns;
    const char *paper;
    const char *palette_path;
    cli_texts before_paths;
    cli_texts documents;
    bool check;
    lvl_palette *palette; /* read from its path */
} request;

/* Callbacks get the address of `run`, and so of this. */
typedef struct session {
    cli run;
    size_t files_written;
    const char *document; /* that is being updated */
} session;

static bool decide(unsigned choice, bool automatic) {
    return choice == WHEN_AUTO ? automatic : choice == WHEN_ALWAYS;
}

static lvl_render_options render_options(const cli *run, const request *asked) {
    lvl_render_options options = {0};
    if (asked->format_given)
        options.format = (lvl_picture_format)asked->format;
    else if (asked->paper || cli_has_ending(run->output_path, ".svg"))
        options.format = LVL_PICTURE_SVG;
    options.view =
        asked->before_paths.count > 0 && !asked->view_given ? LVL_VIEW_DIFF : (lvl_view)asked->view;
    options.budget = run->budget;
    options.sheet = asked->sheet;
    options.unicode = decide(asked->unicode, !run->json && cli_shows_unicode(run));
    options.colour = decide(asked->colour, !run->json && cli_shows_colour(run));
    options.theme = (lvl_theme)asked->theme;
    options.cell = (uint32_t)asked->cell;
    options.palette = asked->palette;
    options.rulers = asked->rulers;
    options.bare = asked->bare;
    options.answers = asked->answers;
    options.columns = (uint32_t)asked->columns;
    options.paper = asked->paper;
    return options;
}

static bool write_file(const char *path, const lvl_text *content, void *context) {
    ((session *)context)->files_written++;
    return cli_write_in_folder(path, content, context);
}

static bool write_and_tell(const char *path, const lvl_text *content, void *context) {
    /* A document keeps all but its previews, which are no levels of its author's. */
    const bool written = strcmp(path, ((session *)context)->document) == 0
                             ? cli_replace_with_text(context, path, content, LVL_BACKUP_NEVER)
                             : cli_write_in_folder(path, content, context);
    if (written)
        cli_note(context, "updated %s", path);
    return written;
}

static bool asks_for_sheet(const request *asked) {
    return asked->sheet || asked->answers || asked->columns > 0;
}

static void update_document(cli *run, const request *asked, const char *path) {
    const lvl_render_options options = render_options(run, asked);
    ((session *)run)->document = path;
    cli_overlook_next_read(path);
    if (strcmp(path, "-") == 0)
        cli_usage_error(run, "--update needs a file, since paths in markers start from its folder");
    else
        cli_check(run, lvl_update_previews(path, asked->check ? NULL : write_and_tell, run,
                                           &options, run->problems));
}

static void update_documents(cli *run, const request *asked) {
    if (asked->format_given || asked->view_given || asks_for_sheet(asked) || asked->paper ||
        asked->before_paths.count > 0 || run->output_path || run->json || run->codes.count > 0 ||
        run->select || run->from || run->legend || run->setting_count > 0) {
        cli_usage_error(run, "with --update, the markers say what to draw and where");
        return;
    }
    for (size_t i = 0; i < asked->documents.count; i++)
        update_document(run, asked, asked->documents.items[i]);
    for (const char *path; (path = cli_take_operand(run));)
        update_document(run, asked, path);
}

static bool is_page_of_a_book(const char *path, size_t number) {
    char start[PAGE_HEAD_SIZE] = "";
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    start[fread(start, 1, sizeof start - 1, file)] = '\0';
    fclose(file);
    char mark[PAGE_HEAD_SIZE];
    snprintf(mark, sizeof mark, ">\n<title>Page %zu</title>\n<desc>A page of levels</desc>\n",
             number);
    return strstr(start, mark) != NULL;
}

/* The last pages of a longer book would otherwise end up in this one's PDF. */
static void remove_later_pages(cli *run) {
    const size_t pages = ((session *)run)->files_written;
    const char *folder = run->output_path;
    for (size_t number = pages + 1; pages > 0; number++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%spage-%04zu.svg", folder,
                 folder[strlen(folder) - 1] == '/' ? "" : "/", number);
        if (access(path, F_OK) != 0)
            return;
        if (is_page_of_a_book(path, number) && unlink(path) == 0)
            cli_note(run, "removed %s, a page of an earlier, longer book", path);
        else
            cli_note(run, "%s is no page of this book, and was left alone", path);
    }
}

static void render_pack(cli *run, const lvl_pack *pack, const lvl_render_options *options) {
    lvl_run_options how = cli_run_options(run);
    how.on_result = cli_take_result_aside;
    cli_progress_start(run, "drawing");
    if (cli_names_folder(run->output_path)) {
        const lvl_status status =
            lvl_render_files(pack, run->output_path, write_file, options, &how, run->problems);
        if (cli_check(run, status) && options->paper)
            remove_later_pages(run);
        return;
    }
    lvl_text text;
    const bool is_wanted = run->output_path || !run->json;
    if (cli_check(run, lvl_render_pack(&text, pack, options, &how, run->problems)) && is_wanted &&
        text.size > 0)
        cli_write(run, text.data, text.size);
    lvl_text_free(&text);
}

/* --from and --select speak of the inputs alone. */
static lvl_pack *read_earlier_levels(cli *run, const cli_texts *paths) {
    run->from = NULL;
    free(run->select);
    run->select = NULL;
    return cli_read_paths(run, paths->items, paths->count);
}

static void render_inputs(cli *run, const request *asked) {
    lvl_render_options options = render_options(run, asked);
    lvl_pack *pack = cli_read_inputs(run);
    lvl_pack *before = pack && asked->before_paths.count > 0
                           ? read_earlier_levels(run, &asked->before_paths)
                           : NULL;
    options.before = before;
    if (pack && (before || asked->before_paths.count == 0))
        render_pack(run, pack, &options);
    lvl_pack_free(before);
    lvl_pack_free(pack);
}

static bool styles_suit_format(cli *run, const request *asked) {
    const bool is_svg = render_options(run, asked).format == LVL_PICTURE_SVG;
    if (!is_svg && (asked->palette_path || asked->cell > 0 || asked->theme != LVL_THEME_LIGHT))
        cli_usage_error(run, "--palette, --theme and --cell change only an SVG; add --to svg");
    else if (is_svg && (asked->unicode != WHEN_AUTO || asked->colour != WHEN_AUTO))
        cli_usage_error(run, "--unicode and --colour change only text, and not an SVG");
    return !run->abandoned;
}

static void render(cli *run, request *asked) {
    if (asked->palette_path &&
        !cli_check(run, lvl_palette_read_file(&asked->palette, asked->palette_path, run->problems)))
        return;
    if (asked->documents.count > 0) {
        update_documents(run, asked);
    } else if (asked->check) {
        cli_usage_error(run, "--check goes with --update FILE.md");
    } else if (asks_for_sheet(asked) && !asked->paper && cli_names_folder(run->output_path)) {
        cli_usage_error(run, "a sheet is one picture, so -o must name a file");
    } else if (styles_suit_format(run, asked)) {
        render_inputs(run, asked);
    }
}

int main(int argc, char **argv) {
    static const char *const formats[] = {"ascii", "svg", NULL};
    static const char *const views[] = {"start", "solution", "diff", "animation", "rules", NULL};
    static const char *const themes[] = {"light", "dark", NULL};
    static const char *const whens[] = {"auto", "always", "never", NULL};
    request asked = {0};
    const cli_flag flags[] = {
        {"to", 0, "FORMAT", "ascii or svg (default: svg if -o ends that way, else ascii)",
         .choice = &asked.format, .choices = formats, .given = &asked.format_given},
        {"view", 0, "VIEW", "start (default), solution, diff, animation or rules",
         .choice = &asked.view, .choices = views, .given = &asked.view_given},
        {"before", 0, "FILE", "show each level beside its earlier version there (a diff view)",
         .texts = &asked.before_paths},
        {"rulers", 0, NULL, "number the columns and rows", .on = &asked.rulers},
        {"bare", 0, NULL, "leave out all words", .on = &asked.bare},
        {"sheet", 0, NULL, "all levels in one picture, with ids, titles and grades",
         .on = &asked.sheet},
        {"columns", 0, "N", "a sheet or page with that many levels in a row",
         .number = &asked.columns, .low = 1, .high = LVL_MOST_COLUMNS},
        {"answers", 0, NULL, "a sheet or pages with the solutions at the back",
         .on = &asked.answers},
        {"paper", 0, "SIZE", "SVG pages into -o DIR/: a3, a4, a5, letter, legal or WxH in mm",
         .text = &asked.paper},
        {"palette", 0, "FILE", "a game's own colours for an SVG", .text = &asked.palette_path},
        {"theme", 0, "THEME", "an SVG's colours: light (default) or dark", .choice = &asked.theme,
         .choices = themes},
        {"cell", 0, "PIXELS", "the size of a cell in an SVG (default: suited to the board)",
         .number = &asked.cell, .low = 1, .high = LVL_LARGEST_CELL},
        {"unicode", 0, "WHEN",
         "box-drawing characters: auto (on a UTF-8 terminal), always or never",
         .choice = &asked.unicode, .choices = whens},
        {"colour", 0, "WHEN", "terminal colours: auto (on a terminal), always or never",
         .choice = &asked.colour, .choices = whens},
        {"update", 0, "FILE", "redraw the previews between the markers of a Markdown file",
         .texts = &asked.documents},
        {"check", 0, NULL, "with --update, change nothing, and fail if a preview is stale",
         .on = &asked.check},
        {0},
    };
    const cli_tool tool = {
        .name = "lvl-render",
        .summary = "draw levels as ASCII or SVG",
        .usage = "[OPTION]... INPUT...\n"
                 "--update FILE.md... [--check]",
        .details = "Several levels follow one another in ASCII, and make a sheet in SVG. With -o "
                   "DIR/ each gets a file named after its id. A level that cannot be drawn is an "
                   "error, and the others are still drawn.",
        .examples = "lvl-render pack.yaml --select basics-001 --view solution\n"
                    "lvl-render pack.yaml --sheet -o pack.svg\n"
                    "lvl-render pack.yaml --to svg --view animation --theme dark -o previews/\n"
                    "lvl-render pack.yaml --paper a4 --columns 3 --answers -o pages/\n"
                    "lvl-render --before drawn.txt repaired.yaml -o change.svg\n"
                    "lvl-render --update README.md --check",
        .features = CLI_READS | CLI_DRAWS | CLI_WRITES | CLI_JSON | CLI_SEARCHES,
        .flags = flags,
        .endings = ".svg .md",
    };
    session whole = {0};
    if (cli_start(&whole.run, &tool, argc, argv))
        render(&whole.run, &asked);
    lvl_palette_free(asked.palette);
    return cli_finish(&whole.run);
}
