#include "generate/batch.h"

#include "base/numbers.h"
#include "family/generator.h"

#include <string.h>

/* Below 2^53, a seed survives a JavaScript reader. */
#define PORTABLE_SEED_MASK ((UINT64_C(1) << 53) - 1)

enum {
    ATTEMPTS_PER_GRADE_OF_MARGIN = 2,
};

uint64_t batch_seed(const section *part, uint64_t run_seed) {
    if (!part->names.name)
        return run_seed;
    return hash_bytes(hash_mix(run_seed), part->names.name, strlen(part->names.name)) &
           PORTABLE_SEED_MASK;
}

static lvl_status plan_steps(batch *levels, arena *memory, arena *lasting,
                             lvl_diagnostics *problems) {
    const section *part = levels->part;
    const generator *maker = part->family->generator;
    const size_t count = MAX(part->sizes.count, 1);
    levels->steps = ARENA_ARRAY(memory, planned_step, count);
    if (!levels->steps)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++) {
        planned_step *step = &levels->steps[i];
        option_value *values =
            arena_copy(memory, part->values, maker->options.count, sizeof *values);
        if (!values)
            return LVL_ERROR_MEMORY;
        if (part->sizes.count > 0)
            values[part->sizes.row - maker->options.rows] = part->sizes.items[i];
        TRY(maker->plan(values, levels->version, levels->budget_units, memory, &step->plan,
                        problems));
        TRY(option_values_to_node(&maker->options, values, memory, &step->options));
        step->options = doc_copy(lasting, step->options);
        if (!step->options)
            return LVL_ERROR_MEMORY;
    }
    return LVL_OK;
}

lvl_status batch_plan(batch *levels, arena *memory, arena *lasting, lvl_diagnostics *problems) {
    const section *part = levels->part;
    const size_t first = lvl_diagnostics_size(problems);
    const lvl_status status = plan_steps(levels, memory, lasting, problems);
    for (size_t i = first; i < lvl_diagnostics_size(problems); i++) {
        problems->items[i].line = part->at.line;
        problems->items[i].column = part->at.column;
    }
    return status;
}

/* A small board has only some of the grades, so a ramp cannot insist on each step. A level aims at
 * its own step first and settles for more with each miss, until halfway through its attempts at the
 * latest it takes the whole band. Sorting the finished ramp then puts the near misses in order. */
band batch_band(const batch *levels, uint32_t number, uint32_t attempt) {
    const section *part = levels->part;
    if (!part->ramp)
        return part->grades;
    const uint64_t steady = attempt / ATTEMPTS_PER_GRADE_OF_MARGIN;
    const uint64_t hurried =
        (uint64_t)attempt * 2 * HIGHEST_GRADE / part->family->generator->attempts;
    return band_step(part->grades, number, part->count, MAX(steady, hurried));
}

void batch_append_id(const batch *levels, uint32_t number, buffer *out) {
    const section *part = levels->part;
    if (part->names.id || part->names.name) {
        label_expand(out, part->names.id ? part->names.id : "{name}-{n}", &part->names, number,
                     NULL);
        return;
    }
    buffer_text(out, part->family->name);
    buffer_char(out, '-');
    buffer_unsigned(out, levels->seed);
    label_expand(out, "-{n}", &part->names, number, NULL);
}

const char *batch_id(const batch *levels, uint32_t number, arena *memory) {
    buffer text = {0};
    batch_append_id(levels, number, &text);
    const char *id = text.failed ? NULL : arena_string(memory, text.data, text.size);
    buffer_free(&text);
    return id;
}
