/* Working toward a band of grades and a technique: first by leaning the style, then by small
 * changes to the best board so far, keeping those that bring it nearer. */
#ifndef PIPES_GENERATOR_STEER_H
#define PIPES_GENERATOR_STEER_H

#include "families/pipes/generator/draft.h"
#include "family/generator.h"

/* Leaves in `best` the nearest that it came, with its grade, unless every draft was rejected.
 * `other` is a second draft to work in. */
lvl_status pipes_steer(pipes_drafter *drafter, const candidate_request *request, pipes_draft *best,
                       pipes_draft *other);

#endif
