#include "families/pipes/solver/matching.h"

#include "base/invariant.h"
#include "base/numbers.h"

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
    uint8_t rows[PIPES_DRY_SLOT + 1] = {0};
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
    TRY(pipes_pairing_init(&matching->pairing, problem, memory));
    for (int32_t unit = problem->unit_count - 1; unit >= 0; unit--) {
        bool is_plain;
        matching->pairing.lack[unit] = (int8_t)arms_of(problem, unit, &is_plain);
        pipes_push_unit(&matching->pairing.wanting, unit);
    }
    return LVL_OK;
}

static void unmatch(pipes_matching *matching, int32_t edge) {
    pipes_pairing_flip(&matching->pairing, edge);
    pipes_push_unit(&matching->pairing.wanting, matching->pairing.problem->ends[2 * edge].unit);
    pipes_push_unit(&matching->pairing.wanting, matching->pairing.problem->ends[2 * edge + 1].unit);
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
    pipes_pairing_flip(&matching->pairing, edge);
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
            const pipes_path_outcome outcome =
                pipes_augment(pairing, trail, wanting->units[i], patience, blamed);
            if (outcome != PIPES_PATH_TOO_FAR)
                return outcome == PIPES_PATH_FLIPPED;
        }
    }
}

bool pipes_matching_mend(pipes_matching *matching, pipes_trail *trail, pipes_fact_list *blamed) {
    while (matching->applied < trail->size)
        take_in(matching, trail, trail->facts[matching->applied++]);
    pipes_unit_stack *wanting = &matching->pairing.wanting;
    for (; wanting->size > 0; pipes_pop_unit(wanting)) {
        const int32_t unit = wanting->units[wanting->size - 1];
        if (matching->pairing.lack[unit] > 0)
            return mend_nearest(&matching->pairing, trail, blamed);
    }
    return true;
}

int32_t pipes_matching_misfit(pipes_matching *matching, pipes_trail *trail) {
    pipes_pairing *pairing = &matching->pairing;
    const pipes_problem *problem = pairing->problem;
    for (; matching->is_in_use && pairing->changed.size > 0; pipes_pop_unit(&pairing->changed)) {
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
