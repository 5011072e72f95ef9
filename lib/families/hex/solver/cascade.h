/* The rest of a move once its triple has landed: clearing and settling, along one way for the coins
 * to fall or along all of them. */
#ifndef HEX_SOLVER_CASCADE_H
#define HEX_SOLVER_CASCADE_H

#include "base/budget.h"
#include "families/hex/solver/memo.h"
#include "families/hex/solver/pile.h"
#include "families/hex/solver/pile_set.h"

enum {
    HEX_SIZE_PER_SURCHARGE = 48, /* a pile of about this many balls costs double */
};

/* The move being made, in a search that must win with the first `horizon` triples. */
typedef struct hex_move_context {
    const hex_level *level;
    unsigned depth;
    unsigned horizon;
    budget *work;
    bool waives_surcharge;
    hex_memo *memo; /* or NULL */
} hex_move_context;

/* Spends the `effort` of a step that goes through the whole pile, and more the larger that is. */
static inline lvl_status hex_spend_on_pile(const hex_move_context *context, const hex_pile *pile,
                                           uint64_t effort) {
    TRY(budget_spend(context->work, effort));
    const unsigned size = pile->counts[HEX_ANY] + 2U * (unsigned)pile->rows;
    return context->waives_surcharge
               ? LVL_OK
               : budget_surcharge(context->work, effort * size / HEX_SIZE_PER_SURCHARGE);
}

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
