/* Writing files whole or not at all. */
#ifndef LVLKIT_FILE_H
#define LVLKIT_FILE_H

#include <lvlkit/diagnostics.h>

#include <stdio.h>

/* Replaces the file at `path` in one step, following a symbolic link. It keeps its permissions, and
 * its owner where the caller may give it away. On any failure the old file is untouched. A device,
 * a pipe or an open descriptor such as /dev/stdout is written through. */
LVL_API lvl_status lvl_file_write(const char *path, const char *data, size_t size,
                                  lvl_diagnostics *problems);

/* What an old file of levels is backed up for, if the new one lacks it. Each includes those before.
 */
typedef enum lvl_backup {
    LVL_BACKUP_NEVER,
    LVL_BACKUP_FOR_COMMENTS,  /* and whatever else in the file no reader keeps */
    LVL_BACKUP_FOR_ADDITIONS, /* to a generated pack: titles, meta, and levels with no origin */
    LVL_BACKUP_FOR_ANY_KEY,   /* such as an id or a solution */
} lvl_backup;

/* lvl_file_write of all that `content` holds, which must allow seeking. A pack that replaces a pack
 * keeps its "$schema" key or "# yaml-language-server:" line. A backup is called "PATH.bak", or
 * "PATH.bak.2" and so on, and comes with a warning. */
LVL_API lvl_status lvl_file_replace(const char *path, FILE *content, lvl_backup backup,
                                    lvl_diagnostics *problems);

#endif
