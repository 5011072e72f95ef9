/* Sets of slots. Slots count from 0 here, and from 1 wherever a user sees them. */
#ifndef PLACEMENT_RULES_SLOT_SET_H
#define PLACEMENT_RULES_SLOT_SET_H

#include "base/numbers.h"

#include <stdbool.h>

enum {
    SLOT_LIMIT = 256,
    SLOT_SET_WORDS = SLOT_LIMIT / 64,
};

/* Starts as {0}. */
typedef struct slot_set {
    uint64_t words[SLOT_SET_WORDS];
} slot_set;

static inline bool slot_set_has(const slot_set *set, unsigned slot) {
    return (set->words[slot / 64] >> (slot % 64)) & 1;
}

static inline void slot_set_add(slot_set *set, unsigned slot) {
    set->words[slot / 64] |= UINT64_C(1) << (slot % 64);
}

static inline void slot_set_remove(slot_set *set, unsigned slot) {
    set->words[slot / 64] &= ~(UINT64_C(1) << (slot % 64));
}

static inline unsigned slot_set_size(const slot_set *set) {
    unsigned size = 0;
    for (unsigned i = 0; i < SLOT_SET_WORDS; i++)
        size += bit_count(set->words[i]);
    return size;
}

static inline bool slot_set_equals(const slot_set *a, const slot_set *b) {
    uint64_t differing = 0;
    for (unsigned i = 0; i < SLOT_SET_WORDS; i++)
        differing |= a->words[i] ^ b->words[i];
    return differing == 0;
}

/* The slots in one set and not the other. */
static inline slot_set slot_set_differing(const slot_set *a, const slot_set *b) {
    slot_set differing;
    for (unsigned i = 0; i < SLOT_SET_WORDS; i++)
        differing.words[i] = a->words[i] ^ b->words[i];
    return differing;
}

/* The slots of `a` that `b` lacks. */
static inline slot_set slot_set_without(const slot_set *a, const slot_set *b) {
    slot_set rest;
    for (unsigned i = 0; i < SLOT_SET_WORDS; i++)
        rest.words[i] = a->words[i] & ~b->words[i];
    return rest;
}

/* The first member from `slot` on, or SLOT_LIMIT. */
static inline unsigned slot_set_next(const slot_set *set, unsigned slot) {
    for (; slot < SLOT_LIMIT; slot = (slot / 64 + 1) * 64) {
        const uint64_t rest = set->words[slot / 64] >> (slot % 64);
        if (rest)
            return slot + lowest_bit(rest);
    }
    return SLOT_LIMIT;
}

/* The slots below `count`. */
static inline slot_set slot_set_first(unsigned count) {
    slot_set set = {0};
    for (unsigned i = 0; i < count / 64; i++)
        set.words[i] = UINT64_MAX;
    if (count % 64 > 0)
        set.words[count / 64] = (UINT64_C(1) << (count % 64)) - 1;
    return set;
}

/* Declares `slot` and runs it up through the members. */
#define FOR_EACH_SLOT(slot, set)                                                                   \
    for (unsigned(slot) = slot_set_next(set, 0); (slot) < SLOT_LIMIT;                              \
         (slot) = slot_set_next(set, (slot) + 1))

#endif
