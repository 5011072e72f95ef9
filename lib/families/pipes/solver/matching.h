/* The search's rule for counting: every unit opens as many edges as it has loose arms.
 *
 * Where most pieces care only for that number, as ends do, a board is a matching problem, on which
 * search alone takes exponential time. So one choice of edges is kept that gives every unit its
 * number, whatever its shape. The search follows it, and when a fact goes against it, it is mended
 * along an alternating path. Where no such path exists, some set of units has more arms than its
 * surroundings can take, and the facts around that set are a contradiction. */
#ifndef PIPES_SOLVER_MATCHING_H
#define PIPES_SOLVER_MATCHING_H

#include "families/pipes/solver/augment.h"

/* Starts as {0}, which is out of use. */
typedef struct pipes_matching {
    pipes_pairing pairing;
    bool is_in_use;
    int32_t applied; /* facts of the trail that it has taken in */
} pipes_matching;

/* Sets up the pairing, if the rule suits the problem. */
lvl_status pipes_matching_start(pipes_matching *matching, const pipes_problem *problem,
                                arena *memory);

/* Takes in the trail's new facts, once the units have drawn all their conclusions, and mends one
 * unit. If that cannot be done, returns false with the facts to blame. Nothing need be retracted,
 * but `applied` must not run ahead of the trail. */
bool pipes_matching_mend(pipes_matching *matching, pipes_trail *trail, pipes_fact_list *blamed);

/* Whether there is nothing left to mend. */
static inline bool pipes_matching_is_current(const pipes_matching *matching,
                                             const pipes_trail *trail) {
    return !matching->is_in_use ||
           (matching->applied == trail->size && matching->pairing.wanting.size == 0);
}

/* An edge to choose next, of a unit whose matched edges are not the shape of its piece; or
 * PIPES_NO_EDGE. Choosing only there leaves all other pieces free to make way. */
int32_t pipes_matching_misfit(pipes_matching *matching, pipes_trail *trail);

#endif
