/* What can be said of a file without asking the system. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buffer.h"
#include "base/diagnostics.h"

#include <lvlkit/file.h>

#define FILE_SIZE_LIMIT ((size_t)1 << 30)

/* LVL_ERROR_INVALID, with a diagnostic, past the limit. */
lvl_status file_check_size(size_t size, lvl_diagnostics *problems);

/* On POSIX or on Windows. */
bool path_is_absolute(span path);

/* "levels/" of "levels/world1.yaml", and "" if the path has no folder. */
span path_folder(const char *path);

/* "world1" of "levels/world1.yaml". */
span path_stem(const char *path);

/* Appends `path` as seen from the folder that holds `neighbour`. An absolute one stays as it is. */
void path_beside(buffer *out, const char *neighbour, span path);

#endif
