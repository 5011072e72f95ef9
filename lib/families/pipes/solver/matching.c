/* The search's rule for counting: every unit opens as many edges as it has loose arms.
 *
 * Where most pieces care only for that number, as ends do, a board is a matching problem, on which
 * search alone takes exponential time. So one choice of edges is kept that gives every unit its
 * number, whatever its shape. The search follows it, and when a fact goes against it, it is mended
 * along an alternating path. Where no such path exists, some set of units has more arms than its
 * surroundings can take, and the facts around that set are a contradiction. */
#include "base/invariant.h"
#include "base/numbers.h"
#include "families/pipes/solver/search.h"

/* Finding one more edge for a unit that lacks one, by Edmonds' method.
 *
 * A path gains an unmatched edge, loses a matched one, and so on, until it gains one at another
 * unit that lacks one. So it meets a unit in one of two roles: about to gain an edge, or to lose
 * one. Round a cycle of odd length, which no chessboard has, it can meet each unit in both. The
 * cycle is then a blossom, and counts as one unit from there on. */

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

static void push_unit(pipes_unit_stack *stack, int32_t unit) {
    if (!stack->holds[unit])
        stack->units[stack->size++] = unit;
    stack->holds[unit] = true;
}

static void pop_unit(pipes_unit_stack *stack) {
    stack->holds[stack->units[--stack->size]] = false;
}

