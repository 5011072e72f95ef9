#include "base/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>

enum {
    LONGEST_REASON = 160,
};

struct pattern {
    pcre2_code *code;
    pcre2_match_data *match;
    span text;
    int result; /* of the last match: its number of groups, or an error */
};

static lvl_status report_malformed(const char *expression, int error, size_t offset,
                                   lvl_diagnostics *problems) {
    if (error == PCRE2_ERROR_HEAP_FAILED)
        return LVL_ERROR_MEMORY;
    PCRE2_UCHAR reason[LONGEST_REASON];
    pcre2_get_error_message(error, reason, sizeof reason);
    return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-pattern",
                          "'%s' is no regular expression: %s, at offset %zu", expression,
                          (const char *)reason, offset);
}

lvl_status pattern_compile(pattern **compiled, const char *expression, lvl_diagnostics *problems) {
    *compiled = NULL;
    int error;
    PCRE2_SIZE offset;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)expression, PCRE2_ZERO_TERMINATED,
                                     PCRE2_UTF | PCRE2_MATCH_INVALID_UTF, &error, &offset, NULL);
    if (!code)
        return report_malformed(expression, error, offset, problems);
    pattern *made = calloc(1, sizeof *made);
    pcre2_match_data *match = pcre2_match_data_create_from_pattern(code, NULL);
    if (!made || !match) {
        pcre2_match_data_free(match);
        pcre2_code_free(code);
        free(made);
        return LVL_ERROR_MEMORY;
    }
    *made = (pattern){.code = code, .match = match};
    *compiled = made;
    return LVL_OK;
}

void pattern_free(pattern *compiled) {
    if (!compiled)
        return;
    pcre2_match_data_free(compiled->match);
    pcre2_code_free(compiled->code);
    free(compiled);
}

lvl_status pattern_match(pattern *compiled, span text, bool *found) {
    compiled->text = text.data ? text : span_of("");
    compiled->result = pcre2_match(compiled->code, (PCRE2_SPTR)compiled->text.data, text.size, 0, 0,
                                   compiled->match, NULL);
    *found = compiled->result > 0;
    return compiled->result == PCRE2_ERROR_NOMEMORY ? LVL_ERROR_MEMORY : LVL_OK;
}

lvl_status pattern_search(pattern *compiled, span text, bool *found, lvl_diagnostics *problems) {
    TRY(pattern_match(compiled, text, found));
    if (*found || compiled->result == PCRE2_ERROR_NOMATCH)
        return LVL_OK;
    PCRE2_UCHAR reason[LONGEST_REASON];
    pcre2_get_error_message(compiled->result, reason, sizeof reason);
    return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-pattern",
                          "the pattern backtracks too much on '" SPAN_FORMAT "' (%s); simplify it",
                          SPAN_QUOTED(text), (const char *)reason);
}

span pattern_group(const pattern *compiled, unsigned group) {
    const PCRE2_SIZE *bounds = pcre2_get_ovector_pointer(compiled->match);
    if ((int)group >= compiled->result || bounds[2 * group] == PCRE2_UNSET)
        return (span){0};
    return span_slice(compiled->text, bounds[2 * group], bounds[2 * group + 1]);
}
