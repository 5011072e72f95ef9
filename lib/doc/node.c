#include "doc/node.h"

#include "doc/number.h"

#include <string.h>

static bool is_spelled(span text, const char *lower, const char *title, const char *upper) {
    return span_equals(text, span_of(lower)) || span_equals(text, span_of(title)) ||
           span_equals(text, span_of(upper));
}

static bool spells_null(span text) {
    return text.size == 0 || (text.size == 1 && text.data[0] == '~') ||
           (to_lower(text.data[0]) == 'n' && is_spelled(text, "null", "Null", "NULL"));
}

static scalar_type type_of_bare(span text) {
    if (number_is_spelled(text))
        return SCALAR_NUMBER;
    if (spells_null(text))
        return SCALAR_NULL;
    if (is_spelled(text, "true", "True", "TRUE"))
        return SCALAR_TRUE;
    return is_spelled(text, "false", "False", "FALSE") ? SCALAR_FALSE : SCALAR_TEXT;
}

bool doc_has_foreign_tag(const doc_node *node) {
    if (!node->tag)
        return false;
    if (!doc_is_scalar(node) || !span_starts_with(span_of(node->tag), DOC_STANDARD_TAG_PREFIX))
        return true;
    const char *name = node->tag + strlen(DOC_STANDARD_TAG_PREFIX);
    const scalar_type type = type_of_bare(doc_span(node));
    if (type == SCALAR_NUMBER)
        return strcmp(name, "int") != 0 && strcmp(name, "float") != 0;
    return type == SCALAR_TEXT || strcmp(name, type == SCALAR_NULL ? "null" : "bool") != 0;
}

bool doc_opens_as_json(const source *text) {
    const span content = span_trim(buffer_view(&text->text));
    return span_starts_with(content, "{") || span_starts_with(content, "[") ||
           span_starts_with(content, "//") || span_starts_with(content, "/*");
}

scalar_type scalar_type_of(const doc_node *scalar) {
    const bool is_typed =
        scalar->kind == DOC_PLAIN || (scalar->tag && !doc_has_foreign_tag(scalar));
    return is_typed ? type_of_bare(doc_span(scalar)) : SCALAR_TEXT;
}

bool doc_is_null(const doc_node *node) {
    return node->kind == DOC_PLAIN && spells_null(doc_span(node));
}

bool doc_spells_keyword(span text, const char *word) {
    if (span_is_word(text, word))
        return true;
    text = span_trim(text);
    const char *next = word;
    for (size_t i = 0; i < text.size; i++, next++) {
        const char letter = to_lower(text.data[i]);
        if (letter == 'r' && *next == 'u' && next - word >= 4 && !strncmp(next - 4, "colour", 6))
            next++;
        if (*next == '\0' || letter != to_lower(*next))
            return false;
    }
    return *next == '\0';
}

const doc_node *doc_find_text(const doc_node *node, const char *key) {
    for (size_t i = 0; node && node->kind == DOC_MAP && i < node->size; i++) {
        const doc_node *value = doc_value(node, i);
        if (doc_is_keyword(doc_span(doc_key(node, i)), key))
            return value->is_json && doc_is_null(value) ? NULL : value;
    }
    return NULL;
}

/* A key with nothing after it stays, to be refused: its value may have been taken for a comment. */
const doc_node *doc_find(const doc_node *node, const char *key) {
    const doc_node *value = doc_find_text(node, key);
    return value && value->size > 0 && doc_is_null(value) ? NULL : value;
}

position doc_position_in(const doc_node *scalar, size_t offset) {
    const span before = span_slice(doc_span(scalar), 0, offset);
    position at = scalar->at;
    if (at.line == 0 || scalar->is_folded)
        return at;
    if (scalar->kind != DOC_BLOCK) {
        at.column += scalar->kind == DOC_QUOTED;
        return position_after(at, before);
    }
    size_t line_start = 0;
    for (size_t i = 0; i < before.size; i++) {
        if (before.data[i] == '\n') {
            at.line++;
            line_start = i + 1;
        }
    }
    return position_after((position){at.line + 1, scalar->block_indent + 1},
                          span_slice(before, line_start, before.size));
}

static size_t child_count(const doc_node *node) {
    return node->kind == DOC_MAP ? 2 * (size_t)node->size : node->size;
}

static bool scalars_equal(const doc_node *a, const doc_node *b) {
    const scalar_type type = scalar_type_of(a);
    if (type != scalar_type_of(b))
        return false;
    if (type == SCALAR_NUMBER)
        return numbers_equal(doc_span(a), doc_span(b));
    return type != SCALAR_TEXT || span_equals(doc_span(a), doc_span(b));
}

/* The nesting limit bounds the recursion here and below. */
bool doc_equals(const doc_node *a, const doc_node *b) {
    if (!a || !b)
        return a == b;
    if (strcmp(a->tag ? a->tag : "", b->tag ? b->tag : "") != 0)
        return false;
    if (doc_is_scalar(a) && doc_is_scalar(b))
        return scalars_equal(a, b);
    if (a->kind != b->kind || a->size != b->size)
        return false;
    for (size_t i = 0; i < child_count(a); i++)
        if (!doc_equals(&a->items[i], &b->items[i]))
            return false;
    return true;
}

/* Makes a node that was copied by value point into `memory` alone. */
static bool adopt(arena *memory, doc_node *node) {
    if (node->tag) {
        node->tag = arena_string(memory, node->tag, strlen(node->tag));
        if (!node->tag)
            return false;
    }
    if (doc_is_scalar(node)) {
        node->text = arena_string(memory, node->text, node->size);
        return node->text != NULL;
    }
    doc_node *items = arena_copy(memory, node->items, child_count(node), sizeof *items);
    node->items = items;
    for (size_t i = 0; items && i < child_count(node); i++)
        if (!adopt(memory, &items[i]))
            return false;
    return items != NULL;
}

const doc_node *doc_copy(arena *memory, const doc_node *node) {
    doc_node *copy = arena_copy(memory, node, 1, sizeof *copy);
    return copy && adopt(memory, copy) ? copy : NULL;
}
