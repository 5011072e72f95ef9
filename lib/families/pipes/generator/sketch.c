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
    const bool has_own_joints = pipes_has_spares(plan->blank.kind) || plan->blank.has_channels;
    sketch->joints = has_own_joints ? ARENA_ARRAY(memory, uint8_t, cells) : sketch->board->pieces;
    if (plan->blank.leaks && !(sketch->leaks = ARENA_ARRAY(memory, uint8_t, cells)))
        return LVL_ERROR_MEMORY;
    if (plan->blank.has_channels)
        TRY(pipes_weave_init(sketch, memory));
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
    if (original->leaks)
        memcpy(copy->leaks, original->leaks, cells);
    if (original->woven)
        pipes_weave_copy(copy, original);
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

bool pipes_is_inside_square(const pipes_sketch *sketch, pipes_side side, unsigned kinds) {
    const pipes_board *board = sketch->board;
    const int32_t next = pipes_step(sketch->lattice, side.cell, side.direction);
    if (!(board->marks[side.cell] & board->marks[next] & PIPES_IN_SQUARE))
        return false;
    const int32_t corner = pipes_corner_of(board, side.cell);
    return board->marks[corner] & kinds && corner == pipes_corner_of(board, next);
}

/* Spares */

enum {
    SPARE_COUNT = 10,
    TWO_ARMED_SPARES = 7, /* the first of each row */
    OBSTACLE_COUNT = 7,
    ENDS_AMONG_LEAKS = 70, /* percent of the useless spares; the rest are blank */
};

/* By a cell's number of sides: mostly the shapes that wet pipes have, so that shape gives little
 * away. There is no end among them: it would cap any stray arm, and so make a second solution. */
static const uint8_t spares[PIPES_MAX_DIRECTIONS + 1][SPARE_COUNT] = {
    [3] = {0x03, 0x03, 0x03, 0x03, 0x03, 0x03, 0x03, 0x03, 0x07, 0x07},
    [4] = {0x03, 0x03, 0x03, 0x03, 0x03, 0x05, 0x05, 0x05, 0x07, 0x07},
    [5] = {0x05, 0x05, 0x05, 0x05, 0x05, 0x03, 0x03, 0x0B, 0x0B, 0x07},
    [6] = {0x05, 0x05, 0x05, 0x05, 0x09, 0x09, 0x03, 0x15, 0x0B, 0x0D},
    [7] = {0x09, 0x09, 0x09, 0x05, 0x05, 0x05, 0x03, 0x15, 0x13, 0x19},
    [8] = {0x09, 0x09, 0x09, 0x05, 0x05, 0x11, 0x03, 0x25, 0x15, 0x13},
};

/* With one pump, one drain and no branch, water passes only through two-armed pieces. */
static const uint8_t obstacles[PIPES_MAX_DIRECTIONS + 1][OBSTACLE_COUNT] = {
    [3] = {0x07, 0x07, 0x07, 0x01, 0x01}, [4] = {0x07, 0x07, 0x07, 0x01, 0x01},
    [5] = {0x0B, 0x0B, 0x07, 0x01, 0x01}, [6] = {0x15, 0x0B, 0x0D, 0x01, 0x01},
    [7] = {0x15, 0x13, 0x19, 0x01, 0x01}, [8] = {0x25, 0x15, 0x13, 0x01, 0x01},
};

uint8_t pipes_random_spare(pipes_sketch *sketch, int32_t cell) {
    /* Stray water that cannot fork may wander far before it fails, which is what takes a guess. */
    const uint32_t count = sketch->plan->least == PIPES_GUESS ? TWO_ARMED_SPARES : SPARE_COUNT;
    return spares[pipes_sides_at(sketch, cell)][rng_below(sketch->random, count)];
}

uint8_t pipes_useless_spare(pipes_sketch *sketch, int32_t cell) {
    /* Where leaks do no harm, water gets nowhere through an end. */
    if (sketch->leaks)
        return rng_percent(sketch->random, ENDS_AMONG_LEAKS);
    if (sketch->board->kind != PIPES_INLET_OUTLET)
        return 0;
    return obstacles[pipes_sides_at(sketch, cell)][rng_below(sketch->random, OBSTACLE_COUNT)];
}

void pipes_scatter_spare(pipes_sketch *sketch, int32_t cell, unsigned useless) {
    if (!pipes_is_inside(sketch, cell))
        return;
    sketch->board->pieces[cell] = rng_percent(sketch->random, useless)
                                      ? pipes_useless_spare(sketch, cell)
                                      : pipes_random_spare(sketch, cell);
}

void pipes_fit_wet_pieces(pipes_sketch *sketch) {
    uint8_t *pieces = sketch->board->pieces;
    const uint8_t *joints = sketch->joints;
    const uint8_t *leaks = sketch->leaks ? sketch->leaks : joints;
    for (int32_t cell = 0, cells = sketch->lattice->cell_count; joints != pieces && cell < cells;
         cell++)
        pieces[cell] = joints[cell] != 0 ? joints[cell] | leaks[cell] : pieces[cell];
}
