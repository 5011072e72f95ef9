/* The arithmetic that must be the same to the last bit everywhere: rounding, smoothing and coins.
 */
#ifndef SAND_AUTOMATON_ARITHMETIC_H
#define SAND_AUTOMATON_ARITHMETIC_H

#include "base/hash.h"

/* To the nearest integer, halves upward, for a value that fits. Adding a half first would itself
 * round, and get 0.49999999999999994 wrong. */
static inline int64_t sand_round(double value) {
    const int64_t whole = (int64_t)value;
    const double rest = value - (double)whole;
    return whole + (rest >= 0.5) - (rest < -0.5);
}

/* Before rounding, for a cell with `count` present cells under its stencil that add up to `sum`. */
static inline double sand_spread(int64_t value, int64_t sum, int32_t count, double factor) {
    return (((double)value - (double)sum / count) / count) * factor;
}

/* Coins are numbered by step, then cell, then rule. */
static inline bool sand_is_heads(uint64_t seed, uint64_t coin) {
    return hash_mix(seed + (coin + 1) * HASH_GOLDEN_RATIO) >> 63;
}

#endif
