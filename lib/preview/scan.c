/* cmark says what is code. It reads a sketch of the document, in which
 * - each marker is a comment that holds its index, to be looked for in cmark's nodes;
 * - previews are left out, so that what a marker needs does not depend on what it has;
 * - an admonition, tab, footnote or definition is a list item, whose body is indented alike.
 */
#include "preview/scan.h"

#include "base/pattern.h"

#include <cmark.h>
#include <stdlib.h>

#define MARKER_EXPRESSION                                                                          \
    "(?i)(?:<!--|(\\{\\s*+/\\*))\\s*+(?:(/lvlkit\\s*+(?:-->|\\*/\\s*+\\})\\s*+$)|lvlkit\\s*+:)"
#define LEAD_EXPRESSION "^([ \\t>]*+(?:(?:[-+*]|\\d{1,9}[.)]) ++)*+)"
#define CONTAINER_EXPRESSION "((?:!!!|\\?\\?\\?\\+?) *+\\w|===[!+]*+ ++\"|\\[\\^[^]]++\\]:|: {3})?"
#define TAG_MARK "\x01"

enum {
    MARKER_BRACE = 1,
    MARKER_CLOSER = 2,
    LINE_LEAD = 1,
    LINE_CONTAINER = 2,
};

typedef struct scan {
    bool is_mdx;
    pattern *marker;
    pattern *line;
    marker_lines *found;
    buffer sketch;
    uint32_t sketched_lines;
    uint32_t *sketch_line_of; /* by marker */
} scan;

static size_t leading(span text, const char *characters) {
    size_t size = 0;
    while (size < text.size && text.data[size] != '\0' && strchr(characters, text.data[size]))
        size++;
    return size;
}

static span without_prefix(span line) {
    return span_slice(line, leading(line, " \t>"), line.size);
}

static lvl_status collect_markers(scan *state, span text) {
    marker_lines *found = state->found;
    for (uint32_t number = 1; text.size > 0; number++) {
        span ending;
        const span line = span_next_line(&text, &ending);
        bool matched;
        TRY(pattern_match(state->marker, line, &matched));
        if (!matched)
            continue;
        marker_line *items =
            array_grow(found->items, &found->capacity, found->count + 1, sizeof *items);
        if (!items)
            return LVL_ERROR_MEMORY;
        found->items = items;
        const span opener = pattern_group(state->marker, 0);
        const size_t start = (size_t)(opener.data - line.data);
        items[found->count++] = (marker_line){
            .number = number,
            .before = span_slice(line, 0, start),
            .rest = span_slice(line, start + opener.size, line.size),
            .ending = ending,
            .closes = pattern_group(state->marker, MARKER_CLOSER).data != NULL,
            .is_jsx = pattern_group(state->marker, MARKER_BRACE).data != NULL,
            .starts_line = without_prefix(line).data == opener.data,
        };
    }
    return LVL_OK;
}

/* Whether it has no fence, or is one fenced preview. Then no block of the author's starts or ends
 * in it. */
static bool may_be_preview(span between) {
    size_t fences = 0;
    span first = {0};
    span last = {0};
    for (span ending; between.size > 0;) {
        const span line = span_trim(without_prefix(span_next_line(&between, &ending)));
        fences += span_starts_with(line, "```") || span_starts_with(line, "~~~");
        first = first.size > 0 ? first : line;
        last = line.size > 0 ? line : last;
    }
    const size_t length = leading(first, "`");
    return fences == 0 ||
           (fences >= 2 && span_is_word(span_slice(first, length, first.size), "text") &&
            span_equals(span_slice(first, 0, length), last));
}

/* The closing marker of the preview that marker `index` opens, or else `index`. */
static size_t skip_preview(const marker_lines *found, size_t index) {
    const marker_line *opening = &found->items[index];
    if (opening->closes || !opening->starts_line)
        return index;
    size_t next = index + 1;
    while (next < found->count && !found->items[next].starts_line)
        next++;
    if (next == found->count || !found->items[next].closes)
        return index;
    const char *start = opening->ending.data;
    return may_be_preview((span){start, (size_t)(found->items[next].before.data - start)}) ? next
                                                                                           : index;
}

/* The author's text cannot pass for a tag. */
static void sketch_span(span text, buffer *out) {
    for (size_t i = 0; i < text.size; i++)
        buffer_span(out, text.data[i] == TAG_MARK[0] ? span_of("x") : span_slice(text, i, i + 1));
}

/* In MDX, only fences and comments matter. */
static void sketch_mdx(span content, buffer *out) {
    buffer_text(out, span_starts_with(content, "{/*") ? "<!--" : "");
    buffer_text(out,
                span_starts_with(content, "<") && !span_starts_with(content, "<!--") ? "x" : "");
    sketch_span(content, out);
    content = span_trim(content);
    if (span_starts_with(span_slice(content, content.size - strlen("*/}"), content.size), "*/}"))
        buffer_text(out, "-->");
}

