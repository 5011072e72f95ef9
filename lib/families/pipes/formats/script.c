#include "families/pipes/formats/script.h"

#include "families/pipes/formats/code.h"

typedef enum token_kind {
    TOKEN_END,
    TOKEN_STRING,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_OTHER,
} token_kind;

/* The size of the front of `text`, up to and with the first `end` from `start` on. */
static size_t size_through(span text, size_t start, const char *end) {
    while (start < text.size && !span_starts_with(span_slice(text, start, text.size), end))
        start++;
    return MIN(start + strlen(end), text.size);
}

static void skip_spaces_and_comments(pipes_script *in) {
    for (size_t size = 1; size > 0;) {
        size = span_starts_with(in->rest, "//")   ? size_through(in->rest, 2, "\n")
               : span_starts_with(in->rest, "/*") ? size_through(in->rest, 2, "*/")
                                                  : span_leading_space(in->rest);
        span_take(&in->rest, size, &in->at);
    }
}

/* One that is not closed ends with its line, and is no string. */
static token_kind take_string(pipes_script *in, text_line *content) {
    const char quote = span_take(&in->rest, 1, &in->at).data[0];
    size_t size = 0;
    while (size < in->rest.size && in->rest.data[size] != quote && in->rest.data[size] != '\n')
        size += in->rest.data[size] == '\\' ? 2 : 1;
    content->at = in->at;
    content->text = span_take(&in->rest, size, &in->at);
    const span end = span_take(&in->rest, 1, &in->at);
    return end.size > 0 && end.data[0] == quote ? TOKEN_STRING : TOKEN_OTHER;
}

static token_kind take_token(pipes_script *in, text_line *token) {
    skip_spaces_and_comments(in);
    if (in->rest.size == 0)
        return TOKEN_END;
    const char first = in->rest.data[0];
    if (strchr("\"'`", first))
        return take_string(in, token);
    size_t size = 1;
    while (is_ascii_letter(first) && size < in->rest.size && is_ascii_letter(in->rest.data[size]))
        size++;
    token->at = in->at;
    token->text = span_take(&in->rest, size, &in->at);
    in->depth += first == '[';
    in->depth -= first == ']' && in->depth > 0;
    if (first == '[' || first == ']')
        return first == '[' ? TOKEN_OPEN : TOKEN_CLOSE;
    return first == ',' ? TOKEN_COMMA : TOKEN_OTHER;
}

/* Whether a string that starts with a code comes next, perhaps after a comma. */
static bool code_follows(pipes_script in) {
    text_line token;
    token_kind kind = take_token(&in, &token);
    if (kind == TOKEN_COMMA)
        kind = take_token(&in, &token);
    return kind == TOKEN_STRING && pipes_looks_like_code(token.text);
}

static void finish_row(pipes_script *in, pipes_script_row *row) {
    const size_t depth = in->depth;
    while (in->depth >= depth) {
        text_line token;
        const token_kind kind = take_token(in, &token);
        if (kind == TOKEN_STRING && row->field_count < PIPES_SCRIPT_MOST_FIELDS)
            row->fields[row->field_count++] = token;
        row->is_faulty |= kind == TOKEN_OTHER || kind == TOKEN_OPEN || kind == TOKEN_END;
        if (kind == TOKEN_END)
            in->depth = 0;
    }
}

bool pipes_script_next(pipes_script *script, pipes_script_row *row) {
    text_line token;
    for (token_kind kind, last = TOKEN_OTHER; (kind = take_token(script, &token)) != TOKEN_END;
         last = kind) {
        if (kind != TOKEN_STRING)
            continue;
        const bool is_code = pipes_looks_like_code(token.text);
        const bool opens_row =
            last == TOKEN_OPEN && (is_code || script->depth > 1) && !code_follows(*script);
        if (!opens_row && !is_code)
            continue;
        *row = (pipes_script_row){.at = token.at, .fields = {token}, .field_count = 1};
        if (opens_row)
            finish_row(script, row);
        return true;
    }
    return false;
}

bool pipes_is_script(span text) {
    static const char *const openings[] = {"import",  "export",    "const", "let",
                                           "var",     "module",    "type",  "interface",
                                           "declare", "use strict"};
    pipes_script script = {text, {1, 1}, 0};
    text_line first;
    if (take_token(&script, &first) == TOKEN_END || span_starts_with(script.rest, ":"))
        return false;
    pipes_script_row row;
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (span_equals(first.text, span_of(openings[i])))
            return pipes_script_next(&script, &row);
    return false;
}
