/* A board as rows of letters, with the floor last. */
#include "base/numbers.h"
#include "base/utf8.h"
#include "families/hex/formats/formats.h"

enum {
    LINES_TO_SAMPLE = HEX_MAX_ROWS,
    BYTES_TO_SAMPLE = 8 * HEX_MAX_WIDTH,
    LIKENESS_STAGGERED = 95,
    LIKENESS_ONE_ROW = 70,
    LIKENESS_FAULTY = 40,
};

/* Takes the next character other than white space off the front of `rest`. */
static bool next_symbol(span *rest, span *symbol, uint32_t *character) {
    for (size_t space; (space = span_leading_space(*rest)) > 0;)
        *rest = span_slice(*rest, space, rest->size);
    if (rest->size == 0)
        return false;
    *symbol = *rest;
    utf8_next(rest, character);
    symbol->size -= rest->size;
    return true;
}

static size_t count_symbols(span text) {
    size_t count = 0;
    span symbol;
    for (uint32_t character; next_symbol(&text, &symbol, &character);)
        count++;
    return count;
}

static position place_of(const text_line *line, span symbol) {
    return position_after(line->at,
                          span_slice(line->text, 0, (size_t)(symbol.data - line->text.data)));
}

static lvl_status report_row_size(const text_line *line, const hex_board *board, int row,
                                  lvl_diagnostics *problems) {
    return report_error(problems, line->at, "row-length",
                        "this row has %zu cells and needs %d: over a floor of %d, which is the "
                        "last row, rows hold %d and %d in turn",
                        count_symbols(line->text), hex_row_size(board, row), board->width,
                        board->width - 1, board->width);
}

static lvl_status read_row(const text_line *line, int row, int greatest_height, hex_board *board,
                           lvl_diagnostics *problems) {
    span rest = line->text;
    span symbol;
    int index = 0;
    for (uint32_t character; next_symbol(&rest, &symbol, &character); index++) {
        uint8_t colour;
        if (!hex_colour_of(character, &colour))
            return report_error(problems, place_of(line, symbol), "unknown-colour",
                                "'" SPAN_FORMAT "' is no colour; use R, B, G, Y, P, C or 1 to 6, "
                                "and '.' for an empty cell",
                                SPAN_QUOTED(symbol));
        if (index == hex_row_size(board, row))
            return report_row_size(line, board, row, problems);
        if (colour == HEX_EMPTY)
            continue;
        if (row >= greatest_height)
            return report_error(problems, place_of(line, symbol), "too-tall",
                                "this ball is in row %d, and the board's height is %d rows",
                                row + 1, greatest_height);
        hex_put(board, hex_cell_in_row(row, index), colour);
    }
    return index == hex_row_size(board, row) ? LVL_OK : report_row_size(line, board, row, problems);
}

lvl_status hex_read_rows(text_lines rows, position at, int greatest_height, hex_board *board,
                         lvl_diagnostics *problems) {
    if (rows.count == 0)
        return report_error(problems, at, "row-length", "the board needs at least its floor row");
    if (rows.count > HEX_MAX_ROWS)
        return report_error(problems, rows.items[0].at, "limit",
                            "the board has %zu rows, and the limit on its height is %d", rows.count,
                            HEX_MAX_HEIGHT);
    const text_line *floor = &rows.items[rows.count - 1];
    const size_t width = count_symbols(floor->text);
    if (width < HEX_MIN_WIDTH || width > HEX_MAX_WIDTH)
        return report_error(problems, floor->at, "limit",
                            "the floor has %zu cells, and the limits on its width are %d and %d",
                            width, HEX_MIN_WIDTH, HEX_MAX_WIDTH);
    board->width = (uint8_t)width;
    board->height = (uint8_t)CLAMP((int)rows.count, board->height, greatest_height);
    for (int row = 0; row < (int)rows.count; row++)
        TRY(read_row(floor - row, row, greatest_height, board, problems));
    return LVL_OK;
}

span hex_row_text(const hex_board *board, int row, char text[2 * HEX_MAX_WIDTH]) {
    const int size = hex_last_column(board) + 1 - row % 2;
    for (int column = 0; column < size; column++) {
        const hex_cell cell = {row, column};
        text[column] = hex_exists(board, cell) ? hex_colour_letter(hex_ball_at(board, cell)) : ' ';
    }
    text[size] = '\0';
    return (span){text, (size_t)size};
}

