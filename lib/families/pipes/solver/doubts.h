/* Proving that a known solution is the only one, or finding the places where that is in doubt.
 *
 * Any other solution opens a side that the known one closes. So each such side is tried open, and
 * a short search follows the cells that this forces out of line. If every way ends in a
 * contradiction, the side is closed in all solutions. If not it is a doubt, and is taken as closed
 * so that the rest of the board can be surveyed. A survey with no doubt is a proof. */
#ifndef PIPES_SOLVER_DOUBTS_H
#define PIPES_SOLVER_DOUBTS_H

#include "families/pipes/solver/strips.h"

typedef struct pipes_doubt {
    pipes_side side; /* of a wet cell */
    int32_t spare;   /* one that the stray water runs through, or PIPES_NO_CELL */
} pipes_doubt;

/* Starts as {0}. `items` is the caller's to free. */
typedef struct pipes_doubts {
    pipes_doubt *items;
    size_t count;
    size_t capacity;
} pipes_doubts;

lvl_status pipes_add_doubt(pipes_doubts *doubts, pipes_doubt doubt);

typedef struct pipes_survey {
    pipes_deduction *state; /* it allows trials */
    const pipes_board *board;
    const uint8_t *joints; /* by cell: its open sides in the known solution, so 0 for a spare */
    /* The wet cells, each after one that it is joined to, or a pump. Only for kinds with spares. */
    const int32_t *downstream;
    size_t wet_count;
    pipes_strips *strips; /* for a board that they can take, with its inflow; otherwise NULL */
    const uint8_t *inflow;
    int32_t *scratch;  /* by cell, with strips */
    unsigned patience; /* the choices that the search may make for one side */
    budget *work;
} pipes_survey;

/* Replaces the contents of `doubts`. */
lvl_status pipes_find_doubts(const pipes_survey *survey, pipes_doubts *doubts);

#endif
