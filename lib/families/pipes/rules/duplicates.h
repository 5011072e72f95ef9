/* Boards that play the same: but for scrambling, and for a rotation, mirror or (with wrap) shift of
 * the grid. A network's drain marks, and the place of its only pump, are no rules, so they do not
 * count either. */
#ifndef PIPES_RULES_DUPLICATES_H
#define PIPES_RULES_DUPLICATES_H

#include "base/status.h"
#include "families/pipes/puzzle.h"

/* Equal for duplicates, and nearly never for others. It takes linear time. */
lvl_status pipes_signature(const pipes_board *board, uint64_t *signature);

/* Exact. */
lvl_status pipes_is_duplicate(const pipes_board *a, const pipes_board *b, bool *same);

#endif
