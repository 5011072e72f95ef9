#include "families/pipes/generator/sketch.h"

#include <string.h>

const uint8_t pipes_side_counts[1 << PIPES_MAX_DIRECTIONS] = {
    0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5,
    1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5, 2, 3, 3, 4, 3, 4, 4, 5, 3, 4, 4, 5, 4, 5, 5, 6,
};

lvl_status pipes_sketch_init(pipes_sketch *sketch, const pipes_plan *plan,
                             const pipes_lattice *lattice, rng *random, arena *memory) {
    const size_t cells = (size_t)lattice->cell_count;
    *sketch = (pipes_sketch){.plan = plan, .lattice = lattice, .random = random};
    sketch->board = plan->shape;
    sketch->board.pieces = ARENA_ARRAY(memory, uint8_t, cells);
    sketch->board.marks = ARENA_ARRAY(memory, uint8_t, cells);
    sketch->board.walls = ARENA_ARRAY(memory, uint8_t, cells);
    sketch->joints = plan->shape.kind == PIPES_NETWORK ? sketch->board.pieces
                                                       : ARENA_ARRAY(memory, uint8_t, cells);
    sketch->inflow = ARENA_ARRAY(memory, uint8_t, cells);
    sketch->list = ARENA_ARRAY(memory, int32_t, cells);
    sketch->flags = ARENA_ARRAY(memory, uint8_t, cells);
    const bool complete = sketch->board.pieces && sketch->board.marks && sketch->board.walls &&
                          sketch->joints && sketch->inflow && sketch->list && sketch->flags;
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
    pipes_copy_cells(&copy->board, &original->board);
    memcpy(copy->joints, original->joints, cells);
    memcpy(copy->inflow, original->inflow, cells);
    copy->trees = original->trees;
    copy->locks = original->locks;
    copy->walls = original->walls;
}

int32_t pipes_draw_from(rng *random, int32_t *list, size_t taken, size_t count) {
    const size_t place = taken + rng_below(random, (uint32_t)(count - taken));
    const int32_t drawn = list[place];
    list[place] = list[taken];
    list[taken] = drawn;
    return drawn;
}
