#include "families/sand/rules/automaton/rule_set.h"

#include "base/hash.h"

#include <string.h>

static lvl_status copy_rule(const sand_rule *rule, size_t area, arena *memory, sand_rule *twin) {
    sand_change *apply = arena_copy(memory, rule->apply, area, sizeof *apply);
    *twin = (sand_rule){arena_string(memory, rule->condition, area), apply, NOWHERE};
    if (!apply || !twin->condition)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < area; i++) {
        const char *symbol = apply[i].symbol;
        /* Nearly all are stars, which need no room of their own. */
        apply[i].symbol = symbol[0] == '*' ? "*" : arena_string(memory, symbol, strlen(symbol));
        if (!apply[i].symbol)
            return LVL_ERROR_MEMORY;
    }
    return LVL_OK;
}

lvl_status sand_rules_copy(const sand_rules *rules, arena *memory, sand_rules *twin) {
    sand_rule *items = ARENA_ARRAY(memory, sand_rule, rules->count);
    if (!items)
        return LVL_ERROR_MEMORY;
    for (uint32_t i = 0; i < rules->count; i++)
        TRY(copy_rule(&rules->items[i], (size_t)stencil_area(rules), memory, &items[i]));
    *twin = *rules;
    twin->items = items;
    return LVL_OK;
}

static bool rule_equals(const sand_rule *a, const sand_rule *b, int32_t area) {
    for (int32_t i = 0; i < area; i++)
        if (a->condition[i] != b->condition[i] || a->apply[i].amount != b->apply[i].amount ||
            a->apply[i].needs_heads != b->apply[i].needs_heads)
            return false;
    return true;
}

bool sand_rules_equal(const sand_rules *a, const sand_rules *b) {
    if (a->width != b->width || a->height != b->height || a->count != b->count ||
        a->smooths != b->smooths || (a->smooths && a->smoothing_factor != b->smoothing_factor))
        return false;
    for (uint32_t i = 0; i < a->count; i++)
        if (!rule_equals(&a->items[i], &b->items[i], stencil_area(a)))
            return false;
    return true;
}

uint64_t sand_rules_signature(const sand_rules *rules) {
    uint64_t hash = hash_combine((uint64_t)rules->width, (uint64_t)rules->height);
    if (rules->smooths) {
        const double factor = rules->smoothing_factor + 0.0; /* never minus zero */
        uint64_t bits;
        memcpy(&bits, &factor, sizeof bits);
        hash = hash_combine(hash, bits);
    }
    for (uint32_t r = 0; r < rules->count; r++) {
        const sand_rule *rule = &rules->items[r];
        hash = hash_bytes(hash, rule->condition, (size_t)stencil_area(rules));
        for (int32_t i = 0; i < stencil_area(rules); i++)
            hash = hash_combine(hash,
                                (uint64_t)rule->apply[i].amount * 2 + rule->apply[i].needs_heads);
    }
    return hash;
}

bool sand_rule_tosses(const sand_rules *rules, const sand_rule *rule) {
    for (int32_t i = 0; i < stencil_area(rules); i++)
        if (rule->apply[i].needs_heads)
            return true;
    return false;
}

bool sand_rules_toss(const sand_rules *rules) {
    for (uint32_t i = 0; i < rules->count; i++)
        if (sand_rule_tosses(rules, &rules->items[i]))
            return true;
    return false;
}

bool sand_rules_act_only_on_sand(const sand_rules *rules) {
    for (uint32_t i = 0; i < rules->count; i++)
        if (rules->items[i].condition[stencil_centre(rules)] != MATCH_SAND)
            return false;
    return !rules->smooths;
}

void sand_format_amount(int64_t amount, buffer *out) {
    const int64_t size = amount < 0 ? -amount : amount;
    buffer_char(out, amount < 0 ? '-' : '+');
    buffer_integer(out, size / SAND_UNIT);
    int64_t rest = size % SAND_UNIT;
    if (rest > 0)
        buffer_char(out, '.');
    for (int64_t place = SAND_UNIT / 10; rest > 0; rest %= place, place /= 10)
        buffer_integer(out, rest / place);
}
