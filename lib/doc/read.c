#include "doc/read.h"

#include "doc/key_set.h"
#include "doc/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum {
    RANGE_TEXT_SIZE = 96,
};

lvl_status doc_report_unexpected(const doc_node *node, const char *what, const char *expected,
                                 lvl_diagnostics *problems) {
    if (!doc_is_scalar(node))
        return report_error(problems, node->at, "wrong-type", "%s must be %s, not a %s", what,
                            expected, node->kind == DOC_MAP ? "mapping" : "list");
    if (node->size == 0)
        return report_error(problems, node->at, "bad-value", "%s must be %s, and is empty", what,
                            expected);
    return report_error(problems, node->at, "bad-value", "%s must be %s, not '" SPAN_FORMAT "'",
                        what, expected, SPAN_QUOTED(doc_span(node)));
}

lvl_status doc_read_list(const doc_node *node, const char *what, size_t most,
                         lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    if (node->kind != DOC_LIST)
        return doc_report_unexpected(node, what, "a list", problems);
    if (node->size > most)
        return report_error(problems, node->at, "limit",
                            "%s has %" PRIu32 " items, and the limit is %zu", what, node->size,
                            most);
    return LVL_OK;
}

lvl_status doc_read_text(const doc_node *node, const char *what, span *text,
                         lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    if (!doc_is_scalar(node))
        return doc_report_unexpected(node, what, "text", problems);
    if (node->kind == DOC_PLAIN && node->size == 0)
        return report_error(problems, node->at, "bad-value",
                            "%s is empty; if it starts with '#', put it in quotes, or YAML takes "
                            "it for a comment",
                            what);
    *text = doc_span(node);
    return LVL_OK;
}

/* Empty for a list or map, so that no parser accepts it. */
static span trimmed_text(const doc_node *node) {
    return doc_is_scalar(node) ? span_trim(doc_span(node)) : span_of("");
}

lvl_status doc_read_bool(const doc_node *node, const char *what, bool *value,
                         lvl_diagnostics *problems) {
    static const char *const spellings[][2] = {{"false", "true"}, {"no", "yes"}, {"off", "on"}};
    if (!node)
        return LVL_OK;
    const span text = trimmed_text(node);
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (span_is_word(text, spellings[i][false]) || span_is_word(text, spellings[i][true])) {
            *value = span_is_word(text, spellings[i][true]);
            return LVL_OK;
        }
    }
    return doc_report_unexpected(node, what, "true or false", problems);
}

/* Programs that hold every number as a float write 5 as 5.0. */
static span without_zero_fraction(span text) {
    size_t size = text.size;
    while (size > 0 && text.data[size - 1] == '0')
        size--;
    return size > 0 && size < text.size && text.data[size - 1] == '.'
               ? span_slice(text, 0, size - 1)
               : text;
}

lvl_status doc_read_integer(const doc_node *node, const char *what, int64_t low, int64_t high,
                            int64_t *value, lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    int64_t number;
    if (span_to_integer(without_zero_fraction(trimmed_text(node)), &number) && number >= low &&
        number <= high) {
        *value = number;
        return LVL_OK;
    }
    char expected[RANGE_TEXT_SIZE];
    if (high == INT64_MAX)
        snprintf(expected, sizeof expected, "a whole number from %" PRId64 " up", low);
    else
        snprintf(expected, sizeof expected, "a whole number from %" PRId64 " to %" PRId64, low,
                 high);
    return doc_report_unexpected(node, what, expected, problems);
}

lvl_status doc_read_unsigned(const doc_node *node, const char *what, uint64_t *value,
                             lvl_diagnostics *problems) {
    if (!node || span_to_unsigned(without_zero_fraction(trimmed_text(node)), value))
        return LVL_OK;
    return doc_report_unexpected(node, what, "a whole number from 0 to 2^64 - 1", problems);
}

lvl_status doc_read_real(const doc_node *node, const char *what, double *value,
                         lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    decimal parts;
    const double number =
        decimal_split(trimmed_text(node), &parts) ? decimal_value(&parts) : HUGE_VAL;
    if (!isfinite(number))
        return doc_report_unexpected(node, what, "a number", problems);
    *value = number;
    return LVL_OK;
}

lvl_status doc_read_choice(const doc_node *node, const char *what, const char *const *words,
                           size_t *index, lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    for (size_t i = 0; words[i]; i++) {
        if (doc_is_scalar(node) && doc_is_keyword(doc_span(node), words[i])) {
            *index = i;
            return LVL_OK;
        }
    }
    buffer expected = {0};
    buffer_words(&expected, words, "or");
    const lvl_status status =
        expected.failed ? LVL_ERROR_MEMORY
                        : doc_report_unexpected(node, what, buffer_string(&expected), problems);
    buffer_free(&expected);
    return status;
}

