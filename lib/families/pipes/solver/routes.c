/* The search's rule for boards that leak: every joint must serve a drain.
 *
 * Such a board forces little, and free choices would wander over it without end. So the search
 * opens only the first edge of a shortest way from a pipe that must go on, to some other pool. A
 * way passes a piece only between two sides that one of its facings joins. If there is none, the
 * edges that stood in the way are a contradiction. */
#include "families/pipes/solver/search.h"

enum {
    NO_UNIT = -1,
};

lvl_status pipes_routes_init(pipes_routes *routes, const pipes_units *units,
                             const pipes_water *water, arena *memory) {
    const size_t ends = 2 * (size_t)units->problem->edge_count;
    *routes = (pipes_routes){
        .units = units,
        .water = water,
        .end_visits = ARENA_ARRAY(memory, uint64_t, ends),
        .node_visits = ARENA_ARRAY(memory, uint64_t, (size_t)units->problem->node_count),
        .steps = ARENA_ARRAY(memory, pipes_route_step, ends),
    };
    return routes->end_visits && routes->node_visits && routes->steps ? LVL_OK : LVL_ERROR_MEMORY;
}

/* One flood over the ends. */
typedef struct explorer {
    pipes_routes *routes;
    const pipes_problem *problem;
    pipes_trail *trail;
    pipes_fact_list *blamed; /* gets the closed edges that it meets */
    int32_t count;           /* of its steps */
} explorer;

static explorer begin_flood(pipes_routes *routes, pipes_trail *trail, pipes_fact_list *blamed) {
    routes->flood++;
    blamed->size = 0;
    return (explorer){routes, routes->units->problem, trail, blamed, 0};
}

static void leave_by(explorer *flood, int32_t end, int32_t first_choice) {
    uint64_t *visits = flood->routes->end_visits;
    const pipes_fact closed = pipes_fact_that(end / 2, false);
    if (visits[end] == flood->routes->flood)
        return;
    visits[end] = flood->routes->flood;
    if (first_choice == PIPES_NO_EDGE && !pipes_is_set(flood->trail, end / 2))
        first_choice = end / 2;
    if (!flood->trail->holds[closed])
        flood->routes->steps[flood->count++] = (pipes_route_step){end ^ 1, first_choice};
    else if (visits[end ^ 1] != flood->routes->flood)
        flood->blamed->facts[flood->blamed->size++] = closed;
}

static void leave_node(explorer *flood, int32_t node) {
    flood->routes->node_visits[node] = flood->routes->flood;
    for (int32_t end = flood->problem->nodes[node].first_end; end != PIPES_NO_END;
         end = flood->problem->ends[end].next_of_node)
        leave_by(flood, end, PIPES_NO_EDGE);
}

static void pass_through(explorer *flood, pipes_route_step step) {
    const pipes_problem *problem = flood->problem;
    const pipes_end *entry = &problem->ends[step.end];
    const unsigned rows = problem->units[entry->unit].rows & entry->open_rows;
    flood->routes->node_visits[entry->node] = flood->routes->flood;
    for (int32_t end = problem->nodes[entry->node].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_node) {
        flood->trail->steps++;
        if (end != step.end &&
            (problem->ends[end].unit != entry->unit || rows & problem->ends[end].open_rows))
            leave_by(flood, end, step.first_choice);
    }
}

static bool is_wet(const pipes_routes *routes, int32_t unit) {
    return !(routes->units->rows[unit] & PIPES_DRY);
}

/* The first edge to open on a shortest way out of `pool` to something wet, or PIPES_NO_EDGE. */
static int32_t seek_other_pool(explorer *flood, int32_t pool, bool may_pass_own) {
    for (int32_t i = 0; i < flood->count; i++) {
        const pipes_route_step step = flood->routes->steps[i];
        const pipes_end *entry = &flood->problem->ends[step.end];
        const bool meets_water = is_wet(flood->routes, entry->unit);
        if (meets_water && pipes_pool_of(flood->routes->water, entry->node) != pool)
            return step.first_choice;
        if (!meets_water || may_pass_own)
            pass_through(flood, step);
    }
    return PIPES_NO_EDGE;
}

