#include "generate/origin.h"

#include <string.h>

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
