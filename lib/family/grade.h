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
    /* Whether a solvable level needs a technique harder than `most`, which is not "any". If so,
     * `stuck` gets words that say which, and where. Optional. */
    lvl_status (*check_technique)(const void *puzzle, lvl_technique most, budget *work,
                                  buffer *stuck);
    /* A player's reasoning, for a level with a goal and any verdict. */
    lvl_status (*explain)(const void *puzzle, budget *work, step_list *steps);
};

#endif
