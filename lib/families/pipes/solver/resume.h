/* Carrying a glance on with the full deduction, at a cost that follows what is left undecided. */
#ifndef PIPES_SOLVER_RESUME_H
#define PIPES_SOLVER_RESUME_H

#include "families/pipes/solver/deduction.h"
#include "families/pipes/solver/glance.h"

/* Stands in for pipes_deduction_load, after pipes_glance_at with the same board and inflow. Only
 * the pending cells and one pump get a state, and nothing else is ever reached from those. `heads`
 * is scratch, by cell. */
void pipes_deduction_resume(pipes_deduction *state, const pipes_glance *glance,
                            const pipes_board *board, const uint8_t *inflow, int32_t *heads);

#endif
