#include "doc/node.h"

#include "doc/number.h"

#include <string.h>

static bool is_spelled(span text, const char *lower, const char *title, const char *upper) {
    return span_equals(text, span_of(lower)) || span_equals(text, span_of(title)) ||
           span_equals(text, span_of(upper));
}

scalar_type scalar_type_of(const doc_node *scalar) {
    const span text = doc_span(scalar);
    if (scalar->kind != DOC_PLAIN)
        return SCALAR_TEXT;
    if (number_is_spelled(text))
        return SCALAR_NUMBER;
    if (text.size == 0 || span_is_word(text, "~") || is_spelled(text, "null", "Null", "NULL"))
        return SCALAR_NULL;
    if (is_spelled(text, "true", "True", "TRUE"))
        return SCALAR_TRUE;
    return is_spelled(text, "false", "False", "FALSE") ? SCALAR_FALSE : SCALAR_TEXT;
}

bool doc_is_null(const doc_node *node) {
    return node->kind == DOC_PLAIN && scalar_type_of(node) == SCALAR_NULL;
}

bool doc_is_keyword(span text, const char *word) {
    /* Most calls end here, since looking a key up tries every key. */
    if (text.size > 0 && is_ascii_letter(text.data[0]) &&
        to_lower(text.data[0]) != to_lower(word[0]))
        return false;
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

const doc_node *doc_find(const doc_node *node, const char *key) {
    if (!node || node->kind != DOC_MAP)
        return NULL;
    for (size_t i = 0; i < node->size; i++)
        if (doc_is_keyword(doc_span(doc_key(node, i)), key))
            return doc_value(node, i);
    return NULL;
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
    const bool text_matters = type == SCALAR_TEXT || type == SCALAR_NUMBER;
    return type == scalar_type_of(b) && (!text_matters || span_equals(doc_span(a), doc_span(b)));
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
