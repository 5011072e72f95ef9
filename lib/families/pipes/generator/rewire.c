/* Changing the wet pipes in one place, so that they stay trees that reach every terminal. */
#include "families/pipes/generator/sketch.h"

enum {
    NEARBY_TRIES = 24,
};

/* Climbs from both cells at once, since the other answer is often the quicker one. */
static bool is_upstream(const pipes_sketch *sketch, int32_t upper, int32_t lower) {
    for (int32_t above = upper, below = lower; below != upper;
         below = pipes_parent(sketch, below)) {
        if (pipes_is_root(sketch, below) || above == lower)
            return false;
        if (!pipes_is_root(sketch, above))
            above = pipes_parent(sketch, above);
    }
    return true;
}

/* Whether a pump would be left with no pipe, if the cell left its parent for `heir`. */
static bool strands_pump(const pipes_sketch *sketch, int32_t cell, int32_t heir) {
    for (cell = pipes_parent(sketch, cell); !pipes_is_root(sketch, cell);
         cell = pipes_parent(sketch, cell)) {
        if (sketch->board->kind == PIPES_NETWORK || cell == heir ||
            pipes_joint_count(sketch, cell) > 2 ||
            sketch->board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN))
            return false;
    }
    return cell != heir && pipes_joint_count(sketch, cell) == 1;
}

/* Whether the joint to its parent lies within something that moves as one. */
static bool is_fed_within(const pipes_sketch *sketch, int32_t cell) {
    if (pipes_is_root(sketch, cell))
        return false;
    const pipes_side inflow = {cell, sketch->inflow[cell]};
    return pipes_required_sides(sketch->ground, cell) >> inflow.direction & 1 ||
           pipes_is_inside_square(sketch, inflow, PIPES_BIG);
}

/* A big piece stays one pipe, as does a pipe of the base. So it parts from its old parent wherever
 * water entered it, and the flow inside is reversed. */
bool pipes_take_parent(pipes_sketch *sketch, pipes_side side, bool allows_any_piece) {
    const int32_t heir = pipes_step(sketch->lattice, side.cell, side.direction);
    if (pipes_joint_count(sketch, heir) >=
        (allows_any_piece ? pipes_most_arms(sketch, heir) : pipes_usual_arms(sketch, heir)))
        return false;
    int32_t top = side.cell;
    if (pipes_is_inside_square(sketch, side, PIPES_BIG)) {
        if (!is_fed_within(sketch, top))
            return false;
    } else {
        while (is_fed_within(sketch, top))
            top = pipes_parent(sketch, top);
    }
    if (pipes_is_root(sketch, top) || strands_pump(sketch, top, heir) ||
        is_upstream(sketch, top, heir))
        return false;
    const int32_t old_parent = pipes_parent(sketch, top);
    pipes_detach(sketch, top);
    pipes_toggle_joint(sketch, side.cell, side.direction);
    while (side.cell != top) {
        const pipes_side upstream =
            pipes_across(sketch->lattice, side.cell, sketch->inflow[side.cell]);
        sketch->inflow[side.cell] = side.direction;
        side = upstream;
    }
    sketch->inflow[top] = side.direction;
    if (sketch->board->kind != PIPES_NETWORK)
        pipes_prune(sketch, old_parent);
    return true;
}

/* Gives a root a parent in another tree, so that two pumps feed one network. */
static bool merge_trees(pipes_sketch *sketch, pipes_side side) {
    const int32_t heir = pipes_step(sketch->lattice, side.cell, side.direction);
    if (!pipes_is_root(sketch, side.cell) || is_upstream(sketch, side.cell, heir))
        return false;
    pipes_attach(sketch, side.cell, side.direction);
    sketch->trees--;
    return true;
}

static bool may_join(const pipes_sketch *sketch, pipes_side side) {
    const unsigned sides = sketch->ground->usable[side.cell] & ~sketch->joints[side.cell];
    return sides >> side.direction & 1 && sketch->joints[side.cell] != 0 &&
           sketch->joints[pipes_step(sketch->lattice, side.cell, side.direction)] != 0 &&
           !pipes_has_wall(sketch, side);
}

static bool rewire(pipes_sketch *sketch, pipes_side side, bool allows_any_piece) {
    if (!may_join(sketch, side))
        return false;
    const pipes_side back = pipes_across(sketch->lattice, side.cell, side.direction);
    const bool back_first = rng_below(sketch->random, 2);
    if (pipes_take_parent(sketch, back_first ? back : side, allows_any_piece) ||
        pipes_take_parent(sketch, back_first ? side : back, allows_any_piece))
        return true;
    return sketch->board->kind == PIPES_DRAINS && !sketch->leaks &&
           (merge_trees(sketch, side) || merge_trees(sketch, back));
}

bool pipes_rewire(pipes_sketch *sketch, pipes_side side) {
    return rewire(sketch, side, false);
}

/* A random walk, which allows any piece once the usual ones have had their chance. */
bool pipes_rewire_near(pipes_sketch *sketch, int32_t cell) {
    for (unsigned try = 0; try < NEARBY_TRIES; try++) {
        const pipes_side side = pipes_random_side(sketch, cell);
        if (rewire(sketch, side, try >= NEARBY_TRIES / 2))
            return true;
        if (try % 2 == 1)
            cell = pipes_step(sketch->lattice, cell, side.direction);
    }
    return false;
}

void pipes_change_near(pipes_sketch *sketch, int32_t cell) {
    if (sketch->board->kind == PIPES_LOOPS)
        pipes_change_loops_near(sketch, cell);
    else
        pipes_rewire_near(sketch, cell);
}

void pipes_make_hub(pipes_sketch *sketch, int32_t cell) {
    for (unsigned direction = 0; direction < pipes_sides_at(sketch, cell); direction++) {
        if (may_join(sketch, (pipes_side){cell, (uint8_t)direction}))
            pipes_take_parent(sketch, pipes_across(sketch->lattice, cell, direction), true);
    }
}

/* Nearly all second solutions of a square network swap two parallel joints of some 2x2 patch for
 * the other two. Looking for that shape costs far less than a survey, and saves most of them. */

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
