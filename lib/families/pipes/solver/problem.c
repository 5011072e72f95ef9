#include "families/pipes/solver/problem.h"

#include "base/numbers.h"

typedef struct builder {
    pipes_problem *problem;
    const pipes_regions *regions;
    pipes_member_role *roles;
} builder;

static void add_unit(builder *build, int32_t member) {
    const pipes_deduction *state = build->regions->state;
    const int32_t cell = state->pending[member];
    const pipes_cell_state *own = &state->cells[cell];
    build->problem->units[build->problem->unit_count++] = (pipes_unit){
        .first_end = PIPES_NO_END,
        .rows = own->slots,
        .dry_rows = own->square_step == 0 ? own->slots & own->dry_slots : 0,
    };
    int32_t mate = cell;
    do {
        if (state->cells[mate].undecided != 0)
            build->roles[build->regions->member_of[mate]].unit = build->problem->unit_count;
        if (own->square_step != 0)
            mate = pipes_step(state->lattice, mate, state->cells[mate].square_step - 1U);
    } while (mate != cell);
}

static int32_t node_of(const builder *build, int32_t member) {
    const pipes_member *own = &build->regions->members[member];
    return own->is_fed ? PIPES_SOURCE_NODE : build->roles[own->group].node_of_group;
}

/* A group is fed in every region but one, so its node is made only once. */
static void add_to_node(builder *build, int32_t member) {
    const pipes_deduction *state = build->regions->state;
    const pipes_member *own = &build->regions->members[member];
    if (own->is_fed)
        return;
    pipes_problem *problem = build->problem;
    if (node_of(build, member) == PIPES_SOURCE_NODE) {
        build->roles[own->group].node_of_group = problem->node_count;
        problem->nodes[problem->node_count++] = (pipes_node){.first_end = PIPES_NO_END};
    }
    const int32_t cell = state->pending[member];
    pipes_node *node = &problem->nodes[node_of(build, member)];
    node->loose_arms += (int32_t)pipes_most_loose_arms(&state->cells[cell]);
    node->needs_water |= pipes_must_be_wet(state, cell);
}

static void add_end(builder *build, int32_t end, int32_t cell, unsigned side) {
    pipes_problem *problem = build->problem;
    const int32_t member = build->regions->member_of[cell];
    const int32_t unit = build->roles[member].unit - 1;
    const int32_t node = node_of(build, member);
    problem->ends[end] = (pipes_end){
        .unit = unit,
        .node = node,
        .next_of_unit = problem->units[unit].first_end,
        .next_of_node = problem->nodes[node].first_end,
        .open_rows = pipes_slots_where(build->regions->state->cells[cell].facings, side, true),
    };
    problem->units[unit].first_end = end;
    problem->nodes[node].first_end = end;
}

static unsigned own_edges(const pipes_deduction *state, int32_t member) {
    const int32_t cell = state->pending[member];
    return state->cells[cell].undecided & pipes_own_sides(state->lattice, cell);
}

static void add_edges(builder *build, int32_t member) {
    const pipes_deduction *state = build->regions->state;
    const int32_t cell = state->pending[member];
    for (unsigned sides = own_edges(state, member); sides != 0; sides &= sides - 1) {
        const unsigned side = lowest_bit(sides);
        const int32_t edge = build->problem->edge_count++;
        build->problem->sides[edge] = (pipes_side){cell, (uint8_t)side};
        add_end(build, 2 * edge, cell, side);
        const pipes_side back = pipes_across(state->lattice, cell, side);
        add_end(build, 2 * edge + 1, back.cell, back.direction);
    }
}

lvl_status pipes_problem_init(pipes_problem *problem, const pipes_regions *regions, int32_t region,
                              pipes_member_role *roles, arena *memory) {
    const pipes_member *members = regions->members;
    size_t cells = 0;
    size_t edges = 0;
    for (int32_t member = region; member >= 0; member = members[member].next_in_region) {
        cells++;
        edges += bit_count(own_edges(regions->state, member));
    }
    *problem = (pipes_problem){.is_forest = regions->state->is_forest};
    problem->sides = ARENA_ARRAY(memory, pipes_side, edges);
    problem->ends = ARENA_ARRAY(memory, pipes_end, 2 * edges);
    problem->units = ARENA_ARRAY(memory, pipes_unit, cells);
    problem->nodes = ARENA_ARRAY(memory, pipes_node, cells + 1);
    if (!problem->sides || !problem->ends || !problem->units || !problem->nodes)
        return LVL_ERROR_MEMORY;

    problem->nodes[problem->node_count++] = (pipes_node){PIPES_NO_END, PIPES_PUMP_ARMS, false};
    builder build = {problem, regions, roles};
    for (int32_t member = region; member >= 0; member = members[member].next_in_region) {
        if (roles[member].unit == 0)
            add_unit(&build, member);
        add_to_node(&build, member);
    }
    for (int32_t member = region; member >= 0; member = members[member].next_in_region)
        add_edges(&build, member);
    return LVL_OK;
}
