/* The tables that turn effort into a grade: for each grid, kind, wrap and a range of sizes, the
 * efforts that given shares of generated boards stay below. `make calibrate` measures the newest.
 *
 * Effort alone ranks boards that wrap backward: one that needs a look-ahead gets footholds all
 * over, and is soon done. So from version 2 the grades are split. Every board that needs no
 * look-ahead comes before every board that does, and effort ranks them within those two tiers. */
#ifndef PIPES_GRADE_SCALE_H
#define PIPES_GRADE_SCALE_H

#include "families/pipes/grade/player.h"

enum {
    PIPES_NEWEST_VERSION = 2,
    /* Efforts and mean sides are whole numbers of this fraction. */
    PIPES_SCALE_UNIT = 32,
    PIPES_SCALE_SIZES = 7,
    PIPES_SCALE_MARKS = 5,
    /* The easy tier has at least these grades, however rare its boards are. */
    PIPES_LEAST_SPLIT = 20,
};

typedef struct pipes_assessment {
    pipes_technique technique; /* the hardest that it takes */
    /* It compares only among boards of one size and kind, in finer steps than the grade. */
    uint32_t effort;
    uint32_t side; /* pipes_mean_side of the cells that count */
    pipes_crux crux;
} pipes_assessment;

typedef struct pipes_scale_row {
    uint32_t side;
    uint32_t split; /* the easy tier's highest grade */
    uint32_t easy[PIPES_SCALE_MARKS];
    uint32_t hard[PIPES_SCALE_MARKS];
} pipes_scale_row;

/* In 100, by mark. */
extern const uint8_t pipes_scale_shares[PIPES_SCALE_MARKS];

/* The side of a square with as many cells. */
uint32_t pipes_mean_side(uint64_t cells);

/* Version 1 knew two grids and three kinds. */
bool pipes_scale_is_first(const pipes_board *board, uint32_t version);

/* The highest grade of the easy tier, or 0 if the scale has none. */
unsigned pipes_scale_split(const pipes_board *board, uint32_t side, uint32_t version);

/* From 1 to 100: where the board stands among those of its size, grid, kind and wrap. */
unsigned pipes_grade_of(const pipes_board *board, pipes_assessment found, uint32_t version);

#endif
