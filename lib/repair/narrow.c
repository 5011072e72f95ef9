/* Every rival needs one of the fixes that rule it out, so the cheapest cover of the rivals met so
 * far is no dearer than any repair. If it leaves no rival, it is the best repair. Otherwise the new
 * rivals are covered on top of it until none is left, which gives some repair and a better start
 * for the next round. */
#include "repair/narrow.h"

#include "base/invariant.h"
#include "repair/groups.h"

#include <stdlib.h>

/* The cheapest fixes among which is one of every group: a minimum hitting set. Groups that share no
 * fix, even through others, are covered apart. */

typedef struct cover {
    fix_list fixes;
    size_t fewest; /* no cover has fewer fixes */
} cover;

enum {
    UNITS_PER_LINK = 5,
    LARGEST_EXACT_COVER = 64, /* of one part; it bounds the recursion */
    BANNED_FOR_GOOD = LARGEST_EXACT_COVER + 2,
};

typedef struct demand demand;

/* A fix, once however many groups have it. */
typedef struct choice {
    const level_fix *item;
    uint64_t price;
    size_t number;    /* in order of appearance */
    demand **demands; /* in the order of the groups */
    size_t demand_count;
    unsigned banned_at; /* the depth of the search that has tried it, or 0 */
    uint64_t stamp;
    bool is_reached;
} choice;

/* A group. */
struct demand {
    choice **choices; /* cheapest first */
    size_t choice_count;
    size_t times_met;
    bool is_reached;
};

/* Demands that are tied together by their choices. */
typedef struct part {
    demand **demands; /* smallest first */
    size_t demand_count;
    size_t links;
    choice **best;
    size_t best_count;
    uint64_t best_price;
    choice *taken[LARGEST_EXACT_COVER];
    uint64_t stamp;
    budget work;
} part;

static int compare_choices(const void *first, const void *second) {
    const choice *a = *(choice *const *)first;
    const choice *b = *(choice *const *)second;
    if (a->price != b->price)
        return a->price < b->price ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static int compare_demands(const void *first, const void *second) {
    const demand *a = *(demand *const *)first;
    const demand *b = *(demand *const *)second;
    if (a->choice_count != b->choice_count)
        return a->choice_count < b->choice_count ? -1 : 1;
    return (a > b) - (a < b);
}

/* Linking groups and fixes */

/* `choices` has room for every fix. */
static lvl_status find_choice(table *known, choice *choices, const level_fix *item,
                              choice **found) {
    const uint64_t hash = fix_hash(item);
    size_t cursor = 0;
    for (const choice *other; (other = table_next(known, hash, &cursor));) {
        if (fix_equals(other->item, item)) {
            *found = &choices[other->number];
            return LVL_OK;
        }
    }
    *found = &choices[known->size];
    **found = (choice){item, fixes_price((fix_list){item, 1}), .number = known->size};
    return table_add(known, hash, *found);
}

static lvl_status link_demand(demand *need, fix_list group, table *known, choice *choices,
                              arena *memory) {
    *need = (demand){ARENA_ARRAY(memory, choice *, group.count), .choice_count = group.count};
    if (!need->choices)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < group.count; i++) {
        TRY(find_choice(known, choices, &group.items[i], &need->choices[i]));
        need->choices[i]->demand_count++;
    }
    qsort(need->choices, group.count, sizeof(choice *), compare_choices);
    return LVL_OK;
}

static lvl_status link_back(demand *need, arena *memory) {
    for (size_t i = 0; i < need->choice_count; i++) {
        choice *item = need->choices[i];
        if (!item->demands) {
            item->demands = ARENA_ARRAY(memory, demand *, item->demand_count);
            item->demand_count = 0;
        }
        if (!item->demands)
            return LVL_ERROR_MEMORY;
        item->demands[item->demand_count++] = need;
    }
    return LVL_OK;
}

static lvl_status link_all(const fix_groups *groups, size_t first, demand *demands, budget *work,
                           arena *memory) {
    const size_t links = groups->fix_count - (first > 0 ? groups->items[first - 1].end : 0);
    TRY(budget_spend(work, (uint64_t)links * UNITS_PER_LINK));
    choice *choices = ARENA_ARRAY(memory, choice, links);
    table known = {0};
    lvl_status status = choices ? LVL_OK : LVL_ERROR_MEMORY;
    for (size_t i = first; i < groups->count && status == LVL_OK; i++)
        status = link_demand(&demands[i - first], fix_group_at(groups, i), &known, choices, memory);
    table_free(&known);
    for (size_t i = first; i < groups->count && status == LVL_OK; i++)
        status = link_back(&demands[i - first], memory);
    return status;
}

