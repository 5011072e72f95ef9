#include "doc/parse/layout.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <string.h>

#define ROW_CHARACTERS "#.o0123456789"

static void advance_through_ascii(layout_cursor *cursor, size_t index) {
    const source *text = cursor->text;
    cursor->offset = cursor->characters = MIN(index, text->text.size);
    while (cursor->lines + 1 < text->line_count && text->line_starts[cursor->lines + 1] <= index)
        cursor->line_start = text->line_starts[++cursor->lines];
}

static void advance_through_utf8(layout_cursor *cursor, size_t index) {
    const span text = buffer_view(&cursor->text->text);
    while (cursor->characters < index && cursor->offset < text.size) {
        cursor->characters++;
        if (text.data[cursor->offset++] == '\n') {
            cursor->lines++;
            cursor->line_start = cursor->characters;
        }
        while (utf8_is_continuation(text.data[cursor->offset]))
            cursor->offset++;
    }
}

layout_cursor layout_start_at(const source *text, size_t offset, uint32_t column) {
    return (layout_cursor){text, offset, offset, source_line_number(text, offset) - 1,
                           offset - (column - 1)};
}

span layout_advance(layout_cursor *cursor, size_t index) {
    const size_t start = cursor->offset;
    if (cursor->text->is_ascii && index > start)
        advance_through_ascii(cursor, index);
    else
        advance_through_utf8(cursor, index);
    return (span){cursor->text->text.data + start, cursor->offset - start};
}

position layout_position(const layout_cursor *cursor) {
    return (position){cursor->lines + 1, (uint32_t)(cursor->characters - cursor->line_start) + 1};
}

static span first_line(span text) {
    const char *end = memchr(text.data, '\n', text.size);
    return end ? (span){text.data, (size_t)(end - text.data)} : text;
}

static span after_first_line(span text) {
    return span_slice(text, first_line(text).size + 1, text.size);
}

static bool is_row_of_width(span word, size_t width) {
    return word.size == width && word.size > 1 && strspn(word.data, ROW_CHARACTERS) >= word.size;
}

bool layout_has_row_comment(span gap, const doc_node *scalar) {
    span rows = span_trim(doc_span(scalar));
    span row;
    if (!span_next_word(&rows, "", &row) || !is_row_of_width(row, row.size))
        return false;
    for (; gap.size > 0; gap = after_first_line(gap)) {
        const span line = first_line(gap);
        const char *mark = memchr(line.data, '#', line.size);
        span comment = span_slice(line, mark ? (size_t)(mark - line.data) : line.size, line.size);
        span word;
        if (span_next_word(&comment, ",]", &word) && is_row_of_width(word, row.size) &&
            (span_starts_with(comment, ",") || !span_next_word(&comment, "]", &word)))
            return true;
    }
    return false;
}

bool layout_has_javascript_comment(span typed) {
    if (!memchr(typed.data, '/', typed.size))
        return false;
    const char *after = typed.data + typed.size;
    const bool ends_line = after[strspn(after, " \t")] == '\n';
    const char *last_line = after;
    while (last_line > typed.data && last_line[-1] != '\n')
        last_line--;
    bool is_open = false;
    for (span word; span_next_word(&typed, "", &word);) {
        is_open |= span_starts_with(word, "/*");
        const bool closes = span_starts_with(span_slice(word, word.size - 2, word.size), "*/");
        if ((is_open && closes) ||
            (span_starts_with(word, "//") && (ends_line || word.data < last_line)))
            return true;
    }
    return false;
}

/* How many characters of white space start the first line that has more. */
static size_t first_indent(span text) {
    const span content = span_trim(text);
    const char *start = content.data;
    while (start > text.data && start[-1] != '\n')
        start--;
    return utf8_length((span){start, (size_t)(content.data - start)});
}

void layout_describe(span typed, bool has_header, doc_node *scalar) {
    const span body = has_header ? after_first_line(typed) : typed;
    if (has_header) {
        const size_t in_file = first_indent(body);
        scalar->block_indent = (uint32_t)(in_file - MIN(in_file, first_indent(doc_span(scalar))));
    }
    if (scalar->kind != DOC_BLOCK && memchr(body.data, '\n', body.size)) {
        const span content = span_trim(body);
        scalar->is_folded = first_line(content).size < content.size;
    }
}
