/* The optional part of a family that models a player. */
#ifndef FAMILY_GRADE_H
#define FAMILY_GRADE_H

#include "doc/steps.h"
#include "family/family.h"

struct grade_rules {
    /* From 1 to 100, for a solvable level. It is the same for duplicates, and for any `answer`.
     * `version` is the generator's. */
    lvl_status (*rank)(const void *puzzle, solution answer, uint32_t version, budget *work,
                       unsigned *grade);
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
