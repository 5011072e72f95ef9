#include "families/pipes/solver/regions.h"

#include "base/numbers.h"

enum {
    NONE = -1,
};

/* A group in the depth-first search for blocks, filed under its first member. */
typedef struct group_visit {
    int32_t order;  /* from 1; 0 until it is reached */
    int32_t lowest; /* the least order that its subtree has an edge to */
    int32_t parent;
    int32_t entry;    /* its member on the edge from its parent, or NONE */
    int32_t member;   /* the one whose sides are being followed */
    uint8_t followed; /* those sides */
} group_visit;

typedef struct splitter {
    const pipes_deduction *state;
    pipes_member *members;
    const int32_t *member_of;
    int32_t *first_of_group; /* by the cell at a group's head: 1 + its first member, or 0 */
    int32_t *next_in_group;
    group_visit *visits;
} splitter;

static int32_t region_of(pipes_member *members, int32_t member) {
    while (members[member].region != member) {
        members[member].region = members[members[member].region].region;
        member = members[member].region;
    }
    return member;
}

static void tie(pipes_member *members, int32_t a, int32_t b) {
    a = region_of(members, a);
    b = region_of(members, b);
    members[MAX(a, b)].region = MIN(a, b);
}

static void list_groups(splitter *split, int32_t *member_of) {
    const pipes_deduction *state = split->state;
    const int32_t count = (int32_t)state->pending_count;
    for (int32_t member = count - 1; member >= 0; member--) {
        int32_t *first = &split->first_of_group[pipes_group_of(state, state->pending[member])];
        member_of[state->pending[member]] = member;
        split->next_in_group[member] = *first - 1;
        *first = member + 1;
    }
    for (int32_t member = 0; member < count; member++) {
        const int32_t head = pipes_group_of(state, state->pending[member]);
        split->members[member] =
            (pipes_member){member, NONE, split->first_of_group[head] - 1, false};
    }
}

static void tie_neighbours(splitter *split) {
    const pipes_deduction *state = split->state;
    for (int32_t member = 0; member < (int32_t)state->pending_count; member++) {
        const int32_t cell = state->pending[member];
        for (unsigned sides = state->cells[cell].undecided; sides != 0; sides &= sides - 1) {
            const int32_t next = pipes_step(state->lattice, cell, lowest_bit(sides));
            if (next < cell)
                tie(split->members, member, split->member_of[next]);
        }
        if (state->cells[cell].ring_step == 0)
            continue;
        int32_t mate = cell;
        do
            mate = pipes_next_in_ring(state, mate);
        while (state->cells[mate].undecided == 0);
        tie(split->members, member, split->member_of[mate]);
    }
}

/* The member across the group's next edge, or NONE after the last. */
static int32_t follow_edge(const splitter *split, group_visit *visit) {
    const pipes_deduction *state = split->state;
    while (visit->member != NONE) {
        const int32_t cell = state->pending[visit->member];
        const unsigned sides = state->cells[cell].undecided & ~(unsigned)visit->followed;
        if (sides != 0) {
            const unsigned side = lowest_bit(sides);
            visit->followed |= (uint8_t)(1U << side);
            return split->member_of[pipes_step(state->lattice, cell, side)];
        }
        visit->member = split->next_in_group[visit->member];
        visit->followed = 0;
    }
    return NONE;
}

/* Tarjan's search. An edge to an ancestor shares a block with the edge by which its group was
 * entered, and so does the entry of a child whose subtree reaches above the group. */
static void tie_blocks(splitter *split, int32_t root) {
    group_visit *visits = split->visits;
    int32_t reached = 1;
    visits[root] = (group_visit){reached, reached, NONE, NONE, root, 0};
    for (int32_t group = root;;) {
        group_visit *visit = &visits[group];
        const int32_t across = follow_edge(split, visit);
        if (across == NONE) {
            if (group == root)
                return;
            group = visit->parent;
            if (visit->lowest < visits[group].order)
                tie(split->members, visit->entry, visits[group].entry);
            visits[group].lowest = MIN(visits[group].lowest, visit->lowest);
            continue;
        }
        const int32_t other = split->members[across].group;
        if (visits[other].order == 0) {
            reached++;
            visits[other] = (group_visit){reached, reached, group, across, other, 0};
            group = other;
        } else if (visits[other].order < visit->order) {
            tie(split->members, across, visit->entry);
            visit->lowest = MIN(visit->lowest, visits[other].order);
        }
    }
}

static bool has_stranded_piece(const splitter *split) {
    const pipes_deduction *state = split->state;
    for (int32_t cell = 0; cell < state->lattice->cell_count; cell++) {
        const pipes_cell_state *head = &state->cells[cell];
        if (head->parent >= 0 || head->loose_arms > PIPES_PUMP_ARMS / 2 ||
            !pipes_must_be_wet(state, cell))
            continue;
        const int32_t first = split->first_of_group ? split->first_of_group[cell] - 1 : NONE;
        if (first == NONE || split->visits[first].order == 0)
            return true;
    }
    return false;
}

