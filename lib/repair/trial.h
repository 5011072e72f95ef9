/* What the ways of searching share: the best repair so far, and trying one set of changes. */
#ifndef REPAIR_TRIAL_H
#define REPAIR_TRIAL_H

#include "repair/groups.h"
#include "repair/search.h"

typedef struct searcher {
    const family *family;
    const edit_rules *rules;
    edit_request request;
    uint64_t proof_units; /* for proving or bettering a repair that is in hand */
    size_t most_edits;
    bool may_overrule;

    found_repair *best;
    uint64_t best_price;
    size_t ruled_out; /* every set with changes and up to this many edits has been tried */
    size_t deepest;   /* the most changes that one of those had */
    bool is_partial;  /* but for some that a family or the budget left out */
    bool wants_ties;
} searcher;

/* A set of changes, and what it makes of the puzzle. */
typedef struct trial {
    edit_list changes;
    edit_request request; /* its `intended` is NULL if these changes may overrule that */
    bool is_valid;
    arena memory;
} trial;

static inline bool allows(const searcher *search, unsigned kinds) {
    return (search->request.kinds & kinds) != 0;
}

static inline size_t best_count(const searcher *search) {
    return search->best->changes.count + search->best->narrowed.edits.count;
}

/* Trying one set (trial.c) */

/* Free the trial's memory in every case. */
lvl_status trial_start(const searcher *search, edit_list changes, trial *state);

/* Whether it is a valid level that the intended solution wins, if it must. */
lvl_status trial_is_usable(const searcher *search, const trial *state, bool *usable);

/* Looks for a repair with just these changes, and at most `limit` edits in all. */
lvl_status trial_complete(searcher *search, trial *state, size_t limit);

/* All of the above. */
lvl_status try_changes(searcher *search, edit_list changes, size_t limit);

/* The trial's request, for asking what to change next. */
edit_request trial_next_request(const searcher *search, const trial *state);

/* The family's list of further changes, cheapest first. */
lvl_status trial_list_changes(searcher *search, const trial *state, size_t edits_left,
                              edit_groups *next);

bool changes_a_target_again(edit_list made, edit_list more);

/* Trying every set (every_set.c) */

/* The most edits of a repair that would be worth finding. */
static inline size_t edits_to_beat(const searcher *search) {
    return search->best->is_found ? best_count(search) - 1 : search->most_edits;
}

/* Goes on from `ruled_out`, one edit more at a time, until no shorter repair can be. */
lvl_status try_shorter_sets(searcher *search);

/* Looks for a cheaper repair of the same length. */
lvl_status try_equal_sets(searcher *search);

/* Following suggestions (leads.c) */

/* Best first, until there is a repair. */
lvl_status follow_suggestions(searcher *search);

#endif
