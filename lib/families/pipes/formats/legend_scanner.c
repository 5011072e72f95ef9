/* Each of a legend's templates becomes a pattern. A board's
 * cells are collected before it is allocated, so that a header cannot claim much memory. */
#include "families/pipes/formats/legend_scanner.h"
#include "base/utf8.h"
#include "families/pipes/formats/shared.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    /* PCRE2 checks all the text that it is given, so it gets no more than it could need. */
    SLACK_IN_A_CELL = 16,
    LONGEST_HEADER_LINE = 4096,
};

/* Patterns */

static void add_exactly(span text, buffer *expression) {
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        if (utf8_is_ascii(c) && !is_digit(c) && !is_ascii_letter(c))
            buffer_char(expression, '\\');
        buffer_char(expression, c);
    }
}

/* With `spacing` for each run of white space. */
static void add_loosely(span text, const char *spacing, buffer *expression) {
    for (bool is_spacing = false; text.size > 0;) {
        const size_t space = span_leading_space(text);
        if (space == 0)
            add_exactly(span_slice(text, 0, 1), expression);
        else if (!is_spacing)
            buffer_text(expression, spacing);
        is_spacing = space > 0;
        text = span_slice(text, MAX(space, 1), text.size);
    }
}

/* The text before a field of a template, or after the last, without the template's outer spaces. */
static span inner_text(const pipes_template *form, size_t index) {
    const span whole = span_trim(form->source);
    const span text = form->texts[index];
    const char *start = MAX(text.data, whole.data);
    const char *end = MIN(text.data + text.size, whole.data + whole.size);
    return (span){start, end > start ? (size_t)(end - start) : 0};
}

static size_t longest_word(const pipes_words *words) {
    size_t longest = 0;
    for (size_t i = 0; i < words->count; i++)
        longest = MAX(longest, words->items[i].text.size);
    return longest;
}

static void add_longest_first(const pipes_words *words, buffer *expression) {
    char opening = '(';
    for (size_t size = longest_word(words) + 1; size-- > 0;) {
        for (size_t i = 0; i < words->count; i++) {
            if (words->items[i].text.size != size)
                continue;
            buffer_char(expression, opening);
            add_exactly(words->items[i].text, expression);
            opening = '|';
        }
    }
    buffer_char(expression, ')');
}

static lvl_status compile(buffer *expression, pattern **compiled) {
    const char *text = buffer_string(expression);
    const lvl_status status =
        expression->failed ? LVL_ERROR_MEMORY : pattern_compile(compiled, text, NULL);
    buffer_free(expression);
    return status;
}

static lvl_status compile_cell(pipes_scanner *in) {
    const pipes_template *form = &in->legend->cell;
    buffer expression = {0};
    buffer_char(&expression, '^');
    for (size_t i = 0; i <= form->field_count; i++) {
        if (in->keeps_spaces)
            add_exactly(form->texts[i], &expression);
        else
            add_loosely(inner_text(form, i), "\\s+", &expression);
        if (i < form->field_count)
            add_longest_first(&in->legend->words[form->fields[i]], &expression);
    }
    return compile(&expression, &in->cell);
}

bool pipes_names_a_side(const char *name) {
    return strcmp(name, "width") == 0 || strcmp(name, "height") == 0 || strcmp(name, "size") == 0;
}

static lvl_status compile_header_line(pipes_scanner *in, size_t index) {
    const pipes_template *form = &in->legend->header[index];
    buffer expression = {0};
    buffer_char(&expression, '^');
    for (size_t i = 0; i <= form->field_count; i++) {
        add_loosely(inner_text(form, i), "(?:\\h+|$)", &expression);
        const char *name = i < form->field_count ? in->legend->names[form->fields[i]] : NULL;
        if (name)
            buffer_text(&expression, pipes_names_a_side(name)  ? "(\\d+)"
                                     : strcmp(name, "id") == 0 ? "(.+?)"
                                                               : "(.*?)");
    }
    buffer_char(&expression, '$');
    return compile(&expression, &in->header[index]);
}

