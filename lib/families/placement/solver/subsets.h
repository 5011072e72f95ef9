/* The ways to fill some of a set of slots: counted, and listed. */
#ifndef PLACEMENT_SOLVER_SUBSETS_H
#define PLACEMENT_SOLVER_SUBSETS_H

#include "families/placement/rules/slot_set.h"

/* The number of ways to fill at most `planks` of `slots` slots, or UINT64_MAX if it is more. */
uint64_t placement_count_subsets(unsigned slots, unsigned planks);

/* Fewest planks first, from the empty set on, and then in dictionary order. */
typedef struct subset_walk {
    uint8_t members[SLOT_LIMIT];
    uint8_t chosen[SLOT_LIMIT]; /* indexes into `members`, ascending */
    unsigned member_count;
    unsigned size;
    unsigned largest;
    bool finished;
} subset_walk;

void subset_walk_start(subset_walk *walk, const slot_set *slots, unsigned planks);

/* Adds the next subset to `filled`. False when there is none. */
bool subset_walk_next(subset_walk *walk, slot_set *filled);

#endif
