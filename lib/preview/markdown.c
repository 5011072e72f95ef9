#include "preview/markdown.h"

enum {
    SHORTEST_FENCE = 3,
};

static bool is_one_of(char c, const char *set) {
    return c != '\0' && strchr(set, c);
}

static void write_blank_line(span prefix, buffer *out) {
    while (prefix.size > 0 && prefix.data[prefix.size - 1] != '>')
        prefix.size--;
    buffer_span(out, prefix);
    buffer_char(out, '\n');
}

/* Markdown shows as raw text in an HTML block, until a blank line. MDX wants its comments apart. */
static void begin_preview(const marker_line *opening, buffer *out) {
    if (opening->place == PLACE_IN_HTML || (opening->is_jsx && opening->place == PLACE_ALONE))
        write_blank_line(opening->before, out);
    buffer_span(out, opening->before);
}

static void end_preview(const marker_line *opening, buffer *out) {
    buffer_char(out, '\n');
    if (opening->is_jsx && opening->place != PLACE_IN_INDENTED_HTML)
        write_blank_line(opening->before, out);
}

static void write_html(span text, buffer *out) {
    for (size_t i = 0; i < text.size; i++) {
        if (is_one_of(text.data[i], "&<>\"`~{"))
            buffer_format(out, "&#%d;", text.data[i]);
        else
            buffer_char(out, text.data[i]);
    }
}

static void write_preformatted(span text, span prefix, buffer *out) {
    buffer_text(out, "<pre>");
    for (span ending; text.size > 0;) {
        const span line = span_next_line(&text, &ending);
        buffer_char(out, '\n');
        buffer_span(out, prefix);
        /* A blank line would end the HTML block. */
        buffer_text(out, line.size == 0 ? "&#32;" : "");
        write_html(line, out);
    }
    buffer_text(out, "</pre>");
}

/* A level's title must not pass for a marker when the file is next read. */
static bool starts_like_comment(span line) {
    while (line.size > 0 && is_one_of(line.data[0], " \t>"))
        line = span_slice(line, 1, line.size);
    return span_starts_with(line, "<!--") ||
           (span_starts_with(line, "{") &&
            span_starts_with(span_trim(span_slice(line, 1, line.size)), "/*"));
}

static void write_fenced(span text, span prefix, buffer *out) {
    size_t fence_length = SHORTEST_FENCE;
    size_t backticks = 0;
    for (size_t i = 0; i < text.size; i++) {
        backticks = text.data[i] == '`' ? backticks + 1 : 0;
        fence_length = MAX(fence_length, backticks + 1);
    }
    buffer_repeat(out, '`', fence_length);
    buffer_text(out, "text\n");
    for (span ending; text.size > 0;) {
        const span line = span_next_line(&text, &ending);
        if (line.size == 0) {
            write_blank_line(prefix, out);
            continue;
        }
        buffer_span(out, prefix);
        buffer_text(out, starts_like_comment(line) ? "\\" : "");
        buffer_span(out, line);
        buffer_char(out, '\n');
    }
    buffer_span(out, prefix);
    buffer_repeat(out, '`', fence_length);
}

void markdown_write_text(span text, const marker_line *opening, buffer *out) {
    begin_preview(opening, out);
    if (opening->place == PLACE_IN_INDENTED_HTML)
        write_preformatted(text, opening->before, out);
    else
        write_fenced(text, opening->before, out);
    end_preview(opening, out);
}

static void write_url(span path, buffer *out) {
    for (size_t i = 0; i < path.size; i++) {
        const char c = path.data[i];
        if (is_digit(c) || is_ascii_letter(c) || is_one_of(c, "/._-~"))
            buffer_char(out, c);
        else
            buffer_format(out, "%%%02X", (unsigned char)c);
    }
}

static void write_image_tag(span description, span path, buffer *out) {
    buffer_text(out, "<img alt=\"");
    write_html(description, out);
    buffer_text(out, "\" src=\"");
    write_url(path, out);
    buffer_text(out, "\">");
}

static void write_escaped(span text, bool is_jsx, buffer *out) {
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        if (is_one_of(c, "\\`*_[]<>&~$|") || (is_jsx && is_one_of(c, "{}")))
            buffer_char(out, '\\');
        buffer_char(out, c);
    }
}

static void write_image_link(span description, span path, bool is_jsx, buffer *out) {
    buffer_text(out, "![");
    write_escaped(description, is_jsx, out);
    buffer_text(out, "](");
    write_url(path, out);
    buffer_char(out, ')');
}

void markdown_write_image(span description, span path, const marker_line *opening, buffer *out) {
    buffer printable = {0};
    buffer_printable(&printable, description);
    out->failed |= printable.failed;
    begin_preview(opening, out);
    if (opening->place == PLACE_IN_INDENTED_HTML)
        write_image_tag(buffer_view(&printable), path, out);
    else
        write_image_link(buffer_view(&printable), path, opening->is_jsx, out);
    end_preview(opening, out);
    buffer_free(&printable);
}

void markdown_write_words(span text, buffer *out) {
    buffer printable = {0};
    buffer_printable(&printable, text);
    out->failed |= printable.failed;
    write_escaped(buffer_view(&printable), false, out);
    buffer_free(&printable);
}

void markdown_write_block(span text, buffer *out) {
    write_fenced(text, span_of(""), out);
}

void markdown_write_link_to_image(span description, span path, buffer *out) {
    buffer_text(out, "![");
    markdown_write_words(description, out);
    buffer_text(out, "](");
    write_url(path, out);
    buffer_char(out, ')');
}
