/* The keys of the editor. */
#ifndef PIPES_GAME_EDIT_H
#define PIPES_GAME_EDIT_H

#include "families/pipes/puzzle.h"
#include "family/family.h"

extern const char pipes_edit_help[];

/* Changes the board at `cell` as `key` asks. That may leave it invalid for a while, as when a pump
 * is moved, but its squares always stay whole. A mark that cannot go there is LVL_ERROR_INVALID. */
lvl_status pipes_edit(pipes_board *board, int32_t cell, uint32_t key, bool *changed,
                      lvl_diagnostics *problems);

#endif
