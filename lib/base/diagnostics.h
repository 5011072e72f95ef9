/* Reporting problems. Readers give a position; the file's name and the excerpt are added later, by
 * source_annotate. Every function accepts a NULL list. Each code is listed in docs/diagnostics.md.
 */
#ifndef BASE_DIAGNOSTICS_H
#define BASE_DIAGNOSTICS_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/status.h"

#include <lvlkit/diagnostics.h>

/* Starts as {0}. */
struct lvl_diagnostics {
    lvl_diagnostic *items;
    size_t size;
    size_t capacity;
    arena strings;
    bool incomplete; /* memory ran out and a diagnostic was lost */
};

/* `code` is a string literal. A message starts in lower case, has no full stop, and names the cure
 * where there is one. */
void report(lvl_diagnostics *problems, lvl_severity severity, position at, const char *code,
            const char *format, ...) PRINTF_LIKE(5, 6);

/* A message may reach a caller with no command line, so it names a cure in plain words and ends
 * with the tools' spelling: "a larger budget may settle it" FLAGS("--budget"). */
#define FLAGS_MARK "\x1F"
#define FLAGS(spelling) FLAGS_MARK spelling

/* The first two have a status as their value: return report_error(problems, at, "code", "..."); */
#define report_error(problems, at, ...) report_failure(LVL_ERROR_INVALID, problems, at, __VA_ARGS__)
#define report_failure(status, problems, at, ...)                                                  \
    (report(problems, LVL_SEVERITY_ERROR, at, __VA_ARGS__), status)
#define report_warning(problems, at, ...) report(problems, LVL_SEVERITY_WARNING, at, __VA_ARGS__)

/* Names the file of each diagnostic from index `first` on that has none yet. */
void diagnostics_set_file(lvl_diagnostics *problems, size_t first, const char *file);

void diagnostics_append(lvl_diagnostics *problems, const lvl_diagnostics *more);
size_t diagnostics_count(const lvl_diagnostics *problems, lvl_severity severity);

/* The message as the tools print it, with its flags. */
void diagnostic_append_message(buffer *out, const lvl_diagnostic *item);

/* Its message; NULL if there is none. */
const char *diagnostics_first_error(const lvl_diagnostics *problems);

/* LVL_ERROR_MEMORY if a diagnostic was lost. */
lvl_status diagnostics_status(const lvl_diagnostics *problems);

const char *severity_name(lvl_severity severity);

#endif
