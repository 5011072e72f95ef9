#include "doc/writer.h"

#include "doc/number.h"
#include "doc/quote.h"

enum {
    INDENT = 2,
    MILLION = 1000000,
    /* YAML wants a "?" before a key of over 1,024 characters, and an escape takes six. */
    LONGEST_SIMPLE_KEY = 160,
    LONGEST_INLINE_TEXT = 24,
};

void doc_writer_start(doc_writer *writer, buffer *out, doc_syntax syntax) {
    writer->out = out;
    writer->syntax = syntax;
    writer->depth = 0;
}

static doc_frame *innermost(doc_writer *writer) {
    return writer->depth > 0 ? &writer->frames[writer->depth - 1] : NULL;
}

/* Whether the frame is laid out by YAML's indentation, with no brackets or commas. */
static bool is_block(const doc_writer *writer, const doc_frame *frame) {
    return writer->syntax == DOC_YAML && !frame->is_inline && frame->items_per_line == 0;
}

/* For what stands `depth` frames deep. YAML does not indent the outermost. */
static void start_line(doc_writer *writer, size_t depth) {
    buffer_char(writer->out, '\n');
    const bool one_less = writer->syntax == DOC_YAML && depth > 0;
    buffer_repeat(writer->out, ' ', INDENT * (one_less ? depth - 1 : depth));
}

/* What goes before a key, or before an item of a list. */
static void start_entry(doc_writer *writer, doc_frame *frame) {
    const uint32_t index = frame->count++;
    if (is_block(writer, frame)) {
        if (index == 0 && frame->follows_dash)
            buffer_char(writer->out, ' ');
        else if (index > 0 || writer->depth > 1)
            start_line(writer, writer->depth);
        if (!frame->is_map)
            buffer_char(writer->out, '-');
        return;
    }
    if (index > 0)
        buffer_char(writer->out, ',');
    if (!frame->is_inline && (frame->items_per_line == 0 || index % frame->items_per_line == 0))
        start_line(writer, writer->depth);
    else if (index > 0)
        buffer_char(writer->out, ' ');
}

/* A block that is a value starts its own first line, so it wants no space. */
static void start_value(doc_writer *writer, bool wants_space) {
    doc_frame *frame = innermost(writer);
    if (!frame)
        return;
    if (!frame->is_map)
        start_entry(writer, frame);
    if (wants_space && (frame->is_map || is_block(writer, frame)))
        buffer_char(writer->out, ' ');
}

static void begin(doc_writer *writer, doc_frame frame, const char *tag) {
    const doc_frame *outer = innermost(writer);
    frame.is_inline |= writer->syntax == DOC_JSON_LINE || (outer && outer->is_inline);
    frame.follows_dash = outer && !outer->is_map && !tag;
    const bool block = is_block(writer, &frame);
    start_value(writer, !block || tag);
    if (tag) {
        quote_tag(writer->out, tag);
        buffer_text(writer->out, block ? "" : " ");
    }
    if (!block)
        buffer_char(writer->out, frame.is_map ? '{' : '[');
    writer->frames[writer->depth++] = frame;
}

void doc_begin_map(doc_writer *writer, doc_layout layout) {
    begin(writer, (doc_frame){.is_map = true, .is_inline = layout == DOC_INLINE}, NULL);
}

void doc_begin_list(doc_writer *writer, doc_layout layout) {
    begin(writer, (doc_frame){.is_inline = layout == DOC_INLINE}, NULL);
}

void doc_begin_grid(doc_writer *writer, uint32_t items_per_line) {
    begin(writer, (doc_frame){.items_per_line = items_per_line}, NULL);
}

