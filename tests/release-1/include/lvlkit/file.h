/* Writing files whole or not at all. */
#ifndef LVLKIT_FILE_H
#define LVLKIT_FILE_H

#include <lvlkit/diagnostics.h>

/* Replaces the file at `path` in one step, keeping its permissions and following a symbolic link.
 * On any failure the old file is untouched. A device or pipe is written to directly. */
LVL_API lvl_status lvl_file_write(const char *path, const char *data, size_t size,
                                  lvl_diagnostics *problems);

#endif
