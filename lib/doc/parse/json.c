/* JSON, as RFC 8259 has it. No-break spaces also count as white space, and a list or map may end
 * with a comma. */
#include "base/utf8.h"
#include "doc/parse/builder.h"
#include "doc/parse/parsers.h"
#include "doc/scalar.h"
#include "doc/surrogates.h"

#include <string.h>

enum {
    UNIT_ESCAPE_SIZE = 6, /* \uXXXX */
};

typedef struct json_parser {
    const char *next; /* the text ends with a NUL, and holds no other */
    const char *end;
    position at;
    tree_builder tree;
    buffer unescaped;
} json_parser;

/* `size` bytes that hold no line end. */
static void advance(json_parser *json, size_t size) {
    for (size_t i = 0; i < size; i++)
        json->at.column += !utf8_is_continuation(*json->next++);
}

static void skip_space(json_parser *json) {
    for (;;) {
        if (*json->next == '\n') {
            json->next++;
            json->at = (position){json->at.line + 1, 1};
            continue;
        }
        const size_t size =
            span_leading_space((span){json->next, (size_t)(json->end - json->next)});
        if (size == 0)
            return;
        advance(json, size);
    }
}

static bool take(json_parser *json, char wanted) {
    skip_space(json);
    if (*json->next != wanted)
        return false;
    advance(json, 1);
    return true;
}

static lvl_status report_expected(const json_parser *json, const char *expected) {
    return report_error(json->tree.problems, json->at, "syntax",
                        json->next == json->end ? "the file is cut short: %s should follow"
                                                : "%s should follow here",
                        expected);
}

static lvl_status add_scalar(json_parser *json, doc_kind kind, position at, span text) {
    const doc_node node = {.kind = kind,
                           .size = (uint32_t)text.size,
                           .at = at,
                           .text = arena_string(json->tree.memory, text.data, text.size)};
    return node.text ? builder_add(&json->tree, &node) : LVL_ERROR_MEMORY;
}

static bool read_unit_escape(const char *text, uint32_t *unit) {
    static const char digits[] = "0123456789abcdef";
    if (text[0] != '\\' || text[1] != 'u')
        return false;
    *unit = 0;
    for (size_t i = 2; i < UNIT_ESCAPE_SIZE; i++) {
        const char *digit = text[i] ? strchr(digits, to_lower(text[i])) : NULL;
        if (!digit)
            return false;
        *unit = *unit << 4 | (uint32_t)(digit - digits);
    }
    return true;
}

static lvl_status read_escape(json_parser *json) {
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = json->next[1] ? strchr(letters, json->next[1]) : NULL;
    if (letter) {
        buffer_char(&json->unescaped, meanings[letter - letters]);
        advance(json, 2);
        return LVL_OK;
    }
    uint32_t character;
    if (!read_unit_escape(json->next, &character))
        return report_error(json->tree.problems, json->at, "syntax",
                            "JSON has no such escape; write a backslash as \\\\");
    advance(json, UNIT_ESCAPE_SIZE);
    uint32_t second;
    if (read_unit_escape(json->next, &second) && surrogates_join(&character, second))
        advance(json, UNIT_ESCAPE_SIZE);
    buffer_character(&json->unescaped, is_surrogate(character) ? UTF8_REPLACEMENT : character);
    return LVL_OK;
}

static lvl_status read_string(json_parser *json) {
    const position at = json->at;
    advance(json, 1);
    buffer_clear(&json->unescaped);
    for (;;) {
        const span run = {json->next, strcspn(json->next, "\"\\\n")};
        buffer_span(&json->unescaped, run);
        advance(json, run.size);
        if (*json->next != '\\')
            break;
        TRY(read_escape(json));
    }
    if (*json->next != '"')
        return report_expected(json, "a closing quote");
    advance(json, 1);
    TRY(buffer_status(&json->unescaped));
    return add_scalar(json, DOC_QUOTED, at, buffer_view(&json->unescaped));
}

static lvl_status read_literal(json_parser *json) {
    span word = {json->next, 0};
    while (is_digit(word.data[word.size]) || is_ascii_letter(word.data[word.size]) ||
           (word.data[word.size] && strchr("+-.", word.data[word.size])))
        word.size++;
    decimal parts;
    if (!decimal_split(word, &parts) && !span_is_word(word, "true") &&
        !span_is_word(word, "false") && !span_is_word(word, "null"))
        return report_expected(json, "a value");
    TRY(add_scalar(json, DOC_PLAIN, json->at, word));
    advance(json, word.size);
    return LVL_OK;
}

static lvl_status read_key(json_parser *json) {
    if (*json->next != '"')
        return report_expected(json, "a key in double quotes");
    TRY(read_string(json));
    return take(json, ':') ? LVL_OK : report_expected(json, "':'");
}

static lvl_status read_value(json_parser *json);

/* The builder's limit on nesting bounds the recursion. */
static lvl_status read_collection(json_parser *json, doc_kind kind) {
    const char closer = kind == DOC_MAP ? '}' : ']';
    TRY(builder_open(&json->tree, &(doc_node){.kind = kind, .at = json->at}));
    advance(json, 1);
    while (!take(json, closer)) {
        if (kind == DOC_MAP)
            TRY(read_key(json));
        TRY(read_value(json));
        if (!take(json, ',') && *json->next != closer)
            return report_expected(json, kind == DOC_MAP ? "',' or '}'" : "',' or ']'");
    }
    return builder_close(&json->tree);
}

static lvl_status read_value(json_parser *json) {
    skip_space(json);
    switch (*json->next) {
    case '{':
        return read_collection(json, DOC_MAP);
    case '[':
        return read_collection(json, DOC_LIST);
    case '"':
        return read_string(json);
    default:
        return read_literal(json);
    }
}

static lvl_status read_document(json_parser *json, document *parsed) {
    TRY(read_value(json));
    skip_space(json);
    if (json->next < json->end)
        return report_error(json->tree.problems, json->at, "syntax",
                            "the JSON text has ended, and more follows it");
    return builder_finish(&json->tree, &parsed->root);
}

lvl_status parse_json(const source *text, arena *memory, document *parsed,
                      lvl_diagnostics *problems) {
    json_parser json = {.next = text->text.data,
                        .end = text->text.data + text->text.size,
                        .at = {1, 1},
                        .tree = {.memory = memory, .problems = problems}};
    const lvl_status status = read_document(&json, parsed);
    builder_free(&json.tree);
    buffer_free(&json.unescaped);
    return status;
}
