#include "doc/parse/spaces.h"

#include <string.h>
#include <yaml.h>

enum {
    EVENTS_UP_TO_SCALAR = 3, /* the stream starts, then the document */
};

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

bool opens_with_bracket(const source *text) {
    const span content = span_trim(buffer_view(&text->text));
    return span_starts_with(content, "{") || span_starts_with(content, "[");
}

lvl_status spaces_blank(const source *text, buffer *blanked) {
    const span whole = buffer_view(&text->text);
    if (text->is_ascii ? !memchr(whole.data, '\t', whole.size) : !has_odd_space(whole))
        return LVL_OK;
    const bool is_bracketed = opens_with_bracket(text);
    for (size_t i = 0; i < text->line_count; i++) {
        const size_t end = i + 1 < text->line_count ? text->line_starts[i + 1] : whole.size;
        blank_line(span_slice(whole, text->line_starts[i], end), is_bracketed, blanked);
    }
    return buffer_status(blanked);
}

static bool equal_but_for_odd_spaces(span original, span blanked) {
    size_t offset = 0;
    for (size_t i = 0; i < blanked.size; i++) {
        if (offset == original.size)
            return false;
        const size_t size = leading_odd_space(span_slice(original, offset, original.size));
        if (original.data[offset] != blanked.data[i] && (size == 0 || blanked.data[i] != ' '))
            return false;
        offset += blanked.data[i] == ' ' && size > 0 ? size : 1;
    }
    return offset == original.size;
}

static lvl_status adopt_if_alike(const yaml_event_t *event, arena *memory, doc_node *scalar) {
    const span original = {(const char *)event->data.scalar.value, event->data.scalar.length};
    /* Otherwise they were layout after all, such as the indentation of a block. */
    if (!equal_but_for_odd_spaces(original, doc_span(scalar)))
        return LVL_OK;
    const char *text = arena_string(memory, original.data, original.size);
    if (!text)
        return LVL_ERROR_MEMORY;
    scalar->text = text;
    scalar->size = (uint32_t)original.size;
    return LVL_OK;
}

lvl_status spaces_restore(span typed, arena *memory, doc_node *scalar) {
    if (!has_odd_space(typed))
        return LVL_OK;
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return LVL_ERROR_MEMORY;
    yaml_parser_set_input_string(&parser, (const unsigned char *)typed.data, typed.size);
    lvl_status status = LVL_OK;
    yaml_event_t event;
    for (int i = 0; i < EVENTS_UP_TO_SCALAR && yaml_parser_parse(&parser, &event); i++) {
        if (event.type == YAML_SCALAR_EVENT)
            status = adopt_if_alike(&event, memory, scalar);
        yaml_event_delete(&event);
    }
    if (parser.error == YAML_MEMORY_ERROR)
        status = LVL_ERROR_MEMORY;
    yaml_parser_delete(&parser);
    return status;
}
