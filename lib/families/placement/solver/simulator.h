/* A family's physics, as the shared code sees it: whole placements in, amounts of sand out. It is
 * all that the search, the grade, the explanation and the hint need. */
#ifndef PLACEMENT_SOLVER_SIMULATOR_H
#define PLACEMENT_SOLVER_SIMULATOR_H

#include "doc/steps.h"
#include "families/placement/puzzle.h"

/* One placement and what comes of it. All but `filled` arrives zeroed. */
typedef struct placement_trial {
    slot_set filled;
    uint64_t *amounts; /* for each goal, the sand cells in its area at the end */
    bool failed;       /* the run could not be finished, so it does not win */
    /* Empty slots that no sand came near, so that a plank there would have changed nothing. A
     * family that cannot tell leaves it empty. */
    slot_set idle;
    /* By how many cells the sand passes the cups that fall short, which a player steers by. A
     * family that cannot tell leaves it 0. */
    uint64_t wide_by;
} placement_trial;

typedef struct placement_stepper placement_stepper;

typedef struct placement_simulator {
    const placement *task;
    void *context;
    size_t batch_size; /* `run` gets at most this many trials at once; at least 1 */
    lvl_status (*run)(void *context, placement_trial *trials, size_t count, budget *work);

    /* The rest is optional. */

    /* A quicker way through all placements. It runs every pour to its end. */
    const placement_stepper *stepper;
    /* How many cells of `area` are not rock; or more, where sand cannot get anyway. */
    lvl_status (*room)(void *context, cell_area area, budget *work, uint64_t *cells);
    /* Adds to the open step where the plank in `slot`, which is among `filled`, sends the sand: as
     * sentences that each end with a space, and as fields. */
    lvl_status (*tell_route)(void *context, const slot_set *filled, unsigned slot, budget *work,
                             step_list *steps);
} placement_simulator;

/* Room for `count` trials and their amounts. NULL if memory ran out. */
placement_trial *placement_trials_new(const placement *task, size_t count, arena *memory);

/* Runs any number of trials, whose `filled` is set, a batch at a time. */
lvl_status placement_simulate(const placement_simulator *simulator, placement_trial *trials,
                              size_t count, budget *work);

static inline bool placement_trial_wins(const placement *task, const placement_trial *trial) {
    return !trial->failed && placement_is_met(task, trial->amounts, NULL);
}

#endif
