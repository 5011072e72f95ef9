/* Candidates straight from the generator, for options written as in "size=5x5 wrap=true". */
#ifndef PIPES_REQUEST_H
#define PIPES_REQUEST_H

#include "pipes/generator/plan.h"

lvl_status plan_from_words(const char *words, arena *memory, const pipes_plan **plan,
                           lvl_diagnostics *problems);

/* The first candidate that is not rejected. `request` needs only its seed, expectation and band. */
lvl_status first_candidate(const char *words, candidate_request request, arena *memory,
                           candidate *made);

#endif
