/* Single values out of a tree. */
#include "doc/read.h"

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
    size_t count = 0;
    for (; words[count]; count++) {
        if (doc_is_scalar(node) && doc_is_keyword(doc_span(node), words[count])) {
            *index = count;
            return LVL_OK;
        }
    }
    buffer expected = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_separator(&expected, i, count, "or");
        buffer_text(&expected, words[i]);
    }
    const lvl_status status =
        expected.failed ? LVL_ERROR_MEMORY
                        : doc_report_unexpected(node, what, buffer_string(&expected), problems);
    buffer_free(&expected);
    return status;
}
