#include "families/pipes/solver/matching.h"

#include "base/invariant.h"
#include "base/numbers.h"

enum {
    UNEVEN = -1,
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
    TRY(pipes_pairing_init(&matching->pairing, problem, memory));
    matching->wanting = ARENA_ARRAY(memory, int32_t, units);
    matching->is_wanting = ARENA_ARRAY(memory, bool, units);
    if (!matching->wanting || !matching->is_wanting)
        return LVL_ERROR_MEMORY;
    matching->is_in_use = true;
    for (int32_t unit = problem->unit_count - 1; unit >= 0; unit--) {
        bool is_plain = false;
        matching->pairing.lack[unit] = (int8_t)arms_of(problem, unit, &is_plain);
        note_want(matching, unit);
        for (int32_t end = problem->units[unit].first_end; !is_plain && end != PIPES_NO_END;
             end = problem->ends[end].next_of_unit)
            pipes_agenda_promote(agenda, end / 2);
    }
    return LVL_OK;
}

static void unmatch(pipes_matching *matching, int32_t edge) {
    pipes_pairing_flip(&matching->pairing, edge);
    note_want(matching, matching->pairing.problem->ends[2 * edge].unit);
    note_want(matching, matching->pairing.problem->ends[2 * edge + 1].unit);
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

bool pipes_matching_mend(pipes_matching *matching, pipes_trail *trail, pipes_fact_list *blamed) {
    while (matching->applied < trail->size)
        take_in(matching, trail, trail->facts[matching->applied++]);
    while (matching->wanting_count > 0) {
        const int32_t unit = matching->wanting[matching->wanting_count - 1];
        if (matching->pairing.lack[unit] > 0)
            return pipes_augment(&matching->pairing, trail, unit, blamed);
        matching->is_wanting[unit] = false;
        matching->wanting_count--;
    }
    return true;
}
