/* Finding the inputs, and reading them into packs. */
#include "cli/internal.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Searching folders */

/* False stops the search. */
typedef bool visit_fn(cli *run, const char *path, bool found_in_folder, void *context);

typedef struct walk {
    cli *run;
    visit_fn *visit;
    void *context;
    char path[PATH_MAX]; /* its size also bounds the depth of the recursion */
} walk;

/* The folders on the way down, so that a link back to one of them is not followed. */
typedef struct ancestor {
    const struct stat *facts;
    const struct ancestor *parent;
} ancestor;

static bool is_level_file(const char *path) {
    static const char *const endings[] = {".yaml", ".yml", ".json", ".txt", ".csv", NULL};
    for (const char *const *ending = endings; *ending; ending++)
        if (cli_has_ending(path, *ending))
            return true;
    return false;
}

/* A glob may match the whole path or any tail of it, such as the name alone. */
static bool matches_a_tail(const char *glob, const char *path) {
    for (const char *tail = path; tail; tail = strchr(tail, '/')) {
        if (fnmatch(glob, tail, 0) == 0)
            return true;
        if (*tail == '/' && fnmatch(glob, ++tail, 0) == 0)
            return true;
    }
    return false;
}

static bool is_excluded(const cli *run, const char *path, bool is_folder) {
    for (size_t i = 0; i < run->excluded.count; i++) {
        const char *glob = run->excluded.items[i];
        if (matches_a_tail(glob, path))
            return true;
        char with_slash[PATH_MAX + 1];
        if (is_folder && cli_has_ending(glob, "/") &&
            snprintf(with_slash, sizeof with_slash, "%s/", path) > 0 &&
            matches_a_tail(glob, with_slash))
            return true;
    }
    return false;
}

static bool is_among(const ancestor *above, const struct stat *facts) {
    for (; above; above = above->parent)
        if (above->facts->st_dev == facts->st_dev && above->facts->st_ino == facts->st_ino)
            return true;
    return false;
}

static int is_real_entry(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

/* Not alphasort, whose order depends on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool walk_folder(walk *search, const ancestor *folder);

static bool walk_entry(walk *search, const ancestor *above) {
    struct stat facts;
    const bool exists = stat(search->path, &facts) == 0;
    const bool is_folder = exists && S_ISDIR(facts.st_mode);
    if (is_excluded(search->run, search->path, is_folder))
        return true;
    if (is_folder)
        return is_among(above, &facts) || walk_folder(search, &(ancestor){&facts, above});
    /* A dangling link is visited, so that it is reported. */
    const bool in_folder = above != NULL;
    if (in_folder && (!is_level_file(search->path) || (exists && !S_ISREG(facts.st_mode))))
        return true;
    return search->visit(search->run, search->path, in_folder, search->context);
}

static bool walk_name(walk *search, const char *name, const ancestor *above) {
    const size_t size = strlen(search->path);
    const size_t room = sizeof search->path - size;
    const char *slash = size == 0 || search->path[size - 1] == '/' ? "" : "/";
    bool go_on = true;
    if ((size_t)snprintf(search->path + size, room, "%s%s", slash, name) < room)
        go_on = walk_entry(search, above);
    else
        cli_fail_to_read(search->run, search->path, "the path is too long: %s", search->path);
    search->path[size] = '\0';
    return go_on;
}

static bool walk_folder(walk *search, const ancestor *folder) {
    struct dirent **entries;
    const int count = scandir(search->path, &entries, is_real_entry, by_name);
    if (count < 0) {
        cli_fail_to_read(search->run, search->path, "cannot read the folder %s: %s", search->path,
                         strerror(errno));
        return true;
    }
    bool go_on = true;
    for (int i = 0; i < count; i++) {
        go_on = go_on && walk_name(search, entries[i]->d_name, folder);
        free(entries[i]);
    }
    free(entries);
    return go_on;
}

/* Visits `path`, or each level file under it if it is a folder. */
static bool walk_path(cli *run, const char *path, visit_fn *visit, void *context) {
    if (strcmp(path, "-") == 0)
        return visit(run, path, false, context);
    walk search = {.run = run, .visit = visit, .context = context};
    return walk_name(&search, path, NULL);
}

/* Reading */

/* Enough levels to keep the threads busy when each file holds one. */
enum {
    LEVELS_IN_A_SHARED_BATCH = 64,
};

typedef struct reader {
    lvl_pack *pack;
    size_t batch_size;
    cli_pack_fn *use; /* NULL to keep everything in one pack */
    void *context;
    size_t levels_used;
    bool stopped;
} reader;

