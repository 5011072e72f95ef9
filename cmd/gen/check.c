#include "gen/generation.h"

#include "pack/actions.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool check_is_of_data(const generation *asked) {
    FILE *file = cli_can_read_again(asked->check_path) ? fopen(asked->check_path, "rb") : NULL;
    if (!file)
        return false;
    char opening[32];
    opening[fread(opening, 1, sizeof opening - 1, file)] = '\0';
    fclose(file);
    return strstr(opening, "\"lvlkit-data\":") != NULL;
}

void check_release_pack(generation *asked) {
    if (!cli_can_read_again(asked->check_path))
        return;
    lvl_pack_free(asked->checked);
    asked->checked = NULL;
}

static bool has_same_bytes(FILE *made, const char *path) {
    FILE *kept = fopen(path, "rb");
    if (!kept)
        return false;
    int byte = 0;
    bool same = true;
    while (same && byte != EOF) {
        byte = getc_unlocked(kept);
        /* git gives a file other line ends on Windows. */
        same = byte == '\r' || byte == getc_unlocked(made);
    }
    fclose(kept);
    return same && !ferror(made);
}

/* Under the kept file's name, from which a format without ids takes them. */
static lvl_status read_made(cli *run, FILE *made, const char *path, const lvl_read_options *reading,
                            lvl_pack *fresh) {
    const long size = fseek(made, 0, SEEK_END) == 0 ? ftell(made) : -1;
    char *text = size >= 0 ? malloc((size_t)size + 1) : NULL;
    if (!text)
        return LVL_ERROR_MEMORY;
    rewind(made);
    const lvl_status status =
        fread(text, 1, (size_t)size, made) == (size_t)size
            ? lvl_pack_add_bytes(fresh, path, text, (size_t)size, reading, run->problems)
            : LVL_ERROR_FILE;
    free(text);
    return status;
}

static lvl_status compare_levels(cli *run, generation *asked, FILE *made, bool *same) {
    cli_return_free_memory();
    const char *path = asked->check_path;
    const lvl_read_options reading = {.large_from = cli_large_from_for_two(path, path),
                                      .legend = run->legend};
    lvl_pack *fresh = lvl_pack_new();
    lvl_status status = fresh ? read_made(run, made, path, &reading, fresh) : LVL_ERROR_MEMORY;
    if (status == LVL_OK && !asked->checked)
        status = lvl_pack_read_file(&asked->checked, path, &reading, run->problems);
    lvl_survey_options options = {0};
    options.without_search = true;
    if (status == LVL_OK)
        *same = compare_packs(run, fresh, asked->checked, &options);
    lvl_pack_free(fresh);
    return status;
}

void check_against_pack(cli *run, generation *asked) {
    const char *path = asked->check_path;
    FILE *made = cli_spool_rewind(&run->pack);
    if (!cli_check(run, made ? LVL_OK : LVL_ERROR_FILE))
        return;
    /* Data cannot be read back, so only its bytes count. With --json, even a level that is the same
     * gets a line. */
    const bool is_readable = !asked->format || strcasecmp(asked->format, "data") != 0;
    const bool needs_levels = is_readable && (asked->checked || run->json);
    bool same = !needs_levels && has_same_bytes(made, path);
    if (!same && is_readable && !cli_check(run, compare_levels(run, asked, made, &same)))
        return;
    if (!same)
        cli_fail(run, CLI_EXIT_FAILED, "%s is not what %s makes", path,
                 asked->recipe_path ? asked->recipe_path : "this command");
    else if (asked->kept_differ)
        cli_note(run, "%s is what --keep makes, but is behind the recipe", path);
    else if (!asked->quiet)
        cli_note(run, "%s is up to date", path);
}