/* Whether the unit is wet and needs another joint. */
static bool is_tip(const pipes_routes *routes, const pipes_trail *trail, int32_t unit) {
    const pipes_problem *problem = routes->units->problem;
    if (!is_wet(routes, unit))
        return false;
    int joints = 0;
    bool has_unset_edge = false;
    for (int32_t end = problem->units[unit].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_unit) {
        joints += trail->holds[pipes_fact_that(end / 2, true)];
        has_unset_edge |= !pipes_is_set(trail, end / 2);
    }
    return problem->units[unit].slack == 0 ? has_unset_edge
                                           : joints < problem->units[unit].slack - 1;
}

/* The pipe that was last extended comes first. Returns NO_UNIT if no tip is left. */
static int32_t find_tip(pipes_routes *routes, pipes_trail *trail) {
    const pipes_problem *problem = routes->units->problem;
    for (; routes->passed.facts < trail->size; routes->passed.facts++, trail->steps++) {
        const pipes_fact fact = trail->facts[routes->passed.facts];
        const pipes_end *ends = &problem->ends[2 * pipes_edge_of(fact)];
        for (size_t i = 0; i < 2 && pipes_says_open(fact); i++)
            if (is_tip(routes, trail, ends[i].unit))
                return ends[i].unit;
    }
    for (; routes->passed.units < problem->unit_count; routes->passed.units++, trail->steps++)
        if (is_tip(routes, trail, routes->passed.units))
            return routes->passed.units;
    return NO_UNIT;
}

/* A tip may not come back to its own pool, so the pool's joints share the blame. */
static int32_t extend_tip(explorer *flood, int32_t tip) {
    const pipes_problem *problem = flood->problem;
    const pipes_water *water = flood->routes->water;
    const int32_t first_end = problem->units[tip].first_end;
    const int32_t pool = pipes_pool_of(water, problem->ends[first_end].node);
    for (int32_t end = first_end; end != PIPES_NO_END; end = problem->ends[end].next_of_unit)
        leave_by(flood, end, PIPES_NO_EDGE);
    const int32_t edge = seek_other_pool(flood, pool, false);
    for (int32_t i = 0; edge == PIPES_NO_EDGE && i < flood->trail->size;
         i++, flood->trail->steps++) {
        const pipes_fact fact = flood->trail->facts[i];
        if (pipes_says_open(fact) &&
            pipes_pool_of(water, problem->ends[2 * pipes_edge_of(fact)].node) == pool)
            flood->blamed->facts[flood->blamed->size++] = fact;
    }
    return edge;
}

bool pipes_routes_choose(pipes_routes *routes, pipes_trail *trail, int32_t *edge,
                         pipes_fact_list *blamed) {
    explorer flood = begin_flood(routes, trail, blamed);
    const int32_t tip = find_tip(routes, trail);
    if (tip != NO_UNIT) {
        *edge = extend_tip(&flood, tip);
        return *edge != PIPES_NO_EDGE;
    }
    const int32_t fed = pipes_pool_of(routes->water, PIPES_SOURCE_NODE);
    for (int32_t *node = &routes->passed.nodes; *node < flood.problem->node_count;
         ++*node, trail->steps++) {
        const int32_t pool = pipes_pool_of(routes->water, *node);
        if (flood.problem->nodes[*node].needs_water && pool != fed) {
            leave_node(&flood, *node);
            *edge = seek_other_pool(&flood, pool, true);
            return *edge != PIPES_NO_EDGE;
        }
    }
    *edge = PIPES_NO_EDGE;
    return true;
}

static void flood_from(pipes_routes *routes, pipes_trail *trail, int32_t node,
                       pipes_fact_list *blamed) {
    explorer flood = begin_flood(routes, trail, blamed);
    leave_node(&flood, node);
    for (int32_t i = 0; i < flood.count; i++)
        pass_through(&flood, routes->steps[i]);
}

bool pipes_routes_reach(pipes_routes *routes, pipes_trail *trail, pipes_fact_list *blamed) {
    const pipes_problem *problem = routes->units->problem;
    flood_from(routes, trail, PIPES_SOURCE_NODE, blamed);
    for (int32_t node = 0; node < problem->node_count; node++) {
        if (problem->nodes[node].needs_water && routes->node_visits[node] != routes->flood) {
            /* What shuts that node in is usually less than what shuts the source in. */
            flood_from(routes, trail, node, blamed);
            return false;
        }
    }
    return true;
}
