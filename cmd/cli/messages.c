/* What goes to standard error, and the exit code that comes with it. */
#include "cli/internal.h"

#include <errno.h>
#include <stdarg.h>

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
    const lvl_status status =
        lvl_diagnostics_write_with_flags(&text, problems, cli_terminal_has_colour(stderr));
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
    return status == LVL_OK;
}
