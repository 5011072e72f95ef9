/* The optional part of a family that models a player. */
#ifndef FAMILY_GRADE_H
#define FAMILY_GRADE_H

#include "doc/steps.h"
#include "family/family.h"

/* What one run of the model player says of a level. It is the same for duplicates. */
typedef struct grading {
    unsigned grade; /* from 1 to 100, among levels of its own size and kind */
    /* At least 1, on one scale for all sizes and versions: roughly a practised player's seconds. */
    uint64_t effort;
    /* Optional: the hardest that it needs, if this run tells that and `describe` says no more. */
    const char *technique;
} grading;

struct grade_rules {
    /* For a solvable level, and the same for any `answer`. `version` is the generator's. `found`
     * starts zeroed. */
    lvl_status (*rank)(const void *puzzle, solution answer, uint32_t version, budget *work,
                       grading *found);
    /* The fewest moves that reach that solution. Optional. */
    lvl_status (*par)(const void *puzzle, solution answer, uint64_t *moves);
    /* What a level's `teaches` may name besides a technique, NULL-terminated. A generator's option
     * "teaches" makes such levels. Optional. */
    const char *const *features;
    /* If the level does not teach that one of them, `fault` gets a clause that says why. */
    lvl_status (*check_feature)(const void *puzzle, solution answer, size_t feature, budget *work,
                                buffer *fault);
    /* More keys for lvl-solve about how hard a solvable level is, into an open map. Optional. */
    lvl_status (*describe)(const void *puzzle, solution answer, budget *work, doc_writer *facts);
    /* The ways to reason about a level, from the easiest, as lvl_technique_names spells them.
     * NULL-terminated. Optional together with the next. */
    const char *const *techniques;
    /* The hardest of them that a solvable level needs, as an index. If that is above `most` and
     * `stuck` is not NULL, it gets words that complete "a player is stuck ...". */
    lvl_status (*find_technique)(const void *puzzle, size_t most, budget *work, size_t *needed,
                                 buffer *stuck);
    /* A player's reasoning, for a level with a goal and any verdict. */
    lvl_status (*explain)(const void *puzzle, budget *work, step_list *steps);
};

#endif