static lvl_status sketch_text(scan *state, span line) {
    bool matched;
    TRY(pattern_match(state->line, line, &matched));
    const size_t lead = matched ? pattern_group(state->line, LINE_LEAD).size : 0;
    const span content = span_slice(line, lead, line.size);
    if (state->is_mdx) {
        sketch_mdx(content, &state->sketch);
        return LVL_OK;
    }
    buffer_span(&state->sketch, span_slice(line, 0, lead));
    buffer_text(&state->sketch, pattern_group(state->line, LINE_CONTAINER).data ? "-   x" : "");
    sketch_span(content, &state->sketch);
    return LVL_OK;
}

static lvl_status sketch_marker(scan *state, size_t index) {
    const marker_line *marker = &state->found->items[index];
    state->sketch_line_of[index] = state->sketched_lines + 1;
    TRY(sketch_text(state, marker->before));
    buffer_format(&state->sketch, "<!--" TAG_MARK "%zu-->", index);
    if (!marker->starts_line)
        sketch_span(marker->rest, &state->sketch);
    return LVL_OK;
}

static lvl_status sketch_document(scan *state, span text) {
    const marker_lines *found = state->found;
    for (size_t next = 0; text.size > 0; state->sketched_lines++) {
        span ending;
        const span line = span_next_line(&text, &ending);
        if (next < found->count && found->items[next].before.data == line.data) {
            TRY(sketch_marker(state, next));
            const size_t closing = skip_preview(found, next);
            if (closing > next)
                text = span_slice(text, (size_t)(found->items[closing].before.data - text.data),
                                  text.size);
            next = MAX(closing, next + 1);
        } else {
            TRY(sketch_text(state, line));
        }
        buffer_char(&state->sketch, '\n');
    }
    return buffer_status(&state->sketch);
}

/* The start of the last line that is indented like code, or NULL. */
static const char *last_indented_line(span text) {
    const char *last = NULL;
    for (span ending; text.size > 0;) {
        const span line = span_next_line(&text, &ending);
        const size_t spaces = leading(line, " ");
        if (spaces >= strlen("    ") || leading(line, " \t") > spaces)
            last = line.data;
    }
    return last;
}

static marker_place place_in_html(span block, span line, const char *last_indented) {
    if (span_starts_with(span_trim(block), "<!--"))
        return PLACE_ALONE;
    return last_indented && last_indented >= line.data ? PLACE_IN_INDENTED_HTML : PLACE_IN_HTML;
}

/* NULL if the line has no tag. */
static marker_line *tagged_marker(const scan *state, span line) {
    const char *mark = memchr(line.data, TAG_MARK[0], line.size);
    const unsigned long index = mark ? strtoul(mark + 1, NULL, 10) : state->found->count;
    return index < state->found->count ? &state->found->items[index] : NULL;
}

static void place_markers(const scan *state, cmark_node *node) {
    const cmark_node_type type = cmark_node_get_type(node);
    const span literal = span_of(cmark_node_get_literal(node));
    const char *last_indented = last_indented_line(literal);
    span rest = literal;
    for (uint32_t number = (uint32_t)cmark_node_get_start_line(node); rest.size > 0; number++) {
        span ending;
        const span line = span_next_line(&rest, &ending);
        marker_line *marker = tagged_marker(state, line);
        if (!marker)
            continue;
        if (type == CMARK_NODE_CODE_BLOCK) {
            /* A fenced block starts a line before its text. */
            const bool is_fenced = state->sketch_line_of[marker - state->found->items] != number;
            marker->place = is_fenced || !marker->starts_line ? PLACE_IN_CODE : PLACE_INDENTED;
        } else if (!marker->starts_line) {
            marker->place = PLACE_AFTER_TEXT;
        } else {
            /* Only its indentation keeps a comment from ending a paragraph. */
            marker->place = type == CMARK_NODE_HTML_INLINE
                                ? PLACE_INDENTED
                                : place_in_html(literal, line, last_indented);
        }
    }
}

static lvl_status read_sketch(scan *state, span text) {
    state->sketch_line_of = calloc(state->found->count, sizeof *state->sketch_line_of);
    if (!state->sketch_line_of)
        return LVL_ERROR_MEMORY;
    TRY(pattern_compile(&state->line, LEAD_EXPRESSION CONTAINER_EXPRESSION, NULL));
    TRY(sketch_document(state, text));

    cmark_node *root =
        cmark_parse_document(state->sketch.data, state->sketch.size, CMARK_OPT_DEFAULT);
    cmark_iter *walk = cmark_iter_new(root);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_CODE_BLOCK || type == CMARK_NODE_HTML_BLOCK ||
            type == CMARK_NODE_HTML_INLINE)
            place_markers(state, node);
    }
    cmark_iter_free(walk);
    cmark_node_free(root);
    return LVL_OK;
}

lvl_status markdown_scan(span text, bool is_mdx, marker_lines *found) {
    scan state = {.is_mdx = is_mdx, .found = found};
    lvl_status status = pattern_compile(&state.marker, MARKER_EXPRESSION, NULL);
    if (status == LVL_OK)
        status = collect_markers(&state, text);
    if (status == LVL_OK && found->count > 0)
        status = read_sketch(&state, text);
    pattern_free(state.marker);
    pattern_free(state.line);
    buffer_free(&state.sketch);
    free(state.sketch_line_of);
    return status;
}
