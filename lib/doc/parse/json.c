/* JSON as RFC 8259 has it, and as JavaScript's source and console do: with comments, bare keys,
 * single quotes and a comma after the last item. No-break spaces count as white space. */
#include "base/utf8.h"
#include "doc/parse/builder.h"

#include <string.h>

enum {
    UNIT_ESCAPE_SIZE = 6, /* \uXXXX */
    /* An escape spells a character past U+FFFF as a pair of surrogates, each with ten bits. */
    SURROGATE_BITS = 10,
    HIGH_SURROGATES = 0xD800 >> SURROGATE_BITS,
    LOW_SURROGATES = 0xDC00 >> SURROGATE_BITS,
    FIRST_PAIRED_CHARACTER = 0x10000,
};

typedef struct json_parser {
    const char *start;
    const char *next; /* the text ends with a NUL, and holds no other */
    const char *end;
    position at;
    tree_builder tree;
    buffer unescaped;
    bool has_comments;
} json_parser;

static size_t offset_of(const json_parser *json) {
    return (size_t)(json->next - json->start);
}

static void advance(json_parser *json, size_t size) {
    position at = json->at;
    for (size_t i = 0; i < size; i++) {
        if (json->next[i] == '\n')
            at = (position){at.line + 1, 1};
        else
            at.column += !utf8_is_continuation(json->next[i]);
    }
    json->at = at;
    json->next += size;
}

/* 0 if none starts here, or it never ends. */
static size_t comment_size(const char *text) {
    if (text[1] == '/')
        return strcspn(text, "\n");
    const char *end = text[1] == '*' ? strstr(text + 2, "*/") : NULL;
    return end ? (size_t)(end - text) + 2 : 0;
}

