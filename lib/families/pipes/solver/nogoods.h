/* What a search has learnt: sets of facts that no solution holds all at once. */
#ifndef PIPES_SOLVER_NOGOODS_H
#define PIPES_SOLVER_NOGOODS_H

#include "base/arena.h"
#include "base/status.h"
#include "families/pipes/solver/trail.h"

typedef struct pipes_nogoods {
    int32_t *words; /* the nogoods, one after another */
    size_t size;
    size_t capacity;
    size_t size_limit;      /* past this, some are forgotten */
    int32_t *first_watcher; /* by fact */
    int32_t edge_count;
    uint64_t clearings; /* the times that some were forgotten */
} pipes_nogoods;

/* A `size_limit` of 0 stands for one that suits the number of edges. */
lvl_status pipes_nogoods_init(pipes_nogoods *nogoods, int32_t edge_count, size_t size_limit,
                              arena *memory);
void pipes_nogoods_free(pipes_nogoods *nogoods);

/* Keeps a nogood and establishes the contrary of its first fact, which is not set. The others hold,
 * and the second is the deepest of them. `spread` is the number of depths among them. */
lvl_status pipes_nogoods_add(pipes_nogoods *nogoods, pipes_trail *trail,
                             const pipes_fact_list *learnt, int32_t spread);

/* Establishes what follows from a new fact. If it completes a nogood, returns false with that. */
bool pipes_nogoods_apply(pipes_nogoods *nogoods, pipes_trail *trail, pipes_fact fact,
                         pipes_fact_list *blamed);

/* The facts from which a nogood established `fact`. Valid until the nogoods next change. */
pipes_fact_list pipes_nogoods_explain(pipes_nogoods *nogoods, const pipes_trail *trail,
                                      pipes_fact fact);

#endif
