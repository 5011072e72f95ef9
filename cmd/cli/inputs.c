/* Finding the inputs, and reading them into packs. */
#include "cli/internal.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Searching folders */

/* False stops the search. */
typedef bool visit_fn(cli *run, const char *path, bool found_in_folder, void *context);

typedef struct walk {
    cli *run;
    visit_fn *visit;
    void *context;
    bool is_quiet;       /* about what it cannot read, since another search follows */
    char path[PATH_MAX]; /* its size also bounds the depth of the recursion */
} walk;

/* The folders on the way down, so that a link back to one of them is not followed. */
typedef struct ancestor {
    const struct stat *facts;
    const struct ancestor *parent;
} ancestor;

static bool is_tree_file(const char *path) {
    return cli_has_ending(path, ".yaml") || cli_has_ending(path, ".yml") ||
           cli_has_ending(path, ".json");
}

static bool is_level_file(const cli *run, const char *path) {
    for (size_t i = 0; run->legend && lvl_legend_ending(run->legend, i); i++)
        if (cli_has_ending(path, lvl_legend_ending(run->legend, i)))
            return true;
    if (run->legend)
        return false;
    return is_tree_file(path) || cli_has_ending(path, ".txt") || cli_has_ending(path, ".csv") ||
           cli_has_ending(path, ".tsv");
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
    if (in_folder &&
        (!is_level_file(search->run, search->path) || (exists && !S_ISREG(facts.st_mode))))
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
    else if (!search->is_quiet)
        cli_fail_to_read(search->run, search->path, "the path is too long: %s", search->path);
    search->path[size] = '\0';
    return go_on;
}

