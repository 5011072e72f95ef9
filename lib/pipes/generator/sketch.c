#include "pipes/generator/sketch.h"

#include <string.h>

lvl_status pipes_sketch_init(pipes_sketch *sketch, const pipes_plan *plan,
                             const pipes_lattice *lattice, rng *random, arena *memory) {
    const size_t cells = (size_t)lattice->cell_count;
    *sketch = (pipes_sketch){.plan = plan, .lattice = lattice, .random = random};
    sketch->board = plan->shape;
    sketch->board.pieces = ARENA_ARRAY(memory, uint8_t, cells);
    sketch->board.marks = ARENA_ARRAY(memory, uint8_t, cells);
    sketch->joints = plan->shape.kind == PIPES_NETWORK ? sketch->board.pieces
                                                       : ARENA_ARRAY(memory, uint8_t, cells);
    sketch->inflow = ARENA_ARRAY(memory, uint8_t, cells);
    sketch->list = ARENA_ARRAY(memory, int32_t, cells);
    sketch->flags = ARENA_ARRAY(memory, uint8_t, cells);
    const bool complete = sketch->board.pieces && sketch->board.marks && sketch->joints &&
                          sketch->inflow && sketch->list && sketch->flags;
    return complete ? LVL_OK : LVL_ERROR_MEMORY;
}

void pipes_sketch_clear(pipes_sketch *sketch) {
    const size_t cells = (size_t)sketch->lattice->cell_count;
    memset(sketch->board.marks, 0, cells);
    memset(sketch->joints, 0, cells);
    sketch->locks = 0;
    sketch->walls = 0;
}

void pipes_sketch_copy(pipes_sketch *copy, const pipes_sketch *original) {
    const size_t cells = (size_t)original->lattice->cell_count;
    memcpy(copy->board.pieces, original->board.pieces, cells);
    memcpy(copy->board.marks, original->board.marks, cells);
    memcpy(copy->joints, original->joints, cells);
    memcpy(copy->inflow, original->inflow, cells);
    copy->locks = original->locks;
    copy->walls = original->walls;
}

static void toggle_inflow(pipes_sketch *sketch, int32_t cell) {
    const unsigned direction = sketch->inflow[cell];
    sketch->joints[cell] ^= (uint8_t)(1U << direction);
    sketch->joints[pipes_parent(sketch, cell)] ^=
        (uint8_t)(1U << sketch->lattice->opposite[direction]);
}

void pipes_attach(pipes_sketch *sketch, int32_t cell, unsigned direction) {
    sketch->inflow[cell] = (uint8_t)direction;
    toggle_inflow(sketch, cell);
}

void pipes_detach(pipes_sketch *sketch, int32_t cell) {
    toggle_inflow(sketch, cell);
    sketch->inflow[cell] = PIPES_NO_INFLOW;
}

unsigned pipes_random_side(rng *random, unsigned sides) {
    for (uint32_t skipped = rng_below(random, bit_count(sides)); skipped > 0; skipped--)
        sides &= sides - 1;
    return lowest_bit(sides);
}

int32_t pipes_draw_from(rng *random, int32_t *list, size_t taken, size_t count) {
    const size_t place = taken + rng_below(random, (uint32_t)(count - taken));
    const int32_t drawn = list[place];
    list[place] = list[taken];
    list[taken] = drawn;
    return drawn;
}
