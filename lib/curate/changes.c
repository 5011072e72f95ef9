#include "curate/diff.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <string.h>

enum {
    MOST_ITEMS_SHOWN = 8,
    MOST_BYTES_SHOWN = 120,
    BYTES_BEFORE_A_DIFFERENCE = 24,
};

static const doc_node empty_map = {.kind = DOC_MAP};

static void spell_level(const lvl_level *level, buffer *out) {
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_YAML);
    if (level->puzzle)
        level_write(level, &writer);
    else
        doc_write_node(&writer,
                       level->node && level->node->kind == DOC_MAP ? level->node : &empty_map,
                       DOC_STACKED);
}

static void add_change(level_changes *changes, const doc_node *key, const doc_node *before,
                       const doc_node *after) {
    if (!doc_equals(before, after))
        changes->items[changes->count++] = (key_change){key->text, before, after};
}

static lvl_status compare_maps(const doc_node *before, const doc_node *after, arena *memory,
                               level_changes *changes) {
    changes->items = ARENA_ARRAY(memory, key_change, (size_t)before->size + after->size);
    if (!changes->items)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < after->size; i++) {
        const doc_node *key = doc_key(after, i);
        if (doc_is_scalar(key))
            add_change(changes, key, doc_find(before, key->text), doc_value(after, i));
    }
    for (size_t i = 0; i < before->size; i++) {
        const doc_node *key = doc_key(before, i);
        if (doc_is_scalar(key) && !doc_find(after, key->text))
            add_change(changes, key, doc_value(before, i), NULL);
    }
    return LVL_OK;
}

static lvl_status compare_texts(buffer *before, buffer *after, arena *memory,
                                level_changes *changes) {
    TRY(buffer_status(before));
    TRY(buffer_status(after));
    if (span_equals(buffer_view(before), buffer_view(after)))
        return LVL_OK;
    const doc_node *old_map;
    const doc_node *new_map;
    TRY(doc_parse_written(before, memory, &old_map, NULL));
    TRY(doc_parse_written(after, memory, &new_map, NULL));
    return compare_maps(old_map, new_map, memory, changes);
}

lvl_status changes_find(const lvl_level *before, const lvl_level *after, arena *memory,
                        level_changes *changes) {
    *changes = (level_changes){0};
    buffer old_text = {0};
    buffer new_text = {0};
    spell_level(before, &old_text);
    spell_level(after, &new_text);
    const lvl_status status = compare_texts(&old_text, &new_text, memory, changes);
    buffer_free(&old_text);
    buffer_free(&new_text);
    return status;
}

void changes_drop(level_changes *changes, const char *key) {
    size_t kept = 0;
    for (size_t i = 0; i < changes->count; i++)
        if (strcmp(changes->items[i].key, key) != 0)
            changes->items[kept++] = changes->items[i];
    changes->count = kept;
}

/* On one line, or empty for NULL. */
static span spell_value(const doc_node *value, buffer *out) {
    if (!value)
        return span_of("");
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_JSON_LINE);
    doc_write_node(&writer, value, DOC_INLINE);
    return span_trim(buffer_view(out));
}

static size_t character_start(span text, size_t offset) {
    while (offset > 0 && offset < text.size && utf8_is_continuation(text.data[offset]))
        offset--;
    return offset;
}

static size_t first_byte_shown(span a, span b) {
    if (MAX(a.size, b.size) <= MOST_BYTES_SHOWN)
        return 0;
    size_t same = 0;
    while (same < MIN(a.size, b.size) && a.data[same] == b.data[same])
        same++;
    return character_start(a, same - MIN(same, BYTES_BEFORE_A_DIFFERENCE));
}

/* `item` counts from 1, and is 0 for a whole value. */
static void append_line(char sign, const char *key, size_t item, span value, size_t start,
                        buffer *out) {
    if (value.size == 0)
        return;
    buffer_format(out, "  %c ", sign);
    buffer_printable(out, span_of(key));
    if (item > 0)
        buffer_format(out, " %zu", item);
    buffer_text(out, start > 0 ? ": ..." : ": ");
    const size_t end = character_start(value, start + MOST_BYTES_SHOWN);
    buffer_printable(out, span_slice(value, start, end));
    buffer_text(out, end < value.size ? "...\n" : "\n");
}

static void describe_values(const key_change *change, size_t item, buffer *out) {
    buffer old_text = {0};
    buffer new_text = {0};
    const span before = spell_value(change->before, &old_text);
    const span after = spell_value(change->after, &new_text);
    const size_t start = first_byte_shown(before, after);
    append_line('-', change->key, item, before, start, out);
    append_line('+', change->key, item, after, start, out);
    out->failed |= old_text.failed || new_text.failed;
    buffer_free(&old_text);
    buffer_free(&new_text);
}

/* Rows, paths and the like. A list of bare numbers reads better whole. */
static bool is_list_of_lines(const doc_node *node) {
    return node && node->kind == DOC_LIST && node->size > 0 && node->items[0].kind != DOC_PLAIN;
}

static const doc_node *item_before(const doc_node *list, size_t index, size_t end) {
    return index < end ? &list->items[index] : NULL;
}

/* With their common tail set aside, one added or removed item shows as just that. */
static void describe_lists(const key_change *change, buffer *out) {
    size_t old_end = change->before->size;
    size_t new_end = change->after->size;
    while (old_end > 0 && new_end > 0 &&
           doc_equals(&change->before->items[old_end - 1], &change->after->items[new_end - 1])) {
        old_end--;
        new_end--;
    }
    size_t differing = 0;
    for (size_t i = 0; i < MAX(old_end, new_end); i++) {
        const key_change item = {change->key, item_before(change->before, i, old_end),
                                 item_before(change->after, i, new_end)};
        if (!doc_equals(item.before, item.after) && differing++ < MOST_ITEMS_SHOWN)
            describe_values(&item, i + 1, out);
    }
    if (differing > MOST_ITEMS_SHOWN)
        buffer_format(out, "    and %zu more\n", differing - MOST_ITEMS_SHOWN);
}

void change_describe(const key_change *change, buffer *out) {
    if (is_list_of_lines(change->before) && is_list_of_lines(change->after))
        describe_lists(change, out);
    else
        describe_values(change, 0, out);
}