static bool walk_folder(walk *search, const ancestor *folder) {
    struct dirent **entries;
    const int count = scandir(search->path, &entries, is_real_entry, by_name);
    if (count < 0) {
        if (!search->is_quiet)
            cli_fail_to_read(search->run, search->path, "cannot read the folder %s: %s",
                             search->path, strerror(errno));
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
static bool walk_path(walk search, const char *path) {
    if (strcmp(path, "-") == 0)
        return search.visit(search.run, path, false, search.context);
    return walk_name(&search, path, NULL);
}

/* Reading */

enum {
    LARGEST_RECIPE = 1 << 20,
    /* Enough levels to keep the threads busy when each file holds one. */
    LEVELS_IN_A_SHARED_BATCH = 64,
};

/* A file that a recipe in a searched folder names. */
typedef struct recipe_file {
    cli_file_id id;
    lvl_recipe_use use;
    struct recipe_file *next;
} recipe_file;

typedef struct reader {
    recipe_file *recipe_files;
    lvl_pack *pack;
    size_t batch_size;
    cli_pack_fn *use; /* NULL to keep everything in one pack */
    void *context;
    bool is_to_rewrite;
    bool ignores_settings;
    size_t levels_used;
    const char *first_family;
    bool has_unknown_family; /* a malformed file, for which any setting may be meant */
    bool stopped;
} reader;

lvl_read_options cli_read_options(const cli *run) {
    lvl_read_options options = {0};
    options.format = run->from;
    options.select = run->select;
    options.legend = run->legend;
    options.large_from = run->large_from;
    options.settings = run->settings;
    options.setting_count = run->setting_count;
    options.settings_used = run->settings_used;
    return options;
}

static uint64_t size_of(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? (uint64_t)facts.st_size : 0;
}

uint64_t cli_large_from_for_two(const char *first, const char *second) {
    return size_of(first) >= CLI_LARGE_PACK || size_of(second) >= CLI_LARGE_PACK ? 1
                                                                                 : CLI_LARGE_PACK;
}

static bool keep_going(cli *run, reader *input, lvl_status status) {
    if (!cli_check(run, status) && (status != LVL_ERROR_FILE || run->abandoned))
        input->stopped = true;
    return !input->stopped;
}

static bool start_pack(cli *run, reader *input) {
    lvl_pack_free(input->pack);
    input->pack = lvl_pack_new();
    return keep_going(run, input, input->pack ? LVL_OK : LVL_ERROR_MEMORY);
}

static const lvl_setting *unused_setting(const cli *run) {
    for (size_t i = 0; i < run->setting_count; i++)
        if (!run->settings_used[i])
            return &run->settings[i];
    return NULL;
}

/* What there is to say if a setting stays unused. */
static void note_families(const cli *run, reader *input) {
    for (size_t i = 0; unused_setting(run) && i < lvl_pack_size(input->pack); i++) {
        const lvl_level *level = lvl_pack_level(input->pack, i);
        const char *family = level ? lvl_level_family(level) : NULL;
        input->has_unknown_family |= !family;
        if (!input->first_family)
            input->first_family = family;
    }
}

static bool use_batch(cli *run, reader *input, size_t least) {
    if (!input->use || lvl_pack_size(input->pack) < least)
        return true;
    note_families(run, input);
    input->levels_used += lvl_pack_size(input->pack);
    return keep_going(run, input, input->use(run, input->pack, input->context)) &&
           start_pack(run, input);
}

static bool add_recipe_file(const char *path, lvl_recipe_use use, void *context) {
    reader *input = context;
    recipe_file *file = malloc(sizeof *file);
    if (file) {
        *file = (recipe_file){cli_id_of(path), use, input->recipe_files};
        input->recipe_files = file;
    }
    return file != NULL;
}

static bool look_for_recipe(cli *run, const char *path, bool found_in_folder, void *context) {
    const bool may_be_one = found_in_folder && is_tree_file(path) && size_of(path) < LARGEST_RECIPE;
    if (!may_be_one)
        return true;
    /* It is read again, and only then for a purpose. */
    cli_overlook_next_read(path);
    return keep_going(run, context, lvl_recipe_list_files(path, add_recipe_file, context));
}

static lvl_recipe_use use_by_recipes(const reader *input, const char *path) {
    const cli_file_id id = input->recipe_files ? cli_id_of(path) : (cli_file_id){0};
    lvl_recipe_use use = LVL_RECIPE_IGNORES_IT;
    for (const recipe_file *file = input->recipe_files; file; file = file->next)
        if (use != LVL_RECIPE_INCLUDES_IT && cli_is_same_file(file->id, id))
            use = file->use;
    return use;
}

static bool read_file(cli *run, const char *path, bool found_in_folder, void *context) {
    reader *input = context;
    lvl_read_options options = cli_read_options(run);
    if (input->ignores_settings)
        options.setting_count = 0;
    options.skip_recipes = found_in_folder;
    options.recipe_use = use_by_recipes(input, path);
    const lvl_status status = input->is_to_rewrite
                                  ? cli_add_to_rewrite(run, input->pack, path, &options)
                                  : lvl_pack_add_file(input->pack, path, &options, run->problems);
    const lvl_diagnostic *reason = lvl_diagnostics_get(run->problems, 0);
    if (status == LVL_ERROR_FILE && reason && run->on_unread)
        run->on_unread(path, reason->message, run->unread_context);
    return keep_going(run, input, status) && use_batch(run, input, input->batch_size);
}

static void read_paths(cli *run, reader *input, const char *const *paths, size_t count) {
    start_pack(run, input);
    for (size_t i = 0; i < count && !input->stopped; i++)
        if (cli_names_folder(paths[i]))
            walk_path((walk){run, look_for_recipe, input, .is_quiet = true}, paths[i]);
    for (size_t i = 0; i < count && !input->stopped; i++)
        walk_path((walk){run, read_file, input, .is_quiet = false}, paths[i]);
    for (recipe_file *next; input->recipe_files; input->recipe_files = next) {
        next = input->recipe_files->next;
        free(input->recipe_files);
    }
}

static void check_settings_are_used(cli *run, reader *input) {
    const lvl_setting *unused = unused_setting(run);
    note_families(run, input);
    if (!unused || input->stopped || !input->first_family || input->has_unknown_family)
        return;
    const bool is_switch = strcmp(unused->value, "true") == 0;
    cli_usage_error(run,
                    "no level of the inputs takes --%s%s%s; the first was read as a %s level, and "
                    "if it is none, --from names its format",
                    unused->name, is_switch ? "" : " ", is_switch ? "" : unused->value,
                    input->first_family);
    input->stopped = true;
}

static void read_all(cli *run, reader *input) {
    if (run->operands_taken == run->operands.count && run->codes.count == 0) {
        cli_usage_error(run, "no input: name a file or folder, - for standard input, or --code");
        input->stopped = true;
        return;
    }
    const size_t count = run->operands.count - run->operands_taken;
    read_paths(run, input, count > 0 ? &run->operands.items[run->operands_taken] : NULL, count);
    const lvl_read_options options = cli_read_options(run);
    for (size_t i = 0; i < run->codes.count && !input->stopped; i++) {
        const char *code = run->codes.items[i];
        keep_going(
            run, input,
            lvl_pack_add_bytes(input->pack, "code", code, strlen(code), &options, run->problems));
    }
    check_settings_are_used(run, input);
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

static const char *rewriting_would_drop(const cli *run, const lvl_pack *pack) {
    if (run->force || !run->output_is_input)
        return NULL;
    if (lvl_pack_has_comments_in(pack, run->output_path))
        return "its comments";
    return run->select ? "the levels that --select leaves out" : NULL;
}

static bool may_rewrite(cli *run, const lvl_pack *pack) {
    if (!run->output_path)
        return true;
    if (run->exit == CLI_EXIT_TROUBLE) {
        cli_note(run, "%s was not written, since an input could not be read", run->output_path);
        return false;
    }
    const char *loss = rewriting_would_drop(run, pack);
    if (loss)
        cli_fail(run, CLI_EXIT_TROUBLE,
                 "rewriting %s would drop %s; write to another file, or give --force",
                 run->output_path, loss);
    return !loss;
}

lvl_pack *cli_read_to_rewrite(cli *run) {
    reader input = {.is_to_rewrite = true};
    read_all(run, &input);
    lvl_pack *pack = finish_reading(run, &input);
    if (!pack || may_rewrite(run, pack))
        return pack;
    lvl_pack_free(pack);
    return NULL;
}

lvl_pack *cli_read_paths(cli *run, const char *const *paths, size_t count) {
    reader input = {0};
    read_paths(run, &input, paths, count);
    return finish_reading(run, &input);
}

lvl_pack *cli_read_as_they_are(cli *run, const cli_texts *paths) {
    reader input = {.ignores_settings = true};
    read_paths(run, &input, paths->items, paths->count);
    if (run->exit == CLI_EXIT_DONE)
        return input.pack;
    lvl_pack_free(input.pack);
    return NULL;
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
