#include "doc/parse/spaces.h"

/* The size of the tab or no-break space that `text` starts with, or 0. */
static size_t leading_odd_space(span text) {
    const size_t size = span_leading_space(text);
    return size > 1 || (size == 1 && text.data[0] == '\t') ? size : 0;
}

static bool has_odd_space(span text) {
    for (size_t i = 0; i < text.size; i++)
        if (leading_odd_space(span_slice(text, i, text.size)) > 0)
            return true;
    return false;
}

static void blank_line(span line, bool is_bracketed, buffer *blanked) {
    const span content = span_trim(line);
    const bool indent_matters = !is_bracketed && content.size > 0 && content.data[0] != '#';
    while (line.size > 0) {
        const size_t size = leading_odd_space(line);
        const bool indents = indent_matters && line.data < content.data && line.data[0] == '\t';
        if (size > 0 && !indents)
            buffer_char(blanked, ' ');
        else
            buffer_char(blanked, line.data[0]);
        line = span_slice(line, size > 0 ? size : 1, line.size);
    }
}

lvl_status spaces_blank(const source *text, buffer *blanked) {
    const span whole = buffer_view(&text->text);
    if (text->is_ascii ? !memchr(whole.data, '\t', whole.size) : !has_odd_space(whole))
        return LVL_OK;
    const bool is_bracketed = doc_opens_as_json(text);
    for (size_t i = 0; i < text->line_count; i++) {
        const size_t end = i + 1 < text->line_count ? text->line_starts[i + 1] : whole.size;
        blank_line(span_slice(whole, text->line_starts[i], end), is_bracketed, blanked);
    }
    return buffer_status(blanked);
}

static span skip_spaces(span text, size_t most) {
    for (; most > 0 && span_leading_space(text) > 0; most--)
        text = span_slice(text, span_leading_space(text), text.size);
    return text;
}

static span take_space(span *typed) {
    while (typed->size > 0 && span_leading_space(*typed) == 0)
        *typed = span_slice(*typed, 1, typed->size);
    const span space = span_slice(*typed, 0, span_leading_space(*typed));
    *typed = span_slice(*typed, space.size, typed->size);
    return space;
}

static span skip_line(span typed, const doc_node *scalar) {
    const char *end = memchr(typed.data, '\n', typed.size);
    if (!end)
        return typed;
    typed = span_slice(typed, (size_t)(end - typed.data) + 1, typed.size);
    for (size_t i = 0; i < scalar->block_indent && !span_starts_with(typed, "\n"); i++)
        typed = skip_spaces(typed, 1);
    return typed;
}

lvl_status spaces_restore(span typed, arena *memory, doc_node *scalar) {
    if (!has_odd_space(typed))
        return LVL_OK;
    while (typed.size > 0 && (typed.data[0] == '&' || typed.data[0] == '!')) {
        take_space(&typed);
        typed = skip_spaces(typed, SIZE_MAX);
    }
    const bool has_header = span_starts_with(typed, "|") || span_starts_with(typed, ">");
    if (has_header)
        typed = skip_line(typed, scalar);
    buffer text = {0};
    for (size_t i = 0; i < scalar->size; i++) {
        const char c = scalar->text[i];
        span kept = {&c, 1};
        if (c == '\n') {
            typed = skip_line(typed, scalar);
        } else if (c == ' ' || (c == '\t' && has_header)) {
            const span space = take_space(&typed);
            kept = leading_odd_space(space) > 0 ? space : kept;
        } else {
            typed = skip_spaces(typed, SIZE_MAX);
        }
        buffer_span(&text, kept);
    }
    scalar->text = text.failed ? NULL : arena_string(memory, text.data, text.size);
    scalar->size = (uint32_t)text.size;
    buffer_free(&text);
    return scalar->text ? LVL_OK : LVL_ERROR_MEMORY;
}
