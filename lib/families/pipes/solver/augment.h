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

/* A stack that holds no unit twice. */
typedef struct pipes_unit_stack {
    int32_t *units;
    bool *holds; /* by unit */
    int32_t size;
} pipes_unit_stack;

static inline void pipes_push_unit(pipes_unit_stack *stack, int32_t unit) {
    if (!stack->holds[unit])
        stack->units[stack->size++] = unit;
    stack->holds[unit] = true;
}

static inline void pipes_pop_unit(pipes_unit_stack *stack) {
    stack->holds[stack->units[--stack->size]] = false;
}

/* A choice of edges that gives no unit more than its loose arms. */
typedef struct pipes_pairing {
    const pipes_problem *problem;
    bool *is_matched;         /* by edge */
    int8_t *lack;             /* by unit: its loose arms, less its matched edges */
    pipes_unit_stack wanting; /* every unit that lacks an edge is among them */
    pipes_unit_stack changed; /* those that have had an edge flipped */

    pipes_visit *visits; /* by unit */
    uint64_t search;     /* how many there have been */
    int32_t *queue;      /* twice a unit, plus its role */
    int32_t queue_size;
} pipes_pairing;

/* Starts with no edge matched. The caller fills in `lack` and `wanting`. */
lvl_status pipes_pairing_init(pipes_pairing *pairing, const pipes_problem *problem, arena *memory);

/* Matches or unmatches an edge. */
void pipes_pairing_flip(pipes_pairing *pairing, int32_t edge);

typedef enum pipes_path_outcome {
    PIPES_PATH_FLIPPED,
    PIPES_PATH_BLOCKED, /* no solution has all the facts that stood in the way */
    PIPES_PATH_TOO_FAR,
} pipes_path_outcome;

/* Flips no edge that the trail has set, and gives up after meeting `patience` units. If it is
 * blocked, `blamed` gets those facts. */
pipes_path_outcome pipes_augment(pipes_pairing *pairing, pipes_trail *trail, int32_t unit,
                                 int32_t patience, pipes_fact_list *blamed);

#endif
