/* Narrowings alone are tried first. Then every set of one change, of two, and so on, which finds
 * short repairs and proves that none is shorter. Where that is too slow, a best-first search
 * follows the family's suggestions to some repair, and its needless changes are dropped. */
#include "repair/search.h"

#include "repair/trial.h"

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
        edit_list rest;
        lvl_status status = edits_without(search->best->changes, i, &memory, &rest);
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
    if (!best->is_found && search->ruled_out < search->most_edits) {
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
    const lvl_status status = try_changes(search, (edit_list){0}, search->most_edits);
    search->is_partial = search->is_partial || status == LVL_ERROR_BUDGET;
    return status;
}

lvl_status search_repair(const family *rules, const edit_request *request, size_t most_edits,
                         found_repair *best) {
    *best = (found_repair){0};
    searcher search = {.family = rules,
                       .rules = rules->repair,
                       .request = *request,
                       .proof_units = request->work->left / PROOF_SHARE,
                       .most_edits = most_edits,
                       .best = best,
                       .best_price = UINT64_MAX,
                       .ruled_out = SIZE_MAX};
    const budget *work = request->work;
    const bool can_overrule = request->intended && allows(&search, search.rules->overruling_kinds);
    if (allows(&search, search.rules->narrowing_kinds))
        TRY(within(&search, work->left, search_narrowings));
    if (allows(&search, search.rules->changing_kinds))
        TRY(within(&search, can_overrule ? work->left / KEEPING_SHARE : work->left,
                   search_changes));
    search.may_overrule = can_overrule && !best->is_found;
    if (search.may_overrule)
        TRY(within(&search, work->left, search_changes));
    const size_t shorter = edits_to_beat(&search);
    best->is_proved = shorter == 0 || (search.ruled_out >= shorter && !search.is_partial);
    return LVL_OK;
}