static void add_demands(part *piece, choice *item) {
    for (size_t i = 0; i < item->demand_count && !item->is_reached; i++) {
        if (!item->demands[i]->is_reached)
            piece->demands[piece->demand_count++] = item->demands[i];
        item->demands[i]->is_reached = true;
    }
    item->is_reached = true;
}

static void gather_part(part *piece, const demand *start) {
    add_demands(piece, start->choices[0]);
    for (size_t next = 0; next < piece->demand_count; next++) {
        const demand *need = piece->demands[next];
        piece->links += need->choice_count;
        for (size_t i = 0; i < need->choice_count; i++)
            add_demands(piece, need->choices[i]);
    }
    qsort(piece->demands, piece->demand_count, sizeof(demand *), compare_demands);
}

/* Covering one part */

static void take(const choice *item) {
    for (size_t i = 0; i < item->demand_count; i++)
        item->demands[i]->times_met++;
}

static void put_back(const choice *item) {
    for (size_t i = 0; i < item->demand_count; i++)
        item->demands[i]->times_met--;
}

static size_t count_unmet(const choice *item) {
    size_t count = 0;
    for (size_t i = 0; i < item->demand_count; i++)
        count += item->demands[i]->times_met == 0;
    return count;
}

static choice *most_useful(const demand *need) {
    choice *best = need->choices[0];
    for (size_t i = 1; i < need->choice_count; i++)
        if (count_unmet(need->choices[i]) > count_unmet(best))
            best = need->choices[i];
    return best;
}

static void cover_greedily(part *piece) {
    size_t count = 0;
    for (size_t i = 0; i < piece->demand_count; i++) {
        if (piece->demands[i]->times_met == 0) {
            piece->best[count] = most_useful(piece->demands[i]);
            take(piece->best[count++]);
        }
    }
    /* Later choices may have made an earlier one needless. */
    for (size_t i = 0; i < count; i++) {
        choice *item = piece->best[i];
        put_back(item);
        if (count_unmet(item) > 0) {
            take(item);
            piece->best[piece->best_count++] = item;
            piece->best_price += item->price;
        }
    }
    for (size_t i = 0; i < piece->best_count; i++)
        put_back(piece->best[i]);
}

static bool meets_all_of(const choice *item, const choice *other) {
    size_t met = 0;
    for (size_t i = 0; i < item->demand_count && met < other->demand_count; i++)
        met += item->demands[i] == other->demands[met];
    return met == other->demand_count;
}

/* A choice is of no use if one that is no dearer meets all its demands. */
static lvl_status ban_useless(part *piece, const demand *need) {
    for (size_t i = 0; i < need->choice_count; i++) {
        choice *item = need->choices[i];
        for (size_t j = 0; j < i && item->demands[0] == need && !item->banned_at; j++) {
            if (need->choices[j]->banned_at)
                continue;
            TRY(budget_spend(&piece->work, 1 + need->choices[j]->demand_count / 8));
            if (meets_all_of(need->choices[j], item))
                item->banned_at = BANNED_FOR_GOOD;
        }
    }
    return LVL_OK;
}

/* Unmet demands that share no choice need one each. Returns the least that those cost, and finds
 * the unmet demand with the fewest choices left. */
static uint64_t least_price_to_go(part *piece, const demand **tightest) {
    uint64_t price = 0;
    size_t fewest = SIZE_MAX;
    piece->stamp++;
    *tightest = NULL;
    for (size_t next = 0; next < piece->demand_count; next++) {
        const demand *need = piece->demands[next];
        size_t left = 0;
        uint64_t cheapest = 0;
        bool is_apart = true;
        for (size_t i = 0; i < need->choice_count && need->times_met == 0; i++) {
            const choice *item = need->choices[i];
            if (item->banned_at)
                continue;
            cheapest = left++ == 0 ? item->price : cheapest;
            is_apart = is_apart && item->stamp != piece->stamp;
        }
        if (need->times_met > 0)
            continue;
        if (left < fewest) {
            fewest = left;
            *tightest = need;
        }
        for (size_t i = 0; i < need->choice_count && is_apart; i++)
            need->choices[i]->stamp = piece->stamp;
        price += is_apart ? cheapest : 0;
    }
    return price;
}

