/* Candidates straight from a generator, for options written as in "size=5x5 wrap=true". */
#ifndef SUPPORT_REQUEST_H
#define SUPPORT_REQUEST_H

#include "family/generator.h"

lvl_status plan_from_words(const generator *maker, const char *words, arena *memory,
                           const void **plan, lvl_diagnostics *problems);

/* The first candidate that is not rejected. `request` needs only its seed, expectation and band. */
lvl_status first_candidate(const generator *maker, const char *words, candidate_request request,
                           arena *memory, candidate *made);

#endif
