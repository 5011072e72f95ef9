/* Narrowings alone are tried first. Then every set of one change, of two, and so on, which finds
 * short repairs and proves that none is shorter. Where that is too slow, a best-first search
 * follows the family's suggestions to some repair, and its needless changes are dropped. */
#include "repair/search.h"

#include "base/hash.h"
#include "repair/groups.h"

#include <stdlib.h>

typedef struct searcher {
    const family *family;
    const fix_rules *rules;
    fix_request request;
    uint64_t proof_units; /* for proving or bettering a repair that is in hand */
    size_t most_fixes;
    bool may_overrule;

    found_repair *best;
    uint64_t best_price;
    size_t ruled_out; /* every set with changes and up to this many fixes has been tried */
    size_t deepest;   /* the most changes that one of those had */
    bool is_partial;  /* but for some that a family or the budget left out */
    bool wants_ties;
} searcher;

/* A set of changes, and what it makes of the puzzle. */
typedef struct trial {
    fix_list changes;
    fix_request request; /* its `intended` is NULL if these changes may overrule that */
    bool is_valid;
    arena memory;
} trial;

static bool allows(const searcher *search, unsigned kinds) {
    return (search->request.kinds & kinds) != 0;
}

static size_t best_count(const searcher *search) {
    return search->best->changes.count + search->best->narrowed.fixes.count;
}

/* The most fixes of a repair that would be worth finding. */
static size_t fixes_to_beat(const searcher *search) {
    return search->best->is_found ? best_count(search) - 1 : search->most_fixes;
}

/* Trying one set of changes */

enum {
    SOLUTIONS_TO_NARROW_TO = 16,
    UNITS_PER_TRY = 100,
    UNITS_PER_LISTED_CHANGE = 20,
};

/* Free the trial's memory in every case. */
static lvl_status trial_start(const searcher *search, fix_list changes, trial *state) {
    *state = (trial){.changes = changes, .request = search->request};
    state->request.scratch = &state->memory;
    for (size_t i = 0; i < changes.count && search->may_overrule; i++)
        if (search->rules->overruling_kinds >> changes.items[i].kind & 1)
            state->request.intended = NULL;
    TRY(budget_spend(search->request.work, UNITS_PER_TRY + changes.count));
    return search->rules->apply(search->request.puzzle, changes, &state->memory,
                                &state->request.puzzle, &state->is_valid);
}

/* Whether it is a valid level that the intended solution wins, if it must. */
static lvl_status trial_is_usable(const searcher *search, const trial *state, bool *usable) {
    const fix_request *request = &state->request;
    *usable = state->is_valid;
    if (!*usable || !request->intended)
        return LVL_OK;
    return search->family->judge(request->puzzle, request->intended, request->work, usable, NULL);
}

static lvl_status keep_reasons(narrowing *narrowed, arena *memory) {
    const char **reasons = ARENA_ARRAY(memory, const char *, narrowed->fixes.count);
    if (!reasons)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < narrowed->fixes.count; i++) {
        const char *reason = narrowed->reasons[i];
        reasons[i] = reason ? arena_string(memory, reason, strlen(reason)) : NULL;
        if (reason && !reasons[i])
            return LVL_ERROR_MEMORY;
    }
    narrowed->reasons = reasons;
    return fixes_join(narrowed->fixes, (fix_list){0}, memory, &narrowed->fixes);
}

