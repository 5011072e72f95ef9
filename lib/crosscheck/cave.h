/* Caves the plain way: every set of slots, and every grain from the source. */
#ifndef CROSSCHECK_CAVE_H
#define CROSSCHECK_CAVE_H

#include "crosscheck/engine.h"
#include "families/cave/puzzle.h"

typedef struct plain_pour {
    uint64_t resting;
    const char *end; /* "blocked", "spent" or "lost" */
    bool wins;
} plain_pour;

/* `filled` has a flag for each slot. */
lvl_status cave_plain_pour(const cave *level, const bool *filled, budget *work,
                           plain_pour *outcome);

engine_count cave_plain_count;

#endif
