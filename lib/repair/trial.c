#include "repair/trial.h"

#include <stdlib.h>

enum {
    SOLUTIONS_TO_NARROW_TO = 16,
    UNITS_PER_TRY = 100,
    UNITS_PER_LISTED_CHANGE = 20,
};

lvl_status trial_start(const searcher *search, edit_list changes, trial *state) {
    *state = (trial){.changes = changes, .request = search->request};
    state->request.scratch = &state->memory;
    for (size_t i = 0; i < changes.count && search->may_overrule; i++)
        if (search->rules->overruling_kinds >> changes.items[i].kind & 1)
            state->request.intended = NULL;
    TRY(budget_spend(search->request.work, UNITS_PER_TRY + changes.count));
    return search->rules->apply(search->request.puzzle, changes, &state->memory,
                                &state->request.puzzle, &state->is_valid);
}

lvl_status trial_is_usable(const searcher *search, const trial *state, bool *usable) {
    const edit_request *request = &state->request;
    *usable = state->is_valid;
    if (!*usable || !request->intended)
        return LVL_OK;
    return search->family->judge(request->puzzle, request->intended, request->work, usable, NULL);
}

static lvl_status keep_reasons(narrowing *narrowed, arena *memory) {
    const char **reasons = ARENA_ARRAY(memory, const char *, narrowed->edits.count);
    if (!reasons)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < narrowed->edits.count; i++) {
        const char *reason = narrowed->reasons[i];
        reasons[i] = reason ? arena_string(memory, reason, strlen(reason)) : NULL;
        if (reason && !reasons[i])
            return LVL_ERROR_MEMORY;
    }
    narrowed->reasons = reasons;
    return edits_join(narrowed->edits, (edit_list){0}, memory, &narrowed->edits);
}

/* A level whose solution is empty is solved as it stands. */
static lvl_status keep_if_best(searcher *search, edit_list changes, narrowing narrowed,
                               solution answer) {
    const uint64_t price = edits_price(changes) + edits_price(narrowed.edits);
    if (price >= search->best_price || answer.size == 0)
        return LVL_OK;
    arena *memory = search->request.scratch;
    found_repair *best = search->best;
    *best = (found_repair){.is_found = true, .narrowed = narrowed};
    search->best_price = price;
    best->answer = (solution){arena_copy(memory, answer.bytes, answer.size, 1), answer.size};
    TRY(keep_reasons(&best->narrowed, memory));
    TRY(edits_join(changes, (edit_list){0}, memory, &best->changes));
    return best->answer.bytes ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status narrow_to(searcher *search, const trial *state, const solution *answer,
                            size_t most) {
    if (answer->size == 0)
        return LVL_OK;
    edit_request request = state->request;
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

lvl_status trial_complete(searcher *search, trial *state, size_t limit) {
    const edit_request *request = &state->request;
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

lvl_status try_changes(searcher *search, edit_list changes, size_t limit) {
    trial state;
    lvl_status status = trial_start(search, changes, &state);
    if (status == LVL_OK)
        status = trial_complete(search, &state, limit);
    arena_free(&state.memory);
    return status;
}

bool changes_a_target_again(edit_list made, edit_list more) {
    for (const level_edit *a = more.items; a < more.items + more.count; a++)
        for (size_t i = 0; i < made.count; i++)
            if (memcmp(a, &made.items[i], offsetof(level_edit, values)) == 0)
                return true;
    return false;
}

static int compare_changes(const void *first, const void *second) {
    const level_edit *a = first;
    const level_edit *b = second;
    const int64_t keys[2][9] = {{a->cost, a->kind, a->form, a->target[0], a->target[1],
                                 a->values[0], a->values[1], a->values[2], a->values[3]},
                                {b->cost, b->kind, b->form, b->target[0], b->target[1],
                                 b->values[0], b->values[1], b->values[2], b->values[3]}};
    for (size_t i = 0; i < COUNT_OF(keys[0]); i++)
        if (keys[0][i] != keys[1][i])
            return keys[0][i] < keys[1][i] ? -1 : 1;
    return 0;
}

edit_request trial_next_request(const searcher *search, const trial *state) {
    edit_request request = state->request;
    /* A later change may yet overrule it. */
    request.intended = search->may_overrule ? NULL : request.intended;
    return request;
}

lvl_status trial_list_changes(searcher *search, const trial *state, size_t edits_left,
                              edit_groups *next) {
    const edit_request request = trial_next_request(search, state);
    TRY(search->rules->list_changes(&request, edits_left, &next->sink));
    search->is_partial = search->is_partial || next->sink.is_partial;
    TRY(next->status);
    if (next->edit_count > 0)
        qsort(next->edits, next->edit_count, sizeof(level_edit), compare_changes);
    return budget_spend(request.work, (uint64_t)next->edit_count * UNITS_PER_LISTED_CHANGE);
}
