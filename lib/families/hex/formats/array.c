/* A board as the full array of numbers: JSON, a Python list, a NumPy print-out or CSV. */
#include "base/numbers.h"
#include "families/hex/formats/formats.h"
#include "families/hex/rules/physics.h"

#include <string.h>

#define SEPARATORS "[](),;\"'"

enum {
    MOST_COLUMNS = 2 * HEX_MAX_WIDTH - 1,
    FEWEST_COLUMNS = 2 * HEX_MIN_WIDTH - 1,
    WORDS_TO_SAMPLE = 4 * MOST_COLUMNS,
    MOST_HEADING_LINES = 8,
    LONGEST_HEADING = 1000,
    LIKENESS_FAULTY = 60,
};

/* The numbers as they were written, before it is known which way up they are. */
typedef struct grid {
    uint8_t colours[HEX_MAX_HEIGHT][MOST_COLUMNS];
    position places[HEX_MAX_HEIGHT][MOST_COLUMNS];
    int rows;    /* finished ones */
    int columns; /* of the first row */
    int filled;  /* of the row being read */
    lvl_diagnostics *problems;
} grid;

/* NumPy prints 3 as "3." and saves it as "3.000e+00". */
static bool parse_colour(span word, uint8_t *colour) {
    if (word.size == 0 || !hex_colour_of((unsigned char)word.data[0], colour))
        return false;
    size_t end = 1;
    if (end < word.size && word.data[end] == '.' && is_digit(word.data[0]))
        for (end++; end < word.size && word.data[end] == '0';)
            end++;
    return end == word.size || span_is_word(span_slice(word, end, word.size), "e+00");
}

static lvl_status add_number(grid *numbers, span word, position at) {
    if (numbers->rows == HEX_MAX_HEIGHT)
        return report_error(numbers->problems, at, "limit",
                            "the array has too many rows: the limit on its height is %d",
                            HEX_MAX_HEIGHT);
    if (numbers->filled == MOST_COLUMNS)
        return report_error(numbers->problems, at, "limit",
                            "this row is too long: the limit on its width is %d numbers",
                            MOST_COLUMNS);
    if (!parse_colour(word, &numbers->colours[numbers->rows][numbers->filled]))
        return report_error(numbers->problems, at, "unknown-colour",
                            "'" SPAN_FORMAT "' is no colour; use 1 to 6, and 0 for an empty cell",
                            SPAN_QUOTED(word));
    numbers->places[numbers->rows][numbers->filled++] = at;
    return LVL_OK;
}

static lvl_status end_row(grid *numbers) {
    const int size = numbers->filled;
    if (size == 0)
        return LVL_OK;
    const position at = numbers->places[numbers->rows][0];
    if (numbers->rows == 0 && (size % 2 == 0 || size < FEWEST_COLUMNS))
        return report_error(numbers->problems, at, "row-length",
                            "this row has %d numbers and needs an odd count from %d to %d, one for "
                            "each half ball",
                            size, FEWEST_COLUMNS, MOST_COLUMNS);
    if (numbers->rows > 0 && size != numbers->columns)
        return report_error(numbers->problems, at, "row-length",
                            "this row has %d numbers, and the first has %d", size,
                            numbers->columns);
    numbers->columns = size;
    numbers->filled = 0;
    numbers->rows++;
    return LVL_OK;
}

/* False if a ball is on a cell that does not exist; `stray` is then the first. */
static bool lay_out(const grid *numbers, bool floor_is_last, hex_board *board, hex_cell *stray) {
    *board = (hex_board){.width = (uint8_t)((numbers->columns + 1) / 2),
                         .height = (uint8_t)numbers->rows};
    for (int row = 0; row < numbers->rows; row++) {
        for (int column = 0; column < numbers->columns; column++) {
            const hex_cell cell = {floor_is_last ? numbers->rows - 1 - row : row, column};
            if (hex_exists(board, cell)) {
                hex_put(board, cell, numbers->colours[row][column]);
            } else if (numbers->colours[row][column] != HEX_EMPTY) {
                *stray = (hex_cell){row, column};
                return false;
            }
        }
    }
    return true;
}

