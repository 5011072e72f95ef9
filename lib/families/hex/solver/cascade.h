/* The rest of a move once its triple has landed: clearing and settling, along one way for the coins
 * to fall or along all of them. */
#ifndef HEX_SOLVER_CASCADE_H
#define HEX_SOLVER_CASCADE_H

#include "base/budget.h"
#include "families/hex/solver/pile_set.h"
#include "families/hex/solver/settle.h"

/* The move being made, in a search that must win with the first `horizon` triples. */
typedef struct hex_move_context {
    const hex_level *level;
    unsigned depth;
    unsigned horizon;
    budget *work;
} hex_move_context;

hex_status hex_pile_status(const hex_level *level, const hex_pile *pile);

/* Whether too few balls are left, with the triples still to come, for this move or a later one to
 * meet the goal. */
bool hex_is_hopeless(const hex_move_context *context, const hex_pile *pile);

/* Both start from a pile at rest in which only the colours `suspects` might clear, and give up on
 * an end from which the level cannot be won in time: for the search, that is as good as lost. */

lvl_status hex_follow_coins(const hex_move_context *context, hex_pile *pile, unsigned suspects,
                            hex_coins coins, hex_status *status);

/* Adds each end to `outcomes` under its status, starting with the one where every coin falls left.
 * Stops at the first that is lost. */
lvl_status hex_gather_outcomes(const hex_move_context *context, const hex_pile *pile,
                               unsigned suspects, hex_pile_set *outcomes, bool *is_lost);

#endif
