#include "families/pipes/generator/spares.h"

enum {
    SPARE_COUNT = 10,
    TWO_ARMED_SPARES = 7, /* the first of each row */
    OBSTACLE_COUNT = 7,
};

/* By a cell's number of sides: mostly the shapes that wet pipes have, so that shape gives little
 * away. There is no end among them: it would cap any stray arm, and so make a second solution. */
static const uint8_t spares[PIPES_MAX_DIRECTIONS + 1][SPARE_COUNT] = {
    [3] = {0x03, 0x03, 0x03, 0x03, 0x03, 0x03, 0x03, 0x03, 0x07, 0x07},
    [4] = {0x03, 0x03, 0x03, 0x03, 0x03, 0x05, 0x05, 0x05, 0x07, 0x07},
    [5] = {0x05, 0x05, 0x05, 0x05, 0x05, 0x03, 0x03, 0x0B, 0x0B, 0x07},
    [6] = {0x05, 0x05, 0x05, 0x05, 0x09, 0x09, 0x03, 0x15, 0x0B, 0x0D},
    [7] = {0x09, 0x09, 0x09, 0x05, 0x05, 0x05, 0x03, 0x15, 0x13, 0x19},
    [8] = {0x09, 0x09, 0x09, 0x05, 0x05, 0x11, 0x03, 0x25, 0x15, 0x13},
};

/* With one pump, one drain and no branch, water passes only through two-armed pieces. */
static const uint8_t obstacles[PIPES_MAX_DIRECTIONS + 1][OBSTACLE_COUNT] = {
    [3] = {0x07, 0x07, 0x07, 0x01, 0x01}, [4] = {0x07, 0x07, 0x07, 0x01, 0x01},
    [5] = {0x0B, 0x0B, 0x07, 0x01, 0x01}, [6] = {0x15, 0x0B, 0x0D, 0x01, 0x01},
    [7] = {0x15, 0x13, 0x19, 0x01, 0x01}, [8] = {0x25, 0x15, 0x13, 0x01, 0x01},
};

uint8_t pipes_random_spare(pipes_sketch *sketch, int32_t cell) {
    /* Stray water that cannot fork may wander far before it fails, which is what takes a guess. */
    const uint32_t count = sketch->plan->least == PIPES_GUESS ? TWO_ARMED_SPARES : SPARE_COUNT;
    return spares[pipes_sides_at(sketch, cell)][rng_below(sketch->random, count)];
}

uint8_t pipes_useless_spare(pipes_sketch *sketch, int32_t cell) {
    if (sketch->board->kind != PIPES_INLET_OUTLET)
        return 0;
    return obstacles[pipes_sides_at(sketch, cell)][rng_below(sketch->random, OBSTACLE_COUNT)];
}

void pipes_scatter_spare(pipes_sketch *sketch, int32_t cell, unsigned useless) {
    if (!pipes_is_inside(sketch, cell))
        return;
    sketch->board->pieces[cell] = rng_percent(sketch->random, useless)
                                      ? pipes_useless_spare(sketch, cell)
                                      : pipes_random_spare(sketch, cell);
}

void pipes_fit_wet_pieces(pipes_sketch *sketch) {
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        if (sketch->joints[cell] != 0)
            sketch->board->pieces[cell] = sketch->joints[cell];
    }
}