static bool is_at_rest(const hex_board *board) {
    hex_event roll;
    return !hex_find_roll(board, &roll);
}

static lvl_status orient(const grid *numbers, position at, hex_board *board) {
    if (numbers->rows < HEX_MIN_HEIGHT)
        return report_error(numbers->problems, at, "limit",
                            "the array has %d rows, and the lower limit on its height is %d",
                            numbers->rows, HEX_MIN_HEIGHT);
    hex_board flipped;
    hex_cell stray;
    const bool fits_flipped = lay_out(numbers, true, &flipped, &stray);
    if (lay_out(numbers, false, board, &stray)) {
        if (fits_flipped && is_at_rest(&flipped) && !is_at_rest(board))
            report_warning(numbers->problems, at, "upside-down",
                           "the first row is read as the floor, but the pile is only at rest the "
                           "other way up; reverse the rows if that was meant");
        return LVL_OK;
    }
    if (!fits_flipped)
        return report_error(numbers->problems, numbers->places[stray.row][stray.column],
                            "no-such-cell",
                            "row %d has no cell in column %d: counting from 0, a ball's row and "
                            "column are both even or both odd",
                            stray.row, stray.column);
    report_warning(numbers->problems, at, "upside-down",
                   "the balls only fit with the last row as the floor, so it is read that way up");
    *board = flipped;
    return LVL_OK;
}

lvl_status hex_read_array_node(const doc_node *rows, hex_board *board, lvl_diagnostics *problems) {
    grid numbers = {.problems = problems};
    for (const doc_node *row = rows->items; row < rows->items + rows->size; row++) {
        TRY(doc_read_list(row, "a row of the array", MOST_COLUMNS, problems));
        if (row->size == 0)
            return report_error(problems, row->at, "row-length", "this row has no numbers");
        for (const doc_node *item = row->items; item < row->items + row->size; item++) {
            span word;
            TRY(doc_read_text(item, "a cell", &word, problems));
            TRY(add_number(&numbers, word, item->at));
        }
        TRY(end_row(&numbers));
    }
    return orient(&numbers, rows->at, board);
}

/* What Python prints around an array, and the line that tells Excel the separator. */
static bool is_wrapping(span word) {
    return span_is_word(word, "array") || span_is_word(word, "np.array") ||
           span_starts_with(word, "dtype=") || span_is_word(word, "int8") ||
           span_starts_with(word, "np.int") || span_is_word(word, "sep=");
}

static bool has_bracket(const char *start, const char *end) {
    return memchr(start, ']', (size_t)(end - start)) != NULL;
}

static int64_t count_open_brackets(span text) {
    int64_t open = 0;
    for (size_t i = 0; i < text.size; i++)
        open += (text.data[i] == '[') - (text.data[i] == ']');
    return open;
}

static bool skips_a_cell(const char *start, const char *end) {
    size_t separators = 0;
    for (; start < end; start++)
        separators += *start == ',' || *start == ';';
    return separators > 1;
}

/* What a spreadsheet has above the numbers: a title, a row that heads the columns, or both. */
typedef struct heading {
    span title;
    size_t columns; /* that a row of column numbers counts, or 0 */
} heading;

static size_t count_words(span text) {
    size_t count = 0;
    for (span word; span_next_word(&text, SEPARATORS, &word);)
        count += !is_wrapping(word);
    return count;
}

/* How many numbers count up from 0 or 1, perhaps after a label; 0 if the line is anything else. No
 * board has such a row, since it would put balls in neighbouring columns. */
