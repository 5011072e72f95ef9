/* Where results go: standard output as they come, or a file whole at the end. */
#include "cli/internal.h"

#include <lvlkit/file.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    NEW_FOLDER_MODE = 0777,
};

FILE *cli_output(cli *run) {
    cli_progress_clear(run);
    FILE *stream = run->output_path ? cli_spool_stream(&run->gathered) : stdout;
    if (stream)
        return stream;
    /* The caller's text has to go somewhere, and the file is no longer going to be written. */
    run->output_error = ENOMEM;
    return stderr;
}

bool cli_write(cli *run, const char *data, size_t size) {
    FILE *stream = cli_output(run);
    if (run->output_error == 0 && size > 0 && fwrite(data, 1, size, stream) != size)
        cli_note_output_error(run);
    return run->output_error == 0;
}

bool cli_write_spool(cli *run, cli_spool *spool) {
    FILE *text = cli_spool_rewind(spool);
    char chunk[BUFSIZ];
    for (size_t size; text && (size = fread(chunk, 1, sizeof chunk, text)) > 0;)
        cli_write(run, chunk, size);
    if (!text || ferror(text))
        cli_note_output_error(run);
    cli_spool_free(spool);
    return run->output_error == 0;
}

bool cli_write_file(cli *run, const char *path, const lvl_text *text) {
    cli_flush_output(run);
    return cli_check(run, lvl_file_write(path, text->data, text->size, run->problems));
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
    return cli_write_file(context, path, content);
}

void cli_return_free_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

static bool commit(cli *run, cli_spool *spool) {
    if (spool->is_on_disk)
        cli_return_free_memory(); /* replacing a pack means reading the old one */
    FILE *text = cli_spool_rewind(spool);
    if (!text)
        cli_note_output_error(run);
    cli_flush_output(run);
    const bool written =
        run->output_error == 0 && !run->abandoned &&
        cli_check(run, lvl_file_replace(run->output_path, text, run->backup, run->problems));
    cli_spool_free(spool);
    return written;
}

/* A tool may mean to change a pack's keys in place, but not to drop them by its choice of format.
 */
static lvl_backup backup_for_pack(const cli *run) {
    if (run->force)
        return LVL_BACKUP_NEVER;
    if (run->backup != LVL_BACKUP_NEVER)
        return run->backup;
    const bool is_pack = !run->to || cli_is_pack_format(run->to);
    return run->output_is_input && !is_pack ? LVL_BACKUP_FOR_ANY_KEY : LVL_BACKUP_FOR_COMMENTS;
}

bool cli_take_text(const char *data, size_t size, void *context) {
    cli *run = context;
    FILE *stream = cli_spool_stream(&run->pack);
    if (!stream || (size > 0 && fwrite(data, 1, size, stream) != size))
        cli_note_output_error(run);
    return run->output_error == 0;
}

bool cli_save_pack(cli *run, const lvl_text *text) {
    if (!run->output_path)
        return cli_write_spool(run, &run->pack) && cli_write(run, text->data, text->size) &&
               fflush(stdout) == 0;
    run->backup = backup_for_pack(run);
    return cli_take_text(text->data, text->size, run) && commit(run, &run->pack);
}

void cli_close_output(cli *run) {
    cli_spool_free(&run->pack);
    if (run->gathered.stream)
        commit(run, &run->gathered);
    cli_flush_output(run);
    /* A reader such as `head` leaving early is no news to the user. */
    if (run->output_error == EPIPE)
        cli_raise(run, CLI_EXIT_TROUBLE);
    else if (run->output_error != 0)
        cli_fail(run, CLI_EXIT_TROUBLE, "cannot write the output: %s", strerror(run->output_error));
}

static const char *rewriting_would_drop(const cli *run, const lvl_pack *pack) {
    if (run->force || !run->output_is_input)
        return NULL;
    if (lvl_pack_has_comments_in(pack, run->output_path))
        return "its comments";
    return run->select ? "the levels that --select leaves out" : NULL;
}

bool cli_may_rewrite(cli *run, const lvl_pack *pack) {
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

lvl_run_options cli_run_options(cli *run) {
    lvl_run_options options = {0};
    options.jobs = run->jobs;
    options.report = run->json ? LVL_REPORT_JSON : LVL_REPORT_TEXT;
    options.unicode = cli_shows_unicode(run);
    options.colour = cli_shows_colour(run);
    options.on_result = cli_take_result;
    options.on_progress = cli_progress;
    options.context = run;
    return options;
}

bool cli_take_result(const lvl_result *result, void *context) {
    cli *run = context;
    cli_raise(run, cli_exit_for(result->status));
    const bool written = cli_write(run, result->report, result->report_size);
    if (!run->json)
        cli_print_diagnostics(run, result->diagnostics);
    return written;
}

bool cli_take_result_aside(const lvl_result *result, void *context) {
    cli *run = context;
    cli_raise(run, cli_exit_for(result->status));
    cli_progress_clear(run);
    if (run->json)
        return fputs(result->report, stdout) != EOF;
    cli_print_diagnostics(run, result->diagnostics);
    return true;
}

bool cli_can_write_format(cli *run, const char *format) {
    lvl_pack *empty = lvl_pack_new();
    lvl_text text = {0};
    const lvl_status status =
        empty ? lvl_pack_write(&text, empty, format, run->problems) : LVL_ERROR_MEMORY;
    lvl_text_free(&text);
    lvl_pack_free(empty);
    return cli_check(run, status);
}