/* Checking the keys of a map. */

enum {
    MOST_REPORTED_KEYS = 20,
    /* Up to this many keys, comparing every pair is cheaper than a table. */
    FEW_KEYS = 12,
};

static lvl_status report_repeat(const doc_node *key, const doc_node *earlier,
                                lvl_diagnostics *problems) {
    return report_error(problems, key->at, "repeated-key",
                        "the key '" SPAN_FORMAT "' is given twice, first on line %" PRIu32,
                        SPAN_QUOTED(doc_span(key)), earlier->at.line);
}

static lvl_status report_unknown(const doc_node *key, const char *what, const char *const *known,
                                 lvl_diagnostics *problems) {
    const char *nearest = nearest_word(doc_span(key), known);
    if (nearest)
        return report_error(problems, key->at, "unknown-key",
                            "%s has no key '" SPAN_FORMAT "'; the nearest is '%s'", what,
                            SPAN_QUOTED(doc_span(key)), nearest);
    buffer names = {0};
    buffer_words(&names, known, "and");
    report(problems, LVL_SEVERITY_ERROR, key->at, "unknown-key",
           "%s has no key '" SPAN_FORMAT "'; its keys are %s", what, SPAN_QUOTED(doc_span(key)),
           buffer_string(&names));
    buffer_free(&names);
    return LVL_ERROR_INVALID;
}

static lvl_status check_key(const doc_node *map, size_t index, const char *what,
                            const char *const *known, lvl_diagnostics *problems) {
    const doc_node *key = doc_key(map, index);
    const char *const *name = known;
    while (*name && !doc_is_keyword(doc_span(key), *name))
        name++;
    if (!*name)
        return report_unknown(key, what, known, problems);
    for (size_t i = 0; i < index; i++)
        if (doc_is_keyword(doc_span(doc_key(map, i)), *name))
            return report_repeat(key, doc_key(map, i), problems);
    return LVL_OK;
}

static lvl_status check_is_map(const doc_node *node, const char *what, lvl_diagnostics *problems) {
    if (node->kind == DOC_MAP)
        return LVL_OK;
    return report_error(problems, node->at, "wrong-type", "%s must be a mapping of keys to values",
                        what);
}

lvl_status doc_read_keys(const doc_node *node, const char *what, const char *const *known,
                         lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    TRY(check_is_map(node, what, problems));
    size_t faults = 0;
    for (size_t i = 0; i < node->size && faults < MOST_REPORTED_KEYS; i++)
        faults += check_key(node, i, what, known, problems) != LVL_OK;
    return faults > 0 ? LVL_ERROR_INVALID : LVL_OK;
}

static lvl_status check_few_keys(const doc_node *map, lvl_diagnostics *problems) {
    for (size_t i = 0; i < map->size; i++)
        for (size_t j = 0; j < i; j++)
            if (span_equals(doc_span(doc_key(map, i)), doc_span(doc_key(map, j))))
                return report_repeat(doc_key(map, i), doc_key(map, j), problems);
    return LVL_OK;
}

static lvl_status check_many_keys(const doc_node *map, lvl_diagnostics *problems) {
    table keys = {0};
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < map->size && status == LVL_OK; i++) {
        const doc_node *earlier;
        status = key_set_add(&keys, doc_key(map, i), &earlier);
        if (earlier)
            status = report_repeat(doc_key(map, i), earlier, problems);
    }
    table_free(&keys);
    return status;
}

lvl_status doc_check_repeats(const doc_node *node, lvl_diagnostics *problems) {
    if (!node || doc_is_scalar(node))
        return LVL_OK;
    const bool is_map = node->kind == DOC_MAP;
    if (is_map && node->size <= FEW_KEYS)
        TRY(check_few_keys(node, problems));
    else if (is_map)
        TRY(check_many_keys(node, problems));
    for (size_t i = 0; i < node->size; i++)
        TRY(doc_check_repeats(is_map ? doc_value(node, i) : &node->items[i], problems));
    return LVL_OK;
}

lvl_status doc_require(const doc_node *map, const char *key, const char *what,
                       const doc_node **value, lvl_diagnostics *problems) {
    *value = doc_find(map, key);
    if (*value)
        return LVL_OK;
    if (map)
        TRY(check_is_map(map, what, problems));
    return report_error(problems, map ? map->at : NOWHERE, "missing-key", "%s needs the key '%s'",
                        what, key);
}
