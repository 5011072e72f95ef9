#include "base/numbers.h"
#include "families/sand/rules/automaton/rule_set.h"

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
