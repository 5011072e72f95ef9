#include "families/hex/solver/cascade.h"

#include "base/numbers.h"
#include "families/hex/solver/pile.h"

#include <stdlib.h>

enum {
    ROLL_COST = 2,
    CLEAR_COST = 15,
    /* Past this size, each pile that a move keeps costs enough that the default budget runs out
     * before a few hundred megabytes do. */
    CHEAP_BYTES = 32 << 20,
    CHEAP_PILE_COST = 15,
    DEAR_PILE_COST = 4000,
    SHAPES_SHIFT = 16, /* in a tie's tag, above its links */
};

/* The ties of one move. Coins often lead back to the same tie, which is then followed only once. */
typedef struct tie_tree {
    hex_pile_set met;
    const hex_entry **unfinished; /* whose coin has yet to fall right */
    size_t unfinished_count;
    size_t capacity;
} tie_tree;

hex_status hex_pile_status(const hex_level *level, const hex_pile *pile) {
    const hex_goal *goal = &level->goal;
    if (pile->rows > level->board.height)
        return HEX_LOST;
    if (pile->links < goal->chain || (goal->shape & ~(unsigned)pile->shapes))
        return HEX_PLAYING;
    for (unsigned colours = goal->clear; colours != 0; colours &= colours - 1)
        if (pile->counts[lowest_bit(colours)] > 0)
            return HEX_PLAYING;
    return HEX_WON;
}

/* Whether a move that has done this much could meet the goal with these balls. */
static bool is_enough(const hex_level *level, hex_lanes balls, unsigned links, unsigned shapes) {
    const hex_goal *goal = &level->goal;
    const unsigned least = hex_least_clear(level->rules);
    bool can_form_shape = (goal->shape & ~shapes) == 0;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++) {
        const unsigned count = balls[colour];
        if ((goal->clear & hex_colour_bit(colour)) && count > 0 && count < least)
            return false;
        can_form_shape = can_form_shape || count >= HEX_SHAPE_SIZE;
        if (links < goal->chain)
            links += count / least;
    }
    return can_form_shape && links >= goal->chain;
}

bool hex_is_hopeless(const hex_move_context *context, const hex_pile *pile) {
    const hex_level *level = context->level;
    if (is_enough(level, pile->counts, pile->links, pile->shapes))
        return false;
    hex_lanes balls = pile->counts;
    for (unsigned later = context->depth + 1; later < context->horizon; later++) {
        for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
            balls += hex_ball_lanes(level->queue[later].colours[i]);
        if (is_enough(level, balls, 0, 0))
            return false;
    }
    return true;
}

static hex_status judge_end(const hex_move_context *context, const hex_pile *pile) {
    const hex_status status = hex_pile_status(context->level, pile);
    return status == HEX_PLAYING && context->depth + 1 == context->horizon ? HEX_LOST : status;
}

lvl_status hex_follow_coins(const hex_move_context *context, hex_pile *pile, unsigned suspects,
                            hex_coins coins, hex_status *status) {
    const hex_level *level = context->level;
    uint64_t cost = suspects != 0 ? CLEAR_COST : 0;
    *status = HEX_LOST;
    for (; suspects != 0 && hex_memo_clear(context->memo, pile, level->rules, suspects);
         suspects = pile->rolled) {
        if (hex_is_hopeless(context, pile))
            return hex_spend_on_pile(context, pile, cost);
        cost += CLEAR_COST +
                ROLL_COST * hex_memo_settle(context->memo, pile, level->board.width, &coins);
    }
    INVARIANT(!hex_pile_clear(pile, level->rules, HEX_ALL_COLOURS)); /* no suspect was missed */
    *status = judge_end(context, pile);
    return hex_spend_on_pile(context, pile, cost);
}

/* `added` is NULL if the set already has the pile. */
static lvl_status add_if_new(hex_pile_set *set, hex_key key, budget *work,
                             const hex_entry **added) {
    *added = NULL;
    TRY(budget_spend(work, set->bytes < CHEAP_BYTES ? CHEAP_PILE_COST : DEAR_PILE_COST));
    const hex_entry *last = set->last;
    if (!hex_pile_set_put(set, key))
        return LVL_ERROR_MEMORY;
    *added = set->last != last ? set->last : NULL;
    return LVL_OK;
}

