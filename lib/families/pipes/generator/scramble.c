#include "families/pipes/generator/scramble.h"

enum {
    /* All but a board with hardly anything to turn needs just one. */
    MAX_TRIES = 32,
};

static void turn_everything(const pipes_sketch *sketch, uint8_t *pieces) {
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        const unsigned sides = pipes_sides_at(sketch, cell);
        const unsigned marks = sketch->board->marks[cell];
        unsigned turns = rng_below(sketch->random, sides);
        if (!(marks & (PIPES_LOCKED | PIPES_IN_SQUARE)))
            pieces[cell] = pipes_rotate(pieces[cell], turns, sides);
        for (; marks & (PIPES_BIG | PIPES_BLOCK) && turns > 0; turns--)
            pipes_turn_square(sketch->board, cell, pieces);
    }
}

static bool has_wet_piece_out_of_place(const pipes_sketch *sketch, const uint8_t *pieces) {
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        if (sketch->joints[cell] != 0 && pieces[cell] != sketch->joints[cell])
            return true;
    }
    return false;
}

bool pipes_scramble(const pipes_sketch *sketch, uint8_t *pieces) {
    for (unsigned try = 0; try < MAX_TRIES; try++) {
        turn_everything(sketch, pieces);
        if (has_wet_piece_out_of_place(sketch, pieces))
            return true;
    }
    return false;
}
