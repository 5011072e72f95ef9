#include "play/splice.h"

#include "base/utf8.h"

#include <string.h>

/* Without its end. Empty past the last line. */
static span line_at(const source *text, uint32_t number) {
    const span all = buffer_view(&text->text);
    if (number == 0 || number > text->line_count)
        return span_of("");
    const span rest = span_slice(all, text->line_starts[number - 1], all.size);
    const char *end = rest.size > 0 ? memchr(rest.data, '\n', rest.size) : NULL;
    return end ? span_slice(rest, 0, (size_t)(end - rest.data)) : rest;
}

static size_t leading(span line, const char *characters) {
    size_t count = 0;
    while (count < line.size && strchr(characters, line.data[count]))
        count++;
    return count;
}

static bool is_blank_or_comment(span line) {
    const span content = span_trim(line);
    return content.size == 0 || content.data[0] == '#';
}

/* The comment that ends a line of YAML, with the spaces before it; or nothing. */
static span trailing_comment(span line) {
    char quote = '\0';
    size_t content_end = 0;
    for (size_t i = 0; i < line.size; i++) {
        const char c = line.data[i];
        const bool starts_value = content_end == 0 || strchr("-:,[{'", line.data[content_end - 1]);
        if (!quote && c == '#' && i > content_end)
            return span_slice(line, content_end, line.size);
        if (quote == '"' && c == '\\')
            i++;
        else if (c == quote)
            quote = '\0';
        else if (!quote && starts_value && (c == '"' || c == '\''))
            quote = c;
        if (c != ' ' && c != '\t')
            content_end = MIN(i + 1, line.size);
    }
    return span_of("");
}

splice splice_begin(span bytes, const source *text, buffer *out) {
    const size_t mark =
        span_starts_with(bytes, UTF8_BYTE_ORDER_MARK) ? strlen(UTF8_BYTE_ORDER_MARK) : 0;
    buffer_span(out, span_slice(bytes, 0, mark));
    const span content = span_slice(bytes, mark, bytes.size);
    span ending;
    span_next_line(&bytes, &ending);
    return (splice){content, text, ending.size > 0 ? ending : span_of("\n"), 1, false, out};
}

/* False at the end of the file. */
static bool pass_line(splice *lines, bool keep) {
    if (lines->rest.size == 0)
        return false;
    span ending;
    const span line = span_next_line(&lines->rest, &ending);
    if (keep) {
        buffer_span(lines->out, (span){line.data, line.size + ending.size});
        lines->line_is_open = ending.size == 0;
    }
    lines->line++;
    return true;
}

static void copy_up_to(splice *lines, uint32_t end) {
    while (lines->line < end && pass_line(lines, true))
        continue;
}

void splice_finish(splice *lines) {
    copy_up_to(lines, UINT32_MAX);
}

static void emit(splice *lines, span text) {
    if (lines->line_is_open)
        buffer_span(lines->out, lines->ending);
    lines->line_is_open = false;
    buffer_lines(lines->out, text, lines->ending);
}

/* Takes one line off the front of `text`, and writes it without its end. */
static void emit_next_line(splice *lines, span *text, uint32_t indent) {
    size_t size = 0;
    while (size < text->size && text->data[size] != '\n')
        size++;
    for (uint32_t i = 0; i < indent; i++)
        emit(lines, span_of(" "));
    emit(lines, span_slice(*text, 0, size));
    *text = span_slice(*text, size + 1, text->size);
}

void splice_insert(splice *lines, span text, uint32_t indent) {
    while (text.size > 0) {
        emit_next_line(lines, &text, indent);
        emit(lines, span_of("\n"));
    }
}

void splice_replace_lines(splice *lines, uint32_t first, uint32_t end, span text) {
    end = (uint32_t)MIN(end, lines->text->line_count + 1);
    while (end > first && is_blank_or_comment(line_at(lines->text, end - 1)))
        end--;
    copy_up_to(lines, first);
    for (uint32_t number = first; number < end; number++) {
        const bool stays = is_blank_or_comment(line_at(lines->text, number));
        pass_line(lines, stays);
        if (!stays && text.size > 0) {
            emit_next_line(lines, &text, 0);
            emit(lines, span_of("\n"));
        }
    }
    splice_insert(lines, text, 0);
}

/* A list, and a closing bracket, may stand as far left as their key. */
static bool continues_value(span line, size_t key_indent) {
    const size_t indent = leading(line, " ");
    return indent > key_indent || (indent == key_indent && strchr("-]}", line.data[indent]) &&
                                   !span_starts_with(line, "---"));
}

/* The line after the last of the value. In a block scalar, any deeper line is part of it. */
static uint32_t entry_end(const source *text, position key, bool is_block) {
    uint32_t end = key.line + 1;
    for (uint32_t number = end; number <= text->line_count; number++) {
        const span line = line_at(text, number);
        const bool is_text =
            is_block && span_trim(line).size > 0 && leading(line, " ") >= key.column;
        if (is_blank_or_comment(line) && !is_text)
            continue;
        if (!continues_value(line, key.column - 1))
            break;
        end = number + 1;
    }
    return end;
}

static lvl_status reach_key(splice *lines, position key) {
    if (key.line < lines->line || leading(line_at(lines->text, key.line), " -") != key.column - 1)
        return LVL_ERROR_INVALID;
    copy_up_to(lines, key.line);
    return LVL_OK;
}

lvl_status splice_keep_entry(splice *lines, position key, bool is_block) {
    TRY(reach_key(lines, key));
    copy_up_to(lines, entry_end(lines->text, key, is_block));
    return LVL_OK;
}

/* The next line of `text` takes the place of an old one, between its `lead` and its comment. */
static void replace_line(splice *lines, span lead, span *text, uint32_t indent, span comment) {
    pass_line(lines, false);
    if (text->size == 0 && comment.size == 0 && span_trim(lead).size == 0)
        return;
    emit(lines, lead);
    emit_next_line(lines, text, indent);
    emit(lines, comment);
    emit(lines, span_of("\n"));
}

lvl_status splice_replace_entry(splice *lines, position key, bool is_block, span text) {
    TRY(reach_key(lines, key));
    const uint32_t indent = key.column - 1;
    const uint32_t end = entry_end(lines->text, key, is_block);
    const span first = line_at(lines->text, key.line);
    replace_line(lines, span_slice(first, 0, indent), &text, 0, trailing_comment(first));

    size_t block_indent = SIZE_MAX;
    for (uint32_t number = key.line + 1; number < end; number++) {
        const span line = line_at(lines->text, number);
        if (is_block && block_indent == SIZE_MAX && span_trim(line).size > 0)
            block_indent = leading(line, " ");
        const bool is_text = leading(line, " ") >= block_indent;
        if (is_blank_or_comment(line) && !is_text)
            pass_line(lines, true);
        else
            replace_line(lines, span_of(""), &text, indent,
                         is_text ? span_of("") : trailing_comment(line));
    }
    splice_insert(lines, text, indent);
    return LVL_OK;
}
