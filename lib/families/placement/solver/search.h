/* The exact search for placements that win. It settles *classes* of placements: some slots filled,
 * some left empty, and the rest free, because they make no difference. A winning class is counted
 * by arithmetic. How large the classes are depends on what the family can tell. */
#ifndef PLACEMENT_SOLVER_SEARCH_H
#define PLACEMENT_SOLVER_SEARCH_H

#include "families/placement/solver/simulator.h"
#include "families/placement/solver/subsets.h"

/* For a family that can only judge whole placements, so that each is a class of its own. They go to
 * the simulator in full batches, fewest planks first and then in dictionary order: neighbours in a
 * batch share all but their last planks. */
lvl_status placement_search_whole(const placement_simulator *simulator,
                                  const search_request *request, search_result *result);

/* What the search has decided so far. A slot in neither set stays empty. */
typedef struct placement_choices {
    slot_set filled;
    slot_set undecided;
    unsigned planks_left;
} placement_choices;

typedef enum placement_event {
    PLACEMENT_MEETS_SLOT, /* the run cannot go on until a slot is decided */
    PLACEMENT_WINS,       /* whatever is done with the undecided slots */
    PLACEMENT_LOSES,      /* likewise */
} placement_event;

/* A run that can be paused at a slot and taken back there. */
typedef struct placement_stepper {
    const placement *task;
    void *context;
    /* Runs on under `choices`, which agree with all that the run has met so far. With no planks
     * left, undecided slots are empty and never met. */
    lvl_status (*advance)(void *context, const placement_choices *choices, budget *work,
                          placement_event *event, unsigned *slot);
    /* Keeps the run as it is. There is never more than one mark for each plank. */
    void (*mark)(void *context);
    /* Returns the run to its latest mark, and drops that. */
    void (*take_back)(void *context);
} placement_stepper;

/* For a family that decides a slot only when sand first meets it. */
lvl_status placement_search_lazily(const placement_stepper *stepper, const search_request *request,
                                   search_result *result);

#endif
