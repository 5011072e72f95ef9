/* Finding where the model player stalls, if it knows only the easier techniques.
 *
 * Where it can, this moves a joint on the spot so that the player gets on. Otherwise it notes a
 * doubt, and tells the player the answer there, so that the rest of the board can be surveyed. */
#ifndef PIPES_GENERATOR_STALLS_H
#define PIPES_GENERATOR_STALLS_H

#include "families/pipes/generator/sketch.h"
#include "families/pipes/grade/scale.h"
#include "families/pipes/solver/doubts.h"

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

#endif