lvl_status pipes_scanner_start(pipes_scanner *in, const pipes_legend *legend) {
    *in = (pipes_scanner){.legend = legend,
                          .has_size = pipes_legend_has_size(legend),
                          .longest_cell = legend->cell.source.size + SLACK_IN_A_CELL};
    for (pipes_field field = 0; field < PIPES_CELL_FIELDS; field++) {
        const pipes_words *words = &legend->words[field];
        in->longest_cell += longest_word(words);
        for (size_t i = 0; i < words->count; i++)
            in->keeps_spaces |= span_leading_space(words->items[i].text) > 0;
    }
    for (size_t i = 0; i < legend->header_lines; i++)
        TRY(compile_header_line(in, i));
    return compile_cell(in);
}

void pipes_scanner_free(pipes_scanner *in) {
    pattern_free(in->cell);
    for (size_t i = 0; i < PIPES_MOST_HEADER_LINES; i++)
        pattern_free(in->header[i]);
    free(in->cells);
}

/* Headers */

static span take(text_line *rest, size_t size) {
    return span_take(&rest->text, size, &rest->at);
}

static text_line take_line(text_line *rest) {
    const char *end = memchr(rest->text.data, '\n', rest->text.size);
    const position at = rest->at;
    const span line = take(rest, end ? (size_t)(end - rest->text.data) : rest->text.size);
    take(rest, 1);
    return (text_line){line, at};
}

static void skip_spaces(text_line *rest) {
    for (size_t size; (size = span_leading_space(rest->text)) > 0;)
        take(rest, size);
}

static lvl_status keep_values(pipes_scanner *in, size_t index, text_line line,
                              lvl_diagnostics *problems) {
    const pipes_template *form = &in->legend->header[index];
    for (size_t i = 0; i < form->field_count; i++) {
        const span text = pattern_group(in->header[index], (unsigned)i + 1);
        const span before = {line.text.data, (size_t)(text.data - line.text.data)};
        const text_line found = {span_trim(text), position_after(line.at, before)};
        text_line *value = &in->values[form->fields[i]];
        if (value->at.line != 0 && !span_equals(value->text, found.text))
            return report_error(problems, found.at, "bad-header",
                                "the header has two values for {%s}",
                                in->legend->names[form->fields[i]]);
        *value = found;
    }
    return LVL_OK;
}

/* An empty line is passed over, unless it will do for a lone field such as a title. */
static lvl_status take_header_line(pipes_scanner *in, size_t index, text_line *rest,
                                   lvl_diagnostics *problems) {
    const span form = span_trim(in->legend->header[index].source);
    if (form.size == 0)
        return LVL_OK;
    text_line line = {.at = rest->at};
    for (bool is_empty = true; is_empty && rest->text.size > 0;) {
        const text_line whole = take_line(rest);
        is_empty = !text_line_make(whole.text, whole.at, SKIP_BLANK_LINES, &line);
        line = is_empty ? (text_line){{whole.text.data, 0}, whole.at} : line;
        bool fits = false;
        if (line.text.size <= LONGEST_HEADER_LINE)
            TRY(pattern_match(in->header[index], line.text, &fits));
        if (fits)
            return keep_values(in, index, line, problems);
    }
    return report_error(problems, line.at, "bad-header",
                        "the legend's header needs a line '%.*s' here", (int)form.size, form.data);
}

static lvl_status take_header(pipes_scanner *in, text_line *rest, lvl_diagnostics *problems) {
    memset(in->values, 0, sizeof in->values);
    for (size_t i = 0; i < in->legend->header_lines; i++)
        TRY(take_header_line(in, i, rest, problems));
    return LVL_OK;
}

/* Leaves the values of the board that is being read alone. */
static lvl_status starts_with_header(const pipes_scanner *in, text_line rest, bool *found) {
    pipes_scanner trial = *in;
    const lvl_status status = take_header(&trial, &rest, NULL);
    *found = status == LVL_OK && in->legend->header_lines > 0;
    return only_memory_fails(status);
}

const text_line *pipes_scanned_value(const pipes_scanner *in, const char *name) {
    for (size_t i = 0; i < in->legend->name_count; i++)
        if (strcmp(in->legend->names[i], name) == 0)
            return &in->values[i];
    return NULL;
}

