/* Levels that play the same: equal but for the names of the colours and the turn of a triple. */
#ifndef HEX_RULES_DUPLICATES_H
#define HEX_RULES_DUPLICATES_H

#include "base/status.h"
#include "families/hex/puzzle.h"

/* The one level that stands for all its duplicates. */
hex_level hex_canonical(const hex_level *level);

lvl_status hex_signature(const void *puzzle, uint64_t *signature);
lvl_status hex_is_duplicate(const void *a, const void *b, bool *same);

#endif
