#include "generate/id_pattern.h"

#include "base/utf8.h"

#include <string.h>

static const char placeholder[] = "{n}";

enum {
    PLACEHOLDER_SIZE = sizeof placeholder - 1,
};

/* Bytes that are no UTF-8 would not come back from a pack as they went in. */
static bool is_utf8(span text) {
    uint32_t character;
    while (text.size > 0)
        if (!utf8_next(&text, &character))
            return false;
    return true;
}

lvl_status id_pattern_check(const char *text, uint32_t count, position at,
                            lvl_diagnostics *problems) {
    const span whole = span_of(text);
    if (whole.size == 0 || !is_utf8(whole))
        return report_error(problems, at, "bad-value", "the id pattern is empty, or is not UTF-8");
    for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{'))
        if (strncmp(brace, placeholder, PLACEHOLDER_SIZE) != 0)
            return report_error(problems, at, "bad-value",
                                "the id pattern '" SPAN_FORMAT "' has a placeholder other than "
                                "{n}, which is the only one",
                                SPAN_QUOTED(whole));
    if (count > 1 && !strstr(text, placeholder))
        return report_error(problems, at, "bad-value",
                            "the id pattern '" SPAN_FORMAT "' would give every level one id; add "
                            "{n} for the level's number",
                            SPAN_QUOTED(whole));
    return LVL_OK;
}

void id_append_number(buffer *out, uint64_t number) {
    if (number < 100)
        buffer_text(out, number < 10 ? "00" : "0");
    buffer_unsigned(out, number);
}

void id_pattern_expand(buffer *out, const char *text, uint64_t number) {
    for (const char *found; (found = strstr(text, placeholder)); text = found + PLACEHOLDER_SIZE) {
        buffer_span(out, (span){text, (size_t)(found - text)});
        id_append_number(out, number);
    }
    buffer_text(out, text);
}
