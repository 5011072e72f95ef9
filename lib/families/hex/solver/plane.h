/* One lane of a low pile in two words: the balls of a colour, or its outline. */
#ifndef HEX_SOLVER_PLANE_H
#define HEX_SOLVER_PLANE_H

#include "families/hex/solver/pile.h"

enum {
    HEX_ROWS_PER_WORD = HEX_LOW_ROWS / 2,
    HEX_TOP_ROW_SHIFT = (HEX_ROWS_PER_WORD - 1) * HEX_MAX_WIDTH,
};

typedef struct hex_plane {
    uint64_t lower;
    uint64_t upper;
} hex_plane;

static inline uint64_t hex_word_of(const hex_lanes *row, unsigned lane) {
    return row[0][lane] | (uint64_t)row[1][lane] << HEX_MAX_WIDTH |
           (uint64_t)row[2][lane] << 2 * HEX_MAX_WIDTH |
           (uint64_t)row[3][lane] << HEX_TOP_ROW_SHIFT;
}

static inline hex_plane hex_plane_of(const hex_pile *pile, unsigned lane) {
    INVARIANT(pile->rows <= HEX_LOW_ROWS);
    return (hex_plane){hex_word_of(pile->row, lane),
                       hex_word_of(pile->row + HEX_ROWS_PER_WORD, lane)};
}

static inline bool hex_planes_equal(hex_plane a, hex_plane b) {
    return ((a.lower ^ b.lower) | (a.upper ^ b.upper)) == 0;
}

/* `beyond` has the other word's nearest row, moved onto the row that it touches. */
static inline uint64_t hex_word_without_loners(uint64_t balls, uint64_t beyond) {
    const uint64_t even_rows = UINT64_C(0x0000FFFF0000FFFF);
    const uint64_t across = balls << HEX_MAX_WIDTH | balls >> HEX_MAX_WIDTH | beyond;
    const uint64_t slanting = (across << 1 & even_rows) | (across >> 1 & ~even_rows);
    return balls & (balls << 1 | balls >> 1 | across | slanting);
}

/* Keeps every ball that touches another, and at the edges of the widest board perhaps more. */
static inline hex_plane hex_plane_without_loners(hex_plane balls) {
    return (hex_plane){hex_word_without_loners(balls.lower, balls.upper << HEX_TOP_ROW_SHIFT),
                       hex_word_without_loners(balls.upper, balls.lower >> HEX_TOP_ROW_SHIFT)};
}

/* The caller takes them off the counts. */
static inline void hex_pile_remove_plane(hex_pile *pile, hex_plane balls) {
#pragma GCC unroll 4
    for (int row = 0; row < HEX_ROWS_PER_WORD; row++) {
        const int shift = row * HEX_MAX_WIDTH;
        pile->row[row] &= ~hex_lanes_of((uint16_t)(balls.lower >> shift));
        pile->row[row + HEX_ROWS_PER_WORD] &= ~hex_lanes_of((uint16_t)(balls.upper >> shift));
    }
}

#endif
