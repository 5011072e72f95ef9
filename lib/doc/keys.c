/* Checking the keys of a map. */
#include "doc/key_set.h"
#include "doc/read.h"

#include <inttypes.h>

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
    return report_error(problems, key->at, "unknown-key",
                        "%s has no key '" SPAN_FORMAT "'; the nearest is '%s'", what,
                        SPAN_QUOTED(doc_span(key)), nearest ? nearest : "");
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
