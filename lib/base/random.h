/* SplitMix64: the same numbers on every platform. C leaves the order of a call's arguments and an
 * operator's operands open, so draw each number in a statement of its own. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/hash.h"

/* Starts as {seed}. */
typedef struct rng {
    uint64_t state;
} rng;

static inline uint64_t rng_next(rng *random) {
    random->state += HASH_GOLDEN_RATIO;
    return hash_mix(random->state);
}

/* From 0 to `bound` - 1. The bias is below bound / 2^32. */
static inline uint32_t rng_below(rng *random, uint32_t bound) {
    return (uint32_t)(((rng_next(random) >> 32) * bound) >> 32);
}

/* From `low` to `high`, inclusive. */
static inline int32_t rng_between(rng *random, int32_t low, int32_t high) {
    return low + (int32_t)rng_below(random, (uint32_t)(high - low) + 1);
}

static inline bool rng_percent(rng *random, uint32_t percent) {
    return rng_below(random, 100) < percent;
}

void rng_shuffle(rng *random, void *items, size_t count, size_t item_size);

#endif
