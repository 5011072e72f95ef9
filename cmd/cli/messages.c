/* What goes to standard error, and the exit code that comes with it. */
#include "cli/internal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

/* What a terminal can show, and the progress line */

#define QUIET_SECONDS 0.3
#define SECONDS_BETWEEN_DRAWS 0.1
#define ERASE_LINE "\r\033[K"

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

static bool is_capable_terminal(FILE *stream) {
    const char *kind = setting("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

static bool has_colour(FILE *stream) {
    return !setting("NO_COLOR") && is_capable_terminal(stream);
}

bool cli_shows_colour(const cli *run) {
    return !run->output_path && has_colour(stdout);
}

/* By name, since the terminal shows UTF-8 whether or not that locale is installed here. */
static bool locale_is_utf8(void) {
    const char *locale = setting("LC_ALL");
    if (!locale)
        locale = setting("LC_CTYPE");
    if (!locale)
        locale = setting("LANG");
    for (const char *rest = locale; rest && *rest; rest++)
        if (strncasecmp(rest, "UTF-8", 5) == 0 || strncasecmp(rest, "UTF8", 4) == 0)
            return true;
    return false;
}

bool cli_shows_unicode(const cli *run) {
    return !run->output_path && isatty(STDOUT_FILENO) && locale_is_utf8();
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void cli_progress_start(cli *run, const char *label) {
    cli_progress_clear(run);
    run->progress = (cli_progress_line){.label = is_capable_terminal(stderr) ? label : NULL};
}

void cli_progress_clear(cli *run) {
    if (run->progress.visible)
        fputs(ERASE_LINE, stderr);
    run->progress.visible = false;
}

static void print_time_left(double seconds) {
    if (seconds < 100)
        fprintf(stderr, ", %.0f s left", seconds);
    else if (seconds < 100 * 60)
        fprintf(stderr, ", %.0f min left", seconds / 60);
    else
        fprintf(stderr, ", %.1f h left", seconds / 3600);
}

bool cli_progress(uint64_t done, uint64_t total, void *context) {
    cli_progress_line *line = &((cli *)context)->progress;
    if (!line->label)
        return true;
    const double now = seconds_now();
    if (line->next_draw == 0) {
        /* The pace is measured from here, so that a resumed run does not seem instant. */
        line->started = now;
        line->done_at_start = done;
        line->next_draw = now + QUIET_SECONDS;
    }
    if (now < line->next_draw)
        return true;
    line->next_draw = now + SECONDS_BETWEEN_DRAWS;
    line->visible = true;
    fprintf(stderr, ERASE_LINE "%s %" PRIu64 "/%" PRIu64, line->label, done, total);
    if (done > line->done_at_start && done < total)
        print_time_left((now - line->started) / (double)(done - line->done_at_start) *
                        (double)(total - done));
    return true;
}

/* Messages */

enum {
    LONGEST_MESSAGE = 8192,
};

void cli_raise(cli *run, cli_exit outcome) {
    static const int weights[] = {
        [CLI_EXIT_DONE] = 0, [CLI_EXIT_BUDGET] = 1, [CLI_EXIT_FAILED] = 2, [CLI_EXIT_TROUBLE] = 3};
    if (weights[outcome] > weights[run->exit])
        run->exit = outcome;
}

cli_exit cli_exit_for(lvl_status status) {
    switch (status) {
    case LVL_OK:
        return CLI_EXIT_DONE;
    case LVL_ERROR_INVALID:
    case LVL_ERROR_INFEASIBLE:
    case LVL_ERROR_INTERNAL:
        return CLI_EXIT_FAILED;
    case LVL_ERROR_BUDGET:
        return CLI_EXIT_BUDGET;
    case LVL_ERROR_USAGE:
    case LVL_ERROR_FILE:
    case LVL_ERROR_MEMORY:
    case LVL_ERROR_CANCELLED:
        break;
    }
    return CLI_EXIT_TROUBLE;
}

void cli_note_output_error(cli *run) {
    if (run->output_error == 0)
        run->output_error = errno != 0 ? errno : EIO;
}

void cli_flush_output(cli *run) {
    if (fflush(stdout) != 0 || ferror(stdout))
        cli_note_output_error(run);
}

/* Keeps results and messages in order where both go to one log. */
static void make_way(cli *run) {
    cli_progress_clear(run);
    cli_flush_output(run);
}

CLI_PRINTF_LIKE(3, 0)
static void print_message(cli *run, bool is_error, const char *format, va_list arguments) {
    char message[LONGEST_MESSAGE];
    vsnprintf(message, sizeof message, format, arguments);
    lvl_text safe;
    const lvl_status status = lvl_text_printable(&safe, message);
    make_way(run);
    fprintf(stderr, "%s: %s%s\n", run->tool->name, is_error ? "error: " : "",
            status == LVL_OK ? safe.data : lvl_status_message(status));
    lvl_text_free(&safe);
}

void cli_note(cli *run, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(run, false, format, arguments);
    va_end(arguments);
}

void cli_fail(cli *run, cli_exit outcome, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(run, true, format, arguments);
    va_end(arguments);
    cli_raise(run, outcome);
}

void cli_fail_to_read(cli *run, const char *path, const char *format, ...) {
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    cli_fail(run, CLI_EXIT_TROUBLE, "%s", message);
    if (run->on_unread)
        run->on_unread(path, message, run->unread_context);
}

void cli_usage_error(cli *run, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(run, true, format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help'.\n", run->tool->name);
    run->abandoned = true;
    cli_raise(run, CLI_EXIT_TROUBLE);
}

void cli_print_diagnostics(cli *run, const lvl_diagnostics *problems) {
    if (lvl_diagnostics_size(problems) == 0)
        return;
    lvl_text text;
    const lvl_status status = lvl_diagnostics_write_with_flags(&text, problems, has_colour(stderr));
    make_way(run);
    if (status == LVL_OK)
        fputs(text.data, stderr);
    else
        cli_fail(run, cli_exit_for(status), "%s", lvl_status_message(status));
    lvl_text_free(&text);
}

static bool has_error(const lvl_diagnostics *problems) {
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++)
        if (lvl_diagnostics_get(problems, i)->severity == LVL_SEVERITY_ERROR)
            return true;
    return false;
}

bool cli_check(cli *run, lvl_status status) {
    /* Whoever cancels a job says why. */
    const bool explained = status == LVL_OK || status == LVL_ERROR_CANCELLED ||
                           (status != LVL_ERROR_MEMORY && has_error(run->problems));
    cli_print_diagnostics(run, run->problems);
    lvl_diagnostics_clear(run->problems);
    if (!explained)
        cli_fail(run, cli_exit_for(status), "%s", lvl_status_message(status));
    if (status == LVL_ERROR_MEMORY || status == LVL_ERROR_CANCELLED || status == LVL_ERROR_USAGE)
        run->abandoned = true;
    cli_raise(run, cli_exit_for(status));
    return cli_spares_inputs(run) && status == LVL_OK;
}
