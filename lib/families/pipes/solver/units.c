#include "base/invariant.h"
#include "base/numbers.h"
#include "families/pipes/solver/search.h"

enum {
    MAX_ENDS_OF_UNIT = PIPES_MAX_DIRECTIONS * PIPES_MAX_DIRECTIONS,
};

lvl_status pipes_units_init(pipes_units *units, const pipes_problem *problem, arena *memory) {
    units->problem = problem;
    units->rows = ARENA_ARRAY(memory, pipes_poses, (size_t)problem->unit_count);
    units->rows_before = ARENA_ARRAY(memory, pipes_poses, 2 * (size_t)problem->edge_count);
    if (!units->rows || !units->rows_before)
        return LVL_ERROR_MEMORY;
    for (int32_t unit = 0; unit < problem->unit_count; unit++)
        units->rows[unit] = problem->units[unit].rows;
    return LVL_OK;
}

static unsigned rows_where(const pipes_end *end, bool open) {
    return open ? end->open_rows : end->closed_rows;
}

/* Greedily picks facts from before `limit` on the trail that together rule out all of `rows`. */
static void cover_rows(const pipes_problem *problem, const pipes_trail *trail, int32_t unit,
                       unsigned rows, int32_t limit, pipes_fact_list *causes) {
    pipes_fact facts[MAX_ENDS_OF_UNIT];
    unsigned ruled_out[MAX_ENDS_OF_UNIT];
    size_t count = 0;
    for (int32_t end = problem->units[unit].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_unit) {
        const int32_t edge = end / 2;
        if (!pipes_is_set(trail, edge) || trail->settings[edge].position >= limit)
            continue;
        const bool open = trail->holds[pipes_fact_that(edge, true)];
        facts[count] = pipes_fact_that(edge, open);
        ruled_out[count++] = ~rows_where(&problem->ends[end], open);
    }
    causes->size = 0;
    while (rows != 0 && count > 0) {
        size_t best = 0;
        int64_t best_merit = INT64_MIN;
        for (size_t i = 0; i < count; i++) {
            const int64_t merit = (int64_t)bit_count(rows & ruled_out[i]) * INT32_MAX -
                                  pipes_setting_of(trail, facts[i])->position;
            if (merit > best_merit) {
                best = i;
                best_merit = merit;
            }
        }
        causes->facts[causes->size++] = facts[best];
        /* An edge inside a ring has both its ends in the unit. */
        for (size_t i = 0; i < count; i++)
            rows &= facts[i] == facts[best] ? ~ruled_out[i] : ~0U;
    }
    INVARIANT(rows == 0 && causes->size <= PIPES_MAX_CAUSES);
}

/* Adds what the trail had said of the unit's edges before `limit`. */
static void list_facts(const pipes_problem *problem, const pipes_trail *trail, int32_t unit,
                       int32_t limit, pipes_fact_list *list) {
    for (int32_t end = problem->units[unit].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_unit) {
        if (!pipes_is_set(trail, end / 2) || trail->settings[end / 2].position >= limit)
            continue;
        const pipes_fact fact =
            pipes_fact_that(end / 2, trail->holds[pipes_fact_that(end / 2, true)]);
        int32_t i = 0;
        while (i < list->size && list->facts[i] != fact)
            i++;
        if (i == list->size)
            list->facts[list->size++] = fact;
    }
}

/* With `has_arms_over`, no edge has to be open. */
static void establish_agreed_edges(const pipes_problem *problem, pipes_trail *trail, int32_t unit,
                                   unsigned rows, bool has_arms_over, pipes_agenda *agenda) {
    const unsigned dry_rows = problem->units[unit].dry_rows;
    const bool is_wetted = dry_rows != 0 && (rows & dry_rows) == 0;
    for (int32_t end = problem->units[unit].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_unit) {
        if (pipes_is_set(trail, end / 2))
            continue;
        const unsigned open_rows = rows & problem->ends[end].open_rows;
        if (open_rows == 0 || (open_rows == rows && !has_arms_over))
            pipes_establish(trail, pipes_fact_that(end / 2, open_rows != 0),
                            (pipes_reason){PIPES_BY_UNIT, unit});
        else if (is_wetted)
            pipes_agenda_add(agenda, end / 2);
    }
}

/* A slack unit keeps the rows that have its open edges. Which of them have arms enough besides the
 * closed ones is found afresh. */
