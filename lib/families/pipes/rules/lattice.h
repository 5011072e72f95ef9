/* A board's neighbours by table, for inner loops. The step to a neighbour depends only on a cell's
 * tile, the rims that its unit touches and the parity of its row, so a few places serve any size.
 */
#ifndef PIPES_RULES_LATTICE_H
#define PIPES_RULES_LATTICE_H

#include "base/status.h"
#include "families/pipes/puzzle.h"

typedef struct pipes_place {
    int32_t steps[PIPES_MAX_DIRECTIONS]; /* to the neighbour's number; 0 on a rim side */
    uint8_t back[PIPES_MAX_DIRECTIONS];  /* the neighbour's number for the same side */
    uint8_t tile;
    uint8_t side_count;
    uint8_t all_sides;
    uint8_t rim_sides; /* those with no neighbour */
    uint8_t own_sides; /* each edge is the own side of just one of its two cells */
    bool is_port;      /* see solver/rings.h */
    uint8_t port_side;
} pipes_place;

typedef struct pipes_lattice {
    uint32_t *place_numbers; /* by cell */
    pipes_place *places;
    int32_t cell_count;
    bool wraps;
} pipes_lattice;

/* Looks only at the board's size, grid and wrap. */
lvl_status pipes_lattice_init(pipes_lattice *lattice, const pipes_board *board, arena *memory);

/* Brings it up to date after the board's wrap has changed. */
void pipes_lattice_measure(pipes_lattice *lattice, const pipes_board *board);

/* A copy in which cell c has a place of its own, `places[c]`, so that its sides can be linked anew.
 * It has room for `room` cells. */
lvl_status pipes_lattice_loosen(pipes_lattice *copy, const pipes_lattice *original, int32_t room,
                                arena *memory);

/* Makes two sides of such a copy lead to each other. */
void pipes_lattice_link(pipes_lattice *lattice, pipes_side a, pipes_side b);

static inline const pipes_place *pipes_place_of(const pipes_lattice *lattice, int32_t cell) {
    return &lattice->places[lattice->place_numbers[cell]];
}

/* The neighbour, wall or no wall. On a rim side it is the cell itself. */
static inline int32_t pipes_step(const pipes_lattice *lattice, int32_t cell, unsigned direction) {
    return cell + pipes_place_of(lattice, cell)->steps[direction];
}

/* The same side, as the neighbour has it. */
static inline pipes_side pipes_across(const pipes_lattice *lattice, int32_t cell,
                                      unsigned direction) {
    const pipes_place *place = pipes_place_of(lattice, cell);
    return (pipes_side){cell + place->steps[direction], place->back[direction]};
}

static inline unsigned pipes_all_sides(const pipes_lattice *lattice, int32_t cell) {
    return pipes_place_of(lattice, cell)->all_sides;
}

static inline unsigned pipes_rim_sides(const pipes_lattice *lattice, int32_t cell) {
    return pipes_place_of(lattice, cell)->rim_sides;
}

static inline unsigned pipes_own_sides(const pipes_lattice *lattice, int32_t cell) {
    return pipes_place_of(lattice, cell)->own_sides;
}

#endif
