/* The one place where the tools replace a file, and its rule: never one that the run has read for
 * another purpose, and never a file of levels without the backup that it needs. */
#include "cli/internal.h"

#include <limits.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NEW_FOLDER_MODE = 0777,
};

/* The library tells of its reads with no context, and on any thread. */
static atomic_flag is_busy = ATOMIC_FLAG_INIT;
static void *read_files; /* a search tree of cli_file_id */
static atomic_bool has_lost_track;
static cli_file_id output_id;
static atomic_bool has_read_output;
static _Thread_local const char *overlooked;

cli_file_id cli_id_of(const char *path) {
    struct stat facts;
    const int failed = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &facts) : stat(path, &facts);
    return failed || !S_ISREG(facts.st_mode) ? (cli_file_id){0}
                                             : (cli_file_id){facts.st_dev, facts.st_ino, true};
}

bool cli_can_read_again(const char *path) {
    return strcmp(path, "-") != 0 && cli_id_of(path).exists;
}

bool cli_is_same_file(cli_file_id a, cli_file_id b) {
    return a.exists && b.exists && a.device == b.device && a.inode == b.inode;
}

static int compare_ids(const void *a, const void *b) {
    return memcmp(a, b, offsetof(cli_file_id, exists));
}

/* Whether the file has been read. With `is_read_now`, it has from now on. */
static bool look_up(cli_file_id file, bool is_read_now) {
    while (atomic_flag_test_and_set(&is_busy))
        continue;
    const bool was_read = tfind(&file, &read_files, compare_ids) != NULL;
    if (!was_read && is_read_now) {
        cli_file_id *copy = malloc(sizeof *copy);
        if (copy)
            *copy = file;
        if (!copy || !tsearch(copy, &read_files, compare_ids)) {
            free(copy);
            has_lost_track = true;
        }
    }
    atomic_flag_clear(&is_busy);
    return was_read;
}

void lvl_on_file_read(const char *path) {
    if (overlooked && strcmp(path, overlooked) == 0) {
        overlooked = NULL;
        return;
    }
    const cli_file_id file = cli_id_of(path);
    if (file.exists)
        look_up(file, true);
    if (cli_is_same_file(file, output_id))
        has_read_output = true;
}

void cli_watch_output(const cli *run) {
    if (run->output_path && !run->force)
        output_id = cli_id_of(run->output_path);
}

static void refuse(cli *run, const char *path) {
    cli_usage_error(run, "the output would replace the input %s; write somewhere else", path);
}

bool cli_spares_inputs(cli *run) {
    if (!atomic_exchange(&has_read_output, false))
        return true;
    refuse(run, run->output_path);
    return false;
}

void cli_overlook_next_read(const char *path) {
    overlooked = path;
}

static bool writes_by_legend(const cli *run) {
    return run->to && strcasecmp(run->to, "legend") == 0;
}

/* Whether the file is one of a game's own, in the folder to which its levels go back. */
static bool is_rewritten_in_folder(const cli *run, const char *path) {
    if (!writes_by_legend(run) || !cli_names_folder(run->output_path))
        return false;
    const char *slash = strrchr(path, '/');
    char twin[PATH_MAX];
    const int size =
        snprintf(twin, sizeof twin, "%s/%s", run->output_path, slash ? slash + 1 : path);
    return (size_t)size < sizeof twin && cli_is_same_file(cli_id_of(path), cli_id_of(twin));
}

lvl_status cli_add_to_rewrite(cli *run, lvl_pack *pack, const char *path,
                              const lvl_read_options *options) {
    const bool is_output =
        run->output_path && cli_is_same_file(cli_id_of(path), cli_id_of(run->output_path));
    run->output_is_input |= is_output;
    overlooked = is_output || is_rewritten_in_folder(run, path) ? path : NULL;
    const lvl_status status = lvl_pack_add_file(pack, path, options, run->problems);
    overlooked = NULL;
    return status;
}