static void list_regions(splitter *split) {
    pipes_member *members = split->members;
    const int32_t count = (int32_t)split->state->pending_count;
    for (int32_t member = count - 1; member >= 0; member--) {
        const int32_t region = region_of(members, member);
        members[member].region = region;
        if (region != member) {
            members[member].next_in_region = members[region].next_in_region;
            members[region].next_in_region = member;
        }
        const group_visit *visit = &split->visits[members[member].group];
        members[member].is_fed = visit->order > 0 && (visit->entry == NONE ||
                                                      region_of(members, visit->entry) != region);
    }
}

static lvl_status split_up(splitter *split, pipes_regions *regions, arena *scratch) {
    const pipes_deduction *state = split->state;
    split->first_of_group = ARENA_ARRAY(scratch, int32_t, (size_t)state->lattice->cell_count);
    split->next_in_group = ARENA_ARRAY(scratch, int32_t, state->pending_count);
    split->visits = ARENA_ARRAY(scratch, group_visit, state->pending_count);
    if (!split->first_of_group || !split->next_in_group || !split->visits)
        return LVL_ERROR_MEMORY;
    list_groups(split, regions->member_of);
    tie_neighbours(split);
    const int32_t root = split->first_of_group[pipes_group_of(state, state->pump)] - 1;
    if (root != NONE)
        tie_blocks(split, root);
    regions->has_stranded_piece = has_stranded_piece(split);
    list_regions(split);
    return LVL_OK;
}

lvl_status pipes_find_regions(pipes_regions *regions, const pipes_deduction *state, arena *memory) {
    *regions = (pipes_regions){.state = state};
    splitter split = {.state = state};
    if (state->pending_count == 0) {
        regions->has_stranded_piece = has_stranded_piece(&split);
        return LVL_OK;
    }
    regions->members = ARENA_ARRAY(memory, pipes_member, state->pending_count);
    regions->member_of = ARENA_ARRAY(memory, int32_t, (size_t)state->lattice->cell_count);
    if (!regions->members || !regions->member_of)
        return LVL_ERROR_MEMORY;
    split.members = regions->members;
    split.member_of = regions->member_of;
    arena scratch = {0};
    const lvl_status status = split_up(&split, regions, &scratch);
    arena_free(&scratch);
    return status;
}

/* One region as a problem */

typedef struct builder {
    pipes_problem *problem;
    const pipes_regions *regions;
    pipes_member_role *roles;
} builder;

static pipes_unit unit_of(const pipes_cell_state *cell, int32_t next_port, bool is_single) {
    const int slack =
        cell->slack == 0 ? 0 : MAX(cell->slack - (int)bit_count(pipes_open_sides(cell)), 1);
    return (pipes_unit){PIPES_NO_END, next_port, cell->poses,
                        is_single ? cell->poses & cell->dry_poses : 0, (uint8_t)slack};
}

/* The unit of a cell, or the units of its whole ring. */
static void add_units(builder *build, int32_t member) {
    const pipes_deduction *state = build->regions->state;
    pipes_problem *problem = build->problem;
    const int32_t cell = state->pending[member];
    const bool is_in_ring = state->cells[cell].ring_step != 0;
    const bool is_single = !is_in_ring || state->has_spares;
    const int32_t first = problem->unit_count;
    int32_t mate = cell;
    do {
        if (state->cells[mate].undecided != 0) {
            const int32_t unit = problem->unit_count;
            if (mate == cell || is_single)
                problem->units[problem->unit_count++] =
                    unit_of(&state->cells[mate], unit + 1, is_single);
            build->roles[build->regions->member_of[mate]].unit = problem->unit_count;
        }
        mate = is_in_ring ? pipes_next_in_ring(state, mate) : cell;
    } while (mate != cell);
    problem->units[problem->unit_count - 1].next_port = first;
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
    const pipes_cell_state *own = &build->regions->state->cells[cell];
    problem->ends[end] = (pipes_end){
        .unit = unit,
        .node = node,
        .next_of_unit = problem->units[unit].first_end,
        .next_of_node = problem->nodes[node].first_end,
        .open_rows = pipes_poses_where(own->facings, side, true),
        .closed_rows = own->slack != 0 ? UINT16_MAX : pipes_poses_where(own->facings, side, false),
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
    *problem =
        (pipes_problem){.is_forest = regions->state->is_forest, .leaks = regions->state->leaks};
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
            add_units(&build, member);
        add_to_node(&build, member);
    }
    for (int32_t member = region; member >= 0; member = members[member].next_in_region)
        add_edges(&build, member);
    return LVL_OK;
}