/* 0 if the header does not say. */
static lvl_status read_side(const pipes_scanner *in, const char *name, int32_t *side) {
    const text_line *value = pipes_scanned_value(in, name) ? pipes_scanned_value(in, name)
                                                           : pipes_scanned_value(in, "size");
    int64_t number = 0;
    if (value && !span_to_integer(value->text, &number))
        number = INT32_MAX;
    *side = (int32_t)MIN(number, INT32_MAX);
    return value ? pipes_check_size(*side, 2, false, value->at, in->problems) : LVL_OK;
}

/* Cells */

static lvl_status add_cell(pipes_scanner *in, pipes_typed_cell cell) {
    if (in->count == PIPES_MAX_CELLS)
        return report_error(in->problems, in->at, "limit", "a pipes board is limited to %d cells",
                            PIPES_MAX_CELLS);
    pipes_typed_cell *cells = array_grow(in->cells, &in->capacity, in->count + 1, sizeof *cells);
    if (!cells)
        return LVL_ERROR_MEMORY;
    in->cells = cells;
    cells[in->count++] = cell;
    return LVL_OK;
}

static pipes_phrase matched_phrase(const pipes_scanner *in) {
    const pipes_template *form = &in->legend->cell;
    pipes_phrase phrase = {{0}};
    for (size_t i = 0; i < form->field_count; i++) {
        const span text = pattern_group(in->cell, (unsigned)i + 1);
        uint16_t *index = &phrase.words[form->fields[i]];
        while (!span_equals(in->legend->words[form->fields[i]].items[*index].text, text))
            ++*index;
    }
    return phrase;
}

static size_t size_if_next(span text, span wanted) {
    return span_equals(span_slice(text, 0, wanted.size), wanted) ? wanted.size : 0;
}

/* Of what reading passes over. */
static size_t leading_gap(const pipes_scanner *in, span text) {
    const size_t space = span_leading_space(text);
    return space > 0 ? space : size_if_next(text, span_trim(in->legend->between));
}

static void skip_gaps(const pipes_scanner *in, text_line *rest) {
    for (size_t size; (size = leading_gap(in, rest->text)) > 0;)
        take(rest, size);
}

/* A gap may be spelt like a piece, so after the one that the legend writes, a cell is tried first.
 */
static lvl_status take_cell(pipes_scanner *in, text_line *rest, uint32_t row, bool *found) {
    for (size_t gap = 1; gap > 0; take(rest, gap)) {
        TRY(pattern_match(in->cell, span_slice(rest->text, 0, in->longest_cell), found));
        if (*found) {
            const pipes_typed_cell cell = {matched_phrase(in), rest->at, row};
            take(rest, pattern_group(in->cell, 0).size);
            take(rest, size_if_next(rest->text, in->legend->between));
            return add_cell(in, cell);
        }
        gap = leading_gap(in, rest->text);
    }
    return LVL_OK;
}

static lvl_status report_stray(const pipes_scanner *in, text_line rest) {
    size_t size = 1;
    while (size < rest.text.size && leading_gap(in, span_slice(rest.text, size, SIZE_MAX)) == 0)
        size++;
    return report_error(in->problems, rest.at, "bad-piece",
                        "the legend has no cell that starts as '" SPAN_FORMAT "'",
                        SPAN_QUOTED(span_slice(rest.text, 0, size)));
}

static lvl_status report_count(const pipes_scanner *in, const pipes_board *model, position at,
                               const char *fault) {
    return report_error(in->problems, at, "pipes-cells",
                        "a %" PRId32 "x%" PRId32 " board has %" PRId32 " cells, but %s",
                        model->width, model->height, pipes_cell_count(model), fault);
}

/* A cell too many would otherwise leave a board that passes. */
static lvl_status check_end_of_cells(pipes_scanner *in, const pipes_board *model) {
    text_line rest = in->rest;
    bool has_header;
    bool has_cell = false;
    skip_gaps(in, &rest);
    TRY(starts_with_header(in, rest, &has_header));
    if (!has_header && !in->legend->has_trailer)
        TRY(pattern_match(in->cell, span_slice(rest.text, 0, in->longest_cell), &has_cell));
    in->rest = rest;
    return has_cell ? report_count(in, model, rest.at, "more follow") : LVL_OK;
}

