/* Figures for a loops board. Any set of joints is a solution, so the art is in their looks. */
#include "families/pipes/generator/sketch.h"

enum {
    LONGEST_RING = 6, /* no more regular polygons meet at a corner */
    NEARBY_TRIES = 24,
    /* In 100: how often a ring may touch another in one cell, which then has four arms. */
    CROSSINGS = 35,
    CURVE_ARMS = 2,
    FORK_ARMS = 3,
    CROSSING_ARMS = 4,
};

static bool is_joined(const pipes_sketch *sketch, pipes_side side) {
    return pipes_opens(sketch->joints[side.cell], side.direction);
}

static bool may_change(const pipes_sketch *sketch, pipes_side side) {
    const pipes_ground *ground = sketch->ground;
    const unsigned sides = pipes_optional_sides(ground, side.cell);
    return sides >> side.direction & 1 && !pipes_has_wall(sketch, side) &&
           !pipes_has_wall(sketch, pipes_twin_side(ground, side));
}

static void set_joint(pipes_sketch *sketch, pipes_side side, bool joined) {
    const pipes_side twin = pipes_twin_side(sketch->ground, side);
    if (is_joined(sketch, side) != joined)
        pipes_toggle_joint(sketch, side.cell, side.direction);
    if (is_joined(sketch, twin) != joined)
        pipes_toggle_joint(sketch, twin.cell, twin.direction);
}

/* Makes or parts a joint, unless that leaves one of its cells blank or with too many arms. */
static bool change_joint(pipes_sketch *sketch, pipes_side side, unsigned most_arms) {
    if (!may_change(sketch, side))
        return false;
    const bool was_joined = is_joined(sketch, side);
    set_joint(sketch, side, !was_joined);
    const unsigned arms = pipes_joint_count(sketch, side.cell);
    const unsigned other_arms =
        pipes_joint_count(sketch, pipes_step(sketch->lattice, side.cell, side.direction));
    const bool is_fine =
        was_joined ? MIN(arms, other_arms) > 0 : MAX(arms, other_arms) <= most_arms;
    if (!is_fine)
        set_joint(sketch, side, was_joined);
    return is_fine;
}

/* The edges that meet at one corner of a side. It finds none unless all may change, and the side's
 * cell is the first of the ring, so that each ring is found once. */
static size_t find_ring(const pipes_sketch *sketch, pipes_side first,
                        pipes_side ring[LONGEST_RING]) {
    pipes_side side = first;
    for (size_t count = 0; count < LONGEST_RING;) {
        if (side.cell < first.cell || !may_change(sketch, side))
            return 0;
        ring[count++] = side;
        side = pipes_across(sketch->lattice, side.cell, side.direction);
        if (side.cell == first.cell)
            return count;
        if (++side.direction == pipes_sides_at(sketch, side.cell))
            side.direction = 0;
    }
    return 0;
}

/* Where two rings share an edge it is parted, so they merge into one smooth curve. */
static void merge_ring(pipes_sketch *sketch, const pipes_side *ring, size_t count) {
    const unsigned most_arms = rng_percent(sketch->random, CROSSINGS) ? CROSSING_ARMS : CURVE_ARMS;
    bool was_joined[LONGEST_RING];
    for (size_t i = 0; i < count; i++)
        was_joined[i] = is_joined(sketch, ring[i]);
    for (size_t i = 0; i < count; i++) {
        const bool gains = !was_joined[i] && !was_joined[(i + count - 1) % count];
        if (gains && pipes_joint_count(sketch, ring[i].cell) + CURVE_ARMS > most_arms)
            return;
    }
    for (size_t i = 0; i < count; i++)
        set_joint(sketch, ring[i], !was_joined[i]);
}

static void draw_rings_at(pipes_sketch *sketch, int32_t cell, unsigned percent) {
    pipes_side ring[LONGEST_RING];
    for (unsigned sides = sketch->ground->usable[cell]; sides != 0; sides &= sides - 1) {
        const size_t count =
            find_ring(sketch, (pipes_side){cell, (uint8_t)lowest_bit(sides)}, ring);
        if (count > 0 && rng_percent(sketch->random, percent))
            merge_ring(sketch, ring, count);
    }
}

/* Joins a blank cell to the neighbour with the fewest arms, so that pairs and short pipes form. */
static void fill_gap(pipes_sketch *sketch, int32_t cell) {
    const unsigned count = pipes_sides_at(sketch, cell);
    const unsigned first = rng_below(sketch->random, count);
    pipes_side best = {PIPES_NO_CELL, 0};
    unsigned fewest = UINT8_MAX;
    for (unsigned i = first; i < first + count; i++) {
        const pipes_side side = {cell, (uint8_t)(i < count ? i : i - count)};
        const unsigned arms =
            pipes_joint_count(sketch, pipes_step(sketch->lattice, cell, side.direction));
        if (arms < fewest && may_change(sketch, side)) {
            fewest = arms;
            best = side;
        }
    }
    if (best.cell != PIPES_NO_CELL)
        set_joint(sketch, best, true);
}

/* Of a cell and its image only one makes choices, so that a symmetry leaves the odds alone. */
static bool leads(const pipes_ground *ground, int32_t cell) {
    return ground->usable[cell] != 0 && (!ground->twins || cell <= ground->twins[cell]);
}

void pipes_draw_loops(pipes_sketch *sketch, pipes_figures figures) {
    const pipes_ground *ground = sketch->ground;
    const int32_t cells = sketch->lattice->cell_count;
    for (int32_t cell = 0; cell < cells; cell++)
        sketch->joints[cell] = (uint8_t)pipes_required_sides(ground, cell);
    for (int32_t cell = 0; cell < cells; cell++) {
        if (leads(ground, cell))
            draw_rings_at(sketch, cell, figures.rings);
    }
    for (int32_t cell = 0; cell < cells; cell++) {
        if (leads(ground, cell) && sketch->joints[cell] != 0 &&
            rng_percent(sketch->random, figures.cuts))
            change_joint(sketch, pipes_random_side(sketch, cell), FORK_ARMS);
    }
    for (int32_t cell = 0; cell < cells; cell++) {
        if (leads(ground, cell) && sketch->joints[cell] == 0 &&
            !rng_percent(sketch->random, figures.gaps))
            fill_gap(sketch, cell);
    }
}

/* A random walk, which allows any piece once the usual ones have had their chance. */
void pipes_change_loops_near(pipes_sketch *sketch, int32_t cell) {
    for (unsigned try = 0; try < NEARBY_TRIES; try++) {
        const pipes_side side = pipes_random_side(sketch, cell);
        if (change_joint(sketch, side,
                         try < NEARBY_TRIES / 2 ? CROSSING_ARMS : PIPES_MAX_DIRECTIONS))
            return;
        if (try % 2 == 1)
            cell = pipes_step(sketch->lattice, cell, side.direction);
    }
}

void pipes_make_crossing(pipes_sketch *sketch, int32_t cell) {
    for (unsigned sides = sketch->ground->usable[cell]; sides != 0; sides &= sides - 1) {
        const pipes_side side = {cell, (uint8_t)lowest_bit(sides)};
        if (may_change(sketch, side))
            set_joint(sketch, side, true);
    }
}
