/* A file for each level of a pack, inside one folder, whatever the ids hold. */
#ifndef RUN_FILE_NAMES_H
#define RUN_FILE_NAMES_H

#include "pack/level.h"

typedef struct file_names {
    const char **paths; /* by level; all different, even where letter case is ignored */
    arena memory;
} file_names;

/* Call file_names_free in every case. */
lvl_status file_names_init(file_names *names, const lvl_pack *pack, const char *folder,
                           const char *ending);
void file_names_free(file_names *names);

/* The path of a page of paper. It lasts as long as the names. */
lvl_status file_names_page(file_names *names, const char *folder, size_t number, const char **path);

/* Refuses a path that is a symbolic link, which could lead anywhere. */
lvl_status file_names_check(const char *path, position at, lvl_diagnostics *problems);

#endif
