/* Sand's physics for the shared search, grade and explanation. A batch of placements runs in lanes
 * (lanes.h) where the level suits them, and else one by one on the engine. */
#ifndef SAND_SOLVER_SOLVER_H
#define SAND_SOLVER_SOLVER_H

#include "families/placement/solver/search.h"
#include "families/sand/puzzle.h"
#include "family/family.h"

typedef struct sand_simulator_options {
    unsigned jobs;   /* 0 is one; nothing that comes out depends on it */
    bool finds_idle; /* each trial tells which slots no sand came within a stencil of */
} sand_simulator_options;

/* The puzzle must stay where it is until placement_close. */
lvl_status sand_simulator_open(const sand_puzzle *puzzle, sand_simulator_options options,
                               placement_simulator *simulator);

/* Of a simulator's context, for its other hooks. */
const sand_puzzle *sand_simulator_puzzle(const void *context);

/* Sand can carry a plank's effect anywhere, so the search runs every placement. */
lvl_status sand_solve(const void *puzzle, const search_request *request, search_result *result);

#endif
