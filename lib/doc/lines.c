/* Rows of text, from a list, from one string or from a whole file. */
#include "doc/read.h"

#include <string.h>

static lvl_status check_no_row_is_lost(const doc_node *row, const char *what,
                                       lvl_diagnostics *problems) {
    if (row->kind == DOC_PLAIN && row->size == 0)
        return report_error(problems, row->at, "row-taken-for-comment",
                            "a row of %s is empty; put a row that starts with '#' in quotes, or "
                            "YAML takes it for a comment",
                            what);
    if (row->beside_row_comment)
        return report_error(problems, row->at, "row-taken-for-comment",
                            "a comment next to this looks like a row of %s; put such a row in "
                            "quotes, or a space after a comment's '#'",
                            what);
    return LVL_OK;
}

static lvl_status read_listed_lines(const doc_node *list, const char *what, arena *memory,
                                    text_lines *lines, lvl_diagnostics *problems) {
    text_line *items = ARENA_ARRAY(memory, text_line, list->size);
    if (!items)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < list->size; i++) {
        const doc_node *row = &list->items[i];
        if (!doc_is_scalar(row))
            return report_error(problems, row->at, "wrong-type",
                                "each item of %s must be text; put it in quotes", what);
        TRY(check_no_row_is_lost(row, what, problems));
        const position at = doc_position_in(row, 0);
        if (!text_line_make(doc_span(row), at, SKIP_BLANK_LINES, &items[i]))
            items[i] = (text_line){{row->text, 0}, at};
    }
    *lines = (text_lines){items, list->size};
    return LVL_OK;
}

static size_t count_lines(span text) {
    size_t count = 0;
    for (span ending; text.size > 0; count++)
        span_next_line(&text, &ending);
    return count;
}

static lvl_status split_lines(const doc_node *scalar, line_filter filter, arena *memory,
                              text_lines *lines) {
    text_line *items = ARENA_ARRAY(memory, text_line, count_lines(doc_span(scalar)));
    if (!items)
        return LVL_ERROR_MEMORY;
    size_t count = 0;
    position at = doc_position_in(scalar, 0);
    for (span rest = doc_span(scalar); rest.size > 0;) {
        span ending;
        const span line = span_next_line(&rest, &ending);
        count += text_line_make(line, at, filter, &items[count]);
        if (scalar->kind == DOC_BLOCK)
            at.line++;
        else if (!scalar->is_folded)
            at = position_after(position_after(at, line), span_of("\\n"));
    }
    *lines = (text_lines){items, count};
    return LVL_OK;
}

lvl_status doc_read_lines(const doc_node *node, const char *what, line_filter filter, arena *memory,
                          text_lines *lines, lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    if (node->kind == DOC_LIST)
        return read_listed_lines(node, what, memory, lines, problems);
    if (node->kind == DOC_MAP)
        return doc_report_unexpected(node, what, "a list of rows, or text", problems);
    TRY(check_no_row_is_lost(node, what, problems));
    const span text = span_trim(doc_span(node));
    if (node->is_folded && !memchr(text.data, '\n', text.size))
        return report_error(problems, node->at, "folded-rows",
                            "YAML joins these lines of %s into one; write '|' after the key, or "
                            "give a list of quoted rows",
                            what);
    return split_lines(node, filter, memory, lines);
}

lvl_status source_read_lines(const source *text, line_filter filter, arena *memory,
                             text_lines *lines) {
    text_line *items = ARENA_ARRAY(memory, text_line, text->line_count);
    if (!items)
        return LVL_ERROR_MEMORY;
    size_t count = 0;
    for (size_t cursor = 0; source_next_line(text, filter, &cursor, &items[count]);)
        count++;
    *lines = (text_lines){items, count};
    return LVL_OK;
}
