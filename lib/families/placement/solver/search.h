/* The exact search for placements that win. It settles *classes* of placements: some slots filled,
 * some left empty, and the rest free, because they make no difference. A winning class is counted
 * by arithmetic. How large the classes are depends on what the family can tell. */
#ifndef PLACEMENT_SOLVER_SEARCH_H
#define PLACEMENT_SOLVER_SEARCH_H

#include "doc/steps.h"
#include "families/placement/puzzle.h"

/* The number of ways to fill at most `planks` of `slots` slots, or UINT64_MAX if it is more. */
uint64_t placement_count_subsets(unsigned slots, unsigned planks);

/* Fewest planks first, from the empty set on, and then in dictionary order. */
typedef struct subset_walk {
    uint8_t members[SLOT_LIMIT];
    uint8_t chosen[SLOT_LIMIT]; /* indexes into `members`, ascending */
    unsigned member_count;
    unsigned size;
    unsigned largest;
    bool finished;
} subset_walk;

void subset_walk_start(subset_walk *walk, const slot_set *slots, unsigned planks);

/* Adds the next subset to `filled`. False when there is none. */
bool subset_walk_next(subset_walk *walk, slot_set *filled);

/* A family's physics, as the shared code sees it: whole placements in, amounts of sand out. It is
 * all that the search, the grade, the explanation and the hint need. */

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

    void (*close)(void *context);
    /* A quicker way through all placements. It runs every pour to its end. */
    const placement_stepper *stepper;
    /* How many cells of `area` are not rock; or more, where sand cannot get anyway. */
    lvl_status (*room)(void *context, cell_area area, budget *work, uint64_t *cells);
    /* Adds to the open step where the plank in `slot`, which is among `filled`, sends the sand: as
     * sentences that each end with a space, and as fields. */
    lvl_status (*tell_route)(void *context, const slot_set *filled, unsigned slot, budget *work,
                             step_list *steps);
    /* Marks the cells of `window`, row by row, that sand runs through or comes to rest in. */
    lvl_status (*mark_stream)(void *context, const slot_set *filled, cell_area window, budget *work,
                              bool *marks);
} placement_simulator;

/* Opens a simulator with every hook that its family has, whose idle slots are strictly so. The
 * puzzle must stay where it is. After a failure there is nothing to close. */
typedef lvl_status placement_opener(const void *puzzle, budget *work,
                                    placement_simulator *simulator);

/* A family's `solve`. */
typedef lvl_status placement_solver(const void *puzzle, const search_request *request,
                                    search_result *result);

static inline void placement_close(const placement_simulator *simulator) {
    simulator->close(simulator->context);
}

/* Room for `count` trials and their amounts. NULL if memory ran out. */
placement_trial *placement_trials_new(const placement *task, size_t count, arena *memory);

/* Runs any number of trials, whose `filled` is set, a batch at a time. */
lvl_status placement_simulate(const placement_simulator *simulator, placement_trial *trials,
                              size_t count, budget *work);

static inline uint64_t placement_trial_miss(const placement *task, const placement_trial *trial) {
    return trial->failed ? UINT64_MAX : placement_miss(task, trial->amounts);
}

static inline bool placement_trial_wins(const placement *task, const placement_trial *trial) {
    return !trial->failed && placement_is_met(task, trial->amounts, NULL);
}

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