/* A level whose solution is empty is solved as it stands. */
static lvl_status keep_if_best(searcher *search, fix_list changes, narrowing narrowed,
                               solution answer) {
    const uint64_t price = fixes_price(changes) + fixes_price(narrowed.fixes);
    if (price >= search->best_price || answer.size == 0)
        return LVL_OK;
    arena *memory = search->request.scratch;
    found_repair *best = search->best;
    *best = (found_repair){.is_found = true, .narrowed = narrowed};
    search->best_price = price;
    best->answer = (solution){arena_copy(memory, answer.bytes, answer.size, 1), answer.size};
    TRY(keep_reasons(&best->narrowed, memory));
    TRY(fixes_join(changes, (fix_list){0}, memory, &best->changes));
    return best->answer.bytes ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status narrow_to(searcher *search, const trial *state, const solution *answer,
                            size_t most) {
    if (answer->size == 0)
        return LVL_OK;
    fix_request request = state->request;
    request.intended = answer;
    narrowing narrowed;
    TRY(narrow(search->rules, &request, most, search->proof_units, &narrowed));
    search->is_partial = search->is_partial || !narrowed.is_proved;
    if (narrowed.is_found)
        return keep_if_best(search, state->changes, narrowed, *answer);
    if (!narrowed.obstacle || state->changes.count > 0)
        return LVL_OK;
    const char *kept =
        arena_string(search->request.scratch, narrowed.obstacle, strlen(narrowed.obstacle));
    search->best->narrowed.obstacle = kept;
    return kept ? LVL_OK : LVL_ERROR_MEMORY;
}

/* Looks for a repair with just these changes, and at most `limit` fixes in all. */
static lvl_status trial_complete(searcher *search, trial *state, size_t limit) {
    const fix_request *request = &state->request;
    const size_t room =
        allows(search, search->rules->narrowing_kinds) ? limit - state->changes.count : 0;
    bool usable;
    TRY(trial_is_usable(search, state, &usable));
    if (!usable)
        return LVL_OK;
    if (room > 0 && request->intended)
        return narrow_to(search, state, request->intended, room);
    const size_t wanted = room > 0 ? SOLUTIONS_TO_NARROW_TO : 2;
    const search_request asked = {.wanted = wanted,
                                  .listed = room > 0 ? wanted : 1,
                                  .work = request->work,
                                  .jobs = 1,
                                  .memory = &state->memory};
    search_result found = {0};
    TRY(search->family->solve(request->puzzle, &asked, &found));
    if (found.count == 1 && found.solution_count == 1)
        return keep_if_best(search, state->changes, (narrowing){0}, found.solutions[0]);
    search->is_partial = search->is_partial || (room > 0 && found.count > found.solution_count) ||
                         (room > 0 && found.count == wanted);
    for (size_t i = 0; i < found.solution_count && room > 0; i++)
        TRY(narrow_to(search, state, &found.solutions[i], room));
    return LVL_OK;
}

/* Starts, completes and frees a trial. */
static lvl_status try_changes(searcher *search, fix_list changes, size_t limit) {
    trial state;
    lvl_status status = trial_start(search, changes, &state);
    if (status == LVL_OK)
        status = trial_complete(search, &state, limit);
    arena_free(&state.memory);
    return status;
}

static bool changes_a_target_again(fix_list made, fix_list more) {
    for (const level_fix *a = more.items; a < more.items + more.count; a++)
        for (size_t i = 0; i < made.count; i++)
            if (memcmp(a, &made.items[i], offsetof(level_fix, values)) == 0)
                return true;
    return false;
}

static int compare_changes(const void *first, const void *second) {
    const level_fix *a = first;
    const level_fix *b = second;
    const int64_t keys[2][9] = {{a->cost, a->kind, a->form, a->target[0], a->target[1],
                                 a->values[0], a->values[1], a->values[2], a->values[3]},
                                {b->cost, b->kind, b->form, b->target[0], b->target[1],
                                 b->values[0], b->values[1], b->values[2], b->values[3]}};
    for (size_t i = 0; i < COUNT_OF(keys[0]); i++)
        if (keys[0][i] != keys[1][i])
            return keys[0][i] < keys[1][i] ? -1 : 1;
    return 0;
}

/* The trial's request, for asking what to change next. */
static fix_request trial_next_request(const searcher *search, const trial *state) {
    fix_request request = state->request;
    /* A later change may yet overrule it. */
    request.intended = search->may_overrule ? NULL : request.intended;
    return request;
}

/* The family's list of further changes, cheapest first. */
static lvl_status trial_list_changes(searcher *search, const trial *state, size_t fixes_left,
                                     fix_groups *next) {
    const fix_request request = trial_next_request(search, state);
    TRY(search->rules->list_changes(&request, fixes_left, &next->sink));
    search->is_partial = search->is_partial || next->sink.is_partial;
    TRY(next->status);
    if (next->fix_count > 0)
        qsort(next->fixes, next->fix_count, sizeof(level_fix), compare_changes);
    return budget_spend(request.work, (uint64_t)next->fix_count * UNITS_PER_LISTED_CHANGE);
}

/* Trying every set of one change, of two, and so on */

enum {
    DEEPEST_PROOF = 32,
    GROWTH_MARGIN = 8, /* a round costs less, beside the one before, than that one did */
};

static lvl_status try_all_below(searcher *search, level_fix *changes, size_t count, size_t limit,
                                table *done);

static bool is_finished(const searcher *search, size_t limit) {
    return !search->wants_ties && search->best->is_found && best_count(search) <= limit;
}

/* `done` has, for each depth, the changes there whose sets have all been seen. */
static lvl_status try_each(searcher *search, level_fix *changes, size_t count, size_t limit,
                           table *done, fix_list next) {
    for (size_t i = 0; i < next.count && !is_finished(search, limit); i++) {
        const level_fix *change = &next.items[i];
        changes[count] = *change;
        if (fixes_price((fix_list){changes, count + 1}) >= search->best_price)
            break;
        bool is_new = !changes_a_target_again((fix_list){changes, count}, (fix_list){change, 1});
        for (size_t depth = 0; depth <= count && is_new; depth++)
            is_new = !fix_find(&done[depth], change);
        if (!is_new)
            continue;
        TRY(try_all_below(search, changes, count + 1, limit, done));
        TRY(table_add(&done[count], fix_hash(change), change));
    }
    return LVL_OK;
}

/* It recurses once for each change. */
static lvl_status try_all_below(searcher *search, level_fix *changes, size_t count, size_t limit,
                                table *done) {
    search->deepest = MAX(search->deepest, count);
    trial state;
    fix_groups next = fix_groups_new();
    lvl_status status = trial_start(search, (fix_list){changes, count}, &state);
    if (status == LVL_OK && count > 0)
        status = trial_complete(search, &state, limit);
    if (status == LVL_OK && count < limit && !is_finished(search, limit))
        status = trial_list_changes(search, &state, limit - count, &next);
    arena_free(&state.memory);
    if (status == LVL_OK)
        status =
            try_each(search, changes, count, limit, done, (fix_list){next.fixes, next.fix_count});
    table_free(&done[count]);
    fix_groups_free(&next);
    return status;
}

static lvl_status try_all(searcher *search, size_t limit) {
    level_fix changes[DEEPEST_PROOF];
    table done[DEEPEST_PROOF + 1] = {0};
    return limit <= DEEPEST_PROOF ? try_all_below(search, changes, 0, limit, done)
                                  : LVL_ERROR_BUDGET;
}

/* Goes on from `ruled_out`, one fix more at a time, until no shorter repair can be. */
static lvl_status try_shorter_sets(searcher *search) {
    const budget *work = search->request.work;
    uint64_t last_cost = 0;
    uint64_t next_cost = 0;
    while (search->ruled_out < fixes_to_beat(search)) {
        /* With a repair in hand, a round that is far beyond the budget is not worth starting. */
        if (search->best->is_found && next_cost / GROWTH_MARGIN > work->left)
            return LVL_ERROR_BUDGET;
        const size_t limit = search->ruled_out + 1;
        const uint64_t before = work->left;
        TRY(try_all(search, limit));
        const uint64_t cost = before - work->left;
        next_cost = last_cost > 0 ? saturating_multiply(cost, cost / last_cost) : 0;
        last_cost = cost;
        if (is_finished(search, limit))
            break;
        /* If no set came near the limit, a higher one has no more to offer. */
        const bool has_room_to_use =
            search->deepest > 0 && allows(search, search->rules->narrowing_kinds);
        search->ruled_out = search->deepest + 1 < limit && !has_room_to_use ? SIZE_MAX : limit;
    }
    return LVL_OK;
}

/* Looks for a cheaper repair of the same length. */
static lvl_status try_equal_sets(searcher *search) {
    const bool was_partial = search->is_partial;
    search->wants_ties = true;
    const lvl_status status = try_all(search, best_count(search));
    search->wants_ties = false;
    search->is_partial = was_partial;
    return status;
}

/* A best-first search for some repair, where trying every set would take too long. */

enum {
    MOST_FAULTS = 1000000,
};

#define UNSOLVABLE_FAULTS UINT64_MAX

typedef struct lead {
    fix_list changes;
    uint64_t faults;
    /* The latest steps in a row that removed no fault, and one more if an earlier lead changed the
     * same targets to as many faults. */
    unsigned detours;
    uint64_t price;
} lead;

typedef struct lead_list {
    lead *items;
    size_t count;
    size_t capacity;
    /* By sums of hashes, which are enough to steer by. */
    table seen;
    table targets_seen;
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
    uint64_t hash = hash_mix(item.faults);
    for (size_t i = 0; i < item.changes.count; i++)
        hash += hash_bytes(0, &item.changes.items[i], offsetof(level_fix, values));
    if (table_next(&leads->targets_seen, hash, &(size_t){0}))
        item.detours++;
    else
        TRY(table_add(&leads->targets_seen, hash, leads));
    lead *items = array_grow(leads->items, &leads->capacity, leads->count + 1, sizeof item);
    if (!items)
        return LVL_ERROR_MEMORY;
    leads->items = items;
    items[leads->count++] = item;
    return LVL_OK;
}

/* A detour counts as a fault. Otherwise the search would never leave a dead end, where countless
 * changes make no difference. */
static bool is_better_lead(const lead *a, const lead *b) {
    const uint64_t first = saturating_add(a->faults, a->detours);
    const uint64_t second = saturating_add(b->faults, b->detours);
    if (first != second)
        return first < second;
    return a->detours != b->detours ? a->detours < b->detours : a->price < b->price;
}

static lead pop_lead(lead_list *leads) {
    lead *best = leads->items;
    for (lead *item = leads->items; item < leads->items + leads->count; item++)
        if (is_better_lead(item, best))
            best = item;
    const lead popped = *best;
    *best = leads->items[--leads->count];
    return popped;
}

/* Where the step changes a target again, it replaces the earlier change. */
static lvl_status take_step(fix_list made, fix_list step, arena *memory, fix_list *changes) {
    level_fix *items = ARENA_ARRAY(memory, level_fix, made.count + step.count);
    if (!items)
        return LVL_ERROR_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < made.count; i++)
        if (!changes_a_target_again((fix_list){&made.items[i], 1}, step))
            items[count++] = made.items[i];
    for (size_t i = 0; i < step.count; i++)
        items[count++] = step.items[i];
    *changes = (fix_list){items, count};
    return LVL_OK;
}

