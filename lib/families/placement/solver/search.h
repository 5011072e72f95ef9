/* The exact search for placements that win. It settles *classes* of placements: some slots filled,
 * some left empty, and the rest free, because they make no difference. A winning class is counted
 * by arithmetic. How large the classes are depends on what the family can tell. */
#ifndef PLACEMENT_SOLVER_SEARCH_H
#define PLACEMENT_SOLVER_SEARCH_H

#include "families/placement/solver/simulator.h"
#include "families/placement/solver/subsets.h"

/* Gives up to `most` trials the walk's next placements, and returns how many. */
size_t placement_next_trials(subset_walk *walk, placement_trial *trials, size_t most);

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
    slot_set watched; /* empty slots that the run is to meet even with no planks left */
} placement_choices;

/* Whether a run must pause before sand enters the slot, which is not filled. */
static inline bool choices_ask_about(const placement_choices *choices, unsigned slot) {
    return (choices->planks_left > 0 && slot_set_has(&choices->undecided, slot)) ||
           slot_set_has(&choices->watched, slot);
}

typedef enum placement_event {
    PLACEMENT_MEETS_SLOT, /* the run cannot go on until a slot is decided */
    PLACEMENT_WINS,       /* whatever is done with the undecided slots */
    PLACEMENT_LOSES,      /* likewise */
} placement_event;

/* A run that can be paused at a slot and taken back there. */
struct placement_stepper {
    const placement *task;
    const uint64_t *amounts; /* the sand in each goal's area so far */
    void *context;
    /* Runs on under `choices`, which agree with all that the run has met so far. With no planks
     * left, undecided slots are empty. */
    lvl_status (*advance)(void *context, const placement_choices *choices, budget *work,
                          placement_event *event, unsigned *slot);
    /* Keeps the run as it is. There is never more than one mark for each plank. */
    void (*mark)(void *context);
    /* Returns the run to its latest mark, and drops that. */
    void (*take_back)(void *context);
};

/* For a family that decides a slot only when sand first meets it. */
lvl_status placement_search_lazily(const placement_stepper *stepper, const search_request *request,
                                   search_result *result);

/* Hears of a class of placements, and of the sand that each of them leaves in the goals' areas. */
typedef void placement_visit(void *context, const placement_choices *alike,
                             const uint64_t *amounts);

/* Visits every class whose run can be finished. If `unreached` is not NULL, it gets the slots that
 * are idle under every placement. */
lvl_status placement_survey(const placement_simulator *simulator, placement_visit *visit,
                            void *context, budget *work, slot_set *unreached);

#endif
