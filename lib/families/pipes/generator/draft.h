/* Making a sketch into a level with one solution. */
#ifndef PIPES_GENERATOR_DRAFT_H
#define PIPES_GENERATOR_DRAFT_H

#include "families/pipes/generator/sketch.h"
#include "families/pipes/grade/grade.h"
#include "families/pipes/solver/trials.h"

/* Where the model player stalls (stalls.c) */

typedef struct pipes_stall_survey {
    pipes_sketch *sketch;
    pipes_technique most;
    budget *work;
    pipes_doubts *doubts; /* its contents are replaced */

    /* Whether the player solved the board unaided, which proves its solution the only one. */
    bool is_clear;
    pipes_assessment assessment; /* if so */
} pipes_stall_survey;

lvl_status pipes_find_stalls(pipes_stall_survey *survey);

/* Mending (mend.c) */

/* What mending needs, kept from one sketch to the next. */
typedef struct pipes_mender {
    pipes_deduction state;
    pipes_strips strips; /* if the plan is for plain square networks */
    pipes_doubts doubts;
    budget *work;
} pipes_mender;

/* Call pipes_mender_free whatever this returns. */
lvl_status pipes_mender_init(pipes_mender *mender, const pipes_sketch *sketch, budget *work,
                             arena *memory);
void pipes_mender_free(pipes_mender *mender);

/* `is_unique` becomes true once a survey of the whole board, as it is left, has found no doubt.
 * `patience` is the survey's: with less, the board needs less trial and error. */
lvl_status pipes_mend(pipes_mender *mender, pipes_sketch *sketch, unsigned patience,
                      bool *is_unique);

/* The same with the model player as the surveyor, so that the board also needs no technique harder
 * than `most`. If it `is_clear`, `found` is its assessment. */
lvl_status pipes_ease(pipes_mender *mender, pipes_sketch *sketch, pipes_technique most,
                      bool *is_clear, pipes_assessment *found);

/* Drafts (draft.c) */

/* A lean runs from 0, for the easiest sort of board, to this, for the hardest. */
enum {
    PIPES_MAX_LEAN = 100,
};

/* For a board that is asked for no grade. Grades are measured against such boards. */
unsigned pipes_usual_lean(const pipes_plan *plan, rng *random);

typedef struct pipes_draft {
    pipes_sketch sketch;
    const char *rejection; /* NULL if the sketch is a level */
    bool proved_unique;
    unsigned grade;              /* 0 until the model player has solved it */
    pipes_assessment assessment; /* with a grade */
} pipes_draft;

typedef struct pipes_drafter {
    pipes_mender mender;
    bool must_be_unique;
    bool must_be_graded;
    pipes_technique most;
    unsigned lean;
    int32_t least_crossings; /* crossovers that are wet in both channels */
    unsigned growths;        /* that the last draft took to get those */
} pipes_drafter;

/* Replaces whatever the draft held. */
lvl_status pipes_draft_afresh(pipes_drafter *drafter, pipes_draft *draft);

/* Makes that many small changes to a level, and then makes it a level again. */
lvl_status pipes_draft_vary(pipes_drafter *drafter, pipes_draft *draft, unsigned changes);

/* The same with one change, near that cell. */
lvl_status pipes_draft_vary_near(pipes_drafter *drafter, pipes_draft *draft, int32_t cell);

#endif
