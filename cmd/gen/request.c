/* From the command line to a recipe. */
#include "gen/generation.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The name of a given flag that says what levels to make, or NULL. */
static const char *flag_of_a_section(const cli *run, const generation *asked) {
    if (run->setting_count > 0)
        return run->settings[0].name;
    if (asked->count > 0)
        return "count";
    if (asked->difficulty)
        return "difficulty";
    if (asked->ramp)
        return "ramp";
    if (asked->has_expect)
        return "expect";
    return asked->id ? "id" : NULL;
}

/* Returns the name within that folder, or NULL if there is no such folder. */
static const char *find_folder(const char *path, struct stat *folder) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    char inside[PATH_MAX];
    snprintf(inside, sizeof inside, "%.*s.", (int)(name - path), path);
    return stat(inside, folder) == 0 ? name : NULL;
}

bool generation_is_output(const cli *run, const char *path) {
    if (!path || !run->output_path)
        return false;
    struct stat folders[2];
    const char *name = find_folder(path, &folders[0]);
    const char *output_name = find_folder(run->output_path, &folders[1]);
    return cli_is_same_file(cli_id_of(path), cli_id_of(run->output_path)) ||
           (name && output_name && strcmp(name, output_name) == 0 &&
            folders[0].st_dev == folders[1].st_dev && folders[0].st_ino == folders[1].st_ino);
}

static bool flags_agree(cli *run, const generation *asked) {
    const char *family = asked->family;
    const char *extra = cli_take_operand(run);
    const char *section_flag = flag_of_a_section(run, asked);
    if (!family && !asked->recipe_path)
        cli_usage_error(run, "name a family, such as %s, or give --recipe", lvl_family_name(0));
    else if (family && asked->recipe_path)
        cli_usage_error(run, "give a family or --recipe, and not both");
    else if (family && strchr(family, '.'))
        cli_usage_error(run, "'%s' is no family; if it is a recipe, put --recipe before it",
                        family);
    else if (extra)
        cli_usage_error(run, "'%s' is one word too many; -o names the file to write", extra);
    else if (asked->recipe_path && section_flag)
        cli_usage_error(run, "--%s does not go with --recipe; put it in the recipe's sections",
                        section_flag);
    else if (asked->recipe_path && asked->generator > 0)
        cli_usage_error(run, "--generator does not go with --recipe; pin the version under the "
                             "recipe's 'generators'");
    else if (asked->check_path && (run->output_path || asked->journal_path))
        cli_usage_error(run, "--check writes nothing, so it takes neither -o nor --journal");
    else if (asked->reword && asked->kept.count == 0)
        cli_usage_error(run, "--reword changes the words of kept levels, so it needs --keep");
    else if (asked->expand && (family || asked->check_path))
        cli_usage_error(run, "--expand goes with --recipe, and not with --check");
    else if (asked->expand && (asked->kept.count > 0 || asked->avoided.count > 0 || asked->format ||
                               asked->journal_path || run->shard_count > 0 || run->json))
        cli_usage_error(run, "--expand makes no levels, so it takes no --keep, --avoid, --to, "
                             "--json, --journal or --shard");
    else if (generation_is_output(run, asked->journal_path))
        cli_usage_error(run, "the journal is removed at the end, so it cannot be the output too");
    return run->exit == CLI_EXIT_DONE;
}

/* A mistyped -o should not cost a long run. */
static bool output_has_a_place(cli *run) {
    struct stat target;
    int error = 0;
    if (!cli_names_folder(run->output_path) && stat(run->output_path, &target) != 0) {
        char *path = strdup(run->output_path);
        error = path && access(dirname(path), W_OK | X_OK) == 0 ? 0 : errno;
        free(path);
    }
    if (error != 0)
        cli_fail(run, CLI_EXIT_TROUBLE, "cannot write %s: %s", run->output_path, strerror(error));
    return error == 0;
}

/* A fresh seed would give levels that match nothing. */
static bool has_needed_seed(cli *run, const generation *asked, bool recipe_has_one) {
    if (asked->has_seed || recipe_has_one)
        return true;
    if (asked->check_path)
        cli_usage_error(run, "--check needs a seed, from the recipe or --seed");
    else if (run->shard_count > 0 || asked->expand)
        cli_usage_error(run, "all machines need one seed; put it in the recipe, or give --seed");
    return run->exit == CLI_EXIT_DONE;
}

static lvl_status recipe_from_flags(lvl_recipe **recipe, cli *run, const generation *asked) {
    lvl_request request = {0};
    request.family = asked->family;
    request.settings = run->settings;
    request.setting_count = run->setting_count;
    request.count = asked->count;
    request.difficulty = asked->difficulty;
    request.ramp = asked->ramp;
    request.expect = (lvl_expectation)asked->expect;
    request.id = asked->id;
    request.generator = (uint32_t)asked->generator;
    const lvl_level *sample = lvl_pack_level(asked->checked, 0);
    if (request.generator == 0 && sample)
        request.generator = lvl_level_generator(sample);
    return lvl_recipe_new(recipe, &request, run->problems);
}

bool generation_flags_agree(cli *run, generation *asked) {
    asked->family = cli_take_operand(run);
    return flags_agree(run, asked) && (!run->output_path || output_has_a_place(run)) &&
           (!asked->family || has_needed_seed(run, asked, false));
}

lvl_recipe *generation_recipe(cli *run, const generation *asked) {
    lvl_recipe *recipe;
    const lvl_status status =
        asked->family ? recipe_from_flags(&recipe, run, asked)
                      : lvl_recipe_read_file(&recipe, asked->recipe_path, run->problems);
    if (cli_check(run, status) && has_needed_seed(run, asked, lvl_recipe_has_seed(recipe)))
        return recipe;
    lvl_recipe_free(recipe);
    return NULL;
}
