/* A board in the making, held in its solved state. Its wet pipes form trees, each from a pump. */
#ifndef PIPES_GENERATOR_SKETCH_H
#define PIPES_GENERATOR_SKETCH_H

#include "base/numbers.h"
#include "families/pipes/generator/plan.h"
#include "families/pipes/rules/lattice.h"

enum {
    PIPES_NO_INFLOW = UINT8_MAX,
};

typedef struct pipes_sketch {
    const pipes_plan *plan;
    const pipes_lattice *lattice;
    rng *random;

    pipes_board board; /* a wet cell's piece is its joints */
    uint8_t *joints;   /* by cell: the sides that water crosses. In a network, `board.pieces`. */
    uint8_t *inflow;   /* by wet cell: the direction of its parent, or PIPES_NO_INFLOW at a root */
    int32_t trees;     /* any other pumps stand on them */
    int32_t locks;     /* placed so far */
    int32_t walls;

    int32_t *list;  /* scratch, with room for every cell */
    uint8_t *flags; /* scratch, by cell */
} pipes_sketch;

/* Starts blank. */
lvl_status pipes_sketch_init(pipes_sketch *sketch, const pipes_plan *plan,
                             const pipes_lattice *lattice, rng *random, arena *memory);
void pipes_sketch_clear(pipes_sketch *sketch);
/* Both have the same plan. */
void pipes_sketch_copy(pipes_sketch *copy, const pipes_sketch *original);

static inline int32_t pipes_parent(const pipes_sketch *sketch, int32_t cell) {
    return pipes_step(sketch->lattice, cell, sketch->inflow[cell]);
}

static inline bool pipes_is_root(const pipes_sketch *sketch, int32_t cell) {
    return sketch->inflow[cell] == PIPES_NO_INFLOW;
}

/* By set of sides. */
extern const uint8_t pipes_side_counts[1 << PIPES_MAX_DIRECTIONS];

static inline unsigned pipes_joint_count(const pipes_sketch *sketch, int32_t cell) {
    return pipes_side_counts[sketch->joints[cell]];
}

/* A piece with more arms is a cross, or a burr, and makes a board duller. */
static inline unsigned pipes_usual_arms(const pipes_sketch *sketch) {
    return sketch->board.grid == PIPES_HEX ? 4 : 3;
}

static inline void pipes_toggle_joint(pipes_sketch *sketch, int32_t cell, unsigned direction) {
    const int32_t next = pipes_step(sketch->lattice, cell, direction);
    const unsigned back = pipes_across(sketch->lattice, cell, direction).direction;
    uint8_t *joints = sketch->joints;
    joints[cell] ^= (uint8_t)(1U << direction);
    joints[next] ^= (uint8_t)(1U << back);
}

/* Makes the neighbour in that direction the parent of a cell that has none. */
static inline void pipes_attach(pipes_sketch *sketch, int32_t cell, unsigned direction) {
    pipes_toggle_joint(sketch, cell, direction);
    sketch->inflow[cell] = (uint8_t)direction;
}

/* Parts a cell from its parent. */
static inline void pipes_detach(pipes_sketch *sketch, int32_t cell) {
    pipes_toggle_joint(sketch, cell, sketch->inflow[cell]);
    sketch->inflow[cell] = PIPES_NO_INFLOW;
}

/* Moves one of `list[taken]` to `list[count - 1]` into the first of those places, and returns it.
 */
int32_t pipes_draw_from(rng *random, int32_t *list, size_t taken, size_t count);

#endif