static lvl_status meet_tie(tie_tree *ties, hex_pile *pile, budget *work, bool *is_new) {
    const hex_entry *tie;
    hex_pile_trim(pile);
    const uint32_t tag = (uint32_t)pile->shapes << SHAPES_SHIFT | pile->links;
    TRY(add_if_new(&ties->met, hex_key_of(pile, tag), work, &tie));
    *is_new = tie != NULL;
    if (!tie)
        return LVL_OK;
    const hex_entry **unfinished = array_grow(ties->unfinished, &ties->capacity,
                                              ties->unfinished_count + 1, sizeof *unfinished);
    if (!unfinished)
        return LVL_ERROR_MEMORY;
    ties->unfinished = unfinished;
    unfinished[ties->unfinished_count++] = tie;
    return LVL_OK;
}

/* Settles with each coin falling left, unless it comes to a tie that has been met before. */
static lvl_status settle_left(const hex_move_context *context, hex_pile *pile, tie_tree *ties,
                              bool *is_new) {
    const hex_level *level = context->level;
    *is_new = true;
    for (hex_roll roll = {.row = 1};
         *is_new && hex_pile_find_roll(pile, level->board.width, &roll);) {
        TRY(hex_spend_on_pile(context, pile, ROLL_COST));
        if (roll.is_tie) {
            roll.goes_right = level->ties == HEX_TIES_RIGHT;
            if (level->ties == HEX_TIES_RANDOM)
                TRY(meet_tie(ties, pile, context->work, is_new));
        }
        hex_pile_roll(pile, &roll);
    }
    hex_pile_trim(pile);
    return LVL_OK;
}

static lvl_status follow_left(const hex_move_context *context, hex_pile *pile, unsigned suspects,
                              tie_tree *ties, hex_pile_set *outcomes, bool *is_lost) {
    for (;; suspects = HEX_ALL_COLOURS) {
        bool is_new;
        TRY(settle_left(context, pile, ties, &is_new));
        if (!is_new)
            return LVL_OK;
        TRY(hex_spend_on_pile(context, pile, CLEAR_COST));
        if (!hex_memo_clear(context->memo, pile, context->level->rules, suspects))
            break;
        *is_lost = hex_is_hopeless(context, pile);
        if (*is_lost)
            return LVL_OK;
    }
    const hex_status status = judge_end(context, pile);
    *is_lost = status == HEX_LOST;
    const hex_entry *added;
    return *is_lost ? LVL_OK
                    : add_if_new(outcomes, hex_key_of(pile, status), context->work, &added);
}

static void resume_right(const hex_entry *tie, int width, hex_pile *pile) {
    hex_entry_pile(tie, pile);
    pile->links = (uint16_t)tie->tag;
    pile->shapes = (uint16_t)(tie->tag >> SHAPES_SHIFT);
    hex_roll roll = {.row = 1};
    hex_pile_find_roll(pile, width, &roll);
    roll.goes_right = true;
    hex_pile_roll(pile, &roll);
}

lvl_status hex_gather_outcomes(const hex_move_context *context, const hex_pile *pile,
                               unsigned suspects, hex_pile_set *outcomes, bool *is_lost) {
    tie_tree ties = {0};
    hex_pile path;
    hex_pile_copy(&path, pile);
    *is_lost = false;
    lvl_status status = follow_left(context, &path, suspects, &ties, outcomes, is_lost);
    while (status == LVL_OK && !*is_lost && ties.unfinished_count > 0) {
        resume_right(ties.unfinished[--ties.unfinished_count], context->level->board.width, &path);
        status = follow_left(context, &path, HEX_ALL_COLOURS, &ties, outcomes, is_lost);
    }
    free(ties.unfinished);
    hex_pile_set_free(&ties.met);
    return status;
}
