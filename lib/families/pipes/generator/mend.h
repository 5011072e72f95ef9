/* Making a sketch's solution the only one, by mending each doubtful place where it lies. */
#ifndef PIPES_GENERATOR_MEND_H
#define PIPES_GENERATOR_MEND_H

#include "families/pipes/generator/stalls.h"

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

/* A small change at random to the wet pipes near the cell. */
void pipes_change_near(pipes_sketch *sketch, int32_t cell);

#endif
