/* Reading a level's file again, and telling whether a level has changed. */
#ifndef PLAY_REREAD_H
#define PLAY_REREAD_H

#include "pack/level.h"

/* False for a level from standard input or the command line. */
bool level_is_on_disk(const lvl_level *level);

/* The options that a pack was read with (or NULL), changed to keep every level. */
lvl_read_options reread_options(const lvl_read_options *original);

/* The index of the level called `id`, from `first` on; the pack's size if there is none. */
size_t pack_index_of(const lvl_pack *pack, size_t first, const char *id);

/* Adds the levels of `level`'s file to `pack`, and finds the valid one that has its id. */
lvl_status reread_level(const lvl_level *level, const lvl_read_options *original, lvl_pack *pack,
                        const lvl_level **fresh, lvl_diagnostics *problems);

/* Whether both are valid, and have the same board and rules cell for cell. False if memory ran out.
 */
bool level_has_same_puzzle(const lvl_level *a, const lvl_level *b);

#endif
