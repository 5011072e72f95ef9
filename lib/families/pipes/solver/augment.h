/* Finding one more edge for a unit that lacks one, by Edmonds' method.
 *
 * A path gains an unmatched edge, loses a matched one, and so on, until it gains one at another
 * unit that lacks one. So it meets a unit in one of two roles: about to gain an edge, or to lose
 * one. Round a cycle of odd length, which no chessboard has, it can meet each unit in both. The
 * cycle is then a blossom, and counts as one unit from there on. */
#ifndef PIPES_SOLVER_AUGMENT_H
#define PIPES_SOLVER_AUGMENT_H

#include "families/pipes/solver/problem.h"
#include "families/pipes/solver/trail.h"

typedef struct pipes_visit pipes_visit;

/* A choice of edges that gives no unit more than its loose arms. */
typedef struct pipes_pairing {
    const pipes_problem *problem;
    bool *is_matched; /* by edge */
    int8_t *lack;     /* by unit: its loose arms, less its matched edges */

    pipes_visit *visits; /* by unit */
    uint64_t search;     /* how many there have been */
    int32_t *queue;      /* twice a unit, plus its role */
    int32_t queue_size;
} pipes_pairing;

/* Starts with no edge matched. The caller fills in `lack`. */
lvl_status pipes_pairing_init(pipes_pairing *pairing, const pipes_problem *problem, arena *memory);

/* Matches or unmatches an edge. */
void pipes_pairing_flip(pipes_pairing *pairing, int32_t edge);

/* Flips no edge that the trail has set. If that leaves no path, then no solution has all the facts
 * that stood in the way, and it returns false with those. */
bool pipes_augment(pipes_pairing *pairing, pipes_trail *trail, int32_t unit,
                   pipes_fact_list *blamed);

#endif
