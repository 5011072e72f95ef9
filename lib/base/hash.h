/* Hashes that are the same on every platform. Seeds derive from them, so they never change. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HASH_GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

/* SplitMix64's finaliser. */
static inline uint64_t hash_mix(uint64_t z) {
    z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
    return z ^ (z >> 31);
}

static inline uint64_t hash_combine(uint64_t hash, uint64_t value) {
    return hash_mix(hash + HASH_GOLDEN_RATIO + hash_mix(value));
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

#endif
