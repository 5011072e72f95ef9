#include "base/diagnostics.h"

#include <stdlib.h>
#include <string.h>

lvl_diagnostics *lvl_diagnostics_new(void) {
    return calloc(1, sizeof(lvl_diagnostics));
}

void lvl_diagnostics_clear(lvl_diagnostics *problems) {
    if (!problems)
        return;
    free(problems->items);
    arena_free(&problems->strings);
    *problems = (lvl_diagnostics){0};
}

void lvl_diagnostics_free(lvl_diagnostics *problems) {
    lvl_diagnostics_clear(problems);
    free(problems);
}

size_t lvl_diagnostics_size(const lvl_diagnostics *problems) {
    return problems ? problems->size : 0;
}

const lvl_diagnostic *lvl_diagnostics_get(const lvl_diagnostics *problems, size_t index) {
    return index < lvl_diagnostics_size(problems) ? &problems->items[index] : NULL;
}

static const char *keep_string(lvl_diagnostics *problems, const char *text) {
    if (!text)
        return NULL;
    const char *copy = arena_string(&problems->strings, text, strlen(text));
    if (!copy)
        problems->incomplete = true;
    return copy;
}

static void add(lvl_diagnostics *problems, lvl_diagnostic item) {
    lvl_diagnostic *items =
        array_grow(problems->items, &problems->capacity, problems->size + 1, sizeof *items);
    if (!items) {
        problems->incomplete = true;
        return;
    }
    problems->items = items;
    item.message = keep_string(problems, item.message);
    item.file = keep_string(problems, item.file);
    item.flags = keep_string(problems, item.flags);
    item.excerpt = keep_string(problems, item.excerpt);
    if (item.message)
        items[problems->size++] = item;
}

void report(lvl_diagnostics *problems, lvl_severity severity, position at, const char *code,
            const char *format, ...) {
    if (!problems)
        return;
    buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    lvl_diagnostic item = {.severity = severity,
                           .code = code,
                           .message = buffer_string(&message),
                           .line = at.line,
                           .column = at.column};
    /* The last mark, since users' text before it may hold one too. */
    char *mark = strstr(format, FLAGS_MARK) ? strrchr(item.message, FLAGS_MARK[0]) : NULL;
    if (mark) {
        *mark = '\0';
        item.flags = mark[1] ? mark + 1 : NULL;
    }
    if (message.failed)
        problems->incomplete = true;
    else
        add(problems, item);
    buffer_free(&message);
}

void diagnostics_set_file(lvl_diagnostics *problems, size_t first, const char *file) {
    for (size_t i = first; i < lvl_diagnostics_size(problems); i++)
        if (!problems->items[i].file)
            problems->items[i].file = keep_string(problems, file);
}

void diagnostics_append(lvl_diagnostics *problems, const lvl_diagnostics *more) {
    if (!problems || !more)
        return;
    for (size_t i = 0; i < more->size; i++)
        add(problems, more->items[i]);
    problems->incomplete |= more->incomplete;
}

size_t diagnostics_count(const lvl_diagnostics *problems, lvl_severity severity) {
    size_t count = 0;
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++)
        count += problems->items[i].severity == severity;
    return count;
}

void diagnostic_append_message(buffer *out, const lvl_diagnostic *item) {
    buffer_text(out, item->message);
    if (item->flags)
        buffer_format(out, " (%s)", item->flags);
}

const char *diagnostics_first_error(const lvl_diagnostics *problems) {
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++)
        if (problems->items[i].severity == LVL_SEVERITY_ERROR)
            return problems->items[i].message;
    return NULL;
}

lvl_status diagnostics_status(const lvl_diagnostics *problems) {
    return problems && problems->incomplete ? LVL_ERROR_MEMORY : LVL_OK;
}

const char *severity_name(lvl_severity severity) {
    return severity == LVL_SEVERITY_ERROR ? "error" : "warning";
}
