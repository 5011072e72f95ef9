#include "families/pipes/generator/sketch.h"

#include <string.h>

#define COUNTS_4(n) (n), (n) + 1, (n) + 1, (n) + 2
#define COUNTS_16(n) COUNTS_4(n), COUNTS_4((n) + 1), COUNTS_4((n) + 1), COUNTS_4((n) + 2)
#define COUNTS_64(n) COUNTS_16(n), COUNTS_16((n) + 1), COUNTS_16((n) + 1), COUNTS_16((n) + 2)

const uint8_t pipes_arm_counts[1 << PIPES_MAX_DIRECTIONS] = {COUNTS_64(0), COUNTS_64(1),
                                                             COUNTS_64(1), COUNTS_64(2)};

lvl_status pipes_sketch_init(pipes_sketch *sketch, const pipes_plan *plan, rng *random,
                             arena *memory) {
    *sketch = (pipes_sketch){
        .plan = plan, .ground = &plan->ground, .lattice = &plan->ground.lattice, .random = random};
    const size_t cells = (size_t)sketch->lattice->cell_count;
    sketch->board = pipes_blank_board(memory, &plan->blank);
    if (!sketch->board)
        return LVL_ERROR_MEMORY;
    sketch->joints = pipes_has_spares(plan->blank.kind) ? ARENA_ARRAY(memory, uint8_t, cells)
                                                        : sketch->board->pieces;
    sketch->inflow = ARENA_ARRAY(memory, uint8_t, cells);
    sketch->list = ARENA_ARRAY(memory, int32_t, cells);
    sketch->flags = ARENA_ARRAY(memory, uint8_t, cells);
    const bool complete = sketch->joints && sketch->inflow && sketch->list && sketch->flags;
    return complete ? LVL_OK : LVL_ERROR_MEMORY;
}

void pipes_sketch_clear(pipes_sketch *sketch) {
    const size_t cells = (size_t)sketch->lattice->cell_count;
    memset(sketch->board->marks, 0, cells);
    memset(sketch->joints, 0, cells);
    sketch->locks = 0;
    sketch->walls = 0;
}

void pipes_sketch_copy(pipes_sketch *copy, const pipes_sketch *original) {
    const size_t cells = (size_t)original->lattice->cell_count;
    pipes_copy_cells(copy->board, original->board);
    memcpy(copy->joints, original->joints, cells);
    memcpy(copy->inflow, original->inflow, cells);
    copy->trees = original->trees;
    copy->locks = original->locks;
    copy->walls = original->walls;
}

int32_t pipes_random_cell(pipes_sketch *sketch) {
    const pipes_ground *ground = sketch->ground;
    if (ground->is_outlined)
        return ground->part_cells[rng_between(sketch->random, 0, ground->cell_count - 1)];
    return rng_between(sketch->random, 0, sketch->lattice->cell_count - 1);
}

int32_t pipes_draw_from(rng *random, int32_t *list, size_t taken, size_t count) {
    const size_t place = taken + rng_below(random, (uint32_t)(count - taken));
    const int32_t drawn = list[place];
    list[place] = list[taken];
    list[taken] = drawn;
    return drawn;
}
