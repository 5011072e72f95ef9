/* Text that grows. A failed allocation sticks and makes later appends do nothing, so a writer
 * checks once, at the end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/span.h"
#include "base/status.h"

#include <stdarg.h>

/* Starts as {0}. */
typedef struct buffer {
    char *data;
    size_t size;
    size_t capacity;
    bool failed;
} buffer;

/* Adds `size` bytes for the caller to fill. NULL if memory ran out. */
char *buffer_extend(buffer *out, size_t size);

void buffer_span(buffer *out, span text);
void buffer_text(buffer *out, const char *text);
void buffer_char(buffer *out, char c);
void buffer_repeat(buffer *out, char c, size_t count);
void buffer_character(buffer *out, uint32_t character);
void buffer_integer(buffer *out, int64_t value);
void buffer_unsigned(buffer *out, uint64_t value);
void buffer_format(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(buffer *out, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* `text` with `ending` in place of each line feed. */
void buffer_lines(buffer *out, span text, span ending);

/* Users' text for one line of a terminal or a CI log. Control characters and bytes that are not
 * UTF-8 are spelled out, and so is the last character of what would start a command to CI. */
void buffer_printable(buffer *out, span text);

/* The same for markup, which has its own way to escape such a command. */
void buffer_without_controls(buffer *out, span text);

/* Whether a '[' would now start a command, which GitHub and Azure obey anywhere in a log. */
bool buffer_awaits_log_command(const buffer *out);

/* What goes before item `index` of `count` in prose: nothing, ", " or " and " (`conjunction`). */
void buffer_separator(buffer *out, size_t index, size_t count, const char *conjunction);

/* A NULL-terminated list, in the same manner. */
void buffer_words(buffer *out, const char *const *words, const char *conjunction);

/* The text so far, with a NUL after it. Valid until the buffer next changes. */
const char *buffer_string(buffer *out);
static inline span buffer_view(const buffer *out) {
    return (span){out->data ? out->data : "", out->size};
}

/* LVL_ERROR_MEMORY if any append has failed. */
lvl_status buffer_status(const buffer *out);

/* Empties the buffer and keeps its room. A failure still sticks. */
void buffer_clear(buffer *out);
void buffer_free(buffer *out);

/* Hands the text over if `status` and the buffer's own are LVL_OK, else frees it and leaves `text`
 * empty. Returns the first failure. */
lvl_status buffer_finish(buffer *out, lvl_status status, lvl_text *text);

#endif
