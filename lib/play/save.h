/* Saving an edited level without losing anything else that its file holds. */
#ifndef PLAY_SAVE_H
#define PLAY_SAVE_H

#include "pack/level.h"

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
