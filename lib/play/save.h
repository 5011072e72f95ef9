/* Reading a level again, and saving it without losing anything else that its file holds. */
#ifndef PLAY_SAVE_H
#define PLAY_SAVE_H

#include "pack/level.h"

/* Adds the levels of `level`'s file to `pack`, and finds the valid one that has its id. */
lvl_status reread_level(const lvl_level *level, const lvl_read_options *original, lvl_pack *pack,
                        const lvl_level **fresh, lvl_diagnostics *problems);

/* Whether both are valid, and have the same board and rules cell for cell. False if memory ran out.
 */
bool level_has_same_puzzle(const lvl_level *a, const lvl_level *b);

typedef struct save_result {
    const lvl_level *level;    /* as read back from what was written */
    const char *why_elsewhere; /* NULL if the level's own file took it; else completes "since" */
} save_result;

/* Puts `edited` in place of `stored`, or failing that into a new file beside it. `reading` is how
 * the file was read, or NULL. The levels that are read back join `kept`. */
lvl_status save_level(const lvl_level *stored, const lvl_level *edited,
                      const lvl_read_options *reading, lvl_pack *kept, save_result *result,
                      lvl_diagnostics *problems);

#endif
