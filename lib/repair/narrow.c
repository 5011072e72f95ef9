/* Every rival needs one of the edits that rule it out, so the cheapest cover of the rivals met so
 * far is no dearer than any repair. If it leaves no rival, it is the best repair. Otherwise the new
 * rivals are covered on top of it until none is left, which gives some repair and a better start
 * for the next round. */
#include "repair/narrow.h"

#include "repair/cover.h"

enum {
    PARTS_PER_PROOF = 20,
    TRIMMING_GAP = 4, /* a repair is trimmed if it is over the known least by this part of that */
};

typedef struct narrower {
    const edit_rules *rules;
    edit_request request; /* its scratch memory lasts for a round */
    arena *memory;
    size_t most;
    uint64_t units_per_part;
    edit_groups rivals;
    size_t fewest; /* that any repair needs */
    bool is_over;
    bool is_trimmed; /* the best repair has no edit to spare */
    narrowing *result;
} narrower;

static lvl_status meet_rivals(narrower *search, edit_list made) {
    edit_groups *rivals = &search->rivals;
    const size_t first = rivals->count;
    arena scratch = {0};
    edit_request request = search->request;
    request.scratch = &scratch;
    const lvl_status status = search->rules->find_rivals(&request, made, &rivals->sink);
    arena_free(&scratch);
    TRY(rivals->status);
    TRY(status);
    for (size_t i = first; i < rivals->count; i++) {
        if (edit_group_at(rivals, i).count > 0)
            continue;
        const char *reason = rivals->items[i].reason;
        search->is_over = true;
        search->fewest = SIZE_MAX;
        search->result->obstacle = arena_string(search->memory, reason, strlen(reason));
        return search->result->obstacle ? LVL_OK : LVL_ERROR_MEMORY;
    }
    return LVL_OK;
}

static bool beats_the_best(const narrower *search, edit_list edits) {
    return !search->result->is_found || edits_price(edits) < edits_price(search->result->edits);
}

static lvl_status keep_if_best(narrower *search, edit_list edits) {
    if (edits.count > search->most || !beats_the_best(search, edits))
        return LVL_OK;
    TRY(edits_join(edits, (edit_list){0}, search->memory, &search->result->edits));
    search->result->is_found = true;
    search->is_trimmed = false;
    return LVL_OK;
}

static lvl_status take_round(narrower *search) {
    const edit_request *request = &search->request;
    cover next;
    TRY(cover_find(&search->rivals, 0, search->units_per_part, request->work, request->scratch,
                   &next));
    search->fewest = MAX(search->fewest, next.fewest);
    search->is_over = search->fewest > search->most || !beats_the_best(search, next.edits);
    edit_list made = next.edits;
    for (bool is_first = true; !search->is_over; is_first = false) {
        const size_t known = search->rivals.count;
        TRY(meet_rivals(search, made));
        if (search->rivals.count == known) {
            search->is_over = is_first;
            return keep_if_best(search, made);
        }
        if (search->is_over || made.count >= search->most)
            break;
        TRY(cover_find(&search->rivals, known, search->units_per_part, request->work,
                       request->scratch, &next));
        TRY(edits_join(made, next.edits, request->scratch, &made));
    }
    return LVL_OK;
}

/* Tries the best repair without each of its edits. That takes a solve for each, but the rivals that
 * it meets differ little from the intended solution, and so say most. */
static lvl_status trim(narrower *search) {
    for (size_t i = search->result->edits.count; i-- > 0;) {
        arena scratch = {0};
        edit_list rest;
        const size_t known = search->rivals.count;
        lvl_status status = edits_without(search->result->edits, i, &scratch, &rest);
        if (status == LVL_OK)
            status = meet_rivals(search, rest);
        if (status == LVL_OK && search->rivals.count == known)
            status = keep_if_best(search, rest);
        arena_free(&scratch);
        TRY(status);
    }
    search->is_trimmed = true;
    return LVL_OK;
}

static bool is_worth_trimming(const narrower *search) {
    return search->result->is_found && !search->is_trimmed &&
           search->result->edits.count > search->fewest + search->fewest / TRIMMING_GAP + 1;
}

static lvl_status take_rounds(narrower *search, bool until_found) {
    lvl_status status = LVL_OK;
    while (status == LVL_OK && !search->is_over && !(until_found && search->result->is_found)) {
        arena scratch = {0};
        search->request.scratch = &scratch;
        status = take_round(search);
        search->request.scratch = NULL;
        arena_free(&scratch);
        if (status == LVL_OK && !until_found && is_worth_trimming(search))
            status = trim(search);
    }
    return status;
}

/* Gives the rival's reason to the edit that alone rules it out, if that has none yet. */
static lvl_status credit_rival(narrower *search, const table *made, size_t rival,
                               const char **reasons) {
    const edit_list group = edit_group_at(&search->rivals, rival);
    size_t hits = 0;
    const char **reason = NULL;
    for (size_t i = 0; i < group.count; i++) {
        const level_edit *found = edit_find(made, &group.items[i]);
        hits += found != NULL;
        reason = found ? &reasons[found - search->result->edits.items] : reason;
    }
    if (hits != 1 || *reason)
        return LVL_OK;
    const char *words = search->rivals.items[rival].reason;
    *reason = arena_string(search->memory, words, strlen(words));
    return *reason ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status find_reasons(narrower *search) {
    const edit_list edits = search->result->edits;
    const char **reasons = ARENA_ARRAY(search->memory, const char *, edits.count);
    table made = {0};
    lvl_status status = reasons ? LVL_OK : LVL_ERROR_MEMORY;
    for (size_t i = 0; i < edits.count && status == LVL_OK; i++)
        status = table_add(&made, edit_hash(&edits.items[i]), &edits.items[i]);
    for (size_t i = 0; i < search->rivals.count && status == LVL_OK; i++)
        status = credit_rival(search, &made, i, reasons);
    table_free(&made);
    search->result->reasons = reasons;
    return status;
}

static lvl_status improve(narrower *search, uint64_t units) {
    budget *whole = search->request.work;
    const budget before = budget_beside(whole, MIN(units, whole->left));
    budget share = before;
    search->request.work = &share;
    const lvl_status status = take_rounds(search, false);
    search->request.work = whole;
    TRY(budget_absorb(whole, &before, &share));
    TRY(status == LVL_ERROR_BUDGET ? LVL_OK : status);
    return find_reasons(search);
}

lvl_status narrow(const edit_rules *rules, const edit_request *request, size_t most,
                  uint64_t proof_units, narrowing *result) {
    *result = (narrowing){0};
    narrower search = {.rules = rules,
                       .request = *request,
                       .memory = request->scratch,
                       .most = most,
                       .units_per_part = proof_units / PARTS_PER_PROOF,
                       .rivals = edit_groups_new(),
                       .result = result};
    lvl_status status = take_rounds(&search, true);
    if (status == LVL_OK && result->is_found)
        status = improve(&search, proof_units);
    const bool is_bounded =
        result->is_found ? search.fewest >= result->edits.count : search.fewest > most;
    result->is_proved = is_bounded && !search.rivals.sink.is_partial;
    edit_groups_free(&search.rivals);
    return status;
}
