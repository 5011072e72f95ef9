#include "families/hex/solver/search.h"

#include "base/numbers.h"

enum {
    POSITION_COST = 15,
    MOST_COUNTED_BYTES = 96 << 20,
};

/* Each outcome of a winner has a solution, so the product only grows, and can stop early. */
static lvl_status multiply_outcomes(hex_search *search, const hex_winner *winner, unsigned depth,
                                    uint64_t wanted, uint64_t *product) {
    *product = 1;
    for (const hex_entry *outcome = winner->outcomes.first; outcome && *product < wanted;
         outcome = outcome->next) {
        if (outcome->tag == HEX_WON)
            continue;
        hex_pile pile;
        hex_entry_pile(outcome, &pile);
        uint64_t count;
        const lvl_status status =
            hex_search_count(search, &pile, depth + 1, (wanted - 1) / *product + 1, &count);
        *product = MIN(saturating_multiply(*product, MAX(count, 1)), wanted);
        TRY(status);
    }
    return LVL_OK;
}

static lvl_status sum_winners(hex_scan *scan, uint64_t wanted, uint64_t *count) {
    while (*count < wanted) {
        const hex_winner *winner;
        TRY(hex_scan_next(scan, &winner));
        if (!winner)
            break;
        uint64_t product;
        const lvl_status status =
            multiply_outcomes(scan->search, winner, scan->stage.depth, wanted - *count, &product);
        *count += product;
        TRY(status);
    }
    return LVL_OK;
}

/* A count that stopped at `wanted` says only that there are at least so many. */
static lvl_status remember(hex_search *search, hex_key key, uint64_t count, bool is_exact) {
    if (search->counted.bytes > MOST_COUNTED_BYTES)
        hex_pile_set_free(&search->counted);
    hex_entry *entry = hex_pile_set_put(&search->counted, key);
    if (!entry)
        return LVL_ERROR_MEMORY;
    entry->number = count;
    entry->flag = is_exact;
    return LVL_OK;
}

lvl_status hex_search_count(hex_search *search, const hex_pile *pile, unsigned depth,
                            uint64_t wanted, uint64_t *count) {
    *count = 0;
    TRY(budget_spend(search->work, POSITION_COST));
    const hex_key key = hex_key_of(pile, search->horizon * HEX_MAX_QUEUE + depth);
    const hex_entry *known = hex_pile_set_find(&search->counted, key);
    if (known && (known->flag || known->number >= wanted)) {
        *count = MIN(known->number, wanted);
        return LVL_OK;
    }
    hex_scan scan;
    lvl_status status = hex_scan_start(&scan, search, pile, depth);
    if (status == LVL_OK)
        status = sum_winners(&scan, wanted, count);
    hex_scan_end(&scan);
    TRY(status);
    return remember(search, key, *count, *count < wanted);
}

void hex_search_free(hex_search *search) {
    hex_pile_set_free(&search->counted);
    hex_pile_set_free(&search->outlines);
}
