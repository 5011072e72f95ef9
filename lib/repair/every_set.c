/* Every set of one change, of two, and so on. This finds short repairs, and proves that none is
 * shorter. */
#include "repair/trial.h"

enum {
    DEEPEST_PROOF = 32,
    GROWTH_MARGIN = 8, /* a round costs less, beside the one before, than that one did */
};

static lvl_status try_all_below(searcher *search, level_edit *changes, size_t count, size_t limit,
                                table *done);

static bool is_finished(const searcher *search, size_t limit) {
    return !search->wants_ties && search->best->is_found && best_count(search) <= limit;
}

/* `done` has, for each depth, the changes there whose sets have all been seen. */
static lvl_status try_each(searcher *search, level_edit *changes, size_t count, size_t limit,
                           table *done, edit_list next) {
    for (size_t i = 0; i < next.count && !is_finished(search, limit); i++) {
        const level_edit *change = &next.items[i];
        changes[count] = *change;
        if (edits_price((edit_list){changes, count + 1}) >= search->best_price)
            break;
        bool is_new = !changes_a_target_again((edit_list){changes, count}, (edit_list){change, 1});
        for (size_t depth = 0; depth <= count && is_new; depth++)
            is_new = !edit_find(&done[depth], change);
        if (!is_new)
            continue;
        TRY(try_all_below(search, changes, count + 1, limit, done));
        TRY(table_add(&done[count], edit_hash(change), change));
    }
    return LVL_OK;
}

/* It recurses once for each change. */
static lvl_status try_all_below(searcher *search, level_edit *changes, size_t count, size_t limit,
                                table *done) {
    search->deepest = MAX(search->deepest, count);
    trial state;
    edit_groups next = edit_groups_new();
    lvl_status status = trial_start(search, (edit_list){changes, count}, &state);
    if (status == LVL_OK && count > 0)
        status = trial_complete(search, &state, limit);
    if (status == LVL_OK && count < limit && !is_finished(search, limit))
        status = trial_list_changes(search, &state, limit - count, &next);
    arena_free(&state.memory);
    if (status == LVL_OK)
        status =
            try_each(search, changes, count, limit, done, (edit_list){next.edits, next.edit_count});
    table_free(&done[count]);
    edit_groups_free(&next);
    return status;
}

static lvl_status try_all(searcher *search, size_t limit) {
    level_edit changes[DEEPEST_PROOF];
    table done[DEEPEST_PROOF + 1] = {0};
    return limit <= DEEPEST_PROOF ? try_all_below(search, changes, 0, limit, done)
                                  : LVL_ERROR_BUDGET;
}

lvl_status try_shorter_sets(searcher *search) {
    const budget *work = search->request.work;
    uint64_t last_cost = 0;
    uint64_t next_cost = 0;
    while (search->ruled_out < edits_to_beat(search)) {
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

lvl_status try_equal_sets(searcher *search) {
    const bool was_partial = search->is_partial;
    search->wants_ties = true;
    const lvl_status status = try_all(search, best_count(search));
    search->wants_ties = false;
    search->is_partial = was_partial;
    return status;
}
