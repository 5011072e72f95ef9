/* Finding the solutions of one region, one after another, by search that learns from its dead ends.
 *
 * Each contradiction is traced back to a few facts, which are never tried together again. The
 * search then returns to the last choice that had a part in it, so that a mistake in one corner
 * does not make it try every arrangement of another. */
#ifndef PIPES_SOLVER_SEARCH_H
#define PIPES_SOLVER_SEARCH_H

#include "families/pipes/solver/matching.h"
#include "families/pipes/solver/nogoods.h"
#include "families/pipes/solver/solver.h"
#include "families/pipes/solver/units.h"
#include "families/pipes/solver/water.h"

typedef struct pipes_choice {
    int32_t position;   /* on the trail */
    bool is_second_way; /* every solution with the edge the other way has been found */
} pipes_choice;

typedef struct pipes_search {
    const pipes_problem *problem;
    const pipes_search_limits *limits;
    arena *memory;
    pipes_trail trail;
    pipes_units units;
    pipes_water water;
    pipes_matching matching;
    pipes_nogoods nogoods;
    pipes_agenda agenda;
    int32_t applied; /* facts of the trail that the units and nogoods have taken in */
    int32_t watered; /* and that the water has */

    pipes_choice *choices; /* by depth, from 1 */
    /* Choices down to this depth record which solutions have been found, so they are taken back
     * only in order, and only once nothing remains below them. */
    int32_t floor;
    bool *was_closed; /* by edge, when it was last set: it is chosen that way again */
    bool at_solution;

    pipes_fact_list blamed; /* for the latest contradiction */
    pipes_fact_list learnt;
    pipes_fact_list causes;
    bool *is_marked;     /* by edge, while learning */
    bool *depth_is_seen; /* by depth, while learning */

    uint64_t steps_to_flood; /* until reachability is next checked */
    uint64_t contradictions; /* since the last restart */
    uint64_t restarts;
    uint64_t turn_steps; /* of the next turn with or without the matching; 0 before the first */
    uint64_t steps_to_switch; /* left of this turn */
} pipes_search;

/* Call pipes_search_free whatever this returns. */
lvl_status pipes_search_init(pipes_search *search, const pipes_problem *problem,
                             const pipes_search_limits *limits, arena *memory);
void pipes_search_free(pipes_search *search);

/* Goes on to a solution not found before. It may not be called again once `found` is false. */
lvl_status pipes_search_next(pipes_search *search, budget *work, bool *found);

/* In the solution just found. */
static inline bool pipes_search_is_open(const pipes_search *search, int32_t edge) {
    return search->trail.holds[pipes_fact_that(edge, true)];
}

#endif
