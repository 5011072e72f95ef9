/* Making a sketch's solution the only one, by mending each doubtful place where it lies. */
#ifndef PIPES_GENERATOR_MEND_H
#define PIPES_GENERATOR_MEND_H

#include "families/pipes/generator/sketch.h"
#include "families/pipes/solver/doubts.h"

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

#endif
