/* Writing files whole or not at all. */
#ifndef LVLKIT_FILE_H
#define LVLKIT_FILE_H

#include <lvlkit/pack.h>

#include <stdio.h>

/* Replaces the file at `path` in one step, following a symbolic link. It keeps its permissions, and
 * its owner where the caller may give it away. On any failure the old file is untouched. A device,
 * a pipe or an open descriptor such as /dev/stdout is written through. */
LVL_API lvl_status lvl_file_write(const char *path, const char *data, size_t size,
                                  lvl_diagnostics *problems);

/* What an old file is backed up for, if the new one lacks it. */
typedef enum lvl_backup {
    LVL_BACKUP_NEVER,
    /* Either means all that lvl-gen would not make again: comments, titles, meta, levels with no
     * origin, and files such as recipes. */
    LVL_BACKUP_FOR_COMMENTS,
    LVL_BACKUP_FOR_ADDITIONS,
    /* Also a generated level's keys, and a file whose format cannot be told. */
    LVL_BACKUP_FOR_ANY_KEY,
} lvl_backup;

/* lvl_file_write of all that `content` holds, which must allow seeking. A pack that replaces a pack
 * keeps its "$schema" key or "# yaml-language-server:" line. A backup is called "PATH.bak", or
 * "PATH.bak.2" and so on, and comes with a warning. */
LVL_API lvl_status lvl_file_replace(const char *path, FILE *content, lvl_backup backup,
                                    lvl_diagnostics *problems);

/* The same for files in a game's own format, where a trailer is what may be lost. */
LVL_API lvl_status lvl_file_replace_by_legend(const char *path, FILE *content, lvl_backup backup,
                                              const lvl_legend *legend, lvl_diagnostics *problems);

/* The library calls this, on any thread, before it reads a file for whatever reason; "-" is
 * standard input. Its own definition is weak and does nothing. A program may define one, so as to
 * know which files it must not replace. */
LVL_API void lvl_on_file_read(const char *path);

#endif
