#include "support/request.h"

#include "support/suite.h"

enum {
    MOST_ATTEMPTS = 60,
};

lvl_status plan_from_words(const generator *maker, const char *words, arena *memory,
                           const void **plan, lvl_diagnostics *problems) {
    const option_table *options = &maker->options;
    option_value *values;
    TRY(option_defaults(options, memory, &values));
    span rest = span_of(words);
    for (span name, value;
         span_next_word(&rest, "=", &name) && span_next_word(&rest, "=", &value);) {
        const option *row = option_find(options, name);
        const char *text = arena_string(memory, value.data, value.size);
        if (!text)
            return LVL_ERROR_MEMORY;
        TRY(option_parse(row, text, memory, &values[row - options->rows], problems));
    }
    return maker->plan(values, maker->version, LVL_DEFAULT_BUDGET, memory, plan, problems);
}

lvl_status first_candidate(const generator *maker, const char *words, candidate_request request,
                           arena *memory, candidate *made) {
    TRY(plan_from_words(maker, words, memory, &request.plan, NULL));
    budget work = budget_of(0);
    request.work = &work;
    request.memory = memory;
    for (unsigned attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        *made = (candidate){0};
        TRY(maker->make(&request, made));
        if (!made->rejection)
            return LVL_OK;
    }
    ck_abort_msg("%s: %s", words, made->rejection);
    return LVL_ERROR_INFEASIBLE;
}
