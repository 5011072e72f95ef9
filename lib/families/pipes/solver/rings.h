/* Rings: cells that turn as one, each passing its piece to the next, turned by one side.
 *
 * A square is a ring of four. A piece with several channels is unfolded into a ring too, with one
 * cell, a *port*, for each of its sides. Side s of port s leads to the neighbour, and its side t to
 * port t. So a port's piece is simply the channel that has its side, water passes only between the
 * ports of one channel, and the solver and the model player need no other idea of channels. */
#ifndef PIPES_SOLVER_RINGS_H
#define PIPES_SOLVER_RINGS_H

#include "families/pipes/rules/lattice.h"
#include "families/pipes/solver/facings.h"

/* `nodes` becomes the board with its channels unfolded, and has the cells that `lattice` counts.
 * Port 0 takes the place of its cell, and the other ports follow all the cells. A board without
 * channels shares its arrays. */
lvl_status pipes_unfold(const pipes_board *board, arena *memory, pipes_board *nodes,
                        pipes_lattice *lattice);

/* The cell of the board that a node is, or is a port of. */
static inline int32_t pipes_cell_of_node(const pipes_lattice *lattice, int32_t node) {
    return pipes_place_of(lattice, node)->port_side == 0 ? node : pipes_step(lattice, node, 0);
}

/* The node that has that side of a cell. */
static inline int32_t pipes_node_at(const pipes_lattice *lattice, int32_t cell, unsigned side) {
    return side > 0 && pipes_place_of(lattice, cell)->is_port ? pipes_step(lattice, cell, side)
                                                              : cell;
}

/* Shares a piece out among the nodes of its cell, in `by_node`. */
void pipes_unfold_piece(const pipes_lattice *lattice, int32_t cell, pipes_piece piece,
                        uint8_t *by_node);

/* The way back. */
pipes_piece pipes_fold_piece(const pipes_lattice *lattice, int32_t cell, const uint8_t *by_node);

/* By node, the sides that a solution opens. */
lvl_status pipes_unfold_solution(const pipes_board *board, const pipes_lattice *lattice,
                                 const uint8_t *pieces, arena *memory, uint8_t **joints);

typedef struct pipes_ring {
    unsigned size;
    int32_t cells[PIPES_MAX_DIRECTIONS]; /* side i + 1 of cell i leads to the next */
    pipes_facings facings[PIPES_MAX_DIRECTIONS];
    pipes_poses poses[PIPES_MAX_DIRECTIONS]; /* at the start */
} pipes_ring;

/* `first` is the cell with the mark PIPES_BIG or PIPES_BLOCK. */
pipes_ring pipes_ring_at(const pipes_board *nodes, const pipes_lattice *lattice, int32_t first);

/* On a board that leaks: the fewest joints that a cell with these marks has on a route. */
static inline unsigned pipes_joints_needed(unsigned marks) {
    return marks & PIPES_PUMP ? 0 : marks & PIPES_DRAIN ? 1 : 2;
}

#endif
