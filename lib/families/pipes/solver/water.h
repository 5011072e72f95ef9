/* The search's rule for water: whatever is wet must be connected to the source. */
#ifndef PIPES_SOLVER_WATER_H
#define PIPES_SOLVER_WATER_H

#include "families/pipes/solver/problem.h"
#include "families/pipes/solver/trail.h"

/* Nodes joined by open edges form a pool. */
typedef struct pipes_pool {
    int32_t parent;     /* itself at the head */
    int32_t size;       /* at the head */
    int32_t loose_arms; /* at the head */
} pipes_pool;

typedef struct pipes_water {
    const pipes_problem *problem;
    pipes_pool *pools;  /* by node */
    int32_t *absorbed;  /* by open edge: the head that it put under another, or that it looped */
    uint64_t *visits;   /* by node: the latest flood to reach it */
    uint64_t flood;     /* how many there have been */
    int32_t *flooded;   /* nodes, in the order reached */
    int32_t *came_from; /* by node: the end by which the flood left the node before */
} pipes_water;

lvl_status pipes_water_init(pipes_water *water, const pipes_problem *problem, arena *memory);

/* Takes in a fact, once the units have drawn all their conclusions. If that seals a pool off or
 * closes a forbidden loop, returns false with the facts to blame. */
bool pipes_water_apply(pipes_water *water, pipes_trail *trail, pipes_fact fact,
                       pipes_fact_list *blamed);
/* In the reverse order of applying. */
void pipes_water_retract(pipes_water *water, pipes_fact fact);

/* Whether water can still reach all that is wet. It looks at the whole region. */
bool pipes_water_reaches(pipes_water *water, pipes_trail *trail, pipes_fact_list *blamed);

#endif
