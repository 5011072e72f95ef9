/* A temporary folder, for the readers that open files by name. */
#ifndef FUZZ_FOLDER_H
#define FUZZ_FOLDER_H

#include "base/span.h"

#include <limits.h>

typedef struct scratch_file {
    char path[PATH_MAX];
} scratch_file;

/* Replaces a file in the folder, which lasts until the program exits. */
scratch_file folder_put(const char *name, span content);

/* Whether no path in `text` can lead out of the folder: it has no escape, and its only slashes are
 * those of closing markers. Other texts must not reach a reader that opens what they name. */
bool folder_confines(span text);

#endif
