#include "families/pipes/solver/augment.h"

#include "base/invariant.h"

enum {
    GAINING = 0,
    LOSING = 1,
    STEPS_PER_STATE = 4,
};

/* A state is twice a unit, plus its role. The paths that first reach each unit form a tree. */
struct pipes_visit {
    uint64_t search; /* the latest to reach it; the rest is of that one */
    int32_t entry;   /* the end by which the tree left its parent, or PIPES_NO_END at the root */
    int32_t depth;
    int32_t base;   /* leads to the topmost unit of its blossom */
    int32_t bridge; /* an end, on its own side, of the edge that gave it a second role */
    uint8_t first_role;
    bool has_both_roles;
};

lvl_status pipes_pairing_init(pipes_pairing *pairing, const pipes_problem *problem, arena *memory) {
    const size_t units = (size_t)problem->unit_count;
    *pairing = (pipes_pairing){
        .problem = problem,
        .is_matched = ARENA_ARRAY(memory, bool, (size_t)problem->edge_count),
        .lack = ARENA_ARRAY(memory, int8_t, units),
        .wanting = {ARENA_ARRAY(memory, int32_t, units), ARENA_ARRAY(memory, bool, units), 0},
        .changed = {ARENA_ARRAY(memory, int32_t, units), ARENA_ARRAY(memory, bool, units), 0},
        .visits = ARENA_ARRAY(memory, pipes_visit, units),
        .queue = ARENA_ARRAY(memory, int32_t, 2 * units),
    };
    const bool complete = pairing->is_matched && pairing->lack && pairing->wanting.units &&
                          pairing->wanting.holds && pairing->changed.units &&
                          pairing->changed.holds && pairing->visits && pairing->queue;
    return complete ? LVL_OK : LVL_ERROR_MEMORY;
}

static int32_t unit_at(const pipes_pairing *pairing, int32_t end) {
    return pairing->problem->ends[end].unit;
}

void pipes_pairing_flip(pipes_pairing *pairing, int32_t edge) {
    pairing->is_matched[edge] = !pairing->is_matched[edge];
    for (int32_t end = 2 * edge; end <= 2 * edge + 1; end++) {
        int8_t *lack = &pairing->lack[unit_at(pairing, end)];
        *lack = (int8_t)(*lack + (pairing->is_matched[edge] ? -1 : 1));
        pipes_push_unit(&pairing->changed, unit_at(pairing, end));
    }
}

/* The state in which a path leaves by that end. */
static int32_t state_leaving(const pipes_pairing *pairing, int32_t end) {
    return 2 * unit_at(pairing, end) + (pairing->is_matched[end / 2] ? LOSING : GAINING);
}

static bool has_role(const pipes_pairing *pairing, int32_t unit, int32_t role) {
    const pipes_visit *visit = &pairing->visits[unit];
    return visit->search == pairing->search && (visit->has_both_roles || visit->first_role == role);
}

static int32_t base_of(pipes_pairing *pairing, int32_t unit) {
    pipes_visit *visits = pairing->visits;
    while (visits[unit].base != unit) {
        visits[unit].base = visits[visits[unit].base].base;
        unit = visits[unit].base;
    }
    return unit;
}

static void reach(pipes_pairing *pairing, int32_t unit, int32_t role, int32_t entry,
                  int32_t depth) {
    pairing->visits[unit] =
        (pipes_visit){pairing->search, entry, depth, .base = unit, .first_role = (uint8_t)role};
    pairing->queue[pairing->queue_size++] = 2 * unit + role;
}

static void give_second_role(pipes_pairing *pairing, int32_t unit, int32_t bridge) {
    pipes_visit *visit = &pairing->visits[unit];
    if (visit->has_both_roles)
        return;
    visit->has_both_roles = true;
    visit->bridge = bridge;
    pairing->queue[pairing->queue_size++] = 2 * unit + 1 - visit->first_role;
}

/* Climbs the tree from both ends of an edge until they meet. */
static void close_blossom(pipes_pairing *pairing, int32_t end) {
    pipes_visit *visits = pairing->visits;
    int32_t tops[] = {base_of(pairing, unit_at(pairing, end)),
                      base_of(pairing, unit_at(pairing, end ^ 1))};
    if (tops[0] == tops[1])
        return;
    while (tops[0] != tops[1]) {
        const int32_t side = visits[tops[1]].depth > visits[tops[0]].depth;
        const int32_t lower = tops[side];
        give_second_role(pairing, lower, end ^ side);
        tops[side] = base_of(pairing, unit_at(pairing, visits[lower].entry));
        visits[lower].base = tops[side];
    }
    give_second_role(pairing, tops[0], end);
}