void doc_end(doc_writer *writer) {
    const doc_frame *frame = &writer->frames[--writer->depth];
    if (!is_block(writer, frame)) {
        /* In YAML a bracket must stand deeper than its key, so it ends the last item's line. */
        if (!frame->is_inline && frame->count > 0 && writer->syntax != DOC_YAML)
            start_line(writer, writer->depth);
        buffer_char(writer->out, frame->is_map ? '}' : ']');
    } else if (frame->count == 0) {
        buffer_text(writer->out, writer->depth > 0 ? " " : "");
        buffer_text(writer->out, frame->is_map ? "{}" : "[]");
    }
    if (writer->depth == 0)
        buffer_char(writer->out, '\n');
}

void doc_skip_items(doc_writer *writer, size_t count) {
    innermost(writer)->count += (uint32_t)count;
}

static void write_bare_or_quoted(doc_writer *writer, span text, bool is_bare) {
    if (is_bare)
        buffer_span(writer->out, text);
    else
        quote_text(writer->out, text);
}

static void write_key(doc_writer *writer, span key, bool is_typed) {
    doc_frame *frame = innermost(writer);
    start_entry(writer, frame);
    const bool is_yaml = writer->syntax == DOC_YAML;
    const bool is_long = is_yaml && key.size > LONGEST_SIMPLE_KEY;
    if (is_long)
        buffer_text(writer->out, "? ");
    write_bare_or_quoted(writer, key,
                         is_yaml && (is_typed ? can_stand_bare(key) : is_unmistakable_word(key)));
    if (is_long && !frame->is_inline)
        start_line(writer, writer->depth);
    buffer_char(writer->out, ':');
}

void doc_write_key(doc_writer *writer, const char *key) {
    write_key(writer, span_of(key), false);
}

void doc_write_text(doc_writer *writer, span text) {
    start_value(writer, true);
    quote_text(writer->out, text);
}

void doc_write_word(doc_writer *writer, const char *word) {
    const span text = span_of(word);
    start_value(writer, true);
    write_bare_or_quoted(writer, text, writer->syntax == DOC_YAML && is_unmistakable_word(text));
}

void doc_write_integer(doc_writer *writer, int64_t value) {
    start_value(writer, true);
    buffer_integer(writer->out, value);
}

void doc_write_unsigned(doc_writer *writer, uint64_t value) {
    start_value(writer, true);
    buffer_unsigned(writer->out, value);
}

void doc_write_real(doc_writer *writer, double value) {
    start_value(writer, true);
    number_write_real(writer->out, value);
}

void doc_write_millionths(doc_writer *writer, uint64_t millionths) {
    doc_write_unsigned(writer, millionths / MILLION);
    uint64_t rest = millionths % MILLION;
    buffer_text(writer->out, rest > 0 ? "." : "");
    for (uint64_t place = MILLION / 10; rest > 0; rest %= place, place /= 10)
        buffer_char(writer->out, (char)('0' + rest / place));
}

void doc_write_bool(doc_writer *writer, bool value) {
    start_value(writer, true);
    buffer_text(writer->out, value ? "true" : "false");
}

void doc_write_null(doc_writer *writer) {
    start_value(writer, true);
    buffer_text(writer->out, "null");
}

static void write_scalar_as_json(buffer *out, const doc_node *node) {
    static const char *const literals[] = {
        [SCALAR_NULL] = "null", [SCALAR_FALSE] = "false", [SCALAR_TRUE] = "true"};
    const scalar_type type = scalar_type_of(node);
    if (type == SCALAR_TEXT)
        quote_text(out, doc_span(node));
    else if (type == SCALAR_NUMBER)
        number_write_json(out, doc_span(node));
    else
        buffer_text(out, literals[type]);
}

/* YAML's bare scalars stay as typed, so they mean to the user's own reader what they did before. */
static void write_scalar(doc_writer *writer, const doc_node *node) {
    start_value(writer, true);
    if (writer->syntax != DOC_YAML) {
        write_scalar_as_json(writer->out, node);
        return;
    }
    if (node->tag) {
        quote_tag(writer->out, node->tag);
        buffer_char(writer->out, ' ');
    }
    const bool is_plain = node->kind == DOC_PLAIN;
    if (is_plain && node->is_json) {
        const char *unbounded = number_spell_unbounded(doc_span(node), true);
        if (unbounded || scalar_type_of(node) == SCALAR_NUMBER) {
            number_write_yaml(writer->out, unbounded ? span_of(unbounded) : doc_span(node));
            return;
        }
    }
    const span text = is_plain && node->size == 0 && !node->tag ? span_of("null") : doc_span(node);
    write_bare_or_quoted(writer, text, is_plain && can_stand_bare(text));
}

