/* Reading and writing whole files, and the parts of a path. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buffer.h"
#include "base/diagnostics.h"

#include <lvlkit/file.h>

#define FILE_SIZE_LIMIT ((size_t)1 << 30)

/* LVL_ERROR_INVALID, with a diagnostic, past the limit. */
lvl_status file_check_size(size_t size, lvl_diagnostics *problems);

/* Fills an empty buffer; "-" is standard input. A file past the limit is LVL_ERROR_INVALID, and
 * one that cannot be read is LVL_ERROR_FILE. Both come with a diagnostic. */
lvl_status file_read(const char *path, buffer *bytes, lvl_diagnostics *problems);

/* The same for what is left of a stream. */
lvl_status file_read_stream(FILE *stream, const char *name, buffer *bytes,
                            lvl_diagnostics *problems);

/* lvl_file_write of `start` and then of what is left of `rest`, which may be NULL. */
lvl_status file_write(const char *path, span start, FILE *rest, lvl_diagnostics *problems);

/* Whether writing to `path` would replace a file: it is no device, pipe or open descriptor. */
bool file_would_be_replaced(const char *path);

/* Copies the file to "PATH.bak", or failing that "PATH.bak.2" and so on, and appends that name. */
lvl_status file_back_up(const char *path, buffer *name, lvl_diagnostics *problems);

/* "cannot `verb` the file", for an errno value. */
lvl_status file_report_error(const char *path, const char *code, const char *verb, int error,
                             lvl_diagnostics *problems);

/* Whether both paths name one existing file. */
bool file_is_same(const char *a, const char *b);

/* "levels/" of "levels/world1.yaml", and "" if the path has no folder. */
span path_folder(const char *path);

/* "world1" of "levels/world1.yaml". */
span path_stem(const char *path);

/* Appends `path` as seen from the folder that holds `neighbour`. An absolute one stays as it is. */
void path_beside(buffer *out, const char *neighbour, span path);

#endif
