/* YAML, through libyaml's events. */
#include "base/numbers.h"
#include "base/utf8.h"
#include "doc/node.h"
#include "doc/parse/aliases.h"
#include "doc/parse/builder.h"
#include "doc/parse/spaces.h"

#include <string.h>
#include <yaml.h>

/* Following libyaml through the file, for what its events leave out: comments, how a scalar was
 * laid out, and positions in which only "\n" ends a line. */

/* Starts as {text}. It only moves forward. */
typedef struct file_cursor {
    const source *text;
    size_t offset;
    size_t characters; /* before it, which is how libyaml counts */
    uint32_t lines;    /* that have ended before it */
    size_t line_start; /* in characters */
} file_cursor;

#define ROW_CHARACTERS "#.o0123456789"

static void advance_through_ascii(file_cursor *cursor, size_t index) {
    const source *text = cursor->text;
    cursor->offset = cursor->characters = MIN(index, text->text.size);
    while (cursor->lines + 1 < text->line_count && text->line_starts[cursor->lines + 1] <= index)
        cursor->line_start = text->line_starts[++cursor->lines];
}

static void advance_through_utf8(file_cursor *cursor, size_t index) {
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

/* A cursor at the byte `offset`, which is in `column` and counts as character number `offset`. */
static file_cursor cursor_at(const source *text, size_t offset, uint32_t column) {
    return (file_cursor){text, offset, offset, source_line_number(text, offset) - 1,
                         offset - (column - 1)};
}

/* Moves to character number `index`, and returns the text that it passed. */
static span cursor_advance(file_cursor *cursor, size_t index) {
    const size_t start = cursor->offset;
    if (cursor->text->is_ascii && index > start)
        advance_through_ascii(cursor, index);
    else
        advance_through_utf8(cursor, index);
    return (span){cursor->text->text.data + start, cursor->offset - start};
}

static position cursor_position(const file_cursor *cursor) {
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

/* Whether `gap`, which holds no scalar, has a comment that could be a row of the same board as the
 * first line of `scalar`. */
static bool has_row_comment(span gap, const doc_node *scalar) {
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

/* Whether a bare scalar holds a whole block comment, or a line comment up to the end of its line.
 * `typed` is its stretch of the file. */
static bool has_javascript_comment(span typed) {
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

/* Sets block_indent and is_folded. `typed` is the scalar's stretch of the file. */
static void describe_lines(span typed, bool has_header, doc_node *scalar) {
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

typedef struct open_collection {
    const char *anchor_name; /* or NULL */
    tree_size size;
    bool in_brackets;
} open_collection;

typedef struct yaml_reader {
    yaml_parser_t parser;
    yaml_feed feed;
    tree_builder tree;
    open_collection open[DOC_NESTING_LIMIT];
    anchor_set anchors;
    file_cursor cursor;
    uint64_t nodes_read;
    bool has_comments;
    /* Where the last scalar ended, since a comment may stand on either side of a row. */
    size_t gap_start;

    /* For a deferred item. */
    size_t first_index; /* of the feed, in the cursor's count */
    const anchor_set *file_anchors;
} yaml_reader;

static lvl_status report_syntax_error(yaml_reader *yaml) {
    const yaml_parser_t *parser = &yaml->parser;
    lvl_diagnostics *problems = yaml->tree.problems;
    if (parser->error == YAML_MEMORY_ERROR)
        return LVL_ERROR_MEMORY;
    size_t index = parser->problem_mark.index;
    const source *text = yaml->cursor.text;
    if (parser->error == YAML_READER_ERROR)
        index = spaces_count_characters(spaces_feed(text, buffer_view(&text->text)),
                                        parser->problem_offset);
    file_cursor fault = {.text = text};
    cursor_advance(&fault, index);
    const position at = cursor_position(&fault);
    if (fault.text->text.data[fault.offset] == '\t')
        return report_error(problems, at, "syntax", "YAML indents with spaces, and this is a tab");
    if (parser->context)
        return report_error(problems, at, "syntax", "bad YAML: %s, %s from line %zu",
                            parser->problem, parser->context, parser->context_mark.line + 1);
    return report_error(problems, at, "syntax", "bad YAML: %s", parser->problem);
}

/* Ends the parse with no diagnostic, so that it can start again with nothing deferred. */
static lvl_status give_up_deferring(yaml_reader *yaml) {
    yaml->tree.deferred->needs_context = true;
    return LVL_ERROR_INVALID;
}

static lvl_status define_anchor(yaml_reader *yaml, const char *name, tree_size size) {
    tree_builder *tree = &yaml->tree;
    const bool holds_deferred_items = tree->depth < tree->deferred_depth;
    if (tree->deferred && (holds_deferred_items || anchors_find(&yaml->anchors, name)))
        return give_up_deferring(yaml);
    const doc_node *node = tree->lasting_memory ? doc_copy(tree->lasting_memory, builder_last(tree))
                                                : builder_last(tree);
    return node ? anchors_define(&yaml->anchors, name, node, size) : LVL_ERROR_MEMORY;
}

/* Counts the node that was just finished, and files it under its anchor. */
static lvl_status finish_node(yaml_reader *yaml, const char *anchor_name, tree_size size) {
    if (yaml->tree.depth > 0) {
        tree_size *outer = &yaml->open[yaml->tree.depth - 1].size;
        outer->nodes += size.nodes;
        outer->bytes += size.bytes;
        outer->levels = MAX(outer->levels, size.levels + 1);
    }
    if (anchor_name && !yaml->file_anchors)
        TRY(define_anchor(yaml, anchor_name, size));
    return builder_end_value(&yaml->tree, yaml->cursor.offset);
}

static lvl_status keep_string(arena *memory, const yaml_char_t *text, const char **kept) {
    *kept = text ? arena_string(memory, (const char *)text, strlen((const char *)text)) : NULL;
    return text && !*kept ? LVL_ERROR_MEMORY : LVL_OK;
}

static lvl_status apply_tag(yaml_reader *yaml, const yaml_char_t *given, doc_node *node) {
    const char *tag = (const char *)given;
    if (!tag || strcmp(tag, YAML_MAP_TAG) == 0 || strcmp(tag, YAML_SEQ_TAG) == 0)
        return LVL_OK;
    if (strcmp(tag, YAML_STR_TAG) != 0 && strcmp(tag, "!") != 0)
        return keep_string(yaml->tree.memory, given, &node->tag);
    if (node->kind == DOC_PLAIN)
        node->kind = DOC_QUOTED;
    return LVL_OK;
}

static span gap_since_last_scalar(const yaml_reader *yaml) {
    return (span){yaml->cursor.text->text.data + yaml->gap_start,
                  yaml->cursor.offset - yaml->gap_start};
}

static bool has_comment(span gap) {
    return memchr(gap.data, '#', gap.size) != NULL;
}

/* Moves to the start of an event, and looks at the comments that the last node is followed by. */
static position reach(yaml_reader *yaml, const yaml_event_t *event) {
    const span passed = cursor_advance(&yaml->cursor, yaml->first_index + event->start_mark.index);
    if (has_comment(passed)) {
        yaml->has_comments = true;
        doc_node *last = yaml->tree.count > 0 ? builder_last(&yaml->tree) : NULL;
        if (last && doc_is_scalar(last) && has_row_comment(passed, last))
            last->beside_row_comment = true;
    }
    return cursor_position(&yaml->cursor);
}

static doc_kind kind_of_style(yaml_scalar_style_t style) {
    if (style == YAML_PLAIN_SCALAR_STYLE)
        return DOC_PLAIN;
    return style == YAML_LITERAL_SCALAR_STYLE ? DOC_BLOCK : DOC_QUOTED;
}

static lvl_status add_scalar(yaml_reader *yaml, const yaml_event_t *event, position at) {
    const yaml_scalar_style_t style = event->data.scalar.style;
    const span value = {(const char *)event->data.scalar.value, event->data.scalar.length};
    doc_node node = {.kind = kind_of_style(style),
                     .size = (uint32_t)value.size,
                     .at = at,
                     .text = arena_string(yaml->tree.memory, value.data, value.size)};
    if (!node.text)
        return LVL_ERROR_MEMORY;
    const span gap = gap_since_last_scalar(yaml);
    node.beside_row_comment = yaml->has_comments && has_comment(gap) && has_row_comment(gap, &node);

    const span typed = cursor_advance(&yaml->cursor, yaml->first_index + event->end_mark.index);
    yaml->gap_start = yaml->cursor.offset;
    const bool has_header = node.kind == DOC_BLOCK || style == YAML_FOLDED_SCALAR_STYLE;
    if (has_header)
        yaml->has_comments |= has_comment((span){typed.data, strcspn(typed.data, "\n")});
    describe_lines(typed, has_header, &node);
    const bool in_brackets = yaml->tree.depth > 0 && yaml->open[yaml->tree.depth - 1].in_brackets;
    if (in_brackets && node.kind == DOC_PLAIN && has_javascript_comment(typed))
        return report_error(yaml->tree.problems, at, "syntax",
                            "YAML would take the comment in this for data; start it with '#', or "
                            "put the text in quotes");
    if (yaml->feed.has_odd_spaces)
        TRY(spaces_restore(typed, yaml->tree.memory, &node));

    TRY(apply_tag(yaml, event->data.scalar.tag, &node));
    TRY(builder_add(&yaml->tree, &node));
    yaml->nodes_read++;
    return finish_node(yaml, (const char *)event->data.scalar.anchor, (tree_size){1, node.size, 0});
}

static lvl_status add_alias(yaml_reader *yaml, const yaml_event_t *event, position at) {
    const char *name = (const char *)event->data.alias.anchor;
    const anchor *found = yaml->file_anchors ? anchors_find(yaml->file_anchors, name) : NULL;
    if (!found)
        TRY(anchors_use(&yaml->anchors, name, at, ++yaml->nodes_read, &found, yaml->tree.problems));
    TRY(builder_check_depth(&yaml->tree, found->size.levels, at));
    TRY(builder_add(&yaml->tree, &found->node));
    return finish_node(yaml, NULL, found->size);
}

static lvl_status open_node(yaml_reader *yaml, doc_node node, const yaml_char_t *anchor_name,
                            const yaml_char_t *tag, bool in_brackets) {
    TRY(apply_tag(yaml, tag, &node));
    TRY(builder_open(&yaml->tree, &node, yaml->cursor.offset));
    yaml->nodes_read++;
    open_collection *opened = &yaml->open[yaml->tree.depth - 1];
    opened->in_brackets = in_brackets;
    opened->size = (tree_size){.nodes = 1, .levels = 1};
    return keep_string(&yaml->anchors.memory, anchor_name, &opened->anchor_name);
}

static lvl_status close_node(yaml_reader *yaml, const yaml_event_t *event) {
    cursor_advance(&yaml->cursor, yaml->first_index + event->end_mark.index);
    TRY(builder_close(&yaml->tree));
    doc_node *node = builder_last(&yaml->tree);
    if (node->kind == DOC_MAP)
        TRY(resolve_merge_keys(node, yaml->tree.memory, yaml->tree.problems));
    const open_collection *closed = &yaml->open[yaml->tree.depth];
    return finish_node(yaml, closed->anchor_name, closed->size);
}

static bool is_empty_document(const yaml_reader *yaml, const yaml_event_t *event) {
    return yaml->tree.depth == 0 && event->start_mark.index == event->end_mark.index;
}

static lvl_status handle_event(yaml_reader *yaml, const yaml_event_t *event) {
    const position at = reach(yaml, event);
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return is_empty_document(yaml, event) ? LVL_OK : add_scalar(yaml, event, at);
    case YAML_ALIAS_EVENT:
        return add_alias(yaml, event, at);
    case YAML_SEQUENCE_START_EVENT:
        return open_node(yaml, (doc_node){.kind = DOC_LIST, .at = at},
                         event->data.sequence_start.anchor, event->data.sequence_start.tag,
                         event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE);
    case YAML_MAPPING_START_EVENT:
        return open_node(yaml, (doc_node){.kind = DOC_MAP, .at = at},
                         event->data.mapping_start.anchor, event->data.mapping_start.tag,
                         event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return close_node(yaml, event);
    case YAML_DOCUMENT_START_EVENT:
        return yaml->tree.deferred && event->data.document_start.tag_directives.start
                   ? give_up_deferring(yaml)
                   : LVL_OK;
    default:
        return LVL_OK;
    }
}

static lvl_status read_events(yaml_reader *yaml, document *parsed) {
    for (bool ended = false; !ended;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&yaml->parser, &event))
            return report_syntax_error(yaml);
        const lvl_status status = handle_event(yaml, &event);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
        TRY(status);
    }
    if (yaml->tree.count == 0)
        return report_error(yaml->tree.problems, NOWHERE, "empty-file", "the file holds nothing");
    if (yaml->tree.count > 1)
        return report_error(yaml->tree.problems, yaml->tree.nodes[1].at, "syntax",
                            "a second YAML document starts here; give each its own file, or list "
                            "the levels under 'levels'");
    parsed->has_comments = yaml->has_comments;
    return builder_finish(&yaml->tree, &parsed->root);
}

static lvl_status read_text(yaml_reader *yaml, document *parsed) {
    TRY(spaces_start_parser(&yaml->parser, &yaml->feed));
    const lvl_status status = read_events(yaml, parsed);
    yaml_parser_delete(&yaml->parser);
    if (yaml->tree.deferred)
        yaml->tree.deferred->anchors = yaml->anchors;
    else
        anchors_free(&yaml->anchors);
    builder_free(&yaml->tree);
    return status;
}

/* libyaml compares each of these with all before it, ahead of its first event. */
static lvl_status check_tag_directives(const source *text, lvl_diagnostics *problems) {
    enum {
        LIMIT = 64
    };
    const span whole = buffer_view(&text->text);
    if (!memchr(whole.data, '%', whole.size))
        return LVL_OK;
    size_t count = 0;
    for (size_t i = 0; i < text->line_count; i++) {
        const span rest = span_slice(whole, text->line_starts[i], whole.size);
        if (span_starts_with(rest, "%TAG") && ++count > LIMIT)
            return report_error(problems, ((position){(uint32_t)i + 1, 1}), "limit",
                                "this is past the limit on %%TAG directives, %d", LIMIT);
    }
    return LVL_OK;
}

lvl_status parse_yaml(const source *text, deferred_list *list, arena *memory, document *parsed,
                      lvl_diagnostics *problems) {
    TRY(check_tag_directives(text, problems));
    yaml_reader yaml = {.feed = spaces_feed(text, buffer_view(&text->text)),
                        .tree = {.memory = memory, .problems = problems, .deferred = list},
                        .anchors = {.text = text},
                        .cursor = {.text = text}};
    yaml.gap_start = cursor_advance(&yaml.cursor, utf8_length(parsed->modeline)).size;
    return read_text(&yaml, parsed);
}

lvl_status parse_yaml_item(const source *text, const anchor_set *anchors, const deferred_item *item,
                           arena *memory, const doc_node **node) {
    const span part = {text->text.data + item->start, item->size};
    yaml_reader yaml = {.feed = spaces_feed(text, part),
                        .tree = {.memory = memory},
                        .anchors = {.text = text},
                        .cursor = cursor_at(text, item->start, item->column),
                        .gap_start = item->start,
                        .file_anchors = anchors};
    /* Its first line is indented like its others. */
    yaml.feed.lead = memchr(part.data, '\n', part.size) ? item->column - 1 : 0;
    yaml.first_index = item->start - yaml.feed.lead;
    document parsed = {0};
    const lvl_status status = read_text(&yaml, &parsed);
    *node = parsed.root;
    return status;
}