void hex_write_rows(const hex_board *board, doc_writer *writer) {
    doc_begin_list(writer, DOC_STACKED);
    const int rows = hex_pile_rows(board);
    for (int row = MAX(rows, 1) - 1; row >= 0; row--) {
        char text[2 * HEX_MAX_WIDTH];
        doc_write_text(writer, hex_row_text(board, row, text));
    }
    doc_end(writer);
}

/* What the first lines of a file hold. */
typedef struct census {
    size_t lines;
    size_t staggered; /* lines one cell longer or shorter than the line before */
    size_t cells;
    size_t letters;
    size_t strangers;
} census;

static census take_census(const source *text) {
    census found = {0};
    size_t cursor = 0;
    size_t previous = 0;
    text_line line;
    for (; found.lines < LINES_TO_SAMPLE &&
           source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &line);
         found.lines++) {
        span rest = span_slice(line.text, 0, BYTES_TO_SAMPLE);
        span symbol;
        size_t size = 0;
        for (uint32_t character; next_symbol(&rest, &symbol, &character); size++) {
            uint8_t colour;
            if (!hex_colour_of(character, &colour))
                found.strangers++;
            else if (colour != HEX_EMPTY && !is_digit(symbol.data[0]))
                found.letters++;
        }
        if (found.lines > 0 && (size == previous + 1 || size + 1 == previous))
            found.staggered++;
        found.cells += size;
        previous = size;
    }
    return found;
}

static lvl_status likeness(const source *text, unsigned *score) {
    const census found = take_census(text);
    const bool is_clean = found.cells >= HEX_MIN_WIDTH && found.strangers == 0;
    if (is_clean && found.lines > 1 && found.staggered == found.lines - 1)
        *score = LIKENESS_STAGGERED;
    else if (is_clean && found.lines == 1 && found.cells <= HEX_MAX_WIDTH)
        *score = LIKENESS_ONE_ROW;
    else if (found.strangers * 4 <= found.cells &&
             (found.letters > found.strangers || (is_clean && found.staggered > 0)))
        *score = LIKENESS_FAULTY;
    else
        *score = LIKENESS_NONE;
    return LVL_OK;
}

static lvl_status read_text(const source *text, level_sink *sink) {
    size_t cursor = 0;
    text_line first;
    if (!source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &first))
        return LVL_OK;
    level_draft *draft = sink->begin_level(sink, first.at);
    if (!draft)
        return LVL_ERROR_MEMORY;
    hex_places places = {.board = first.at};
    hex_level level = hex_blank_level();
    TRY(source_read_lines(text, SKIP_BLANK_AND_COMMENT_LINES, draft->memory, &places.rows));
    TRY(hex_read_rows(places.rows, first.at, HEX_MAX_HEIGHT, &level.board, draft->problems));
    return hex_finish_draft(level, &places, draft);
}

static lvl_status write_text(const level_content *content, size_t index, size_t count, buffer *out,
                             lvl_diagnostics *problems) {
    (void)index;
    (void)count;
    TRY(hex_check_bare(content, hex_text_format.name, problems));
    const hex_board *board = &((const hex_level *)content->puzzle)->board;
    if (board->height < HEX_USUAL_HEIGHT)
        return report_error(problems, content->at, "rules-lost",
                            "the hex format cannot hold a height below %d; use hex-array or yaml",
                            HEX_USUAL_HEIGHT);
    /* Only its empty rows can tell that a board is taller than usual. */
    const int rows = board->height > HEX_USUAL_HEIGHT ? board->height : hex_pile_rows(board);
    for (int row = MAX(rows, 1) - 1; row >= 0; row--) {
        char text[2 * HEX_MAX_WIDTH];
        buffer_span(out, hex_row_text(board, row, text));
        buffer_char(out, '\n');
    }
    return buffer_status(out);
}

const level_format hex_text_format = {
    .name = "hex",
    .likeness = likeness,
    .read_text = read_text,
    .holds_one_level = true,
    .write = write_text,
};
