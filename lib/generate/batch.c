#include "generate/batch.h"

#include "base/numbers.h"
#include "generate/id_pattern.h"

#include <string.h>

/* Below 2^53, a seed survives a JavaScript reader. */
#define PORTABLE_SEED_MASK ((UINT64_C(1) << 53) - 1)

enum {
    ATTEMPTS_PER_GRADE_OF_MARGIN = 2,
};

uint64_t batch_seed(const section *part, uint64_t run_seed) {
    if (!part->name)
        return run_seed;
    return hash_bytes(hash_mix(run_seed), part->name, strlen(part->name)) & PORTABLE_SEED_MASK;
}

lvl_status batch_plan(batch *levels, arena *memory, lvl_diagnostics *problems) {
    const section *part = levels->part;
    const size_t first = lvl_diagnostics_size(problems);
    const lvl_status status = part->family->generator->plan(
        part->values, levels->version, levels->budget_units, memory, &levels->plan, problems);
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
    if (part->id_pattern) {
        id_pattern_expand(out, part->id_pattern, number);
        return;
    }
    buffer_text(out, part->name ? part->name : part->family->name);
    buffer_char(out, '-');
    if (!part->name) {
        buffer_unsigned(out, levels->seed);
        buffer_char(out, '-');
    }
    id_append_number(out, number);
}

const char *batch_id(const batch *levels, uint32_t number, arena *memory) {
    buffer text = {0};
    batch_append_id(levels, number, &text);
    const char *id = text.failed ? NULL : arena_string(memory, text.data, text.size);
    buffer_free(&text);
    return id;
}
