/* Deciding sides by trying them: one that soon leads to a contradiction when open is closed. */
#ifndef PIPES_SOLVER_TRIALS_H
#define PIPES_SOLVER_TRIALS_H

#include "families/pipes/solver/deduction.h"

/* The deduction must allow trials. `consistent` becomes false if the board has no solution. */

/* Sweeps the whole board, while that pays. */
lvl_status pipes_look_ahead(pipes_deduction *state, budget *work, bool *consistent);

/* Works outward from the pumps as far as it can settle each cell, looking further where it must.
 * Among spares, that is where nearly all that can be learnt lies. */
lvl_status pipes_follow_water(pipes_deduction *state, const pipes_board *board, budget *work,
                              bool *consistent);

/* A quicker start for a survey (strips.c) */

typedef struct pipes_strip pipes_strip;

typedef struct pipes_strips {
    pipes_strip *strips;
    int32_t count;
} pipes_strips;

/* Looks only at the board's size. */
lvl_status pipes_strips_init(pipes_strips *all, const pipes_board *board, arena *memory);

/* Stands in for pipes_deduction_load, at a cost that follows what is left undecided: only the
 * pending cells and one pump get a state, and nothing else is ever reached from those.
 *
 * The board is solved, and is a forest with a pump at each root and nowhere else. It has no blank,
 * wall, lock or square. `inflow` holds the direction of each cell's parent, and UINT8_MAX at a
 * root. `heads` is scratch, by cell. */
void pipes_strips_load(pipes_strips *all, const pipes_board *board, const uint8_t *inflow,
                       int32_t *heads, pipes_deduction *state);

/* Proving that a known solution is the only one, or finding the places where that is in doubt.
 *
 * Any other solution opens a side that the known one closes. So each such side is tried open, and
 * a short search follows the cells that this forces out of line. If every way ends in a
 * contradiction, the side is closed in all solutions. If not it is a doubt, and is taken as closed
 * so that the rest of the board can be surveyed. A survey with no doubt is a proof. */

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