/* It recurses once for each fix taken. A choice that has been tried is banned for the next. */
static lvl_status branch(part *piece, unsigned depth, uint64_t price) {
    TRY(budget_spend(&piece->work, 1 + piece->links / 4));
    const demand *need;
    if (price + least_price_to_go(piece, &need) >= piece->best_price)
        return LVL_OK;
    if (!need) {
        memcpy(piece->best, piece->taken, depth * sizeof(choice *));
        piece->best_count = depth;
        piece->best_price = price;
        return LVL_OK;
    }
    for (size_t i = 0; i < need->choice_count; i++) {
        choice *item = need->choices[i];
        if (item->banned_at)
            continue;
        INVARIANT(depth < LARGEST_EXACT_COVER);
        piece->taken[depth] = item;
        take(item);
        TRY(branch(piece, depth + 1, price + item->price));
        put_back(item);
        item->banned_at = depth + 1;
    }
    for (size_t i = 0; i < need->choice_count; i++)
        if (need->choices[i]->banned_at == depth + 1)
            need->choices[i]->banned_at = 0;
    return LVL_OK;
}

static lvl_status cover_exactly(part *piece) {
    if (piece->best_count > LARGEST_EXACT_COVER)
        return LVL_ERROR_BUDGET;
    for (size_t i = 0; i < piece->demand_count; i++)
        TRY(ban_useless(piece, piece->demands[i]));
    return branch(piece, 0, 0);
}

static lvl_status cover_part(part *piece, uint64_t units, budget *work, size_t *fewest) {
    cover_greedily(piece);
    const demand *tightest;
    const size_t apart = (size_t)(least_price_to_go(piece, &tightest) / PRICE_OF_AN_FIX);
    const budget before = budget_beside(work, MIN(units, work->left / 2));
    piece->work = before;
    const lvl_status status = cover_exactly(piece);
    *fewest += status == LVL_OK ? piece->best_count : apart;
    TRY(budget_absorb(work, &before, &piece->work));
    return status == LVL_ERROR_BUDGET ? LVL_OK : status;
}

/* Covers the groups from `first` on, none of which is empty. Each independent part may take
 * `units_per_part` to improve on a greedy choice. */
static lvl_status cover_find(const fix_groups *groups, size_t first, uint64_t units_per_part,
                             budget *work, arena *memory, cover *found) {
    const size_t count = groups->count - first;
    demand *demands = ARENA_ARRAY(memory, demand, count);
    demand **gathered = ARENA_ARRAY(memory, demand *, count);
    choice **best = ARENA_ARRAY(memory, choice *, count);
    level_fix *fixes = ARENA_ARRAY(memory, level_fix, count);
    if (!demands || !gathered || !best || !fixes)
        return LVL_ERROR_MEMORY;
    TRY(link_all(groups, first, demands, work, memory));
    *found = (cover){.fixes.items = fixes};
    for (const demand *need = demands; need < demands + count; need++) {
        if (need->is_reached)
            continue;
        part piece = {.demands = gathered, .best = best};
        gather_part(&piece, need);
        TRY(cover_part(&piece, units_per_part, work, &found->fewest));
        for (size_t i = 0; i < piece.best_count; i++)
            fixes[found->fixes.count++] = *best[i]->item;
    }
    return LVL_OK;
}

/* Meeting and covering rivals, round by round */

enum {
    PARTS_PER_PROOF = 20,
    TRIMMING_GAP = 4, /* a repair is trimmed if it is over the known least by this part of that */
};

typedef struct narrower {
    const fix_rules *rules;
    fix_request request; /* its scratch memory lasts for a round */
    arena *memory;
    size_t most;
    uint64_t units_per_part;
    fix_groups rivals;
    size_t fewest; /* that any repair needs */
    bool is_over;
    bool is_trimmed; /* the best repair has no fix to spare */
    narrowing *result;
} narrower;

