#include "preview/markdown.h"

#include "base/numbers.h"

#include <string.h>

enum {
    SHORTEST_FENCE = 3,
    CODE_INDENT = 4,
    TAB_WIDTH = 4,
};

typedef struct line_parts {
    size_t quotes;
    size_t indent; /* in columns, after the quote marks */
    span content;
} line_parts;

static bool is_one_of(char c, const char *set) {
    return c != '\0' && strchr(set, c);
}

static size_t run_length(span text, const char *set) {
    size_t length = 0;
    while (length < text.size && is_one_of(text.data[length], set))
        length++;
    return length;
}

span markdown_prefix(span line) {
    return span_slice(line, 0, run_length(line, " \t>"));
}

static line_parts split_line(span line) {
    const span prefix = markdown_prefix(line);
    line_parts parts = {.content = span_slice(line, prefix.size, line.size)};
    for (size_t i = 0; i < prefix.size; i++) {
        if (prefix.data[i] == '>')
            parts = (line_parts){parts.quotes + 1, 0, parts.content};
        else if (prefix.data[i] == '\t')
            parts.indent += TAB_WIDTH - parts.indent % TAB_WIDTH;
        else if (i == 0 || prefix.data[i - 1] != '>')
            parts.indent++;
    }
    return parts;
}

/* Of "- " or "12. " with its spaces, or 0. */
static size_t bullet_width(span content) {
    const size_t digits = run_length(content, "0123456789");
    if (digits == content.size || !is_one_of(content.data[digits], digits > 0 ? ".)" : "-+*"))
        return 0;
    const size_t spaces = run_length(span_slice(content, digits + 1, content.size), " \t");
    return spaces > 0 ? digits + 1 + spaces : 0;
}

static void look_for_fence(markdown_scan *scan, line_parts parts) {
    const size_t backticks = run_length(parts.content, "`");
    const size_t length = MAX(backticks, run_length(parts.content, "~"));
    const span info = span_slice(parts.content, length, parts.content.size);
    if (length < SHORTEST_FENCE || (backticks > 0 && memchr(info.data, '`', info.size)))
        return;
    scan->fence_mark = parts.content.data[0];
    scan->fence_length = length;
    scan->fence_quotes = parts.quotes;
}

static bool closes_fence(const markdown_scan *scan, line_parts parts) {
    const size_t length = run_length(parts.content, (const char[]){scan->fence_mark, '\0'});
    return parts.quotes == scan->fence_quotes && parts.indent < scan->list_indent + CODE_INDENT &&
           length >= scan->fence_length && length == span_trim(parts.content).size;
}

bool markdown_is_code(markdown_scan *scan, span line) {
    line_parts parts = split_line(line);
    const bool is_blank = parts.content.size == 0;
    const bool leaves_list =
        !is_blank && parts.indent < scan->list_indent && parts.quotes <= scan->fence_quotes;
    /* A fenced block also ends with the quote or list item that holds it. */
    if (parts.quotes < scan->fence_quotes || leaves_list || !scan->fence_mark)
        *scan = (markdown_scan){.list_indent = scan->list_indent};
    if (scan->fence_mark) {
        if (closes_fence(scan, parts))
            scan->fence_mark = '\0';
        return true;
    }
    if (is_blank)
        return false;
    scan->list_indent = MIN(scan->list_indent, parts.indent);
    if (parts.indent >= scan->list_indent + CODE_INDENT)
        return true;
    for (size_t width; (width = bullet_width(parts.content)) > 0;) {
        parts.indent += width;
        parts.content = span_slice(parts.content, width, parts.content.size);
        scan->list_indent = parts.indent;
    }
    look_for_fence(scan, parts);
    return scan->fence_mark != '\0';
}

static void write_fence(size_t length, const char *info, span prefix, buffer *out) {
    buffer_span(out, prefix);
    buffer_repeat(out, '`', length);
    buffer_format(out, "%s\n", info);
}

static void write_fenced_line(span line, span prefix, buffer *out) {
    while (line.size == 0 && prefix.size > 0 && prefix.data[prefix.size - 1] != '>')
        prefix.size--;
    buffer_span(out, prefix);
    /* A level's title must not pass for a marker when the file is next read. */
    if (span_starts_with(split_line(line).content, "<!--"))
        buffer_char(out, '\\');
    buffer_span(out, line);
    buffer_char(out, '\n');
}

void markdown_write_fenced(span text, span prefix, buffer *out) {
    size_t fence_length = SHORTEST_FENCE;
    size_t backticks = 0;
    for (size_t i = 0; i < text.size; i++) {
        backticks = text.data[i] == '`' ? backticks + 1 : 0;
        fence_length = MAX(fence_length, backticks + 1);
    }
    write_fence(fence_length, "text", prefix, out);
    while (text.size > 0) {
        const char *end = memchr(text.data, '\n', text.size);
        const size_t size = end ? (size_t)(end - text.data) : text.size;
        write_fenced_line(span_slice(text, 0, size), prefix, out);
        text = span_slice(text, size + 1, text.size);
    }
    write_fence(fence_length, "", prefix, out);
}

void markdown_write_image(span description, span path, span prefix, buffer *out) {
    buffer printable = {0};
    buffer_printable(&printable, description);
    out->failed |= printable.failed;
    buffer_span(out, prefix);
    buffer_text(out, "![");
    for (size_t i = 0; i < printable.size; i++) {
        if (is_one_of(printable.data[i], "\\`*_[]<>&~$|"))
            buffer_char(out, '\\');
        buffer_char(out, printable.data[i]);
    }
    buffer_free(&printable);
    buffer_text(out, "](");
    for (size_t i = 0; i < path.size; i++) {
        const char letter = to_lower(path.data[i]);
        if (is_digit(letter) || (letter >= 'a' && letter <= 'z') || is_one_of(letter, "/._-~"))
            buffer_char(out, path.data[i]);
        else
            buffer_format(out, "%%%02X", (unsigned char)path.data[i]);
    }
    buffer_text(out, ")\n");
}
