/* Counting the ways to win from a pile, however the coins fall. */
#ifndef HEX_SOLVER_SEARCH_H
#define HEX_SOLVER_SEARCH_H

#include "families/hex/solver/cascade.h"
#include "families/hex/solver/contact.h"
#include "families/hex/solver/landings.h"

typedef struct hex_search {
    const hex_level *level;
    unsigned horizon; /* how many triples of the queue may be used; it may change between counts */
    budget *work;
    bool waives_surcharge;
    hex_memo *memo;        /* or NULL, while the search is short */
    hex_pile_set counted;  /* positions, each with its count and whether that is exact */
    hex_pile_set outlines; /* each with its hex_landings */
    /* A store that outgrows its limit is emptied. */
    size_t most_counted_bytes;
    size_t most_outline_bytes;
} hex_search;

hex_search hex_search_new(const hex_level *level, budget *work);

typedef struct hex_winner hex_winner;

/* A move that wins for certain. */
struct hex_winner {
    hex_move move;
    hex_pile_set outcomes; /* under their status; the first is where every coin falls left */
    hex_winner *earlier;
};

/* Goes through a position's different winning moves, by column and then by turn. */
typedef struct hex_scan {
    hex_search *search;
    hex_move_context context;
    const hex_pile *pile;
    bool must_clear;
    const hex_landings *landings;
    unsigned next_drop;
    unsigned next_turn;
    hex_winner *latest;
    arena memory;
    hex_contact contact;
} hex_scan;

/* Call hex_scan_end in every case. */
lvl_status hex_scan_start(hex_scan *scan, hex_search *search, const hex_pile *pile, unsigned depth);

/* `winner` is NULL after the last. */
lvl_status hex_scan_next(hex_scan *scan, const hex_winner **winner);
void hex_scan_end(hex_scan *scan);

/* The solutions with the triples from `depth` on, up to `wanted`. After LVL_ERROR_BUDGET, those
 * found until then. */
lvl_status hex_search_count(hex_search *search, const hex_pile *pile, unsigned depth,
                            uint64_t wanted, uint64_t *count);

void hex_search_free(hex_search *search);

#endif
