#include "doc/parse/spaces.h"

#include "base/utf8.h"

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

/* Where the indentation of the line that starts `rest` ends, if it matters, else where it starts.
 */
static const char *find_indent_end(span rest, bool is_bracketed) {
    const char *start = rest.data;
    while (span_leading_space(rest) > 0 && rest.data[0] != '\n')
        rest = span_slice(rest, span_leading_space(rest), rest.size);
    const bool matters = !is_bracketed && rest.size > 0 && !strchr("\n#", rest.data[0]);
    return matters ? rest.data : start;
}

yaml_feed spaces_feed(const source *text, span part) {
    const bool is_odd =
        text->is_ascii ? memchr(part.data, '\t', part.size) != NULL : has_odd_space(part);
    const bool is_bracketed = is_odd && doc_opens_as_json(text);
    return (yaml_feed){part, 0, is_odd, is_bracketed, find_indent_end(part, is_bracketed)};
}

static char next_byte(yaml_feed *feed) {
    const char *next = feed->rest.data;
    const size_t size = leading_odd_space(feed->rest);
    const bool indents = *next == '\t' && next < feed->indent_end;
    feed->rest = span_slice(feed->rest, MAX(size, 1), feed->rest.size);
    if (*next == '\n')
        feed->indent_end = find_indent_end(feed->rest, feed->is_bracketed);
    return size > 0 && !indents ? ' ' : *next;
}

static int read_feed(void *context, unsigned char *out, size_t room, size_t *size) {
    yaml_feed *feed = context;
    *size = MIN(feed->lead, room);
    memset(out, ' ', *size);
    feed->lead -= *size;
    const span plain = span_slice(feed->rest, 0, feed->has_odd_spaces ? 0 : room - *size);
    memcpy(out + *size, plain.data, plain.size);
    *size += plain.size;
    feed->rest = span_slice(feed->rest, plain.size, feed->rest.size);
    while (*size < room && feed->rest.size > 0)
        out[(*size)++] = (unsigned char)next_byte(feed);
    return true;
}

lvl_status spaces_start_parser(yaml_parser_t *parser, yaml_feed *feed) {
    if (!yaml_parser_initialize(parser))
        return LVL_ERROR_MEMORY;
    yaml_parser_set_input(parser, read_feed, feed);
    return LVL_OK;
}

size_t spaces_count_characters(yaml_feed feed, size_t size) {
    size_t count = 0;
    for (; size > 0 && feed.rest.size > 0; size--)
        count += !utf8_is_continuation(next_byte(&feed));
    return count;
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
