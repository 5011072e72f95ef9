/* What a terminal can show, and the progress line. */
#include "cli/internal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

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

bool cli_terminal_has_colour(FILE *stream) {
    return !setting("NO_COLOR") && is_capable_terminal(stream);
}

bool cli_shows_colour(const cli *run) {
    return !run->output_path && cli_terminal_has_colour(stdout);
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
