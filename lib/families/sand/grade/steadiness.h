/* Whether a level's answer hangs on the very step at which it is judged, or on its coins. */
#ifndef SAND_GRADE_STEADINESS_H
#define SAND_GRADE_STEADINESS_H

#include "families/sand/puzzle.h"

enum {
    SEEDS_TRIED = 100,
};

typedef struct steps_trial {
    bool differs;
    /* If so: */
    uint32_t steps;
    slot_set planks;
    bool wins_later;
} steps_trial;

/* Looks for a placement that fares otherwise with one more step, or with three times as many.
 * `only_solution` is NULL unless the level is known to have just that one. */
lvl_status sand_try_more_steps(const sand_puzzle *puzzle, const slot_set *only_solution,
                               unsigned jobs, budget *work, steps_trial *found);

typedef struct seed_trial {
    bool is_lucky;
    unsigned losses;
    uint64_t losing_seed; /* the first */
} seed_trial;

/* Runs the planks under the next SEEDS_TRIED seeds, if the rules toss coins. */
lvl_status sand_try_other_seeds(const sand_puzzle *puzzle, const slot_set *planks, budget *work,
                                seed_trial *found);

/* The warnings `unsettled` and `lucky`. */
lvl_status sand_lint_steadiness(const sand_puzzle *puzzle, const lint_request *request,
                                lvl_diagnostics *problems);

#endif
