/* The model player of plank puzzles, playing sand. */
#ifndef SAND_GRADE_GRADE_H
#define SAND_GRADE_GRADE_H

#include "families/placement/grade/grade.h"
#include "families/sand/puzzle.h"

enum {
    SEEDS_TRIED = 100,
};

/* How a generator version grades. */
typedef struct sand_grading {
    grade_scale scale;
    bool sees_reach; /* the player tries only the slots that the sand comes near */
} sand_grading;

sand_grading sand_grading_of(uint32_t version, const placement *task);

placement_opener sand_open_simulator;

lvl_status sand_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                      grading *found);
lvl_status sand_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);

/* Whether a level's answer hangs on the very step at which it is judged, or on its coins
 * (steadiness.c) */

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
