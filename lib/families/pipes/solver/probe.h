/* A short search, inside a trial, that follows the water from one side opened on a guess. */
#ifndef PIPES_SOLVER_PROBE_H
#define PIPES_SOLVER_PROBE_H

#include "families/pipes/solver/deduction.h"

typedef struct pipes_probe {
    pipes_side side;
    unsigned patience; /* the further choices that it may make */
    /* A known solution's open sides, by cell, or NULL. With them it follows the cells that are
     * forced out of line with that solution, and without, the cells that it wets. */
    const uint8_t *joints;
} pipes_probe;

/* Whether every way on ends in a contradiction. If not, the trial holds the way that survived. */
bool pipes_probe_fails(pipes_deduction *state, pipes_probe probe);

/* Whether a change of the trial under way is to a cell that it has made wet. */
static inline bool pipes_is_wetted(const pipes_deduction *state, const pipes_change *change) {
    return pipes_may_be_dry(&change->before) && pipes_must_be_wet(state, change->cell);
}

#endif