static bool apply_to_slack(const pipes_units *units, pipes_trail *trail, int32_t unit,
                           pipes_agenda *agenda, pipes_fact_list *blamed) {
    const pipes_problem *problem = units->problem;
    const unsigned needed = problem->units[unit].slack - 1U;
    pipes_facings left = 0;
    for (int32_t end = problem->units[unit].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_unit)
        if (!trail->holds[pipes_fact_that(end / 2, false)])
            left = left << 8 | problem->ends[end].open_rows;
    const pipes_poses rows = units->rows[unit] & (pipes_poses_with_arms(left, needed) | PIPES_DRY);
    if (rows != 0) {
        establish_agreed_edges(problem, trail, unit, rows, pipes_has_arms_over(left, rows, needed),
                               agenda);
        return true;
    }
    blamed->size = 0;
    list_facts(problem, trail, unit, trail->size, blamed);
    return false;
}

static bool ports_share_a_turn(const pipes_units *units, const pipes_trail *trail, int32_t unit,
                               pipes_fact_list *blamed) {
    const pipes_problem *problem = units->problem;
    unsigned turns = UINT8_MAX;
    int32_t port = unit;
    do
        turns &= units->rows[port] & PIPES_DRY ? UINT8_MAX : units->rows[port];
    while ((port = problem->units[port].next_port) != unit);
    if (turns != 0)
        return true;
    blamed->size = 0;
    do
        list_facts(problem, trail, port, units->rows[port] & PIPES_DRY ? 0 : trail->size, blamed);
    while ((port = problem->units[port].next_port) != unit);
    return false;
}

bool pipes_units_apply(pipes_units *units, pipes_trail *trail, pipes_fact fact,
                       pipes_agenda *agenda, pipes_fact_list *blamed) {
    const pipes_problem *problem = units->problem;
    const int32_t first = 2 * pipes_edge_of(fact);
    for (int32_t end = first; end <= first + 1; end++)
        units->rows_before[end] = units->rows[problem->ends[end].unit];
    for (int32_t end = first; end <= first + 1; end++) {
        const int32_t unit = problem->ends[end].unit;
        const unsigned before = units->rows[unit];
        const unsigned rows = before & rows_where(&problem->ends[end], pipes_says_open(fact));
        if (rows == 0) {
            cover_rows(problem, trail, unit, problem->units[unit].rows, trail->size, blamed);
            return false;
        }
        units->rows[unit] = (pipes_poses)rows;
        if (problem->units[unit].slack != 0) {
            if (!apply_to_slack(units, trail, unit, agenda, blamed))
                return false;
        } else if (rows != before) {
            if (problem->units[unit].next_port != unit &&
                !ports_share_a_turn(units, trail, unit, blamed))
                return false;
            establish_agreed_edges(problem, trail, unit, rows, false, agenda);
        }
    }
    return true;
}

void pipes_units_retract(pipes_units *units, pipes_fact fact) {
    const int32_t first = 2 * pipes_edge_of(fact);
    for (int32_t end = first; end <= first + 1; end++)
        units->rows[units->problem->ends[end].unit] = units->rows_before[end];
}

bool pipes_units_need(const pipes_units *units, int32_t edge) {
    const pipes_problem *problem = units->problem;
    const int32_t a = problem->ends[2 * edge].unit;
    const int32_t b = problem->ends[2 * edge + 1].unit;
    return (units->rows[a] & problem->units[a].dry_rows) == 0 ||
           (units->rows[b] & problem->units[b].dry_rows) == 0;
}

void pipes_units_explain(const pipes_units *units, const pipes_trail *trail, pipes_fact fact,
                         pipes_fact_list *causes) {
    const pipes_problem *problem = units->problem;
    const pipes_setting *setting = pipes_setting_of(trail, fact);
    const int32_t unit = setting->reason.index;
    if (problem->units[unit].slack != 0) {
        causes->size = 0;
        list_facts(problem, trail, unit, setting->position, causes);
        return;
    }
    const int32_t first = 2 * pipes_edge_of(fact);
    unsigned rows = problem->units[unit].rows;
    for (int32_t end = first; end <= first + 1; end++) {
        if (problem->ends[end].unit == unit)
            rows &= rows_where(&problem->ends[end], !pipes_says_open(fact));
    }
    cover_rows(problem, trail, unit, rows, setting->position, causes);
}
