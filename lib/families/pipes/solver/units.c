#include "base/invariant.h"
#include "base/numbers.h"
#include "families/pipes/solver/search.h"

enum {
    MAX_ENDS_OF_UNIT = 16,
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
    return open ? end->open_rows : (pipes_poses)~end->open_rows;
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
        ruled_out[count++] = rows_where(&problem->ends[end], !open);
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
        /* An edge inside a square has both its ends in the unit. */
        for (size_t i = 0; i < count; i++)
            rows &= facts[i] == facts[best] ? ~ruled_out[i] : ~0U;
    }
    INVARIANT(rows == 0 && causes->size <= PIPES_MAX_CAUSES);
}

static void establish_agreed_edges(const pipes_units *units, pipes_trail *trail, int32_t unit,
                                   pipes_agenda *agenda) {
    const pipes_problem *problem = units->problem;
    const unsigned rows = units->rows[unit];
    const unsigned dry_rows = problem->units[unit].dry_rows;
    const bool is_wetted = dry_rows != 0 && (rows & dry_rows) == 0;
    for (int32_t end = problem->units[unit].first_end; end != PIPES_NO_END;
         end = problem->ends[end].next_of_unit) {
        if (pipes_is_set(trail, end / 2))
            continue;
        const unsigned open_rows = rows & problem->ends[end].open_rows;
        if (open_rows == 0 || open_rows == rows)
            pipes_establish(trail, pipes_fact_that(end / 2, open_rows != 0),
                            (pipes_reason){PIPES_BY_UNIT, unit});
        else if (is_wetted)
            pipes_agenda_add(agenda, end / 2);
    }
}

bool pipes_units_apply(pipes_units *units, pipes_trail *trail, pipes_fact fact,
                       pipes_agenda *agenda, pipes_fact_list *blamed) {
    const pipes_problem *problem = units->problem;
    const int32_t first = 2 * pipes_edge_of(fact);
    for (int32_t end = first; end <= first + 1; end++)
        units->rows_before[end] = units->rows[problem->ends[end].unit];
    for (int32_t end = first; end <= first + 1; end++) {
        const int32_t unit = problem->ends[end].unit;
        const unsigned rows =
            units->rows[unit] & rows_where(&problem->ends[end], pipes_says_open(fact));
        if (rows == units->rows[unit])
            continue;
        if (rows == 0) {
            cover_rows(problem, trail, unit, problem->units[unit].rows, trail->size, blamed);
            return false;
        }
        units->rows[unit] = (pipes_poses)rows;
        establish_agreed_edges(units, trail, unit, agenda);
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
    const int32_t first = 2 * pipes_edge_of(fact);
    unsigned rows = problem->units[unit].rows;
    for (int32_t end = first; end <= first + 1; end++) {
        if (problem->ends[end].unit == unit)
            rows &= rows_where(&problem->ends[end], !pipes_says_open(fact));
    }
    cover_rows(problem, trail, unit, rows, setting->position, causes);
}
