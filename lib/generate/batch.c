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

static lvl_status plan_step(const batch *levels, uint32_t number, arena *memory, arena *lasting,
                            lvl_diagnostics *problems) {
    const generator *maker = levels->part->family->generator;
    planned_step *step = &levels->steps[section_step(levels->part, number)];
    if (step->options)
        return LVL_OK;
    const option_value *values = section_values(levels->part, number, memory);
    if (!values)
        return LVL_ERROR_MEMORY;
    TRY(maker->plan(values, levels->version, levels->budget_units, memory, &step->plan, problems));
    const option *teaches = option_find(&maker->options, span_of("teaches"));
    if (teaches && values[teaches - maker->options.rows].given)
        step->lesson = teaches->choices[values[teaches - maker->options.rows].number];
    TRY(option_values_to_node(&maker->options, values, memory, &step->options));
    step->options = doc_copy(lasting, step->options);
    return step->options ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status plan_steps(batch *levels, arena *memory, arena *lasting,
                             lvl_diagnostics *problems) {
    const section *part = levels->part;
    levels->steps = ARENA_ARRAY(memory, planned_step, section_step(part, part->count) + 1);
    if (!levels->steps)
        return LVL_ERROR_MEMORY;
    for (uint32_t number = 1; number <= (part->variations ? part->count : 1); number++)
        TRY(plan_step(levels, number, memory, lasting, problems));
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
        labels_append_id(out, part->names.id ? part->names.id : "{name}-{n}", &part->names, number);
        return;
    }
    buffer_text(out, part->family->name);
    buffer_char(out, '-');
    buffer_unsigned(out, levels->seed);
    labels_append_id(out, "-{n}", &part->names, number);
}

const char *batch_id(const batch *levels, uint32_t number, arena *memory) {
    buffer text = {0};
    batch_append_id(levels, number, &text);
    const char *id = text.failed ? NULL : arena_string(memory, text.data, text.size);
    buffer_free(&text);
    return id;
}

/* Origins */

enum {
    ORIGIN_KEYS = 5,
    MOST_DIGITS = 20,
    MOST_ADDED_OPTIONS = 2,
};

/* All that one origin needs but its options, in one allocation. */
typedef struct origin_nodes {
    doc_node map;
    doc_node items[2 * ORIGIN_KEYS];
    char digits[ORIGIN_KEYS - 1][MOST_DIGITS + 1];
} origin_nodes;

static const char *const origin_keys[] = {"generator", "seed", "index", "attempt", "options", NULL};

static doc_node scalar(doc_kind kind, const char *text) {
    return (doc_node){.kind = kind, .size = (uint32_t)strlen(text), .text = text};
}

static doc_node number_node(uint64_t value, char digits[MOST_DIGITS + 1]) {
    char *start = digits + MOST_DIGITS;
    *start = '\0';
    do {
        *--start = (char)('0' + value % 10);
        value /= 10;
    } while (value > 0);
    return scalar(DOC_PLAIN, start);
}

/* The band and the expectation steer a generator too, so they go among the options. */
static lvl_status add_demands(doc_node *options, band grades, lvl_expectation expect,
                              arena *memory) {
    if (!band_is_set(grades) && expect == LVL_EXPECT_UNIQUE)
        return LVL_OK;
    size_t count = 2 * (size_t)options->size;
    doc_node *items = ARENA_ARRAY(memory, doc_node, count + 2 * MOST_ADDED_OPTIONS);
    char *text = ARENA_ARRAY(memory, char, BAND_TEXT_SIZE);
    if (!items || !text)
        return LVL_ERROR_MEMORY;
    if (count > 0)
        memcpy(items, options->items, count * sizeof *items);
    if (band_is_set(grades)) {
        band_format(grades, text);
        items[count++] = scalar(DOC_PLAIN, "difficulty");
        items[count++] = scalar(DOC_QUOTED, text);
    }
    if (expect != LVL_EXPECT_UNIQUE) {
        items[count++] = scalar(DOC_PLAIN, "expect");
        items[count++] = scalar(DOC_QUOTED, expectation_names[expect]);
    }
    options->items = items;
    options->size = (uint32_t)(count / 2);
    return LVL_OK;
}

lvl_status origin_attach(lvl_level *level, const batch *levels, uint32_t number, uint32_t attempt) {
    origin_nodes *nodes = ARENA_NEW(&level->memory, origin_nodes);
    if (!nodes)
        return LVL_ERROR_MEMORY;
    const uint64_t numbers[] = {levels->version, levels->seed, number, attempt};
    for (size_t i = 0; i < ORIGIN_KEYS; i++) {
        nodes->items[2 * i] = scalar(DOC_PLAIN, origin_keys[i]);
        nodes->items[2 * i + 1] = i < COUNT_OF(numbers) ? number_node(numbers[i], nodes->digits[i])
                                                        : *batch_step(levels, number)->options;
    }
    nodes->map = (doc_node){.kind = DOC_MAP, .size = ORIGIN_KEYS, .items = nodes->items};
    level->origin = &nodes->map;
    return add_demands(&nodes->items[2 * ORIGIN_KEYS - 1], batch_band(levels, number, attempt),
                       levels->part->expect, &level->memory);
}

lvl_status origin_read(const lvl_level *level, origin *found, lvl_diagnostics *problems) {
    const doc_node *map = level->origin;
    if (!map)
        return report_error(problems, level->at, "missing-key", "the level has no origin");
    TRY(doc_read_keys(map, "an origin", origin_keys, problems));
    const doc_node *value;
    for (size_t i = 0; i < ORIGIN_KEYS; i++)
        TRY(doc_require(map, origin_keys[i], "an origin", &value, problems));
    TRY(generator_read_version(level->family, doc_find(map, "generator"), &found->version,
                               problems));

    int64_t number = 0;
    int64_t attempt = 0;
    TRY(doc_read_unsigned(doc_find(map, "seed"), "seed", &found->seed, problems));
    TRY(doc_read_integer(doc_find(map, "index"), "index", 1, RECIPE_MOST_LEVELS, &number,
                         problems));
    TRY(doc_read_integer(doc_find(map, "attempt"), "attempt", 0, INT32_MAX, &attempt, problems));
    found->number = (uint32_t)number;
    found->attempt = (uint32_t)attempt;
    return LVL_OK;
}