static void skip_space(json_parser *json) {
    for (size_t size = 1; size > 0; advance(json, size)) {
        for (; *json->next == ' '; json->next++)
            json->at.column++;
        if (*json->next > ' ' && *json->next != '/' && utf8_is_ascii(*json->next))
            return;
        const span rest = {json->next, (size_t)(json->end - json->next)};
        size = *json->next == '/' ? comment_size(json->next) : span_leading_space(rest);
        json->has_comments |= *json->next == '/' && (size > 0 || json->next[1] == '*');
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
                           .is_json = true,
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
    if (character >> SURROGATE_BITS == HIGH_SURROGATES && read_unit_escape(json->next, &second) &&
        second >> SURROGATE_BITS == LOW_SURROGATES) {
        const uint32_t mask = (1U << SURROGATE_BITS) - 1;
        character =
            FIRST_PAIRED_CHARACTER + ((character & mask) << SURROGATE_BITS) + (second & mask);
        advance(json, UNIT_ESCAPE_SIZE);
    }
    const uint32_t block = character >> SURROGATE_BITS;
    const bool is_stray = block == HIGH_SURROGATES || block == LOW_SURROGATES;
    buffer_character(&json->unescaped, is_stray ? UTF8_REPLACEMENT : character);
    return LVL_OK;
}

/* Single quotes have no escapes, as in YAML. */
static lvl_status read_string(json_parser *json) {
    const char quote = *json->next;
    const position at = json->at;
    advance(json, 1);
    buffer_clear(&json->unescaped);
    for (;;) {
        const span run = {json->next, strcspn(json->next, quote == '"' ? "\"\\\n" : "'\n")};
        buffer_span(&json->unescaped, run);
        advance(json, run.size);
        if (*json->next != '\\')
            break;
        TRY(read_escape(json));
    }
    if (*json->next != quote)
        return report_expected(json, "a closing quote");
    advance(json, 1);
    TRY(buffer_status(&json->unescaped));
    return add_scalar(json, DOC_QUOTED, at, buffer_view(&json->unescaped));
}

/* A bare word means what it does in YAML. */
static lvl_status read_scalar(json_parser *json, const char *expected) {
    if (*json->next == '"' || *json->next == '\'')
        return read_string(json);
    span word = {json->next, 0};
    while (is_digit(word.data[word.size]) || is_ascii_letter(word.data[word.size]) ||
           (word.data[word.size] && strchr("+-._$", word.data[word.size])))
        word.size++;
    if (word.size == 0)
        return report_expected(json, expected);
    TRY(add_scalar(json, DOC_PLAIN, json->at, word));
    advance(json, word.size);
    return LVL_OK;
}

static lvl_status read_key(json_parser *json) {
    TRY(read_scalar(json, "a key"));
    return take(json, ':') ? LVL_OK : report_expected(json, "':'");
}

static lvl_status read_value(json_parser *json);

/* The builder's limit on nesting bounds the recursion. */
static lvl_status read_collection(json_parser *json, doc_kind kind) {
    const char closer = kind == DOC_MAP ? '}' : ']';
    TRY(builder_open(&json->tree, &(doc_node){.kind = kind, .at = json->at}, offset_of(json)));
    advance(json, 1);
    while (!take(json, closer)) {
        if (kind == DOC_MAP)
            TRY(read_key(json));
        TRY(read_value(json));
        TRY(builder_end_value(&json->tree, offset_of(json)));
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
    default:
        return read_scalar(json, "a value");
    }
}

/* The first value has been read. */
static lvl_status read_further_lines(json_parser *json) {
    const doc_node first = json->tree.nodes[--json->tree.count];
    TRY(builder_open(&json->tree, &(doc_node){.kind = DOC_LIST, .at = first.at}, 0));
    /* What was deferred so far was inside the first line, where no level has such a list. */
    deferred_list_free(json->tree.deferred);
    builder_defer(&json->tree);
    TRY(builder_add(&json->tree, &first));
    TRY(builder_end_value(&json->tree, offset_of(json)));
    for (; *json->next == '{'; skip_space(json)) {
        TRY(read_value(json));
        TRY(builder_end_value(&json->tree, offset_of(json)));
    }
    return builder_close(&json->tree);
}

static lvl_status read_document(json_parser *json, document *parsed) {
    TRY(read_value(json));
    const doc_node *first = builder_last(&json->tree);
    const bool fills_one_line = first->kind == DOC_MAP && first->at.line == json->at.line;
    skip_space(json);
    parsed->is_json_lines = fills_one_line && *json->next == '{';
    if (parsed->is_json_lines)
        TRY(read_further_lines(json));
    if (json->next < json->end)
        return report_error(json->tree.problems, json->at, "syntax",
                            "the JSON text has ended, and more follows it");
    return builder_finish(&json->tree, &parsed->root);
}

static json_parser json_start(const source *text, arena *memory, lvl_diagnostics *problems) {
    return (json_parser){.start = text->text.data,
                         .next = text->text.data,
                         .end = text->text.data + text->text.size,
                         .at = {1, 1},
                         .tree = {.memory = memory, .problems = problems}};
}

static lvl_status json_finish(json_parser *json, lvl_status status) {
    builder_free(&json->tree);
    buffer_free(&json->unescaped);
    return status;
}

lvl_status parse_json(const source *text, deferred_list *list, arena *memory, document *parsed,
                      lvl_diagnostics *problems) {
    json_parser json = json_start(text, memory, problems);
    json.tree.deferred = list;
    const lvl_status status = read_document(&json, parsed);
    parsed->has_comments = json.has_comments;
    if (list)
        list->is_json = true;
    return json_finish(&json, status);
}

lvl_status parse_json_item(const source *text, const deferred_item *item, arena *memory,
                           const doc_node **node) {
    json_parser json = json_start(text, memory, NULL);
    json.next += item->start;
    json.at = (position){source_line_number(text, item->start), item->column};
    const lvl_status status = read_value(&json);
    return json_finish(&json, status == LVL_OK ? builder_finish(&json.tree, node) : status);
}
