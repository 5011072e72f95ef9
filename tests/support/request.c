#include "pipes/request.h"

#include "pipes/generator.h"
#include "support/suite.h"

enum {
    MOST_ATTEMPTS = 20,
};

lvl_status plan_from_words(const char *words, arena *memory, const pipes_plan **plan,
                           lvl_diagnostics *problems) {
    const option_table *options = &pipes_generator.options;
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
    const void *made = NULL;
    TRY(pipes_generator.plan(values, LVL_DEFAULT_BUDGET, memory, &made, problems));
    *plan = made;
    return LVL_OK;
}

lvl_status first_candidate(const char *words, candidate_request request, arena *memory,
                           candidate *made) {
    const pipes_plan *plan;
    TRY(plan_from_words(words, memory, &plan, NULL));
    budget work = budget_of(0);
    request.plan = plan;
    request.work = &work;
    request.memory = memory;
    for (unsigned attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        *made = (candidate){0};
        TRY(pipes_generator.make(&request, made));
        if (!made->rejection)
            return LVL_OK;
    }
    ck_abort_msg("%s: %s", words, made->rejection);
    return LVL_ERROR_INFEASIBLE;
}
