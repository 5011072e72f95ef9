/* Sand's physics for the shared search, grade and explanation: batches of placements, on threads.
 */
#ifndef SAND_SOLVER_SIMULATOR_H
#define SAND_SOLVER_SIMULATOR_H

#include "families/placement/solver/simulator.h"
#include "families/sand/puzzle.h"

/* The puzzle must stay where it is. Nothing that comes out depends on `jobs`. */
lvl_status sand_simulator_open(const sand_puzzle *puzzle, unsigned jobs,
                               placement_simulator *simulator);
void sand_simulator_close(placement_simulator *simulator);

#endif
