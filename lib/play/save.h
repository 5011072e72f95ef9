/* Reading a level again, and saving it without losing anything else that its file holds. */
#ifndef PLAY_SAVE_H
#define PLAY_SAVE_H

#include "pack/level.h"

/* Adds the levels of `level`'s file to `pack`, and finds the valid one that has its id. */
lvl_status reread_level(const lvl_level *level, const lvl_read_options *original, lvl_pack *pack,
                        const lvl_level **fresh, lvl_diagnostics *problems);

typedef struct save_request {
    const lvl_level *edited;
    const lvl_level *stored; /* what it replaces, or if it is new, any level of its file or NULL */
    bool is_new;
    const lvl_read_options *reading; /* how the file was read, or NULL */
    uint64_t budget_units;           /* for a solution and a grade */
} save_request;

typedef struct save_result {
    const lvl_level *level;    /* as read back from what was written */
    const char *why_elsewhere; /* NULL if the level's own file took it; else completes "since" */
} save_result;

/* Puts the level into its file as that is now, or failing that into a new file beside it. The
 * levels that are read back join `kept`. */
lvl_status save_level(const save_request *request, lvl_pack *kept, save_result *result,
                      lvl_diagnostics *problems);

#endif