/* Starts with no edge matched. The caller fills in `lack` and `wanting`. */
static lvl_status pairing_init(pipes_pairing *pairing, const pipes_problem *problem,
                               arena *memory) {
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

static void pairing_flip(pipes_pairing *pairing, int32_t edge) {
    pairing->is_matched[edge] = !pairing->is_matched[edge];
    for (int32_t end = 2 * edge; end <= 2 * edge + 1; end++) {
        int8_t *lack = &pairing->lack[unit_at(pairing, end)];
        *lack = (int8_t)(*lack + (pairing->is_matched[edge] ? -1 : 1));
        push_unit(&pairing->changed, unit_at(pairing, end));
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
            pairing_flip(pairing, end / 2);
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

typedef enum path_outcome {
    PATH_FLIPPED,
    PATH_BLOCKED, /* no solution has all the facts that stood in the way */
    PATH_TOO_FAR,
} path_outcome;

/* Flips no edge that the trail has set, and gives up after meeting `patience` units. If it is
 * blocked, `blamed` gets those facts. */
static path_outcome augment(pipes_pairing *pairing, pipes_trail *trail, int32_t unit,
                            int32_t patience, pipes_fact_list *blamed) {
    pairing->search++;
    pairing->queue_size = 0;
    reach(pairing, unit, GAINING, PIPES_NO_END, 0);
    for (int32_t i = 0; i < pairing->queue_size; i++) {
        const int32_t state = pairing->queue[i];
        trail->steps += STEPS_PER_STATE;
        if (state % 2 == LOSING && pairing->lack[state / 2] > (state / 2 == unit)) {
            flip_path(pairing, 2 * unit + GAINING, state);
            return PATH_FLIPPED;
        }
        if (i == patience)
            return PATH_TOO_FAR;
        reach_on(pairing, trail, state);
    }
    trail->steps += STEPS_PER_STATE * (uint64_t)pairing->queue_size;
    blame_obstacles(pairing, trail, blamed);
    return PATH_BLOCKED;
}

/* Keeping the choice in step with the search */

enum {
    UNEVEN = -1,
    FIRST_PATIENCE = 256,
    PATIENCE_GROWTH = 4,
    UNITS_IN_TURN = 8,
    STEPS_PER_FLIP = 3,
};

/* The number of edges that each row of the unit opens, or UNEVEN if they differ. `is_plain` tells
 * whether any choice of that many is a row. */
static int arms_of(const pipes_problem *problem, int32_t unit, bool *is_plain) {
    uint8_t rows[PIPES_DRY_POSE + 1] = {0};
    unsigned ends = 0;
    for (int32_t end = problem->units[unit].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_unit, ends++) {
        if (ends == PIPES_MAX_DIRECTIONS || problem->ends[end ^ 1].unit == unit)
            return UNEVEN;
        for (size_t row = 0; row < COUNT_OF(rows); row++)
            rows[row] |= (uint8_t)(((unsigned)problem->ends[end].open_rows >> row & 1U) << ends);
    }
    const unsigned alive = problem->units[unit].rows;
    const unsigned arms = bit_count(rows[lowest_bit(alive)]);
    for (unsigned rest = alive; rest; rest &= rest - 1)
        if (bit_count(rows[lowest_bit(rest)]) != arms)
            return UNEVEN;
    /* Every edge is open in some row and closed in another. */
    *is_plain = arms == 1 || arms + 1 == ends;
    return (int)arms;
}

static bool suits(const pipes_problem *problem) {
    int32_t plain = 0;
    for (int32_t unit = 0; unit < problem->unit_count; unit++) {
        bool is_plain = false;
        if (arms_of(problem, unit, &is_plain) == UNEVEN)
            return false;
        plain += is_plain;
    }
    return 2 * plain >= problem->unit_count;
}

lvl_status pipes_matching_start(pipes_matching *matching, const pipes_problem *problem,
                                arena *memory) {
    if (!suits(problem))
        return LVL_OK;
    TRY(pairing_init(&matching->pairing, problem, memory));
    for (int32_t unit = problem->unit_count - 1; unit >= 0; unit--) {
        bool is_plain;
        matching->pairing.lack[unit] = (int8_t)arms_of(problem, unit, &is_plain);
        push_unit(&matching->pairing.wanting, unit);
    }
    return LVL_OK;
}

static void unmatch(pipes_matching *matching, int32_t edge) {
    pairing_flip(&matching->pairing, edge);
    push_unit(&matching->pairing.wanting, matching->pairing.problem->ends[2 * edge].unit);
    push_unit(&matching->pairing.wanting, matching->pairing.problem->ends[2 * edge + 1].unit);
}

/* The unit has a row that fits the facts, so one of its matched edges is not bound to be open. */
static void drop_surplus(pipes_matching *matching, const pipes_trail *trail, int32_t unit) {
    const pipes_problem *problem = matching->pairing.problem;
    for (int32_t end = problem->units[unit].first_end; matching->pairing.lack[unit] < 0;
         end = problem->ends[end].next_of_unit) {
        INVARIANT(end != PIPES_NO_END);
        if (matching->pairing.is_matched[end / 2] && !trail->holds[pipes_fact_that(end / 2, true)])
            unmatch(matching, end / 2);
    }
}

static void take_in(pipes_matching *matching, pipes_trail *trail, pipes_fact fact) {
    const int32_t edge = pipes_edge_of(fact);
    if (matching->pairing.is_matched[edge] == pipes_says_open(fact))
        return;
    trail->steps += STEPS_PER_FLIP;
    if (!pipes_says_open(fact)) {
        unmatch(matching, edge);
        return;
    }
    pairing_flip(&matching->pairing, edge);
    drop_surplus(matching, trail, matching->pairing.problem->ends[2 * edge].unit);
    drop_surplus(matching, trail, matching->pairing.problem->ends[2 * edge + 1].unit);
}

/* Units come to lack an edge in pairs. If one is shut in, the search from the other floods the
 * board and blames far too much, so the newest few search in turn, each time further. */
static bool mend_nearest(pipes_pairing *pairing, pipes_trail *trail, pipes_fact_list *blamed) {
    const pipes_unit_stack *wanting = &pairing->wanting;
    for (int32_t patience = FIRST_PATIENCE;; patience *= PATIENCE_GROWTH) {
        for (int32_t i = wanting->size - 1; i >= MAX(wanting->size - UNITS_IN_TURN, 0); i--) {
            if (pairing->lack[wanting->units[i]] == 0)
                continue;
            const path_outcome outcome =
                augment(pairing, trail, wanting->units[i], patience, blamed);
            if (outcome != PATH_TOO_FAR)
                return outcome == PATH_FLIPPED;
        }
    }
}

bool pipes_matching_mend(pipes_matching *matching, pipes_trail *trail, pipes_fact_list *blamed) {
    while (matching->applied < trail->size)
        take_in(matching, trail, trail->facts[matching->applied++]);
    pipes_unit_stack *wanting = &matching->pairing.wanting;
    for (; wanting->size > 0; pop_unit(wanting)) {
        const int32_t unit = wanting->units[wanting->size - 1];
        if (matching->pairing.lack[unit] > 0)
            return mend_nearest(&matching->pairing, trail, blamed);
    }
    return true;
}

int32_t pipes_matching_misfit(pipes_matching *matching, pipes_trail *trail) {
    pipes_pairing *pairing = &matching->pairing;
    const pipes_problem *problem = pairing->problem;
    for (; matching->is_in_use && pairing->changed.size > 0; pop_unit(&pairing->changed)) {
        const pipes_unit *unit = &problem->units[pairing->changed.units[pairing->changed.size - 1]];
        unsigned rows = unit->rows;
        int32_t edge = PIPES_NO_EDGE;
        for (int32_t end = unit->first_end; end != PIPES_NO_END;
             end = problem->ends[end].next_of_unit) {
            const unsigned open_rows = problem->ends[end].open_rows;
            rows &= pairing->is_matched[end / 2] ? open_rows : ~open_rows;
            if (pairing->is_matched[end / 2] && !pipes_is_set(trail, end / 2))
                edge = end / 2;
        }
        trail->steps += STEPS_PER_FLIP;
        /* Were all its matched edges set, the units would have found the contradiction. */
        INVARIANT(rows != 0 || edge != PIPES_NO_EDGE);
        if (rows == 0)
            return edge;
    }
    return PIPES_NO_EDGE;
}
