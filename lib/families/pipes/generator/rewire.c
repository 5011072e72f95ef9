#include "families/pipes/generator/rewire.h"

#include "families/pipes/generator/squares.h"
#include "families/pipes/generator/terminals.h"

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
    if (!allows_any_piece && pipes_joint_count(sketch, heir) >= pipes_usual_arms(sketch, heir))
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
    return sketch->board->kind == PIPES_DRAINS &&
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

void pipes_make_hub(pipes_sketch *sketch, int32_t cell) {
    for (unsigned direction = 0; direction < pipes_sides_at(sketch, cell); direction++) {
        if (may_join(sketch, (pipes_side){cell, (uint8_t)direction}))
            pipes_take_parent(sketch, pipes_across(sketch->lattice, cell, direction), true);
    }
}