static bool is_list_of_short_scalars(const doc_node *node) {
    for (size_t i = 0; node->kind == DOC_LIST && i < node->size; i++)
        if (!doc_is_scalar(&node->items[i]) || node->items[i].size > LONGEST_INLINE_TEXT)
            return false;
    return node->kind == DOC_LIST;
}

void doc_write_node(doc_writer *writer, const doc_node *node, doc_layout layout) {
    if (doc_is_scalar(node)) {
        write_scalar(writer, node);
        return;
    }
    const doc_frame frame = {.is_map = node->kind == DOC_MAP,
                             .is_inline = layout == DOC_INLINE || is_list_of_short_scalars(node)};
    begin(writer, frame, writer->syntax == DOC_YAML ? node->tag : NULL);
    for (size_t i = 0; i < node->size; i++) {
        if (frame.is_map)
            write_key(writer, doc_span(doc_key(node, i)), doc_key(node, i)->kind == DOC_PLAIN);
        doc_write_node(writer, frame.is_map ? doc_value(node, i) : &node->items[i], layout);
    }
    doc_end(writer);
}

static const char *what_json_lacks(const doc_node *node, bool is_key) {
    if (doc_has_foreign_tag(node))
        return "tags, so this one is dropped";
    if (node->kind == DOC_PLAIN && number_spell_unbounded(doc_span(node), node->is_json))
        return "such number, so it becomes text";
    const bool is_typed_key = is_key && scalar_type_of(node) != SCALAR_TEXT;
    return is_typed_key ? "keys but text, so this one becomes text" : NULL;
}

static void warn_of_losses(const doc_node *node, bool is_key, lvl_diagnostics *problems) {
    const char *lack = what_json_lacks(node, is_key);
    if (lack)
        report_warning(problems, node->at, "type-lost", "JSON has no %s; YAML would keep it", lack);
    const bool is_map = node->kind == DOC_MAP;
    for (size_t i = 0; !doc_is_scalar(node) && i < (is_map ? 2 : 1) * (size_t)node->size; i++)
        warn_of_losses(&node->items[i], is_map && i % 2 == 0, problems);
}

void doc_warn_of_lost_types(const doc_node *node, doc_syntax syntax, lvl_diagnostics *problems) {
    if (node && syntax != DOC_YAML)
        warn_of_losses(node, false, problems);
}

void doc_put_text(doc_writer *writer, const char *key, span text) {
    doc_write_key(writer, key);
    doc_write_text(writer, text);
}

void doc_put_text_or_null(doc_writer *writer, const char *key, const char *text) {
    doc_write_key(writer, key);
    if (text)
        doc_write_text(writer, span_of(text));
    else
        doc_write_null(writer);
}

void doc_put_word(doc_writer *writer, const char *key, const char *word) {
    doc_write_key(writer, key);
    doc_write_word(writer, word);
}

void doc_put_integer(doc_writer *writer, const char *key, int64_t value) {
    doc_write_key(writer, key);
    doc_write_integer(writer, value);
}

void doc_put_unsigned(doc_writer *writer, const char *key, uint64_t value) {
    doc_write_key(writer, key);
    doc_write_unsigned(writer, value);
}

void doc_put_bool(doc_writer *writer, const char *key, bool value) {
    doc_write_key(writer, key);
    doc_write_bool(writer, value);
}

void doc_put_optional(doc_writer *writer, const char *key, bool exists, uint64_t value) {
    doc_write_key(writer, key);
    if (exists)
        doc_write_unsigned(writer, value);
    else
        doc_write_null(writer);
}