/* Narrowings may finish a repair that keeps its solution, however many rivals there are. */
static lvl_status weigh_lead(searcher *search, lead_list *leads, lead from, trial *state) {
    bool usable;
    TRY(trial_is_usable(search, state, &usable));
    if (!usable)
        return LVL_OK;
    if (state->request.intended && allows(search, search->rules->narrowing_kinds))
        TRY(trial_complete(search, state, search->most_fixes));
    lead next = {state->changes, .price = fixes_price(state->changes)};
    TRY(count_faults(search, state, from.faults, &next.faults));
    if (next.faults == 0)
        return trial_complete(search, state, search->most_fixes);
    next.detours = next.faults < from.faults ? 0 : from.detours + 1;
    return push_lead(leads, next);
}

static lvl_status add_lead(searcher *search, lead_list *leads, lead from, fix_list step) {
    fix_list changes;
    TRY(take_step(from.changes, step, &leads->memory, &changes));
    uint64_t hash = 0;
    for (size_t i = 0; i < changes.count; i++)
        hash += fix_hash(&changes.items[i]);
    if (changes.count > search->most_fixes || fixes_price(changes) >= search->best_price ||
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
                            fix_groups *steps) {
    const fix_request request = trial_next_request(search, state);
    TRY(search->rules->suggest_changes(&request, &steps->sink));
    TRY(steps->status);
    for (size_t i = 0; i < steps->count; i++)
        TRY(add_lead(search, leads, from, fix_group_at(steps, i)));
    return LVL_OK;
}

static lvl_status follow_lead(searcher *search, lead_list *leads) {
    TRY(budget_spend(search->request.work, leads->count));
    const lead from = pop_lead(leads);
    trial state;
    fix_groups steps = fix_groups_new();
    lvl_status status = trial_start(search, from.changes, &state);
    if (status == LVL_OK && from.changes.count > 0)
        status = trial_complete(search, &state, search->most_fixes);
    if (status == LVL_OK && !search->best->is_found)
        status = add_leads(search, leads, from, &state, &steps);
    fix_groups_free(&steps);
    arena_free(&state.memory);
    return status;
}

/* Best first, until there is a repair. */
static lvl_status follow_suggestions(searcher *search) {
    const bool was_partial = search->is_partial;
    lead_list leads = {0};
    lvl_status status = push_lead(&leads, (lead){.faults = UNSOLVABLE_FAULTS});
    while (status == LVL_OK && leads.count > 0 && !search->best->is_found)
        status = follow_lead(search, &leads);
    free(leads.items);
    table_free(&leads.seen);
    table_free(&leads.targets_seen);
    arena_free(&leads.memory);
    search->is_partial = was_partial;
    return status;
}

/* The whole search */

enum {
    /* A share is this part of the budget. */
    PROOF_SHARE = 10,
    KEEPING_SHARE = 3, /* for keeping the intended solution, where that may give way */
    /* And these are parts of the proof's. */
    FIRST_LOOK_SHARE = 6,
    TIE_SHARE = 30,
    /* No longer repair is likely to be proved the shortest by trying sets of changes. */
    LONGEST_PROVABLE = 5,
};

typedef lvl_status search_phase(searcher *search);

/* Lets `phase` spend up to `units`, and takes it as no failure if they run out. */
static lvl_status within(searcher *search, uint64_t units, search_phase *phase) {
    budget *whole = search->request.work;
    const budget before = budget_beside(whole, MIN(units, whole->left));
    budget share = before;
    search->request.work = &share;
    const lvl_status status = phase(search);
    search->request.work = whole;
    TRY(budget_absorb(whole, &before, &share));
    return status == LVL_ERROR_BUDGET ? LVL_OK : status;
}

static lvl_status drop_needless_changes(searcher *search) {
    for (size_t i = search->best->changes.count; i-- > 0 && search->best->changes.count > 1;) {
        arena memory = {0};
        fix_list rest;
        lvl_status status = fixes_without(search->best->changes, i, &memory, &rest);
        if (status == LVL_OK)
            status = try_changes(search, rest, best_count(search) - 1);
        arena_free(&memory);
        TRY(status);
    }
    return LVL_OK;
}

static lvl_status search_changes(searcher *search) {
    const budget *work = search->request.work;
    const found_repair *best = search->best;
    search->ruled_out = search->deepest = 0;
    if (!best->is_found)
        TRY(within(search, search->proof_units / FIRST_LOOK_SHARE, try_shorter_sets));
    if (!best->is_found && search->ruled_out < search->most_fixes) {
        TRY(within(search, work->left / 4 * 3, follow_suggestions));
        if (best->is_found)
            TRY(within(search, search->proof_units, drop_needless_changes));
    }
    uint64_t units = best->is_found ? search->proof_units : work->left;
    if (best->is_found && best_count(search) > LONGEST_PROVABLE)
        units /= FIRST_LOOK_SHARE;
    TRY(within(search, units, try_shorter_sets));
    return best->is_found ? within(search, search->proof_units / TIE_SHARE, try_equal_sets)
                          : LVL_OK;
}

static lvl_status search_narrowings(searcher *search) {
    const lvl_status status = try_changes(search, (fix_list){0}, search->most_fixes);
    search->is_partial = search->is_partial || status == LVL_ERROR_BUDGET;
    return status;
}

lvl_status search_repair(const family *rules, const fix_request *request, size_t most_fixes,
                         bool may_give_way, found_repair *best) {
    *best = (found_repair){0};
    searcher search = {.family = rules,
                       .rules = rules->repair,
                       .request = *request,
                       .proof_units = request->work->left / PROOF_SHARE,
                       .most_fixes = most_fixes,
                       .best = best,
                       .best_price = UINT64_MAX,
                       .ruled_out = SIZE_MAX};
    const budget *work = request->work;
    const bool can_overrule =
        may_give_way && request->intended && allows(&search, search.rules->overruling_kinds);
    if (allows(&search, search.rules->narrowing_kinds))
        TRY(within(&search, work->left, search_narrowings));
    if (allows(&search, search.rules->changing_kinds))
        TRY(within(&search, can_overrule ? work->left / KEEPING_SHARE : work->left,
                   search_changes));
    search.may_overrule = can_overrule && !best->is_found;
    if (search.may_overrule)
        TRY(within(&search, work->left, search_changes));
    best->may_be_another = search.may_overrule;
    const size_t shorter = fixes_to_beat(&search);
    best->is_proved = shorter == 0 || (search.ruled_out >= shorter && !search.is_partial);
    return LVL_OK;
}
