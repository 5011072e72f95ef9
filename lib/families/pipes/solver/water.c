#include "families/pipes/solver/search.h"

lvl_status pipes_water_init(pipes_water *water, const pipes_problem *problem, arena *memory) {
    const size_t nodes = (size_t)problem->node_count;
    *water = (pipes_water){.problem = problem};
    water->pools = ARENA_ARRAY(memory, pipes_pool, nodes);
    water->absorbed = ARENA_ARRAY(memory, int32_t, (size_t)problem->edge_count);
    water->visits = ARENA_ARRAY(memory, uint64_t, nodes);
    water->flooded = ARENA_ARRAY(memory, int32_t, nodes);
    water->came_from = ARENA_ARRAY(memory, int32_t, nodes);
    if (!water->pools || !water->absorbed || !water->visits || !water->flooded || !water->came_from)
        return LVL_ERROR_MEMORY;
    for (int32_t node = 0; node < problem->node_count; node++)
        water->pools[node] = (pipes_pool){node, 1, problem->nodes[node].loose_arms};
    return LVL_OK;
}

static int32_t node_across(const pipes_problem *problem, int32_t end) {
    return problem->ends[end ^ 1].node;
}

static bool is_closed(const pipes_trail *trail, int32_t end) {
    return trail->holds[pipes_fact_that(end / 2, false)];
}

static bool is_open(const pipes_trail *trail, int32_t end) {
    return trail->holds[pipes_fact_that(end / 2, true)];
}

static int32_t begin_flood(pipes_water *water, int32_t start) {
    water->visits[start] = ++water->flood;
    water->flooded[0] = start;
    return 1;
}

/* Floods along edges that are not closed, or with `through_closed`, into every node that the flood
 * before this one did not reach. Returns the number of nodes flooded. */
static int32_t flood_from(pipes_water *water, pipes_trail *trail, int32_t start,
                          bool through_closed) {
    const pipes_problem *problem = water->problem;
    int32_t count = begin_flood(water, start);
    uint64_t ends = 0;
    const uint64_t barred = through_closed ? water->flood - 1 : water->flood;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t end = problem->nodes[water->flooded[i]].first_end; end != PIPES_NO_END;
             end = problem->ends[end].next_of_node) {
            const int32_t next = node_across(problem, end);
            ends++;
            if (water->visits[next] >= barred || (!through_closed && is_closed(trail, end)))
                continue;
            water->visits[next] = water->flood;
            water->flooded[count++] = next;
        }
    }
    trail->steps += (uint64_t)count + ends / 2;
    return count;
}

/* The nodes just flooded are cut off by the closed edges around them. That is a fault if one needs
 * water, or else because of an open edge among them. */
static void blame_cut(const pipes_water *water, const pipes_trail *trail, int32_t count,
                      pipes_fact_list *blamed) {
    const pipes_problem *problem = water->problem;
    bool needs_water = false;
    int32_t earliest_open = trail->size;
    blamed->size = 0;
    for (int32_t i = 0; i < count; i++) {
        const pipes_node *node = &problem->nodes[water->flooded[i]];
        needs_water |= node->needs_water;
        for (int32_t end = node->first_end; end != PIPES_NO_END;
             end = problem->ends[end].next_of_node) {
            if (water->visits[node_across(problem, end)] != water->flood)
                blamed->facts[blamed->size++] = pipes_fact_that(end / 2, false);
            else if (is_open(trail, end) && trail->settings[end / 2].position < earliest_open)
                earliest_open = trail->settings[end / 2].position;
        }
    }
    if (!needs_water)
        blamed->facts[blamed->size++] = trail->facts[earliest_open];
}

/* Blames the edge, and a shortest path of other open edges between its ends. */
static void blame_loop(pipes_water *water, pipes_trail *trail, int32_t edge,
                       pipes_fact_list *blamed) {
    const pipes_problem *problem = water->problem;
    const int32_t start = problem->ends[2 * edge].node;
    const int32_t goal = problem->ends[2 * edge + 1].node;
    int32_t count = begin_flood(water, start);
    uint64_t ends = 0;
    for (int32_t i = 0; water->visits[goal] != water->flood; i++) {
        for (int32_t end = problem->nodes[water->flooded[i]].first_end; end != PIPES_NO_END;
             end = problem->ends[end].next_of_node) {
            const int32_t next = node_across(problem, end);
            ends++;
            if (water->visits[next] == water->flood || !is_open(trail, end) || end / 2 == edge)
                continue;
            water->visits[next] = water->flood;
            water->came_from[next] = end;
            water->flooded[count++] = next;
        }
    }
    trail->steps += (uint64_t)count + ends / 2;
    blamed->size = 0;
    blamed->facts[blamed->size++] = pipes_fact_that(edge, true);
    for (int32_t node = goal; node != start; node = problem->ends[water->came_from[node]].node)
        blamed->facts[blamed->size++] = pipes_fact_that(water->came_from[node] / 2, true);
}

bool pipes_water_apply(pipes_water *water, pipes_trail *trail, pipes_fact fact,
                       pipes_fact_list *blamed) {
    if (!pipes_says_open(fact))
        return true;
    const pipes_problem *problem = water->problem;
    const int32_t edge = pipes_edge_of(fact);
    const int32_t a = pipes_pool_of(water, problem->ends[2 * edge].node);
    const int32_t b = pipes_pool_of(water, problem->ends[2 * edge + 1].node);
    const int32_t head = water->pools[a].size >= water->pools[b].size ? a : b;
    pipes_pool *larger = &water->pools[head];
    water->absorbed[edge] = a + b - head;
    if (a != b) {
        pipes_pool *smaller = &water->pools[water->absorbed[edge]];
        smaller->parent = head;
        larger->size += smaller->size;
        larger->loose_arms += smaller->loose_arms;
    }
    larger->loose_arms -= 2;
    if (a == b && problem->is_forest) {
        blame_loop(water, trail, edge, blamed);
        return false;
    }
    if (larger->loose_arms > 0)
        return true;
    blame_cut(water, trail, flood_from(water, trail, head, false), blamed);
    return false;
}

void pipes_water_retract(pipes_water *water, pipes_fact fact) {
    if (!pipes_says_open(fact))
        return;
    const int32_t absorbed = water->absorbed[pipes_edge_of(fact)];
    pipes_pool *smaller = &water->pools[absorbed];
    pipes_pool *larger = &water->pools[smaller->parent];
    larger->loose_arms += 2;
    if (larger != smaller) {
        larger->size -= smaller->size;
        larger->loose_arms -= smaller->loose_arms;
        smaller->parent = absorbed;
    }
}

bool pipes_water_reaches(pipes_water *water, pipes_trail *trail, pipes_fact_list *blamed) {
    const pipes_problem *problem = water->problem;
    if (problem->node_count == 1 ||
        flood_from(water, trail, PIPES_SOURCE_NODE, false) == problem->node_count)
        return true;
    trail->steps += (uint64_t)problem->node_count / 8;
    for (int32_t node = 0; node < problem->node_count; node++) {
        const bool is_wet = problem->nodes[node].needs_water || water->pools[node].parent != node;
        if (is_wet && water->visits[node] != water->flood) {
            blame_cut(water, trail, flood_from(water, trail, node, true), blamed);
            return false;
        }
    }
    return true;
}
