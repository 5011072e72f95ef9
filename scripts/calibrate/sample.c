#include "sample.h"

#include <stdio.h>
#include <stdlib.h>

static lvl_status make_plan(const sample *wanted, arena *memory, const void **plan) {
    const option_table *options = &wanted->maker->options;
    option_value *values;
    TRY(option_defaults(options, memory, &values));
    for (const setting *given = wanted->settings; given->name; given++) {
        const option *row = option_find(options, span_of(given->name));
        TRY(option_parse(row, given->text, memory, &values[row - options->rows], NULL));
    }
    return wanted->maker->plan(values, wanted->maker->version, LVL_DEFAULT_BUDGET, memory, plan,
                               NULL);
}

static lvl_status measure_one(const sample *wanted, const void *plan, rng *seeds,
                              uint32_t *effort) {
    lvl_status status = LVL_OK;
    bool measured = false;
    while (status == LVL_OK && !measured) {
        arena memory = {0};
        budget work = budget_of(0);
        candidate_request request = {
            .plan = plan, .random = {rng_next(seeds)}, .work = &work, .memory = &memory};
        candidate made = {0};
        status = wanted->maker->make(&request, &made);
        measured = status == LVL_OK && !made.rejection;
        if (measured)
            status = wanted->measure(&made, &work, effort);
        arena_free(&memory);
    }
    return status;
}

static int compare_efforts(const void *a, const void *b) {
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

lvl_status sample_efforts(const sample *wanted, uint32_t *efforts) {
    arena memory = {0};
    const void *plan = NULL;
    rng seeds = {wanted->seed};
    lvl_status status = make_plan(wanted, &memory, &plan);
    for (size_t i = 0; i < wanted->size && status == LVL_OK; i++)
        status = measure_one(wanted, plan, &seeds, &efforts[i]);
    arena_free(&memory);
    TRY(status);
    qsort(efforts, wanted->size, sizeof *efforts, compare_efforts);
    return LVL_OK;
}

int calibration_exit_code(lvl_status status) {
    if (status == LVL_OK)
        return EXIT_SUCCESS;
    fprintf(stderr, "calibrate: %s\n", lvl_status_message(status));
    return EXIT_FAILURE;
}
