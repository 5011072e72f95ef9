/* One whole sketch, from blank ground to a single solution. */
#ifndef PIPES_GENERATOR_DRAFT_H
#define PIPES_GENERATOR_DRAFT_H

#include "families/pipes/generator/mend.h"
#include "families/pipes/generator/style.h"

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
} pipes_drafter;

/* Replaces whatever the draft held. */
lvl_status pipes_draft_afresh(pipes_drafter *drafter, pipes_draft *draft);

/* Makes that many small changes to a level, and then makes it a level again. */
lvl_status pipes_draft_vary(pipes_drafter *drafter, pipes_draft *draft, unsigned changes);

/* The same with one change, near that cell. */
lvl_status pipes_draft_vary_near(pipes_drafter *drafter, pipes_draft *draft, int32_t cell);

#endif
