/* Files, encodings and the clock: posix.c where there are any, and wasm.c in the library's
 * WebAssembly module.
 */
#ifndef OS_OS_H
#define OS_OS_H

#include "base/file.h"

#include <lvlkit/file.h>

/* From some moment in the past. It never decides a result. */
int64_t clock_milliseconds(void);

/* In place, between encodings as iconv names them. At a broken character it is LVL_ERROR_INVALID,
 * and `text` ends before that. */
lvl_status text_convert(buffer *text, const char *from, const char *to);

typedef enum file_kind {
    FILE_ABSENT,
    FILE_REGULAR,
    FILE_OTHER,
} file_kind;

/* Of the file that any symbolic links lead to. */
file_kind file_kind_of(const char *path);
bool file_is_link(const char *path);
bool file_is_writable(const char *path);

/* Whether both paths name one existing file. */
bool file_is_same(const char *a, const char *b);

/* Whether `path`, which need not exist yet, lies in `folder` once all links are followed. */
bool file_is_inside(const char *path, const char *folder);

/* Fills an empty buffer; "-" is standard input. A file past the limit is LVL_ERROR_INVALID, and
 * one that cannot be read is LVL_ERROR_FILE. Both come with a diagnostic. */
lvl_status file_read(const char *path, buffer *bytes, lvl_diagnostics *problems);

/* The same for what is left of a stream. */
lvl_status file_read_stream(FILE *stream, const char *name, buffer *bytes,
                            lvl_diagnostics *problems);

/* Whether the file's bytes are those of the whole stream. */
bool file_holds(const char *path, FILE *content);

/* Whether the file holds this text, perhaps with the line ends that git gives it on Windows. */
bool file_holds_lines(const char *path, span text);

/* lvl_file_write of `start` and then of what is left of `rest`, which may be NULL. */
lvl_status file_write(const char *path, span start, FILE *rest, lvl_diagnostics *problems);

/* Whether writing to `path` would replace a file: it is no device, pipe or open descriptor. */
bool file_would_be_replaced(const char *path);

/* Copies the file to "PATH.bak", or failing that "PATH.bak.2" and so on, and appends that name. */
lvl_status file_back_up(const char *path, buffer *name, lvl_diagnostics *problems);

bool file_append(const char *path, span bytes);
void file_remove(const char *path);

#endif
