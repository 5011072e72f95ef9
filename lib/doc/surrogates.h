/* The pairs of units in which UTF-16 and JSON's escapes spell a character past U+FFFF. */
#ifndef DOC_SURROGATES_H
#define DOC_SURROGATES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    FIRST_HIGH_SURROGATE = 0xD800,
    FIRST_LOW_SURROGATE = 0xDC00,
    LAST_SURROGATE = 0xDFFF,
};

static inline bool is_surrogate(uint32_t unit) {
    return unit >= FIRST_HIGH_SURROGATE && unit <= LAST_SURROGATE;
}

/* If `unit` and `next` are a pair, turns `unit` into their character. */
static inline bool surrogates_join(uint32_t *unit, uint32_t next) {
    if (!is_surrogate(*unit) || !is_surrogate(next) || *unit >= FIRST_LOW_SURROGATE ||
        next < FIRST_LOW_SURROGATE)
        return false;
    *unit = 0x10000 + ((*unit - FIRST_HIGH_SURROGATE) << 10) + (next - FIRST_LOW_SURROGATE);
    return true;
}

#endif
