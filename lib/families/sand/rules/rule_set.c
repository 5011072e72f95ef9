#include "families/sand/rules/rule_set.h"

#include "base/hash.h"
#include "base/numbers.h"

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

typedef struct rule_balance {
    int64_t heads;
    int64_t tails;
} rule_balance;

static rule_balance balance_of(const sand_rules *rules, const sand_rule *rule) {
    rule_balance balance = {0};
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        balance.heads += rule->apply[i].amount;
        if (!rule->apply[i].needs_heads)
            balance.tails += rule->apply[i].amount;
    }
    return balance;
}

static void warn_of_total(const sand_rules *rules, uint32_t index, rule_balance balance,
                          int64_t total, lvl_diagnostics *problems) {
    const char *when = "";
    if (balance.heads != balance.tails)
        when = total == balance.heads ? " on heads" : " on tails";
    buffer amount = {0};
    sand_format_amount(total, &amount);
    report_warning(problems, rules->items[index].at,
                   total > 0 ? "rule-creates-sand" : "rule-destroys-sand",
                   "rule %u %s sand: its apply adds up to %s%s, not 0", index + 1,
                   total > 0 ? "creates" : "destroys", buffer_string(&amount), when);
    buffer_free(&amount);
}

static void check_balance(const sand_rules *rules, uint32_t index, lvl_diagnostics *problems) {
    const rule_balance balance = balance_of(rules, &rules->items[index]);
    const int64_t most = MAX(balance.heads, balance.tails);
    const int64_t least = MIN(balance.heads, balance.tails);
    if (most > 0)
        warn_of_total(rules, index, balance, most, problems);
    if (least < 0)
        warn_of_total(rules, index, balance, least, problems);
}

static void check_targets(const sand_rules *rules, uint32_t index, lvl_diagnostics *problems) {
    const sand_rule *rule = &rules->items[index];
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        const char symbol = rule->condition[i];
        if (i == stencil_centre(rules) || rule->apply[i].amount == 0 ||
            (symbol != MATCH_ANY && symbol != MATCH_ABSENT))
            continue;
        report_warning(problems, rule->at, "rule-writes-to-wall",
                       "rule %u changes position %d (row %d, column %d), where its condition '%c' "
                       "%s a wall and the change is lost; use . X or O there",
                       index + 1, i + 1, i / rules->width + 1, i % rules->width + 1, symbol,
                       symbol == MATCH_ANY ? "allows" : "demands");
        return;
    }
}

void sand_rules_lint(const sand_rules *rules, lvl_diagnostics *problems) {
    for (uint32_t i = 0; i < rules->count; i++) {
        check_balance(rules, i, problems);
        check_targets(rules, i, problems);
        if (rules->items[i].condition[stencil_centre(rules)] == MATCH_ABSENT)
            report_warning(problems, rules->items[i].at, "rule-never-matches",
                           "rule %u never matches: its centre is '#', and rules do not run on "
                           "walls",
                           i + 1);
    }
}
