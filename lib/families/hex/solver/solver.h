/* Counting and listing the ways to win a hex level, however the coins fall. */
#ifndef HEX_SOLVER_SOLVER_H
#define HEX_SOLVER_SOLVER_H

#include "families/hex/solver/cascade.h"

lvl_status hex_solve(const void *puzzle, const search_request *request, search_result *result);

/* The same with no surcharge for a large pile. Version 1 of the generator gives up on a pile by the
 * effort of its search, so its levels depend on that figure. */
lvl_status hex_solve_by_effort(const hex_level *level, const search_request *request,
                               search_result *result);

/* A line that wins for certain from `board`, with the triples from `depth` on, in as few moves as
 * any. It is empty if there is none. */
lvl_status hex_find_line(const hex_level *level, const hex_board *board, unsigned depth,
                         budget *work, hex_line *line);

/* One search */

typedef struct hex_search {
    const hex_level *level;
    unsigned horizon; /* how many triples of the queue may be used; it may change between counts */
    budget *work;
    bool waives_surcharge;
    /* For each triple, a bit for each column that it must avoid. Any solution found with some
     * barred is a true one, but others may be missed. */
    uint32_t barred_columns[HEX_MAX_QUEUE];
    hex_memo *memo;        /* or NULL, while the search is short */
    hex_pile_set counted;  /* positions, each with its count and whether that is exact */
    hex_pile_set outlines; /* each with its hex_landings */
    /* A store that outgrows its limit is emptied. */
    size_t most_counted_bytes;
    size_t most_outline_bytes;
} hex_search;

hex_search hex_search_new(const hex_level *level, budget *work);

/* The solutions with the triples from `depth` on, up to `wanted`. After LVL_ERROR_BUDGET, those
 * found until then. */
lvl_status hex_search_count(hex_search *search, const hex_pile *pile, unsigned depth,
                            uint64_t wanted, uint64_t *count);

/* Like hex_solve. The search may have served other levels of the same size, rules and ties. */
lvl_status hex_search_solve(hex_search *search, const search_request *request,
                            search_result *result);

void hex_search_free(hex_search *search);

#endif
