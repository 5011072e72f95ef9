/* Choosing where the pipes end: the drains, and the pumps that share another's tree. */
#include "families/pipes/generator/sketch.h"

#include <string.h>

static unsigned outflows(const pipes_sketch *sketch, int32_t cell) {
    unsigned sides = sketch->joints[cell];
    if (!pipes_is_root(sketch, cell))
        sides &= ~(1U << sketch->inflow[cell]);
    /* A joint that closes a cycle of the base feeds nothing. */
    for (unsigned rest = pipes_required_sides(sketch->ground, cell); rest != 0; rest &= rest - 1) {
        const pipes_side next = pipes_across(sketch->lattice, cell, lowest_bit(rest));
        if (sketch->inflow[next.cell] != next.direction)
            sides &= ~(1U << lowest_bit(rest));
    }
    return sides;
}

static bool is_loose_end(const pipes_sketch *sketch, int32_t cell) {
    return pipes_joint_count(sketch, cell) == 1 && pipes_required_sides(sketch->ground, cell) == 0;
}

size_t pipes_list_downstream(pipes_sketch *sketch) {
    const pipes_lattice *lattice = sketch->lattice;
    size_t count = 0;
    for (int32_t cell = 0; cell < lattice->cell_count; cell++) {
        if (sketch->board->marks[cell] & PIPES_PUMP && pipes_is_root(sketch, cell))
            sketch->list[count++] = cell;
    }
    for (size_t i = 0; i < count; i++) {
        const int32_t cell = sketch->list[i];
        for (unsigned sides = outflows(sketch, cell); sides != 0; sides &= sides - 1)
            sketch->list[count++] = pipes_step(lattice, cell, lowest_bit(sides));
    }
    return count;
}

void pipes_prune(pipes_sketch *sketch, int32_t cell) {
    while (is_loose_end(sketch, cell) && !(sketch->board->marks[cell] & PIPES_TERMINAL)) {
        const int32_t parent = pipes_parent(sketch, cell);
        pipes_detach(sketch, cell);
        sketch->board->pieces[cell] = pipes_random_spare(sketch, cell);
        cell = parent;
    }
}

bool pipes_withdraw_end(pipes_sketch *sketch, int32_t cell) {
    uint8_t *marks = sketch->board->marks;
    const uint8_t moving =
        PIPES_TERMINAL | (marks[cell] & sketch->plan->locked_marks ? PIPES_LOCKED : 0);
    if (!is_loose_end(sketch, cell) || pipes_is_root(sketch, cell) ||
        marks[pipes_parent(sketch, cell)] & moving)
        return false;
    marks[pipes_parent(sketch, cell)] |= marks[cell] & moving;
    marks[cell] &= (uint8_t)~moving;
    pipes_detach(sketch, cell);
    sketch->board->pieces[cell] = pipes_random_spare(sketch, cell);
    return true;
}

/* Each tree's first drain goes at its farthest end. */
static void drain_farthest_ends(pipes_sketch *sketch) {
    uint8_t *is_upstream = sketch->flags; /* of a cell that came later in the list */
    memset(is_upstream, false, (size_t)sketch->lattice->cell_count);
    for (size_t i = pipes_list_downstream(sketch); i-- > 0;) {
        int32_t cell = sketch->list[i];
        for (; !is_upstream[cell] && !pipes_is_root(sketch, cell);
             cell = pipes_parent(sketch, cell))
            is_upstream[cell] = true;
        if (is_upstream[cell])
            continue;
        is_upstream[cell] = true;
        sketch->board->marks[sketch->list[i]] |= PIPES_DRAIN;
    }
}

/* Marks up to `wanted` random wet cells that have at most that many joints. Returns how many. */
static int32_t mark_some(pipes_sketch *sketch, pipes_mark mark, int32_t wanted, unsigned joints) {
    if (wanted == 0)
        return 0;
    size_t count = 0;
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        if (sketch->joints[cell] != 0 && sketch->board->marks[cell] == 0 &&
            pipes_joint_count(sketch, cell) <= joints)
            sketch->list[count++] = cell;
    }
    const size_t marked = MIN(count, (size_t)wanted);
    for (size_t i = 0; i < marked; i++)
        sketch->board->marks[pipes_draw_from(sketch->random, sketch->list, i, count)] =
            (uint8_t)mark;
    return (int32_t)marked;
}

static bool mark_ends_first(pipes_sketch *sketch, pipes_mark mark, int32_t wanted) {
    wanted -= mark_some(sketch, mark, wanted, 1);
    return mark_some(sketch, mark, wanted, PIPES_MAX_DIRECTIONS) == wanted;
}

static void shorten_for_walls(pipes_sketch *sketch) {
    const int32_t joints = (int32_t)pipes_list_downstream(sketch) - sketch->trees;
    int32_t excess = joints + sketch->plan->walls - pipes_edges_to_share(sketch->plan);
    for (int32_t i = joints + sketch->trees - 1; i >= 0 && excess > 0; i--)
        excess -= pipes_withdraw_end(sketch, sketch->list[i]);
}

bool pipes_place_terminals(pipes_sketch *sketch) {
    const int32_t trees = sketch->trees;
    const pipes_plan *plan = sketch->plan;
    const bool has_spares = pipes_has_spares(plan->blank.kind);
    /* A route never joins two pumps. */
    if (sketch->leaks && trees < plan->pumps)
        return false;
    if (has_spares)
        drain_farthest_ends(sketch);
    if (!mark_ends_first(sketch, PIPES_DRAIN, plan->drains - (has_spares ? trees : 0)) ||
        !mark_ends_first(sketch, PIPES_PUMP, plan->pumps - trees))
        return false;
    if (has_spares) {
        for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++)
            pipes_prune(sketch, cell);
        shorten_for_walls(sketch);
    }
    for (int32_t cell = 0; plan->locked_marks != 0 && cell < sketch->lattice->cell_count; cell++)
        if (sketch->board->marks[cell] & plan->locked_marks)
            sketch->board->marks[cell] |= PIPES_LOCKED;
    return true;
}
