/* The ways that one cell may still face, all in one word, so that they are sifted at once.
 *
 * Each byte is 0, or a piece with PIPES_FACING_ALIVE set. A cell that may stay dry has the piece 0
 * among them: which way a spare faces is no part of a solution. In a square, byte t of each cell is
 * its piece after t turns. Equal bytes may repeat, since solutions are told apart by their sides.
 */
#ifndef PIPES_GRADE_FACINGS_H
#define PIPES_GRADE_FACINGS_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t pipes_facings;

enum {
    PIPES_FACING_ALIVE_BIT = 7,
    PIPES_FACING_ALIVE = 1 << PIPES_FACING_ALIVE_BIT,
    PIPES_FACING_SIDES = 0x3F,
    PIPES_DRY_SLOT = 7,
};

#define PIPES_EACH_FACING UINT64_C(0x0101010101010101)

static inline pipes_facings pipes_facing(unsigned slot, unsigned piece) {
    return (pipes_facings)(piece | PIPES_FACING_ALIVE) << (8 * slot);
}

/* A mask of the whole bytes that have that bit set. */
static inline uint64_t pipes_facings_with(pipes_facings facings, unsigned bit) {
    return (facings >> bit & PIPES_EACH_FACING) * UINT8_MAX;
}

/* The same bytes, as one bit each. The product gathers them in its top byte. */
static inline uint8_t pipes_slots_with(pipes_facings facings, unsigned bit) {
    return (uint8_t)((facings >> bit & PIPES_EACH_FACING) * UINT64_C(0x0102040810204080) >> 56);
}

static inline pipes_facings pipes_facings_where(pipes_facings facings, unsigned side, bool open) {
    const uint64_t all_if_closed = (uint64_t)open - 1;
    return facings & (pipes_facings_with(facings, side) ^ all_if_closed);
}

static inline unsigned pipes_sides_maybe_open(pipes_facings facings) {
    facings |= facings >> 32;
    facings |= facings >> 16;
    facings |= facings >> 8;
    return facings & PIPES_FACING_SIDES;
}

static inline unsigned pipes_sides_maybe_closed(pipes_facings facings) {
    return pipes_sides_maybe_open(~facings & pipes_facings_with(facings, PIPES_FACING_ALIVE_BIT));
}

/* The facings that open on just these sides, as one bit each. */
static inline uint8_t pipes_facings_equal_to(pipes_facings facings, unsigned piece) {
    const uint64_t sides = PIPES_EACH_FACING * PIPES_FACING_SIDES;
    const uint64_t differences = (facings ^ PIPES_EACH_FACING * piece) & sides;
    const unsigned carry_bit = 6;
    const uint8_t others = pipes_slots_with(differences + sides, carry_bit);
    return pipes_slots_with(facings, PIPES_FACING_ALIVE_BIT) & (uint8_t)~others;
}

static inline uint8_t pipes_dry_slots(pipes_facings facings) {
    return pipes_facings_equal_to(facings, 0);
}

#endif
