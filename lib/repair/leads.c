/* A best-first search for some repair, where trying every set would take too long. */
#include "repair/trial.h"

#include <stdlib.h>

enum {
    MOST_FAULTS = 1000000,
};

#define UNSOLVABLE_FAULTS UINT64_MAX

typedef struct lead {
    edit_list changes;
    uint64_t faults;
    uint64_t price;
} lead;

typedef struct lead_list {
    lead *items;
    size_t count;
    size_t capacity;
    table seen; /* by the sum of the changes' hashes, which is enough to steer by */
    arena memory;
} lead_list;

static lvl_status count_faults(const searcher *search, trial *state, uint64_t most,
                               uint64_t *faults) {
    if (search->rules->count_faults)
        return search->rules->count_faults(&state->request, most, faults);
    const search_request asked = {.wanted = MIN(most, MOST_FAULTS) + 2,
                                  .work = state->request.work,
                                  .jobs = 1,
                                  .memory = &state->memory};
    search_result found = {0};
    TRY(search->family->solve(state->request.puzzle, &asked, &found));
    *faults = found.count > 0 ? found.count - 1 : UNSOLVABLE_FAULTS;
    return LVL_OK;
}

static lvl_status push_lead(lead_list *leads, lead item) {
    lead *items = array_grow(leads->items, &leads->capacity, leads->count + 1, sizeof item);
    if (!items)
        return LVL_ERROR_MEMORY;
    leads->items = items;
    items[leads->count++] = item;
    return LVL_OK;
}

static lead pop_lead(lead_list *leads) {
    lead *best = leads->items;
    for (lead *item = leads->items; item < leads->items + leads->count; item++)
        if (item->faults != best->faults ? item->faults < best->faults : item->price < best->price)
            best = item;
    const lead popped = *best;
    *best = leads->items[--leads->count];
    return popped;
}

/* Where the step changes a target again, it replaces the earlier change. */
static lvl_status take_step(edit_list made, edit_list step, arena *memory, edit_list *changes) {
    level_edit *items = ARENA_ARRAY(memory, level_edit, made.count + step.count);
    if (!items)
        return LVL_ERROR_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < made.count; i++)
        if (!changes_a_target_again((edit_list){&made.items[i], 1}, step))
            items[count++] = made.items[i];
    for (size_t i = 0; i < step.count; i++)
        items[count++] = step.items[i];
    *changes = (edit_list){items, count};
    return LVL_OK;
}

/* Narrowings may finish a repair that keeps its solution, however many rivals there are. */
static lvl_status weigh_lead(searcher *search, lead_list *leads, lead from, trial *state) {
    bool usable;
    TRY(trial_is_usable(search, state, &usable));
    if (!usable)
        return LVL_OK;
    if (state->request.intended && allows(search, search->rules->narrowing_kinds))
        TRY(trial_complete(search, state, search->most_edits));
    lead next = {state->changes, .price = edits_price(state->changes)};
    TRY(count_faults(search, state, from.faults, &next.faults));
    if (next.faults == 0)
        return trial_complete(search, state, search->most_edits);
    return push_lead(leads, next);
}

static lvl_status add_lead(searcher *search, lead_list *leads, lead from, edit_list step) {
    edit_list changes;
    TRY(take_step(from.changes, step, &leads->memory, &changes));
    uint64_t hash = 0;
    for (size_t i = 0; i < changes.count; i++)
        hash += edit_hash(&changes.items[i]);
    if (changes.count > search->most_edits || edits_price(changes) >= search->best_price ||
        table_next(&leads->seen, hash, &(size_t){0}))
        return LVL_OK;
    TRY(table_add(&leads->seen, hash, leads));
    trial state;
    lvl_status status = trial_start(search, changes, &state);
    if (status == LVL_OK)
        status = weigh_lead(search, leads, from, &state);
    arena_free(&state.memory);
    return status;
}

static lvl_status add_leads(searcher *search, lead_list *leads, lead from, trial *state,
                            edit_groups *steps) {
    const edit_request request = trial_next_request(search, state);
    TRY(search->rules->suggest_changes(&request, &steps->sink));
    TRY(steps->status);
    for (size_t i = 0; i < steps->count; i++)
        TRY(add_lead(search, leads, from, edit_group_at(steps, i)));
    return LVL_OK;
}

static lvl_status follow_lead(searcher *search, lead_list *leads) {
    TRY(budget_spend(search->request.work, leads->count));
    const lead from = pop_lead(leads);
    trial state;
    edit_groups steps = edit_groups_new();
    lvl_status status = trial_start(search, from.changes, &state);
    if (status == LVL_OK && from.changes.count > 0)
        status = trial_complete(search, &state, search->most_edits);
    if (status == LVL_OK && !search->best->is_found)
        status = add_leads(search, leads, from, &state, &steps);
    edit_groups_free(&steps);
    arena_free(&state.memory);
    return status;
}

lvl_status follow_suggestions(searcher *search) {
    const bool was_partial = search->is_partial;
    lead_list leads = {0};
    lvl_status status = push_lead(&leads, (lead){.faults = UNSOLVABLE_FAULTS});
    while (status == LVL_OK && leads.count > 0 && !search->best->is_found)
        status = follow_lead(search, &leads);
    free(leads.items);
    table_free(&leads.seen);
    arena_free(&leads.memory);
    search->is_partial = was_partial;
    return status;
}