static lvl_status take_counted_cells(pipes_scanner *in, const pipes_board *model) {
    TRY(pipes_check_extent(model, in->at, in->problems));
    bool found = true;
    while (found && in->count < (size_t)pipes_cell_count(model))
        TRY(take_cell(in, &in->rest, 0, &found));
    if (found)
        return check_end_of_cells(in, model);
    bool has_header;
    TRY(starts_with_header(in, in->rest, &has_header));
    if (in->rest.text.size > 0 && !has_header)
        return report_stray(in, in->rest);
    char fault[64];
    snprintf(fault, sizeof fault, "this one ends after %zu", in->count);
    return report_count(in, model, in->count > 0 ? in->cells[in->count - 1].at : in->at, fault);
}

/* Editors trim the ends of lines, so where a space is blank ground, short rows are padded with it.
 */
static bool find_padding(const pipes_legend *legend, pipes_phrase *phrase) {
    const pipes_words *pieces = &legend->words[PIPES_FIELD_PIECE];
    for (size_t i = 0; i < pieces->count; i++) {
        *phrase = (pipes_phrase){{[PIPES_FIELD_PIECE] = (uint16_t)i}};
        if (pieces->items[i].sums == 0 && span_trim(pieces->items[i].text).size == 0)
            return true;
    }
    return false;
}

static lvl_status pad_rows(pipes_scanner *in, size_t rows, size_t length) {
    pipes_typed_cell padding = {0};
    find_padding(in->legend, &padding.phrase);
    size_t typed = in->count;
    while (in->count < rows * length)
        TRY(add_cell(in, padding));
    for (size_t row = rows; row-- > 0;) {
        size_t size = 0;
        while (size < typed && in->cells[typed - size - 1].row == row)
            size++;
        typed -= size;
        memmove(&in->cells[row * length], &in->cells[typed], size * sizeof padding);
        for (; size < length; size++)
            in->cells[row * length + size] = padding;
    }
    return LVL_OK;
}

/* Gives `model` the sides that the rows have. Those that it has already must agree. */
static lvl_status fit_rows(pipes_scanner *in, size_t rows, size_t length, pipes_board *model) {
    const pipes_tiling *tiling = pipes_tiling_of(model);
    const size_t across = tiling->lists_tile_by_tile ? 1 : tiling->tile_count;
    const size_t down = tiling->tile_count / across;
    const pipes_board stated = *model;
    model->width = (int32_t)(length / across);
    model->height = (int32_t)(rows / down);
    if (length % across != 0 || rows % down != 0)
        return report_error(in->problems, in->at, "pipes-cells",
                            "%zu rows of %zu cells make no whole units of the %s grid", rows,
                            length, pipes_grid_names[model->grid]);
    if ((stated.width && stated.width != model->width) ||
        (stated.height && stated.height != model->height))
        return report_error(in->problems, in->at, "pipes-cells",
                            "the board is %" PRId32 "x%" PRId32
                            ", which is not what its header says",
                            model->width, model->height);
    TRY(pipes_check_extent(model, in->at, in->problems));
    return pad_rows(in, rows, length);
}

static lvl_status take_row(pipes_scanner *in, text_line line, uint32_t row, size_t *length) {
    const size_t first = in->count;
    for (bool found = true; found;)
        TRY(take_cell(in, &line, row, &found));
    *length = in->count - first;
    return line.text.size > 0 ? report_stray(in, line) : LVL_OK;
}

