/* The edges that a search has opened or closed, in order, each with the reason for it. */
#ifndef PIPES_SOLVER_TRAIL_H
#define PIPES_SOLVER_TRAIL_H

#include "base/invariant.h"

#include <stdbool.h>
#include <stdint.h>

/* "Edge e is open" is 2e + 1, and "edge e is closed" is 2e. */
typedef int32_t pipes_fact;

typedef enum pipes_reason_kind {
    PIPES_CHOSEN,
    PIPES_BY_UNIT,
    PIPES_BY_NOGOOD,
} pipes_reason_kind;

typedef struct pipes_reason {
    pipes_reason_kind kind;
    int32_t index; /* of the unit or the nogood */
} pipes_reason;

typedef struct pipes_setting {
    int32_t position; /* on the trail */
    int32_t depth;    /* the number of choices made until then */
    pipes_reason reason;
} pipes_setting;

typedef struct pipes_trail {
    bool *holds;             /* by fact */
    pipes_setting *settings; /* by edge */
    pipes_fact *facts;
    int32_t size;
    int32_t depth;
    uint64_t steps; /* done by any part of the search, and not yet charged to a budget */
} pipes_trail;

/* Facts about different edges, with room for all edges. */
typedef struct pipes_fact_list {
    pipes_fact *facts;
    int32_t size;
} pipes_fact_list;

static inline pipes_fact pipes_fact_that(int32_t edge, bool open) {
    return 2 * edge + open;
}

static inline int32_t pipes_edge_of(pipes_fact fact) {
    return fact >> 1;
}

static inline bool pipes_says_open(pipes_fact fact) {
    return fact & 1;
}

static inline pipes_fact pipes_contrary(pipes_fact fact) {
    return fact ^ 1;
}

static inline bool pipes_is_set(const pipes_trail *trail, int32_t edge) {
    return trail->holds[pipes_fact_that(edge, false)] || trail->holds[pipes_fact_that(edge, true)];
}

static inline const pipes_setting *pipes_setting_of(const pipes_trail *trail, pipes_fact fact) {
    return &trail->settings[pipes_edge_of(fact)];
}

static inline void pipes_establish(pipes_trail *trail, pipes_fact fact, pipes_reason reason) {
    INVARIANT(!pipes_is_set(trail, pipes_edge_of(fact)));
    trail->holds[fact] = true;
    trail->settings[pipes_edge_of(fact)] = (pipes_setting){trail->size, trail->depth, reason};
    trail->facts[trail->size++] = fact;
}

#endif