static void reach_on(pipes_pairing *pairing, const pipes_trail *trail, int32_t state) {
    const pipes_problem *problem = pairing->problem;
    const pipes_visit *own = &pairing->visits[state / 2];
    const int32_t role = state % 2;
    for (int32_t end = problem->units[state / 2].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_unit) {
        if (pairing->is_matched[end / 2] != (role == LOSING) || pipes_is_set(trail, end / 2) ||
            (end ^ 1) == own->entry)
            continue;
        const int32_t next = unit_at(pairing, end ^ 1);
        if (pairing->visits[next].search != pairing->search)
            reach(pairing, next, 1 - role, end, own->depth + 1);
        else if (has_role(pairing, next, role))
            close_blossom(pairing, end);
    }
}

/* The path to a second role runs to the far end of its bridge, crosses that, and goes backward up
 * the path from the first role to the near end. Such stretches wait in the queue, in pairs of
 * states. */
static void flip_path(pipes_pairing *pairing, int32_t start, int32_t goal) {
    int32_t *stretches = pairing->queue;
    stretches[0] = start;
    stretches[1] = goal;
    for (int32_t size = 2; size > 0;) {
        int32_t state = stretches[--size];
        const int32_t top = stretches[--size];
        while (state != top) {
            const pipes_visit *visit = &pairing->visits[state / 2];
            const bool is_first = state % 2 == visit->first_role;
            const int32_t end = is_first ? visit->entry : visit->bridge ^ 1;
            INVARIANT(end != PIPES_NO_END);
            if (!is_first) {
                stretches[size++] = state ^ 1;
                stretches[size++] = state_leaving(pairing, visit->bridge);
            }
            state = state_leaving(pairing, end);
            pipes_pairing_flip(pairing, end / 2);
        }
    }
}

/* Whether the search would have gained anything from an edge, had it been free to flip it. */
static bool would_lead_on(pipes_pairing *pairing, int32_t state, int32_t next) {
    if (!has_role(pairing, next, state % 2))
        return !has_role(pairing, next, 1 - state % 2);
    return base_of(pairing, next) != base_of(pairing, state / 2);
}

static void blame_obstacles(pipes_pairing *pairing, const pipes_trail *trail,
                            pipes_fact_list *blamed) {
    const pipes_problem *problem = pairing->problem;
    blamed->size = 0;
    for (int32_t i = 0; i < pairing->queue_size; i++) {
        const int32_t state = pairing->queue[i];
        for (int32_t end = problem->units[state / 2].first_end; end != PIPES_NO_END;
             end = problem->ends[end].next_of_unit) {
            const pipes_fact fact = pipes_fact_that(end / 2, state % 2 == LOSING);
            const int32_t next = unit_at(pairing, end ^ 1);
            const bool is_listed_there = next < state / 2 && has_role(pairing, next, state % 2);
            if (trail->holds[fact] && !is_listed_there && would_lead_on(pairing, state, next))
                blamed->facts[blamed->size++] = fact;
        }
    }
}

pipes_path_outcome pipes_augment(pipes_pairing *pairing, pipes_trail *trail, int32_t unit,
                                 int32_t patience, pipes_fact_list *blamed) {
    pairing->search++;
    pairing->queue_size = 0;
    reach(pairing, unit, GAINING, PIPES_NO_END, 0);
    for (int32_t i = 0; i < pairing->queue_size; i++) {
        const int32_t state = pairing->queue[i];
        trail->steps += STEPS_PER_STATE;
        if (state % 2 == LOSING && pairing->lack[state / 2] > (state / 2 == unit)) {
            flip_path(pairing, 2 * unit + GAINING, state);
            return PIPES_PATH_FLIPPED;
        }
        if (i == patience)
            return PIPES_PATH_TOO_FAR;
        reach_on(pairing, trail, state);
    }
    trail->steps += STEPS_PER_STATE * (uint64_t)pairing->queue_size;
    blame_obstacles(pairing, trail, blamed);
    return PIPES_PATH_BLOCKED;
}
