#include "doc/source.h"

#include "base/utf8.h"
#include "doc/utf16.h"
#include "os/os.h"

#include <stdlib.h>

enum {
    EXCERPT_LENGTH = 100,
    /* Finding a column means scanning to it, which many errors in one huge line cannot afford. */
    FARTHEST_SCANNED_COLUMN = 1 << 16,
};

/* Files that were joined with cat have a mark at the start of a later line too. */
static void unify_line_ends_and_drop_marks(buffer *text) {
    const span whole = {text->data, text->size};
    if (!whole.data || (!memchr(whole.data, '\r', whole.size) &&
                        !memchr(whole.data, UTF8_BYTE_ORDER_MARK[0], whole.size)))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < whole.size; i++) {
        const bool starts_line = kept == 0 || text->data[kept - 1] == '\n';
        if (starts_line && span_starts_with(span_slice(whole, i, whole.size), UTF8_BYTE_ORDER_MARK))
            i += strlen(UTF8_BYTE_ORDER_MARK) - 1;
        else if (whole.data[i] != '\r')
            text->data[kept++] = whole.data[i];
        else if (i + 1 == whole.size || whole.data[i + 1] != '\n')
            text->data[kept++] = '\n';
    }
    text->size = kept;
}

static lvl_status index_lines(source *decoded) {
    const span text = buffer_view(&decoded->text);
    size_t capacity = 0;
    for (const char *start = text.data; start;) {
        uint32_t *starts =
            array_grow(decoded->line_starts, &capacity, decoded->line_count + 1, sizeof *starts);
        if (!starts)
            return LVL_ERROR_MEMORY;
        const size_t offset = (size_t)(start - text.data);
        starts[decoded->line_count++] = (uint32_t)offset;
        decoded->line_starts = starts;
        const char *end = memchr(start, '\n', text.size - offset);
        start = end ? end + 1 : NULL;
    }
    return LVL_OK;
}

static lvl_status check_text(source *decoded, bool is_whole, lvl_diagnostics *problems) {
    const span text = buffer_view(&decoded->text);
    const size_t first_nul = strlen(text.data);
    if (first_nul < text.size)
        return report_error(problems, source_position(decoded, first_nul), "bad-encoding",
                            "the file holds a NUL byte; if it is text, save it as UTF-8, or as "
                            "UTF-16 with a byte order mark");
    decoded->is_ascii = utf8_is_all_ascii(text);
    const size_t valid_size = decoded->is_ascii ? text.size : utf8_valid_size(text);
    if (valid_size < text.size || !is_whole)
        return report_error(problems, source_position(decoded, valid_size), "bad-encoding",
                            "this is not a valid character; save the file as UTF-8");
    return LVL_OK;
}

lvl_status source_decode(source *decoded, const char *name, buffer *bytes,
                         lvl_diagnostics *problems) {
    *decoded = (source){.text = *bytes};
    *bytes = (buffer){0};
    const size_t name_size = strlen(name) + 1;
    decoded->name = malloc(name_size);
    if (!decoded->name)
        return LVL_ERROR_MEMORY;
    memcpy(decoded->name, name, name_size);

    const char *encoding = utf16_encoding_of(buffer_view(&decoded->text));
    const lvl_status converted = utf16_decode(&decoded->text, encoding);
    TRY(only_memory_fails(converted));
    unify_line_ends_and_drop_marks(&decoded->text);
    buffer_string(&decoded->text);
    TRY(buffer_status(&decoded->text));
    TRY(index_lines(decoded));

    const size_t first = lvl_diagnostics_size(problems);
    const lvl_status status = check_text(decoded, converted == LVL_OK, problems);
    diagnostics_set_file(problems, first, name);
    return status;
}

lvl_status source_load(source *decoded, const char *path, lvl_diagnostics *problems) {
    *decoded = (source){0};
    buffer bytes = {0};
    const size_t first = lvl_diagnostics_size(problems);
    lvl_status status = file_read(path, &bytes, problems);
    diagnostics_set_file(problems, first, path);
    if (status == LVL_OK)
        status = source_decode(decoded, path, &bytes, problems);
    buffer_free(&bytes);
    return status;
}

void source_free(source *decoded) {
    free(decoded->name);
    buffer_free(&decoded->text);
    free(decoded->line_starts);
    *decoded = (source){0};
}

static span line_at(const source *decoded, size_t index) {
    const span text = buffer_view(&decoded->text);
    const size_t end =
        index + 1 < decoded->line_count ? decoded->line_starts[index + 1] - 1 : text.size;
    return span_slice(text, decoded->line_starts[index], end);
}

uint32_t source_line_number(const source *decoded, size_t offset) {
    size_t low = 0;
    size_t high = decoded->line_count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (decoded->line_starts[middle] <= offset)
            low = middle;
        else
            high = middle;
    }
    return (uint32_t)low + 1;
}

position source_position(const source *decoded, size_t offset) {
    const uint32_t line = source_line_number(decoded, offset);
    const span before =
        span_slice(buffer_view(&decoded->text), decoded->line_starts[line - 1], offset);
    return position_after((position){line, 1}, before);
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