static lvl_status take_rows(pipes_scanner *in, pipes_board *model) {
    pipes_phrase padding;
    const bool is_padded = find_padding(in->legend, &padding);
    const uint32_t most_rows = model->height > 0 && !pipes_tiling_of(model)->lists_tile_by_tile
                                   ? (uint32_t)model->height
                                   : UINT32_MAX;
    size_t longest = 0;
    uint32_t rows = 0;
    while (in->rest.text.size > 0 && (rows < most_rows || !in->legend->has_trailer)) {
        const text_line line = take_line(&in->rest);
        size_t length;
        TRY(take_row(in, line, rows, &length));
        if (length == 0 && rows > 0)
            break;
        if (rows > 0 && length != longest && !is_padded)
            return report_error(in->problems, line.at, "row-length",
                                "this row has %zu cells, but the first has %zu", length, longest);
        longest = MAX(longest, length);
        rows += length > 0;
    }
    in->is_past_board = true;
    return fit_rows(in, rows, longest, model);
}

/* Boards */

static lvl_status symbol_at(const pipes_scanner *in, const pipes_board *model, int32_t cell,
                            pipes_symbol *symbol) {
    const pipes_tiling *tiling = pipes_tiling_of(model);
    const unsigned tile = tiling->tile_count > 1 ? pipes_address_of(model, cell).tile : 0;
    if (pipes_symbol_of(in->legend, in->cells[cell].phrase, tile, symbol))
        return LVL_OK;
    return report_error(in->problems, in->cells[cell].at, "bad-piece",
                        "this piece has an arm that the %s at " PIPES_CELL_FORMAT
                        " has no side for",
                        tiling->tiles[tile].name, PIPES_CELL_PLACE(model, cell));
}

lvl_status pipes_scanned_board(const pipes_scanner *in, pipes_board model, arena *memory,
                               pipes_board **board) {
    const pipes_word *pieces = in->legend->words[PIPES_FIELD_PIECE].items;
    model.has_channels = false;
    for (size_t i = 0; i < in->count; i++)
        model.has_channels |=
            pipes_is_split(pieces[in->cells[i].phrase.words[PIPES_FIELD_PIECE]].sums);
    *board = pipes_blank_board(memory, &model);
    if (!*board)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < (int32_t)in->count; cell++) {
        pipes_symbol symbol;
        TRY(symbol_at(in, &model, cell, &symbol));
        pipes_put_piece(*board, (*board)->pieces, cell, symbol.piece);
        for (pipes_list_name list = 0; symbol.marks && list <= PIPES_LIST_LOCKED; list++)
            if (symbol.marks & pipes_lists[list].marks)
                TRY(pipes_add_mark(*board, list, cell, in->cells[cell].at, in->problems));
    }
    if (model.kind == PIPES_NETWORK && pipes_count_marked(*board, PIPES_PUMP) == 0)
        return pipes_add_pump(*board, in->at, in->problems);
    return pipes_check_ends(*board, in->at, in->problems);
}

/* Without a header, spaces may be the start of a board. */
bool pipes_scan_to_board(pipes_scanner *in) {
    const bool spaces_count = in->keeps_spaces && in->legend->header_lines == 0;
    text_line start = in->rest;
    for (size_t size; (size = span_leading_space(in->rest.text)) > 0;) {
        const bool ends_empty_line = in->rest.text.data[0] == '\n' && in->rest.at.column == 1;
        take(&in->rest, size);
        if (ends_empty_line || !spaces_count)
            start = in->rest;
    }
    const bool is_found = in->rest.text.size > 0;
    in->rest = start;
    in->at = start.at;
    in->count = 0;
    in->is_past_board = false;
    return is_found;
}

lvl_status pipes_scan_board(pipes_scanner *in, pipes_board *model) {
    TRY(take_header(in, &in->rest, in->problems));
    TRY(read_side(in, "width", &model->width));
    TRY(read_side(in, "height", &model->height));
    return in->has_size ? take_counted_cells(in, model) : take_rows(in, model);
}

lvl_status pipes_scan_past_fault(pipes_scanner *in) {
    for (bool is_there = false; !in->is_past_board && in->rest.text.size > 0;
         take_line(&in->rest)) {
        text_line line = in->rest;
        skip_spaces(&line);
        if (in->has_size)
            TRY(starts_with_header(in, line, &is_there));
        else
            is_there = line.at.line > in->rest.at.line;
        if (is_there)
            break;
    }
    return LVL_OK;
}
