/* What all the placements of a level add up to: its margin, and which of its parts matter. */
#ifndef PLACEMENT_GRADE_REVIEW_H
#define PLACEMENT_GRADE_REVIEW_H

#include "families/placement/solver/search.h"

#define NO_MARGIN UINT64_MAX

typedef struct goal_review {
    bool matters;   /* some placement misses this goal and no other */
    uint64_t least; /* sand that a placement leaves in it */
    uint64_t most;
    uint64_t when_won;     /* under `winner` */
    uint64_t when_nearest; /* under `nearest` */
} goal_review;

typedef struct placement_review {
    const placement *task;
    uint64_t solutions;
    slot_set winner;          /* a solution with the fewest planks */
    uint64_t least_solutions; /* those with no more planks than that */
    uint64_t margin;          /* the least miss of a placement that loses, or NO_MARGIN */
    slot_set nearest;         /* such a placement */
    goal_review *goals;
} placement_review;

/* A review of no placement yet. */
lvl_status review_start(placement_review *review, const placement *task, arena *memory);

/* Adds a class of placements. It is a placement_visit. */
void review_add(void *context, const placement_choices *alike, const uint64_t *amounts);

/* `margin`, into an open map. It is null if no placement loses, or if the budget runs out. */
lvl_status placement_put_margin(const placement_simulator *simulator, budget *work,
                                doc_writer *facts);

#endif
