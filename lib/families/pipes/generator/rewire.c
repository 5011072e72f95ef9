#include "families/pipes/generator/rewire.h"

#include "families/pipes/generator/fixtures.h"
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
        if (sketch->board.kind == PIPES_NETWORK || cell == heir ||
            pipes_joint_count(sketch, cell) > 2 ||
            sketch->board.marks[cell] & (PIPES_PUMP | PIPES_DRAIN))
            return false;
    }
    return cell != heir && pipes_joint_count(sketch, cell) == 1;
}

static bool is_fed_within_big_piece(const pipes_sketch *sketch, int32_t cell) {
    return !pipes_is_root(sketch, cell) &&
           pipes_is_inside_square(sketch, (pipes_side){cell, sketch->inflow[cell]}, PIPES_BIG);
}

/* Makes the neighbour on that side the cell's parent. A big piece stays one pipe, so it parts from
 * its old parent wherever water entered it, and the flow inside is reversed. */
static bool change_parent(pipes_sketch *sketch, pipes_side side, unsigned most_arms) {
    const int32_t heir = pipes_step(sketch->lattice, side.cell, side.direction);
    int32_t top = side.cell;
    if (pipes_is_inside_square(sketch, side, PIPES_BIG)) {
        if (!is_fed_within_big_piece(sketch, top))
            return false;
    } else {
        while (is_fed_within_big_piece(sketch, top))
            top = pipes_parent(sketch, top);
    }
    if (pipes_is_root(sketch, top) || pipes_joint_count(sketch, heir) >= most_arms ||
        strands_pump(sketch, top, heir) || is_upstream(sketch, top, heir))
        return false;
    const int32_t old_parent = pipes_parent(sketch, top);
    pipes_detach(sketch, top);
    pipes_toggle_joint(sketch, side.cell, side.direction);
    while (side.cell != top) {
        const pipes_side upstream = {
            pipes_parent(sketch, side.cell),
            pipes_across(sketch->lattice, side.cell, sketch->inflow[side.cell]).direction};
        sketch->inflow[side.cell] = side.direction;
        side = upstream;
    }
    sketch->inflow[top] = side.direction;
    if (sketch->board.kind != PIPES_NETWORK)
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

static bool rewire(pipes_sketch *sketch, pipes_side side, unsigned most_arms) {
    const pipes_lattice *lattice = sketch->lattice;
    const pipes_side back = {pipes_step(lattice, side.cell, side.direction),
                             pipes_across(lattice, side.cell, side.direction).direction};
    if (back.cell == side.cell || sketch->joints[side.cell] == 0 ||
        sketch->joints[back.cell] == 0 || sketch->joints[side.cell] >> side.direction & 1 ||
        pipes_has_wall(sketch, side))
        return false;
    const bool back_first = rng_below(sketch->random, 2);
    if (change_parent(sketch, back_first ? back : side, most_arms) ||
        change_parent(sketch, back_first ? side : back, most_arms))
        return true;
    return sketch->board.kind == PIPES_DRAINS &&
           (merge_trees(sketch, side) || merge_trees(sketch, back));
}

bool pipes_rewire(pipes_sketch *sketch, pipes_side side) {
    return rewire(sketch, side, pipes_usual_arms(sketch));
}

/* A random walk, which allows any piece once the usual ones have had their chance. */
bool pipes_rewire_near(pipes_sketch *sketch, int32_t cell) {
    const pipes_lattice *lattice = sketch->lattice;
    for (unsigned try = 0; try < NEARBY_TRIES; try++) {
        const pipes_side side = {
            cell, (uint8_t)rng_below(sketch->random, pipes_place_of(lattice, cell)->side_count)};
        if (rewire(sketch, side,
                   try < NEARBY_TRIES / 2 ? pipes_usual_arms(sketch)
                                          : pipes_place_of(lattice, cell)->side_count))
            return true;
        if (try % 2 == 1)
            cell = pipes_step(lattice, cell, side.direction);
    }
    return false;
}
