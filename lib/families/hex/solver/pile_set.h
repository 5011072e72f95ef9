/* A set of piles, each under a tag and with a value. Piles are compared whole, never by hash. */
#ifndef HEX_SOLVER_PILE_SET_H
#define HEX_SOLVER_PILE_SET_H

#include "base/arena.h"
#include "base/table.h"
#include "families/hex/solver/pile.h"

typedef struct hex_entry hex_entry;

struct hex_entry {
    hex_entry *next; /* in order of arrival */
    hex_entry *self; /* to change an entry by, since the index holds it as const */
    union {
        uint64_t number;
        const void *data;
    };
    uint32_t tag;
    uint16_t rows;
    bool flag;
    hex_lanes counts;
    hex_lanes row[];
};

/* Starts as {0}. */
typedef struct hex_pile_set {
    hex_entry *first;
    hex_entry *last;
    size_t bytes; /* roughly */
    table index;
    arena memory;
} hex_pile_set;

/* What a pile is filed under. */
typedef struct hex_key {
    const hex_pile *pile;
    uint32_t tag;
    uint64_t hash;
} hex_key;

hex_key hex_key_of(const hex_pile *pile, uint32_t tag);

/* NULL if it is not there. */
const hex_entry *hex_pile_set_find(const hex_pile_set *set, hex_key key);

/* Finds the entry, or adds one whose value is zero. NULL if memory ran out. */
hex_entry *hex_pile_set_put(hex_pile_set *set, hex_key key);

/* With no move under way. */
void hex_entry_pile(const hex_entry *entry, hex_pile *pile);

bool hex_pile_sets_equal(const hex_pile_set *a, const hex_pile_set *b);

/* Leaves the set empty and ready for use. */
void hex_pile_set_free(hex_pile_set *set);

#endif
