/* The lines of a decoded file, and excerpts of them. */
#include "doc/source.h"

#include "base/utf8.h"

enum {
    EXCERPT_LENGTH = 100,
    /* Finding a column means scanning to it, which many errors in one huge line cannot afford. */
    FARTHEST_SCANNED_COLUMN = 1 << 16,
};

static span line_at(const source *decoded, size_t index) {
    const span text = buffer_view(&decoded->text);
    const size_t end =
        index + 1 < decoded->line_count ? decoded->line_starts[index + 1] - 1 : text.size;
    return span_slice(text, decoded->line_starts[index], end);
}

position source_position(const source *decoded, size_t offset) {
    size_t low = 0;
    size_t high = decoded->line_count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (decoded->line_starts[middle] <= offset)
            low = middle;
        else
            high = middle;
    }
    const span before = span_slice(buffer_view(&decoded->text), decoded->line_starts[low], offset);
    return position_after((position){(uint32_t)low + 1, 1}, before);
}

static size_t offset_of_column(const source *decoded, span line, size_t index) {
    return decoded->is_ascii ? index : utf8_offset(line, index);
}

static void add_excerpt(const source *decoded, lvl_diagnostics *problems, lvl_diagnostic *item) {
    const span line = line_at(decoded, item->line - 1);
    const size_t skipped = item->column > EXCERPT_LENGTH ? item->column - EXCERPT_LENGTH / 2 : 0;
    const span rest = span_slice(line, offset_of_column(decoded, line, skipped), line.size);
    const span shown = span_slice(rest, 0, utf8_offset(rest, EXCERPT_LENGTH));

    buffer excerpt = {0};
    buffer_text(&excerpt, skipped > 0 ? "..." : "");
    if (item->column > 0)
        item->excerpt_column = (uint32_t)(item->column - skipped + excerpt.size);
    buffer_span(&excerpt, shown);
    buffer_text(&excerpt, shown.size < rest.size ? "..." : "");
    if (!excerpt.failed)
        item->excerpt = arena_string(&problems->strings, excerpt.data, excerpt.size);
    problems->incomplete |= !item->excerpt;
    buffer_free(&excerpt);
}

void source_annotate(const source *decoded, lvl_diagnostics *problems, size_t first) {
    for (size_t i = first; i < lvl_diagnostics_size(problems); i++) {
        lvl_diagnostic *item = &problems->items[i];
        const bool is_in_reach = decoded->is_ascii || item->column <= FARTHEST_SCANNED_COLUMN;
        if (!item->file && item->line > 0 && item->line <= decoded->line_count && is_in_reach)
            add_excerpt(decoded, problems, item);
    }
    diagnostics_set_file(problems, first, decoded->name);
}

bool text_line_make(span whole, position at, line_filter filter, text_line *line) {
    const span text = span_trim(whole);
    if (text.size == 0 || (filter == SKIP_BLANK_AND_COMMENT_LINES && text.data[0] == '#'))
        return false;
    if (text.data > whole.data)
        at = position_after(at, (span){whole.data, (size_t)(text.data - whole.data)});
    *line = (text_line){text, at};
    return true;
}

bool source_next_line(const source *decoded, line_filter filter, size_t *cursor, text_line *line) {
    while (*cursor < decoded->line_count) {
        const span whole = line_at(decoded, (*cursor)++);
        if (text_line_make(whole, (position){(uint32_t)*cursor, 1}, filter, line))
            return true;
    }
    return false;
}
