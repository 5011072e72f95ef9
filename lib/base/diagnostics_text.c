/* Diagnostics as compilers print them. */
#include "base/buffer.h"
#include "base/diagnostics.h"
#include "base/utf8.h"

#include <inttypes.h>

#define BOLD "\033[1m"
#define BOLD_RED "\033[1;31m"
#define BOLD_YELLOW "\033[1;33m"
#define PLAIN "\033[0m"
#define EXCERPT_INDENT "  "

static void write_with_tabs_as_spaces(buffer *out, span text) {
    size_t start = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '\t') {
            buffer_printable(out, span_slice(text, start, i));
            buffer_char(out, ' ');
            start = i + 1;
        }
    }
    buffer_printable(out, span_slice(text, start, text.size));
}

static void write_excerpt(buffer *out, const lvl_diagnostic *item) {
    const span excerpt = span_of(item->excerpt);
    const size_t split =
        item->excerpt_column > 0 ? utf8_offset(excerpt, item->excerpt_column - 1) : 0;
    buffer_text(out, EXCERPT_INDENT);
    const size_t start = out->size;
    write_with_tabs_as_spaces(out, span_slice(excerpt, 0, split));
    const int64_t caret = utf8_width(span_slice(buffer_view(out), start, out->size), utf8_columns);
    write_with_tabs_as_spaces(out, span_slice(excerpt, split, excerpt.size));
    buffer_char(out, '\n');
    if (item->excerpt_column > 0) {
        buffer_text(out, EXCERPT_INDENT);
        buffer_repeat(out, ' ', (size_t)caret);
        buffer_text(out, "^\n");
    }
}

static void write_place(buffer *out, const lvl_diagnostic *item) {
    if (!item->file)
        return;
    buffer_printable(out, span_of(item->file));
    if (item->line > 0)
        buffer_format(out, ":%" PRIu32, item->line);
    if (item->line > 0 && item->column > 0)
        buffer_format(out, ":%" PRIu32, item->column);
    buffer_text(out, ": ");
}

static void write_diagnostic(buffer *out, const lvl_diagnostic *item, bool colour,
                             bool with_flags) {
    const char *accent = item->severity == LVL_SEVERITY_ERROR ? BOLD_RED : BOLD_YELLOW;
    buffer_text(out, colour ? BOLD : "");
    write_place(out, item);
    buffer_format(out, "%s%s:%s ", colour ? accent : "", severity_name(item->severity),
                  colour ? PLAIN : "");
    buffer_printable(out, span_of(item->message));
    if (with_flags && item->flags)
        buffer_format(out, " (%s)", item->flags);
    buffer_format(out, " [%s]\n", item->code);
    if (item->excerpt)
        write_excerpt(out, item);
}

static lvl_status write_all(lvl_text *out, const lvl_diagnostics *problems, bool colour,
                            bool with_flags) {
    buffer text = {0};
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++)
        write_diagnostic(&text, &problems->items[i], colour, with_flags);
    return buffer_finish(&text, LVL_OK, out);
}

lvl_status lvl_diagnostics_write(lvl_text *out, const lvl_diagnostics *problems, bool colour) {
    return write_all(out, problems, colour, false);
}

lvl_status lvl_diagnostics_write_with_flags(lvl_text *out, const lvl_diagnostics *problems,
                                            bool colour) {
    return write_all(out, problems, colour, true);
}