static size_t count_column_numbers(span text) {
    size_t count = 0;
    uint64_t first = 0;
    span word;
    for (size_t index = 0; span_next_word(&text, SEPARATORS, &word); index++) {
        uint64_t number;
        const bool is_number = span_to_unsigned(word, &number);
        if (!is_number && index == 0)
            continue;
        if (is_number && count == 0)
            first = number;
        if (!is_number || first > 1 || number != first + count++)
            return 0;
    }
    return count >= FEWEST_COLUMNS ? count : 0;
}

/* A first row with a slip in it must not pass for a title, so a title has few cells of a row. */
static bool is_title(span text) {
    size_t colours = 0;
    bool has_prose = count_words(text) == 1;
    for (span word; span_next_word(&text, SEPARATORS, &word);) {
        uint8_t colour;
        uint64_t number;
        if (parse_colour(word, &colour))
            colours += is_digit(word.data[0]) || word.data[0] == '.';
        else if (!is_wrapping(word) && !span_to_unsigned(word, &number))
            has_prose = true;
    }
    return has_prose && colours < FEWEST_COLUMNS / 2;
}

/* Without the empty cells and the quotes that a spreadsheet puts around it. */
static span bare_title(span text) {
    while (text.size > 0 && strchr(",;\t ", text.data[0]))
        text = span_slice(text, 1, text.size);
    while (text.size > 0 && strchr(",;\t ", text.data[text.size - 1]))
        text.size--;
    const bool is_quoted = text.size > 2 && text.data[0] == '"' && text.data[text.size - 1] == '"';
    return is_quoted ? span_slice(text, 1, text.size - 1) : text;
}

static bool names_columns(span title) {
    size_t separators = 0;
    for (size_t i = 0; i < title.size; i++)
        separators += strchr(",;\t", title.data[i]) != NULL;
    return separators + 1 >= FEWEST_COLUMNS;
}

/* Moves on to the array's first line. False if there is none. */
static bool skip_heading(const source *text, size_t *cursor, text_line *line, heading *above) {
    *above = (heading){0};
    for (int lines = 0; source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, cursor, line);
         lines++) {
        if (lines == MOST_HEADING_LINES || line->text.size > LONGEST_HEADING ||
            count_open_brackets(line->text) > 0)
            return true;
        const size_t columns = count_column_numbers(line->text);
        if (columns > 0)
            above->columns = columns;
        else if (count_words(line->text) == 0)
            continue;
        else if (!is_title(line->text))
            return true;
        else if (above->title.size == 0 && !names_columns(bare_title(line->text)))
            above->title = bare_title(line->text);
    }
    return false;
}

/* Under column numbers, a row with one number too many starts with its own. */
static text_line without_row_number(text_line line, const heading *above) {
    span rest = line.text;
    span word;
    if (above->columns == 0 || count_words(rest) != above->columns + 1 ||
        !span_next_word(&rest, SEPARATORS, &word))
        return line;
    const span passed = {line.text.data, (size_t)(rest.data - line.text.data)};
    return (text_line){rest, position_after(line.at, passed)};
}

static lvl_status read_line(grid *numbers, text_line line) {
    span rest = line.text;
    span word;
    const char *passed = line.text.data;
    for (; span_next_word(&rest, SEPARATORS, &word); passed = word.data) {
        if (has_bracket(passed, word.data))
            TRY(end_row(numbers));
        line.at = position_after(line.at, (span){passed, (size_t)(word.data - passed)});
        if (numbers->filled > 0 && skips_a_cell(passed, word.data))
            return report_error(numbers->problems, line.at, "row-length",
                                "the cell before this one is blank; put 0 in each empty cell");
        if (!is_wrapping(word))
            TRY(add_number(numbers, word, line.at));
    }
    return has_bracket(passed, line.text.data + line.text.size) ? end_row(numbers) : LVL_OK;
}

