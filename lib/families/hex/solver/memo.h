/* Clearing, settling and dropping, recalled from the last time where that is possible.
 *
 * Piles seldom come up twice, but their parts do. What a colour loses hangs only on its own balls,
 * and where balls roll hangs only on the pile's outline and the coins. Parts are compared whole,
 * never by hash, so each function gives the pile that its hex_pile namesake gives. */
#ifndef HEX_SOLVER_MEMO_H
#define HEX_SOLVER_MEMO_H

#include "families/hex/solver/pile.h"

/* It serves one width and one set of rules. Release it with free. */
typedef struct hex_memo hex_memo;

/* NULL if memory ran out. */
hex_memo *hex_memo_new(void);

/* With a NULL `memo` or a tall pile, these work everything out. */

/* No colour outside `colours` can clear. */
bool hex_memo_clear(hex_memo *memo, hex_pile *pile, hex_rules rules, unsigned colours);

unsigned hex_memo_settle(hex_memo *memo, hex_pile *pile, int width, hex_coins *coins);

/* Leaves `pile->rolled` undefined. */
void hex_memo_drop(hex_memo *memo, hex_pile *pile, int width, hex_move move, hex_triple triple,
                   hex_coins *coins);

#endif
