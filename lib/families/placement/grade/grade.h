/* How a person solves a placement puzzle: pour, watch where the sand goes, and try a plank there.
 * The grade and the explanation need only a family's simulator. */
#ifndef PLACEMENT_GRADE_GRADE_H
#define PLACEMENT_GRADE_GRADE_H

#include "families/placement/grade/technique.h"
#include "family/grade.h"

enum {
    PLANKS_ON_A_SCALE = 6,
};

/* The last grade of a game that is won with no dead end, and of one that is won after some. */
typedef struct band_ends {
    unsigned direct;
    unsigned roundabout;
} band_ends;

/* How a generator version turns the model player's game into a grade. Shares are thousandths. */
typedef struct grade_scale {
    /* Where placements look equally good, the player builds on one of them by luck, not on all. */
    bool is_lucky;
    /* For one plank, two, and so on: about the percentage of generated levels whose game ends so.
     */
    band_ends ends[PLANKS_ON_A_SCALE];
    /* Most levels lie between these in their lure, which is how many planks seem to help. */
    unsigned faint_lure;
    unsigned strong_lure;
    /* And between these in the share of the first shortfall that is left on giving up. */
    unsigned little_left;
    unsigned much_left;
    unsigned lure_eighths; /* the lure's weight in the two upper bands */
} grade_scale;

/* Version 1 of both families. */
extern const grade_scale placement_first_scale;

/* For a solvable level. The order of the slots and goals plays no part. It costs
 * some tens of trials for each slot and plank. */
lvl_status placement_grade(const placement_simulator *simulator, const grade_scale *scale,
                           budget *work, grading *found);

/* One step a line. `solve` is the family's own search. */
lvl_status placement_explain(placement_opener *open, placement_solver *solve, const void *puzzle,
                             budget *work, step_list *steps);

/* What all the placements of a level add up to: its margin, and which of its parts matter. */

#define NO_MARGIN UINT64_MAX

typedef struct goal_review {
    bool matters;   /* some placement misses this goal and no other */
    uint64_t least; /* sand that a placement leaves in it */
    uint64_t most;
    uint64_t when_won;     /* under `winner` */
    uint64_t when_nearest; /* under `nearest` */
} goal_review;

typedef struct placement_review {
    const placement *task;
    uint64_t solutions;
    slot_set winner;          /* a solution with the fewest planks */
    uint64_t least_solutions; /* those with no more planks than that */
    uint64_t margin;          /* the least miss of a placement that loses, or NO_MARGIN */
    slot_set nearest;         /* such a placement */
    goal_review *goals;
} placement_review;

/* A review of no placement yet. */
lvl_status review_start(placement_review *review, const placement *task, arena *memory);

/* Adds a class of placements. It is a placement_visit. */
void review_add(void *context, const placement_choices *alike, const uint64_t *amounts);

/* `technique` and `margin`, into an open map. The margin is null if no placement loses, or if the
 * budget runs out. */
lvl_status placement_describe(placement_opener *open, const void *puzzle, budget *work,
                              doc_writer *facts);

/* Warnings about plank puzzles that are careless, and the plain reasons why one fails. */

/* For a level with a goal and any verdict. What needs no search is said even if the budget then
 * runs out. */
lvl_status placement_lint(const placement_simulator *simulator, const lint_request *request,
                          lvl_diagnostics *problems);

#endif