lvl_read_options cli_read_options(const cli *run) {
    lvl_read_options options = {0};
    options.format = run->from;
    options.select = run->select;
    options.large_from = run->large_from;
    options.settings = run->settings;
    options.setting_count = run->setting_count;
    return options;
}

static bool is_large_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) &&
           (uint64_t)facts.st_size >= CLI_LARGE_PACK;
}

uint64_t cli_large_from_for_two(const char *first, const char *second) {
    return is_large_file(first) || is_large_file(second) ? 1 : CLI_LARGE_PACK;
}

static bool keep_going(cli *run, reader *input, lvl_status status) {
    if (!cli_check(run, status) && status != LVL_ERROR_FILE)
        input->stopped = true;
    return !input->stopped;
}

static bool start_pack(cli *run, reader *input) {
    lvl_pack_free(input->pack);
    input->pack = lvl_pack_new();
    return keep_going(run, input, input->pack ? LVL_OK : LVL_ERROR_MEMORY);
}

static bool use_batch(cli *run, reader *input, size_t least) {
    if (!input->use || lvl_pack_size(input->pack) < least)
        return true;
    input->levels_used += lvl_pack_size(input->pack);
    return keep_going(run, input, input->use(run, input->pack, input->context)) &&
           start_pack(run, input);
}

static bool is_the_output(const cli *run, const char *path) {
    struct stat output;
    struct stat input;
    if (!run->output_path || stat(run->output_path, &output) != 0 || !S_ISREG(output.st_mode))
        return false;
    const int failed = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &input) : stat(path, &input);
    return !failed && input.st_dev == output.st_dev && input.st_ino == output.st_ino;
}

static bool read_file(cli *run, const char *path, bool found_in_folder, void *context) {
    reader *input = context;
    if (is_the_output(run, path)) {
        run->output_is_input = true;
        if (!(run->tool->features & CLI_REWRITES) && !run->force) {
            cli_usage_error(run, "the output would replace the input %s; name another file", path);
            input->stopped = true;
            return false;
        }
    }
    lvl_read_options options = cli_read_options(run);
    options.skip_recipes = found_in_folder;
    const lvl_status status = lvl_pack_add_file(input->pack, path, &options, run->problems);
    const lvl_diagnostic *reason = lvl_diagnostics_get(run->problems, 0);
    if (status == LVL_ERROR_FILE && reason && run->on_unread)
        run->on_unread(path, reason->message, run->unread_context);
    return keep_going(run, input, status) && use_batch(run, input, input->batch_size);
}

static void read_all(cli *run, reader *input) {
    if (run->operands_taken == run->operands.count && run->codes.count == 0) {
        cli_usage_error(run, "no input: name a file or folder, - for standard input, or --code");
        input->stopped = true;
        return;
    }
    start_pack(run, input);
    for (size_t i = run->operands_taken; i < run->operands.count && !input->stopped; i++)
        walk_path(run, run->operands.items[i], read_file, input);
    const lvl_read_options options = cli_read_options(run);
    for (size_t i = 0; i < run->codes.count && !input->stopped; i++) {
        const char *code = run->codes.items[i];
        keep_going(
            run, input,
            lvl_pack_add_bytes(input->pack, "code", code, strlen(code), &options, run->problems));
    }
}

/* Hands over the pack if it holds a level. */
static lvl_pack *finish_reading(cli *run, reader *input) {
    if (!input->stopped && lvl_pack_size(input->pack) > 0)
        return input->pack;
    if (!input->stopped && input->levels_used == 0 && run->exit != CLI_EXIT_TROUBLE)
        cli_fail_to_read(run, NULL, "%s",
                         run->select ? "no level's id matches --select"
                                     : "the inputs hold no level");
    lvl_pack_free(input->pack);
    return NULL;
}

lvl_pack *cli_read_inputs(cli *run) {
    reader input = {0};
    read_all(run, &input);
    return finish_reading(run, &input);
}

lvl_pack *cli_read_path(cli *run, const char *path) {
    reader input = {0};
    if (start_pack(run, &input))
        walk_path(run, path, read_file, &input);
    return finish_reading(run, &input);
}

void cli_read_in_batches(cli *run, cli_pack_fn *use, void *context) {
    reader input = {.batch_size = run->jobs == 1 ? 1 : LEVELS_IN_A_SHARED_BATCH,
                    .use = use,
                    .context = context};
    read_all(run, &input);
    if (!input.stopped)
        use_batch(run, &input, 1);
    lvl_pack_free(finish_reading(run, &input));
}
