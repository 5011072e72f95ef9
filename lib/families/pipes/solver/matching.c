#include "families/pipes/solver/matching.h"

#include "base/invariant.h"
#include "base/numbers.h"

enum {
    GAINING = 0,
    LOSING = 1,
    UNEVEN = -1,
    STEPS_PER_STATE = 3,
};

static int32_t state_of(int32_t unit, int32_t role) {
    return 2 * unit + role;
}

static int32_t unit_across(const pipes_problem *problem, int32_t end) {
    return problem->ends[end ^ 1].unit;
}

/* The number of edges that each row of the unit opens, or UNEVEN if they differ. `is_plain` tells
 * whether any choice of that many is a row. */
static int arms_of(const pipes_problem *problem, int32_t unit, bool *is_plain) {
    uint8_t rows[PIPES_DRY_SLOT + 1] = {0};
    unsigned ends = 0;
    for (int32_t end = problem->units[unit].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_unit, ends++) {
        if (ends == PIPES_MAX_DIRECTIONS || unit_across(problem, end) == unit)
            return UNEVEN;
        for (size_t row = 0; row < COUNT_OF(rows); row++)
            rows[row] |= (uint8_t)((problem->ends[end].open_rows >> row & 1U) << ends);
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

static void note_want(pipes_matching *matching, int32_t unit) {
    if (!matching->is_wanting[unit])
        matching->wanting[matching->wanting_count++] = unit;
    matching->is_wanting[unit] = true;
}

lvl_status pipes_matching_start(pipes_matching *matching, const pipes_problem *problem,
                                pipes_agenda *agenda, arena *memory) {
    if (!suits(problem))
        return LVL_OK;
    const size_t units = (size_t)problem->unit_count;
    *matching = (pipes_matching){
        .problem = problem,
        .is_matched = ARENA_ARRAY(memory, bool, (size_t)problem->edge_count),
        .lack = ARENA_ARRAY(memory, int8_t, units),
        .wanting = ARENA_ARRAY(memory, int32_t, units),
        .is_wanting = ARENA_ARRAY(memory, bool, units),
        .visits = ARENA_ARRAY(memory, uint64_t, 2 * units),
        .reached = ARENA_ARRAY(memory, int32_t, 2 * units),
        .came_from = ARENA_ARRAY(memory, int32_t, 2 * units),
        .is_listed = ARENA_ARRAY(memory, bool, (size_t)problem->edge_count),
    };
    if (!matching->is_matched || !matching->lack || !matching->wanting || !matching->is_wanting ||
        !matching->visits || !matching->reached || !matching->came_from || !matching->is_listed)
        return LVL_ERROR_MEMORY;
    for (int32_t unit = problem->unit_count - 1; unit >= 0; unit--) {
        bool is_plain = false;
        matching->lack[unit] = (int8_t)arms_of(problem, unit, &is_plain);
        note_want(matching, unit);
        for (int32_t end = problem->units[unit].first_end; !is_plain && end != PIPES_NO_END;
             end = problem->ends[end].next_of_unit)
            pipes_agenda_promote(agenda, end / 2);
    }
    return LVL_OK;
}

static void flip(pipes_matching *matching, int32_t edge) {
    matching->is_matched[edge] = !matching->is_matched[edge];
    for (int32_t end = 2 * edge; end <= 2 * edge + 1; end++) {
        int8_t *lack = &matching->lack[matching->problem->ends[end].unit];
        *lack = (int8_t)(*lack + (matching->is_matched[edge] ? -1 : 1));
    }
}

static void unmatch(pipes_matching *matching, int32_t edge) {
    flip(matching, edge);
    note_want(matching, matching->problem->ends[2 * edge].unit);
    note_want(matching, matching->problem->ends[2 * edge + 1].unit);
}

/* The unit has a row that fits the facts, so one of its matched edges is not bound to be open. */
static void drop_surplus(pipes_matching *matching, const pipes_trail *trail, int32_t unit) {
    const pipes_problem *problem = matching->problem;
    for (int32_t end = problem->units[unit].first_end; matching->lack[unit] < 0;
         end = problem->ends[end].next_of_unit) {
        INVARIANT(end != PIPES_NO_END);
        if (matching->is_matched[end / 2] && !trail->holds[pipes_fact_that(end / 2, true)])
            unmatch(matching, end / 2);
    }
}

static void take_in(pipes_matching *matching, pipes_trail *trail, pipes_fact fact) {
    const int32_t edge = pipes_edge_of(fact);
    if (matching->is_matched[edge] == pipes_says_open(fact))
        return;
    trail->steps += STEPS_PER_STATE;
    if (!pipes_says_open(fact)) {
        unmatch(matching, edge);
        return;
    }
    flip(matching, edge);
    drop_surplus(matching, trail, matching->problem->ends[2 * edge].unit);
    drop_surplus(matching, trail, matching->problem->ends[2 * edge + 1].unit);
}

static int32_t state_before(const pipes_matching *matching, int32_t state) {
    return state_of(matching->problem->ends[matching->came_from[state]].unit, 1 - state % 2);
}

/* Flips the path, unless it goes round an odd cycle and back along an edge that it has used. */
static bool flip_path(pipes_matching *matching, pipes_trail *trail, int32_t start, int32_t goal) {
    bool is_simple = true;
    for (int32_t state = goal; state != start; state = state_before(matching, state)) {
        bool *is_listed = &matching->is_listed[matching->came_from[state] / 2];
        is_simple = is_simple && !*is_listed;
        *is_listed = true;
        trail->steps++;
    }
    for (int32_t state = goal; state != start; state = state_before(matching, state)) {
        matching->is_listed[matching->came_from[state] / 2] = false;
        if (is_simple)
            flip(matching, matching->came_from[state] / 2);
    }
    return is_simple;
}

/* The facts that keep the `count` states reached from going further. */
static void blame_set(pipes_matching *matching, pipes_trail *trail, int32_t count,
                      pipes_fact_list *blamed) {
    const pipes_problem *problem = matching->problem;
    blamed->size = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t role = matching->reached[i] % 2;
        for (int32_t end = problem->units[matching->reached[i] / 2].first_end; end != PIPES_NO_END;
             end = problem->ends[end].next_of_unit) {
            const pipes_fact fact = pipes_fact_that(end / 2, role == LOSING);
            const int32_t next = state_of(unit_across(problem, end), 1 - role);
            if (!trail->holds[fact] || matching->visits[next] == matching->search ||
                matching->is_listed[end / 2])
                continue;
            matching->is_listed[end / 2] = true;
            blamed->facts[blamed->size++] = fact;
        }
    }
    for (int32_t i = 0; i < blamed->size; i++)
        matching->is_listed[pipes_edge_of(blamed->facts[i])] = false;
    trail->steps += STEPS_PER_STATE * (uint64_t)count;
}

/* Adds the states one edge on from `state` to those reached, and returns their new number. */
static int32_t reach_on(pipes_matching *matching, const pipes_trail *trail, int32_t state,
                        int32_t count) {
    const pipes_problem *problem = matching->problem;
    const int32_t role = state % 2;
    for (int32_t end = problem->units[state / 2].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_unit) {
        if (matching->is_matched[end / 2] != (role == LOSING) || pipes_is_set(trail, end / 2))
            continue;
        const int32_t next = state_of(unit_across(problem, end), 1 - role);
        if (matching->visits[next] == matching->search)
            continue;
        matching->visits[next] = matching->search;
        matching->came_from[next] = end;
        matching->reached[count++] = next;
    }
    return count;
}

typedef enum outcome {
    MENDED,
    REFUTED,
    /* Odd cycles, which no chessboard has, hid any path. The search must do without. */
    UNDECIDED,
} outcome;

static outcome seek_partner(pipes_matching *matching, pipes_trail *trail, int32_t unit,
                            pipes_fact_list *blamed) {
    const int32_t start = state_of(unit, GAINING);
    matching->visits[start] = ++matching->search;
    matching->reached[0] = start;
    int32_t count = 1;
    bool met_odd_cycle = false;
    for (int32_t i = 0; i < count; i++) {
        const int32_t state = matching->reached[i];
        trail->steps += STEPS_PER_STATE;
        if (state % 2 == LOSING && matching->lack[state / 2] > 0) {
            if (matching->lack[state / 2] > (state / 2 == unit) &&
                flip_path(matching, trail, start, state))
                return MENDED;
            met_odd_cycle = true;
        }
        count = reach_on(matching, trail, state, count);
    }
    if (met_odd_cycle)
        return UNDECIDED;
    blame_set(matching, trail, count, blamed);
    return REFUTED;
}

bool pipes_matching_mend(pipes_matching *matching, pipes_trail *trail, pipes_fact_list *blamed) {
    while (matching->applied < trail->size)
        take_in(matching, trail, trail->facts[matching->applied++]);
    if (matching->wanting_count == 0)
        return true;
    const int32_t unit = matching->wanting[matching->wanting_count - 1];
    const outcome found =
        matching->lack[unit] > 0 ? seek_partner(matching, trail, unit, blamed) : MENDED;
    if (found == UNDECIDED || matching->lack[unit] == 0) {
        matching->is_wanting[unit] = false;
        matching->wanting_count--;
    }
    trail->steps++;
    return found != REFUTED;
}
