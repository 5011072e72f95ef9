/* Whether a written line wins. */
#ifndef HEX_RULES_JUDGE_H
#define HEX_RULES_JUDGE_H

#include "base/budget.h"
#include "base/buffer.h"
#include "families/hex/puzzle.h"

/* Proposes how to win from a board with the triples from `depth` on, or leaves the line empty. */
typedef lvl_status hex_adviser(const hex_level *level, const hex_board *board, unsigned depth,
                               budget *work, hex_line *line);

/* The line says nothing of what to do when a coin falls right, so `adviser` is asked. Its moves are
 * played out under every coin: bad advice can fail a good line, but never pass a bad one.
 * `fault` may be NULL. */
lvl_status hex_judge_line(const hex_level *level, const hex_line *line, hex_adviser *adviser,
                          budget *work, bool *wins, buffer *fault);

#endif
