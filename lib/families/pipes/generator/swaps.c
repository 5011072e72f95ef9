#include "families/pipes/generator/swaps.h"

#include "families/pipes/generator/rewire.h"

enum {
    N = 1,
    E = 2,
    S = 4,
    W = 8,
    ACROSS = 1,
    DOWN = 2,
    PIECE_COUNT = 16,
    REACH = 2,
    MAX_ROUNDS = 8,
};

/* By place in the patch, clockwise from the top left. Only an end, or a tee with its other two arms
 * outside the patch, keeps its shape when its joint moves. */
static const uint8_t movable_joint[PIPES_SQUARE_CELLS][PIECE_COUNT] = {
    {[E] = ACROSS, [E | N | W] = ACROSS, [S] = DOWN, [S | N | W] = DOWN},
    {[W] = ACROSS, [W | N | E] = ACROSS, [S] = DOWN, [S | N | E] = DOWN},
    {[W] = ACROSS, [W | S | E] = ACROSS, [N] = DOWN, [N | S | E] = DOWN},
    {[E] = ACROSS, [E | S | W] = ACROSS, [N] = DOWN, [N | S | W] = DOWN},
};

static inline unsigned movable_joints(const uint8_t *upper, const uint8_t *lower) {
    return movable_joint[0][upper[0]] & movable_joint[1][upper[1]] & movable_joint[2][lower[1]] &
           movable_joint[3][lower[0]];
}

/* If water runs the same way through both joints, a swap makes a loop and an island. Seeing that is
 * part of the puzzle, so such a patch stays. */
static bool remove_swap(pipes_sketch *sketch, int32_t corner, unsigned joints) {
    const int32_t width = sketch->board->width;
    const int32_t beside = corner + (joints == ACROSS ? width : 1);
    const unsigned along = lowest_bit(joints == ACROSS ? E : S);
    const bool first_is_fed = sketch->inflow[corner] == along;
    if (first_is_fed == (sketch->inflow[beside] == along))
        return false;
    const int32_t fed = first_is_fed ? corner : beside;
    const int32_t other = pipes_step(sketch->lattice, first_is_fed ? beside : corner, along);
    return pipes_rewire_near(sketch, rng_below(sketch->random, 2) ? fed : other);
}

void pipes_remove_swaps_near(pipes_sketch *sketch, int32_t cell) {
    const int32_t width = sketch->board->width;
    const int32_t left = MAX(cell % width - REACH, 0);
    const int32_t right = MIN(cell % width + REACH, width - 2);
    const int32_t top = MAX(cell / width - REACH, 0);
    const int32_t bottom = MIN(cell / width + REACH, sketch->board->height - 2);
    bool has_changed = pipes_has_square_cells(sketch->board);
    for (unsigned round = 0; round < MAX_ROUNDS && has_changed; round++) {
        has_changed = false;
        for (int32_t y = top; y <= bottom; y++) {
            const uint8_t *row = sketch->joints + (ptrdiff_t)y * width;
            for (int32_t x = left; x <= right; x++) {
                const unsigned joints = movable_joints(row + x, row + x + width);
                has_changed |= joints != 0 && remove_swap(sketch, y * width + x, joints);
            }
        }
    }
}

void pipes_remove_swaps(pipes_sketch *sketch) {
    if (!pipes_has_square_cells(sketch->board))
        return;
    const int32_t width = sketch->board->width;
    for (int32_t y = 0; y + 1 < sketch->board->height; y++) {
        const uint8_t *row = sketch->joints + (ptrdiff_t)y * width;
        for (int32_t x = 0; x + 1 < width; x++) {
            const unsigned joints = movable_joints(row + x, row + x + width);
            if (joints != 0 && remove_swap(sketch, y * width + x, joints))
                pipes_remove_swaps_near(sketch, y * width + x);
        }
    }
}
