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

static lvl_status add_lead(searcher *search, lead_list *leads, lead from, edit_list step) {
    if (from.changes.count + step.count > search->most_edits ||
        changes_a_target_again(from.changes, step))
        return LVL_OK;
    uint64_t hash = 0;
    for (size_t i = 0; i < from.changes.count + step.count; i++)
        hash += edit_hash(i < step.count ? &step.items[i] : &from.changes.items[i - step.count]);
    if (table_next(&leads->seen, hash, &(size_t){0}))
        return LVL_OK;
    TRY(table_add(&leads->seen, hash, leads));
    lead next;
    TRY(edits_join(from.changes, step, &leads->memory, &next.changes));
    next.price = edits_price(next.changes);
    trial state;
    bool usable = false;
    lvl_status status = trial_start(search, next.changes, &state);
    if (status == LVL_OK)
        status = trial_is_usable(search, &state, &usable);
    if (status == LVL_OK && usable)
        status = count_faults(search, &state, from.faults, &next.faults);
    arena_free(&state.memory);
    return status == LVL_OK && usable ? push_lead(leads, next) : status;
}

static lvl_status add_leads(searcher *search, lead_list *leads, lead from, trial *state,
                            edit_groups *steps) {
    const bool is_grouped = search->rules->suggest_changes != NULL;
    const edit_request request = trial_next_request(search, state);
    if (is_grouped)
        TRY(search->rules->suggest_changes(&request, &steps->sink));
    else
        TRY(trial_list_changes(search, state, 1, steps));
    TRY(steps->status);
    for (size_t i = 0; i < (is_grouped ? steps->count : steps->edit_count); i++)
        TRY(add_lead(search, leads, from,
                     is_grouped ? edit_group_at(steps, i) : (edit_list){&steps->edits[i], 1}));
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
