/* The table that turns effort into a grade: for each grid, kind, wrap and a range of sizes, the
 * efforts that given shares of generated boards stay below. `make calibrate` measures it anew. */
#ifndef PIPES_GRADE_SCALE_H
#define PIPES_GRADE_SCALE_H

#include "families/pipes/puzzle.h"

enum {
    /* Efforts and mean sides are whole numbers of this fraction. */
    PIPES_SCALE_UNIT = 32,
    PIPES_SCALE_STYLES = 12,
    PIPES_SCALE_SIZES = 12,
    PIPES_SCALE_MARKS = 7,
};

extern const uint16_t pipes_scale_sides[PIPES_SCALE_SIZES];
extern const uint8_t pipes_scale_grades[PIPES_SCALE_MARKS];

static inline unsigned pipes_scale_style(pipes_grid grid, pipes_kind kind, bool wrap) {
    return (grid * 3 + kind) * 2 + wrap;
}

/* The side of a square board with as many cells. */
uint32_t pipes_mean_side(const pipes_board *board);

/* From 1 to 100: where `effort` stands among boards of this one's size, grid, kind and wrap. */
unsigned pipes_grade_of_effort(const pipes_board *board, uint32_t effort);

#endif
