/* A board's neighbours by table, for inner loops. The step to a neighbour depends only on which
 * rims a cell touches and on the parity of its row, so a few rows of steps serve any size. */
#ifndef PIPES_SOLVER_LATTICE_H
#define PIPES_SOLVER_LATTICE_H

#include "base/arena.h"
#include "base/status.h"
#include "families/pipes/puzzle.h"

enum {
    PIPES_PLACE_COUNT = 32,
    PIPES_STEPS_PER_PLACE = 8,
};

typedef struct pipes_side {
    int32_t cell;
    uint8_t direction;
} pipes_side;

typedef struct pipes_lattice {
    int32_t cell_count;
    unsigned directions;
    unsigned all_sides;
    uint8_t opposite[PIPES_MAX_DIRECTIONS];
    uint8_t *places;                                         /* by cell */
    uint8_t rim_sides[PIPES_PLACE_COUNT];                    /* those with no neighbour */
    int32_t steps[PIPES_PLACE_COUNT][PIPES_STEPS_PER_PLACE]; /* 0 on a rim side */
} pipes_lattice;

/* Looks only at the board's size, grid and wrap. */
lvl_status pipes_lattice_init(pipes_lattice *lattice, const pipes_board *board, arena *memory);

/* The neighbour, wall or no wall. On a rim side it is the cell itself. */
static inline int32_t pipes_step(const pipes_lattice *lattice, int32_t cell, unsigned direction) {
    return cell + lattice->steps[lattice->places[cell]][direction];
}

static inline unsigned pipes_rim_sides(const pipes_lattice *lattice, int32_t cell) {
    return lattice->rim_sides[lattice->places[cell]];
}

/* One of each pair of opposite sides, so that each edge belongs to just one of its two cells. */
static inline unsigned pipes_own_sides(const pipes_lattice *lattice) {
    return (1U << lattice->directions / 2) - 1;
}

#endif
