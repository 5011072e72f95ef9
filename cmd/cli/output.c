/* Where results go: standard output as they come, or a file whole at the end. */
#include "cli/internal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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
    const lvl_backup backup =
        run->output_is_input ? LVL_BACKUP_FOR_ANY_KEY : LVL_BACKUP_FOR_ADDITIONS;
    const bool written = run->output_error == 0 && !run->abandoned &&
                         cli_replace(run, run->output_path, text, backup);
    cli_spool_free(spool);
    return written;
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
