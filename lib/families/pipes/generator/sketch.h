/* A board in the making, held in its solved state. Unless it is of loops, its wet pipes form trees,
 * each from a pump. Only a base's own pipes can close a cycle. */
#ifndef PIPES_GENERATOR_SKETCH_H
#define PIPES_GENERATOR_SKETCH_H

#include "base/numbers.h"
#include "base/random.h"
#include "families/pipes/generator/plan.h"

enum {
    PIPES_NO_INFLOW = UINT8_MAX,
};

typedef struct pipes_sketch {
    const pipes_plan *plan;
    const pipes_ground *ground;
    const pipes_lattice *lattice;
    rng *random;

    pipes_board *board; /* a wet cell's piece is its joints */
    uint8_t *joints; /* by cell: the sides that water crosses. With no spares, `board->pieces`. */
    uint8_t *inflow; /* by wet cell: the direction of its parent, or PIPES_NO_INFLOW at a root */
    int32_t trees;   /* any other pumps stand on them */
    int32_t locks;   /* placed so far */
    int32_t walls;

    int32_t *list;  /* scratch, with room for every cell */
    uint8_t *flags; /* scratch, by cell */
} pipes_sketch;

/* Starts blank. */
lvl_status pipes_sketch_init(pipes_sketch *sketch, const pipes_plan *plan, rng *random,
                             arena *memory);
void pipes_sketch_clear(pipes_sketch *sketch);
/* Both have the same plan. */
void pipes_sketch_copy(pipes_sketch *copy, const pipes_sketch *original);

static inline unsigned pipes_sides_at(const pipes_sketch *sketch, int32_t cell) {
    return pipes_place_of(sketch->lattice, cell)->side_count;
}

static inline bool pipes_is_inside(const pipes_sketch *sketch, int32_t cell) {
    return sketch->ground->usable[cell] != 0;
}

static inline bool pipes_has_wall(const pipes_sketch *sketch, pipes_side side) {
    return pipes_opens(pipes_walls_of(sketch->board, side.cell), side.direction);
}

static inline int32_t pipes_parent(const pipes_sketch *sketch, int32_t cell) {
    return pipes_step(sketch->lattice, cell, sketch->inflow[cell]);
}

static inline bool pipes_is_root(const pipes_sketch *sketch, int32_t cell) {
    return sketch->inflow[cell] == PIPES_NO_INFLOW;
}

/* By set of sides. A table is faster than bit_count. */
extern const uint8_t pipes_arm_counts[1 << PIPES_MAX_DIRECTIONS];

static inline unsigned pipes_joint_count(const pipes_sketch *sketch, int32_t cell) {
    return pipes_arm_counts[sketch->joints[cell]];
}

/* A piece with more arms is a cross, or a burr, and makes a board duller. */
static inline unsigned pipes_usual_arms(const pipes_sketch *sketch, int32_t cell) {
    return pipes_sides_at(sketch, cell) > 4 ? 4 : 3;
}

static inline void pipes_toggle_joint(pipes_sketch *sketch, int32_t cell, unsigned direction) {
    const pipes_side across = pipes_across(sketch->lattice, cell, direction);
    uint8_t *joints = sketch->joints;
    joints[cell] ^= (uint8_t)(1U << direction);
    joints[across.cell] ^= (uint8_t)(1U << across.direction);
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

static inline pipes_side pipes_random_side(pipes_sketch *sketch, int32_t cell) {
    return (pipes_side){cell, (uint8_t)rng_below(sketch->random, pipes_sides_at(sketch, cell))};
}

/* One that is inside the outline, if there is one. */
int32_t pipes_random_cell(pipes_sketch *sketch);

/* Moves one of `list[taken]` to `list[count - 1]` into the first of those places, and returns it.
 */
int32_t pipes_draw_from(rng *random, int32_t *list, size_t taken, size_t count);

#endif