static lvl_status meet_rivals(narrower *search, fix_list made) {
    fix_groups *rivals = &search->rivals;
    const size_t first = rivals->count;
    arena scratch = {0};
    fix_request request = search->request;
    request.scratch = &scratch;
    const lvl_status status = search->rules->find_rivals(&request, made, &rivals->sink);
    arena_free(&scratch);
    TRY(rivals->status);
    TRY(status);
    for (size_t i = first; i < rivals->count; i++) {
        if (fix_group_at(rivals, i).count > 0)
            continue;
        const char *reason = rivals->items[i].reason;
        search->is_over = true;
        search->fewest = SIZE_MAX;
        search->result->obstacle = arena_string(search->memory, reason, strlen(reason));
        return search->result->obstacle ? LVL_OK : LVL_ERROR_MEMORY;
    }
    return LVL_OK;
}

static bool beats_the_best(const narrower *search, fix_list fixes) {
    return !search->result->is_found || fixes_price(fixes) < fixes_price(search->result->fixes);
}

static lvl_status keep_if_best(narrower *search, fix_list fixes) {
    if (fixes.count > search->most || !beats_the_best(search, fixes))
        return LVL_OK;
    TRY(fixes_join(fixes, (fix_list){0}, search->memory, &search->result->fixes));
    search->result->is_found = true;
    search->is_trimmed = false;
    return LVL_OK;
}

static lvl_status take_round(narrower *search) {
    const fix_request *request = &search->request;
    cover next;
    TRY(cover_find(&search->rivals, 0, search->units_per_part, request->work, request->scratch,
                   &next));
    search->fewest = MAX(search->fewest, next.fewest);
    search->is_over = search->fewest > search->most || !beats_the_best(search, next.fixes);
    fix_list made = next.fixes;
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
        TRY(fixes_join(made, next.fixes, request->scratch, &made));
    }
    return LVL_OK;
}

/* Tries the best repair without each of its fixes. That takes a solve for each, but the rivals that
 * it meets differ little from the intended solution, and so say most. */
static lvl_status trim(narrower *search) {
    for (size_t i = search->result->fixes.count; i-- > 0;) {
        arena scratch = {0};
        fix_list rest;
        const size_t known = search->rivals.count;
        lvl_status status = fixes_without(search->result->fixes, i, &scratch, &rest);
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
           search->result->fixes.count > search->fewest + search->fewest / TRIMMING_GAP + 1;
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

/* Gives the rival's reason to the fix that alone rules it out, if that has none yet. */
static lvl_status credit_rival(narrower *search, const table *made, size_t rival,
                               const char **reasons) {
    const fix_list group = fix_group_at(&search->rivals, rival);
    size_t hits = 0;
    const char **reason = NULL;
    for (size_t i = 0; i < group.count; i++) {
        const level_fix *found = fix_find(made, &group.items[i]);
        hits += found != NULL;
        reason = found ? &reasons[found - search->result->fixes.items] : reason;
    }
    if (hits != 1 || *reason)
        return LVL_OK;
    const char *words = search->rivals.items[rival].reason;
    *reason = arena_string(search->memory, words, strlen(words));
    return *reason ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status find_reasons(narrower *search) {
    const fix_list fixes = search->result->fixes;
    const char **reasons = ARENA_ARRAY(search->memory, const char *, fixes.count);
    table made = {0};
    lvl_status status = reasons ? LVL_OK : LVL_ERROR_MEMORY;
    for (size_t i = 0; i < fixes.count && status == LVL_OK; i++)
        status = table_add(&made, fix_hash(&fixes.items[i]), &fixes.items[i]);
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

lvl_status narrow(const fix_rules *rules, const fix_request *request, size_t most,
                  uint64_t proof_units, narrowing *result) {
    *result = (narrowing){0};
    narrower search = {.rules = rules,
                       .request = *request,
                       .memory = request->scratch,
                       .most = most,
                       .units_per_part = proof_units / PARTS_PER_PROOF,
                       .rivals = fix_groups_new(),
                       .result = result};
    lvl_status status = take_rounds(&search, true);
    if (status == LVL_OK && result->is_found)
        status = improve(&search, proof_units);
    const bool is_bounded =
        result->is_found ? search.fewest >= result->fixes.count : search.fewest > most;
    result->is_proved = is_bounded && !search.rivals.sink.is_partial;
    fix_groups_free(&search.rivals);
    return status;
}
