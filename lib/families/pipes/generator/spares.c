#include "families/pipes/generator/spares.h"

/* Mostly the shapes that wet pipes have, so that shape gives little away. There is no end among
 * them: it would cap any stray arm, and so make a second solution. */
static const uint8_t square_spares[] = {0x3, 0x3, 0x3, 0x3, 0x3, 0x5, 0x5, 0x5, 0x7, 0x7};
static const uint8_t hex_spares[] = {0x05, 0x05, 0x05, 0x05, 0x09, 0x09, 0x03, 0x15, 0x0B, 0x0D};

/* With one pump, one drain and no branch, water passes only through two-armed pieces. */
static const uint8_t square_obstacles[] = {0x7, 0x7, 0x7, 0x1, 0x1, 0x0, 0x0};
static const uint8_t hex_obstacles[] = {0x15, 0x0B, 0x0D, 0x01, 0x01, 0x00, 0x00};

uint8_t pipes_random_spare(pipes_sketch *sketch) {
    const uint8_t *spares = sketch->board.grid == PIPES_HEX ? hex_spares : square_spares;
    return spares[rng_below(sketch->random, COUNT_OF(square_spares))];
}

uint8_t pipes_useless_spare(pipes_sketch *sketch) {
    if (sketch->board.kind != PIPES_INLET_OUTLET)
        return 0;
    const uint8_t *obstacles = sketch->board.grid == PIPES_HEX ? hex_obstacles : square_obstacles;
    return obstacles[rng_below(sketch->random, COUNT_OF(square_obstacles))];
}

void pipes_scatter_spare(pipes_sketch *sketch, int32_t cell, unsigned useless) {
    sketch->board.pieces[cell] = rng_percent(sketch->random, useless) ? pipes_useless_spare(sketch)
                                                                      : pipes_random_spare(sketch);
}

void pipes_fit_wet_pieces(pipes_sketch *sketch) {
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        if (sketch->joints[cell] != 0)
            sketch->board.pieces[cell] = sketch->joints[cell];
    }
}
