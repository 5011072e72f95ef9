/* Making the pack, and then writing or checking it. */
#include "gen/generation.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Below 2^53, a seed survives a JavaScript reader. */
static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    const uint64_t odd_multiplier = UINT64_C(0x9E3779B97F4A7C15);
    return ((nanoseconds ^ (uint64_t)getpid() << 40) * odd_multiplier) >> 11;
}

static void print_note(const char *note, void *context) {
    cli_note(context, "%s", note);
}

/* With --json the lines go to standard output, and -o still takes the pack. */
static bool take_result(const lvl_result *result, void *context) {
    cli_progress_clear(context);
    return fputs(result->report, stdout) != EOF;
}

static lvl_generate_options options_of(cli *run, const generation *asked,
                                       const char *journal_path) {
    lvl_generate_options options = {0};
    options.seed = asked->has_seed ? asked->seed : fresh_seed();
    options.overrides_seed = asked->has_seed;
    options.budget = run->budget;
    options.shard_index = run->shard_index;
    options.shard_count = run->shard_count;
    options.format = cli_pack_format(run, asked->format);
    options.journal = journal_path;
    options.keep = asked->keep;
    options.reword = asked->reword;
    options.avoid = asked->avoid;
    options.on_note = print_note;
    options.summarise = !asked->quiet && !asked->check_path;
    options.file_for_each_level = cli_names_folder(run->output_path);
    return options;
}

static lvl_run_options start_generating(cli *run, const generation *asked) {
    lvl_run_options how = cli_run_options(run);
    how.on_result = run->json && !asked->check_path ? take_result : NULL;
    how.on_text = cli_take_text;
    cli_progress_start(run, "generating");
    return how;
}

static bool make_text(cli *run, generation *asked, const lvl_recipe *recipe,
                      const char *journal_path, lvl_text *text) {
    const lvl_generate_options options = options_of(run, asked, journal_path);
    const lvl_run_options how = start_generating(run, asked);
    const lvl_status status = lvl_generate_text(text, recipe, &options, &how, run->problems);
    for (size_t i = 0; i < lvl_diagnostics_size(run->problems); i++)
        asked->kept_differ |=
            strcmp(lvl_diagnostics_get(run->problems, i)->code, "kept-differs") == 0;
    return cli_check(run, status);
}

static bool write_text(cli *run, const lvl_text *text) {
    return run->json && !run->output_path ? fflush(stdout) == 0 : cli_save_pack(run, text);
}

static bool make_files(cli *run, const generation *asked, const lvl_recipe *recipe,
                       const char *journal_path) {
    const lvl_generate_options options = options_of(run, asked, journal_path);
    const lvl_run_options how = start_generating(run, asked);
    lvl_pack *pack;
    const bool is_written =
        cli_check(run, lvl_generate(&pack, recipe, &options, &how, run->problems)) &&
        cli_save_in_folder(run, pack, options.format);
    lvl_pack_free(pack);
    return is_written;
}

static void make_and_write(cli *run, generation *asked, const lvl_recipe *recipe,
                           const char *journal_path) {
    lvl_text text = {0};
    const bool is_written =
        cli_names_folder(run->output_path)
            ? make_files(run, asked, recipe, journal_path)
            : make_text(run, asked, recipe, journal_path, &text) && write_text(run, &text);
    if (is_written && journal_path && !generation_is_output(run, journal_path))
        remove(journal_path);
    lvl_text_free(&text);
}

static bool has_journal_beside_output(const cli *run, const generation *asked) {
    struct stat output;
    return asked->recipe_path && !asked->journal_path && run->output_path &&
           !cli_names_folder(run->output_path) &&
           (lstat(run->output_path, &output) != 0 || S_ISREG(output.st_mode));
}

static void make_with_journal_beside(cli *run, generation *asked, const lvl_recipe *recipe) {
    static const char ending[] = ".journal";
    const size_t size = strlen(run->output_path) + sizeof ending;
    char *path = malloc(size);
    if (cli_check(run, path ? LVL_OK : LVL_ERROR_MEMORY)) {
        snprintf(path, size, "%s%s", run->output_path, ending);
        make_and_write(run, asked, recipe, path);
    }
    free(path);
}

static void check(cli *run, generation *asked, const lvl_recipe *recipe) {
    if (!asked->format && check_is_of_data(asked))
        asked->format = "data";
    check_release_pack(asked);
    lvl_text empty;
    if (make_text(run, asked, recipe, NULL, &empty))
        check_against_pack(run, asked);
    lvl_text_free(&empty);
}

static void expand(cli *run, const generation *asked, const lvl_recipe *recipe) {
    lvl_text text;
    if (cli_check(run, lvl_recipe_write(&text, recipe, asked->has_seed ? &asked->seed : NULL)))
        cli_write(run, text.data, text.size);
    lvl_text_free(&text);
}

static void follow_recipe(cli *run, generation *asked, const lvl_recipe *recipe) {
    if (asked->expand)
        expand(run, asked, recipe);
    else if (asked->checked)
        check(run, asked, recipe);
    else if (has_journal_beside_output(run, asked))
        make_with_journal_beside(run, asked, recipe);
    else
        make_and_write(run, asked, recipe, asked->journal_path);
}

/* The pack stays NULL if there are no paths. Only kept levels go into the output. */
static bool read_packs(cli *run, lvl_pack **pack, const char *const *paths, size_t count,
                       bool are_kept) {
    if (count > 0 && !(*pack = lvl_pack_new()))
        return cli_check(run, LVL_ERROR_MEMORY);
    const lvl_read_options options = {.large_from = CLI_LARGE_PACK, .legend = run->legend};
    for (size_t i = 0; i < count; i++)
        if (!cli_check(run, are_kept ? cli_add_to_rewrite(run, *pack, paths[i], &options)
                                     : lvl_pack_add_file(*pack, paths[i], &options, run->problems)))
            return false;
    return true;
}

static bool read_avoided(cli *run, generation *asked) {
    if (asked->avoided.count == 0)
        return true;
    run->large_from = CLI_LARGE_PACK;
    asked->avoid = cli_read_as_they_are(run, &asked->avoided);
    return asked->avoid != NULL;
}

static bool names_legend(const cli *run) {
    for (size_t i = 0; i < run->setting_count; i++)
        if (strcmp(run->settings[i].name, "legend") == 0)
            return true;
    return false;
}

/* The pack of --check may say which generator the recipe needs, and the recipe may have the legend
 * that files are read by. */
void generate(cli *run, generation *asked) {
    if (!generation_flags_agree(run, asked))
        return;
    const size_t checked_count = asked->check_path != NULL;
    const bool checks_first = asked->family && !names_legend(run);
    lvl_recipe *recipe = NULL;
    if (!checks_first || read_packs(run, &asked->checked, &asked->check_path, checked_count, false))
        recipe = generation_recipe(run, asked);
    run->legend = recipe ? lvl_recipe_legend(recipe) : NULL;
    if (recipe &&
        (checks_first ||
         read_packs(run, &asked->checked, &asked->check_path, checked_count, false)) &&
        read_packs(run, &asked->keep, asked->kept.items, asked->kept.count, true) &&
        read_avoided(run, asked))
        follow_recipe(run, asked, recipe);
    run->legend = NULL;
    lvl_pack_free(asked->checked);
    lvl_pack_free(asked->keep);
    lvl_pack_free(asked->avoid);
    lvl_recipe_free(recipe);
}