static lvl_status read_text(const source *text, level_sink *sink) {
    size_t cursor = 0;
    text_line line;
    if (!source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &line))
        return LVL_OK;
    const hex_places places = {.board = line.at};
    level_draft *draft = sink->begin_level(sink, line.at);
    if (!draft)
        return LVL_ERROR_MEMORY;
    heading above;
    cursor = 0;
    if (!skip_heading(text, &cursor, &line, &above))
        return report_error(draft->problems, places.board, "row-length",
                            "there are no rows of numbers under this heading");
    if (above.title.size > 0) {
        draft->title = arena_string(draft->memory, above.title.data, above.title.size);
        if (!draft->title)
            return LVL_ERROR_MEMORY;
    }
    /* With brackets, a row may run over several lines. */
    const bool lines_are_rows = !memchr(line.text.data, '[', line.text.size);
    grid numbers = {.problems = draft->problems};
    int64_t open_brackets = 0;
    position last_line;
    do {
        TRY(read_line(&numbers, without_row_number(line, &above)));
        if (lines_are_rows)
            TRY(end_row(&numbers));
        open_brackets += count_open_brackets(line.text);
        last_line = line.at;
    } while (source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &line));
    if (open_brackets != 0)
        return report_error(draft->problems, last_line, "row-length",
                            "the array's brackets do not pair up; it may have been cut short");
    hex_level level = hex_blank_level();
    TRY(orient(&numbers, places.board, &level.board));
    return hex_finish_draft(level, &places, draft);
}

/* An array is nearly all single digits, and has more of them on a line than board text has, or the
 * same number on each. */
static lvl_status likeness(const source *text, unsigned *score) {
    size_t colours = 0;
    size_t strangers = 0;
    size_t lines = 0;
    size_t first_size = 0;
    bool is_ragged = false;
    bool has_marks = false;
    size_t cursor = 0;
    text_line line;
    heading above;
    for (bool has_line = skip_heading(text, &cursor, &line, &above);
         has_line && colours + strangers < WORDS_TO_SAMPLE && strangers <= MOST_COLUMNS;
         has_line = source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &line)) {
        line.text = span_slice(line.text, 0, (size_t)WORDS_TO_SAMPLE * MOST_COLUMNS);
        span rest = without_row_number(line, &above).text;
        for (const char *mark = "[,;"; *mark; mark++)
            has_marks = has_marks || memchr(rest.data, *mark, rest.size);
        size_t size = 0;
        for (span word; span_next_word(&rest, SEPARATORS, &word); size++) {
            uint8_t colour;
            if (is_digit(word.data[0]) && parse_colour(word, &colour))
                colours++;
            else if (!is_wrapping(word))
                strangers++;
        }
        first_size = lines++ == 0 ? size : first_size;
        is_ragged = is_ragged || size != first_size;
    }
    const bool is_table = has_marks || first_size > HEX_MAX_WIDTH || (lines > 1 && !is_ragged);
    *score = LIKENESS_NONE;
    if (is_table && colours >= FEWEST_COLUMNS && strangers * 4 <= colours)
        *score = strangers == 0 ? LIKENESS_CERTAIN : LIKENESS_FAULTY;
    return LVL_OK;
}

static lvl_status write_array(const level_content *content, size_t index, size_t count, buffer *out,
                              lvl_diagnostics *problems) {
    (void)index;
    (void)count;
    TRY(hex_check_bare(content, hex_array_format.name, problems));
    const hex_board *board = &((const hex_level *)content->puzzle)->board;
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_JSON);
    doc_begin_list(&writer, DOC_STACKED);
    for (int row = 0; row < board->height; row++) {
        doc_begin_list(&writer, DOC_INLINE);
        for (int column = 0; column <= hex_last_column(board); column++)
            doc_write_unsigned(&writer, hex_ball_at(board, (hex_cell){row, column}));
        doc_end(&writer);
    }
    doc_end(&writer);
    return buffer_status(out);
}

const level_format hex_array_format = {
    .name = "hex-array",
    .likeness = likeness,
    .read_text = read_text,
    .holds_one_level = true,
    .write = write_array,
};