/* Whether the file is a game's own, and its levels would be written as just this content. */
static bool holds_same_levels(const cli *run, const char *path, FILE *content) {
    const lvl_read_options options = {.large_from = CLI_LARGE_PACK, .legend = run->legend};
    lvl_pack *old = NULL;
    lvl_text again = {0};
    overlooked = path;
    const bool is_read = lvl_pack_read_file(&old, path, &options, NULL) == LVL_OK;
    overlooked = NULL;
    const lvl_level *first = is_read ? lvl_pack_level(old, 0) : NULL;
    const char *format = first ? lvl_level_format(first) : NULL;
    bool same = format && strcmp(format, "legend") == 0 &&
                lvl_pack_write(&again, old, format, NULL) == LVL_OK;
    rewind(content);
    for (size_t i = 0; same && i < again.size; i++)
        same = getc_unlocked(content) == (unsigned char)again.data[i];
    lvl_text_free(&again);
    lvl_pack_free(old);
    return same && getc_unlocked(content) == EOF;
}

static const char *first_line_end(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return "\n";
    bool has_return = false;
    int byte;
    while ((byte = getc_unlocked(file)) != EOF && byte != '\n')
        has_return |= byte == '\r';
    fclose(file);
    if (!has_return)
        return "\n";
    return byte == EOF ? "\r" : "\r\n";
}

static bool replace_file(cli *run, const char *path, FILE *content, lvl_backup backup) {
    overlooked = path;
    const lvl_status status = lvl_file_replace_by_legend(
        path, content, run->force ? LVL_BACKUP_NEVER : backup, run->legend, run->problems);
    overlooked = NULL;
    return cli_check(run, status);
}

static bool replace_keeping_line_ends(cli *run, const char *path, FILE *content,
                                      lvl_backup backup) {
    const char *line_end = first_line_end(path);
    cli_spool spool = {0};
    FILE *copy = cli_spool_stream(&spool);
    rewind(content);
    for (int byte; copy && (byte = getc_unlocked(content)) != EOF;) {
        if (byte == '\n')
            fputs(line_end, copy);
        else
            putc_unlocked(byte, copy);
    }
    copy = copy && !ferror(content) ? cli_spool_rewind(&spool) : NULL;
    const bool written =
        copy ? replace_file(run, path, copy, backup) : cli_check(run, LVL_ERROR_MEMORY);
    cli_spool_free(&spool);
    return written;
}

bool cli_replace(cli *run, const char *path, FILE *content, lvl_backup backup) {
    const cli_file_id old = cli_id_of(path);
    if (has_lost_track)
        return cli_check(run, LVL_ERROR_MEMORY);
    if (!run->force && old.exists && look_up(old, false)) {
        refuse(run, path);
        return false;
    }
    /* What levels replace in a game's own format is likely a level too, however faulty. */
    if (backup == LVL_BACKUP_FOR_ADDITIONS && writes_by_legend(run))
        backup = LVL_BACKUP_FOR_ANY_KEY;
    cli_flush_output(run);
    if (!old.exists || !writes_by_legend(run) || strcmp(path, "-") == 0)
        return replace_file(run, path, content, backup);
    return holds_same_levels(run, path, content) ||
           replace_keeping_line_ends(run, path, content, backup);
}

bool cli_replace_with_text(cli *run, const char *path, const lvl_text *text, lvl_backup backup) {
    FILE *content = fmemopen(text->data, text->size, "r");
    if (!content)
        return cli_check(run, LVL_ERROR_MEMORY);
    const bool written = cli_replace(run, path, content, backup);
    fclose(content);
    return written;
}

/* A folder that cannot be made shows, with its reason, when the file is written. */
static void make_folders_for(const char *path) {
    char *folder = strdup(path);
    for (char *slash = folder; slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(folder, NEW_FOLDER_MODE);
        *slash = '/';
    }
    free(folder);
}

bool cli_write_in_folder(const char *path, const lvl_text *content, void *context) {
    make_folders_for(path);
    return cli_replace_with_text(context, path, content, LVL_BACKUP_FOR_ADDITIONS);
}

/* An invalid level has been reported already. */
static bool take_unwritten(const lvl_result *result, void *context) {
    if (result->status != LVL_OK && lvl_level_is_valid(result->level)) {
        cli_raise(context, cli_exit_for(result->status));
        cli_print_diagnostics(context, result->diagnostics);
    }
    return true;
}

bool cli_save_in_folder(cli *run, const lvl_pack *pack, const char *format) {
    const lvl_run_options how = {.jobs = run->jobs, .on_result = take_unwritten, .context = run};
    return cli_check(run, lvl_convert_files(pack, run->output_path, cli_write_in_folder, format,
                                            &how, run->problems)) &&
           run->exit == CLI_EXIT_DONE;
}
