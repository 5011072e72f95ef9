/* Suido's code is scanned by hand: a pack has a code for each level, and compiling a pattern would
 * cost ten times as much as reading one. */
#include "base/numbers.h"
#include "base/utf8.h"
#include "families/pipes/formats/shared.h"

#include <inttypes.h>
#include <string.h>

enum {
    SUIDO_MIN_SIDE = 2,
    SUIDO_MAX_SIDE = 64,
    PIECE_COUNT = 16,
    LONGEST_HEADING = 32,
};

typedef struct scanner {
    span rest;
    position at; /* of `rest` */
    lvl_diagnostics *problems;
} scanner;

/* Plain pieces, then pumps, then drains. */
static const char cell_symbols[] = "0123456789abcdefghijklmnopqrstuvABCDEFGHIJKLMNOP";
_Static_assert(PIPES_PUMP == 1 && PIPES_DRAIN == 2, "these marks number the rows of symbols");

/* The index into cell_symbols, or -1. */
static int cell_symbol_index(char c) {
    if (is_digit(c))
        return c - '0';
    if (c >= 'a' && c <= 'v')
        return c - 'a' + 10;
    return c >= 'A' && c <= 'P' ? c - 'A' + 2 * PIECE_COUNT : -1;
}

static text_line trim_line(text_line line) {
    const span trimmed = span_trim(line.text);
    if (trimmed.size == 0)
        return (text_line){trimmed, line.at};
    const span before = {line.text.data, (size_t)(trimmed.data - line.text.data)};
    return (text_line){trimmed, position_after(line.at, before)};
}

text_line pipes_unquote(text_line text) {
    text_line line = trim_line(text);
    if (line.text.size > 0 && line.text.data[line.text.size - 1] == ',')
        line.text = span_trim(span_slice(line.text, 0, line.text.size - 1));
    const span quoted = line.text;
    if (quoted.size < 2 || !strchr("\"'`", quoted.data[0]) ||
        quoted.data[quoted.size - 1] != quoted.data[0])
        return line;
    return trim_line((text_line){span_slice(quoted, 1, quoted.size - 1),
                                 position_after(line.at, span_slice(quoted, 0, 1))});
}

bool pipes_looks_like_code(span text) {
    const span start = span_slice(text, 0, LONGEST_HEADING);
    size_t size = 0;
    while (size < start.size && is_digit(start.data[size]))
        size++;
    const span rest = span_trim(span_slice(start, size, start.size));
    return size > 0 && memchr(rest.data, ':', rest.size) &&
           (to_lower(rest.data[0]) == 'x' || span_starts_with(rest, "×"));
}

/* Moves on by `bytes` of one line, and then past any spaces. */
static void take_bytes(scanner *in, size_t bytes) {
    for (; bytes > 0; bytes = span_leading_space(in->rest)) {
        in->at = position_after(in->at, (span){in->rest.data, bytes});
        in->rest = (span){in->rest.data + bytes, in->rest.size - bytes};
    }
}

static bool take(scanner *in, const char *token) {
    if (in->rest.size == 0 || in->rest.data[0] != token[0] || !span_starts_with(in->rest, token))
        return false;
    take_bytes(in, strlen(token));
    return true;
}

/* A number too large for any board comes out as INT32_MAX. */
static bool take_number(scanner *in, int64_t *number) {
    size_t size = 0;
    for (*number = 0; size < in->rest.size && is_digit(in->rest.data[size]); size++)
        *number = MIN(*number * 10 + (in->rest.data[size] - '0'), INT32_MAX);
    take_bytes(in, size);
    return size > 0;
}

static lvl_status expected(const scanner *in, const char *what) {
    if (in->rest.size == 0)
        return report_error(in->problems, in->at, "bad-code", "the code ends where it needs %s",
                            what);
    const span found = span_slice(in->rest, 0, utf8_offset(in->rest, 1));
    return report_error(in->problems, in->at, "bad-code",
                        "the code has '" SPAN_FORMAT "' where it needs %s", SPAN_QUOTED(found),
                        what);
}

lvl_status pipes_check_code_size(int64_t width, int64_t height, bool wrap, position at,
                                 lvl_diagnostics *problems) {
    if (!wrap && MIN(width, height) < SUIDO_MIN_SIDE)
        return report_error(
            problems, at, "pipes-size",
            "in this format each side needs %d or more cells; a layout may be narrower",
            SUIDO_MIN_SIDE);
    return pipes_check_size(width, height, wrap, at, problems);
}

static lvl_status read_heading(scanner *in, bool force_wrap, pipes_board *model) {
    const position start = in->at;
    int64_t width;
    int64_t height;
    if (!take_number(in, &width) || !(take(in, "x") || take(in, "X") || take(in, "×")) ||
        !take_number(in, &height))
        return expected(in, "a size such as 5x5");
    if (take(in, "d"))
        model->kind = PIPES_DRAINS;
    else if (take(in, "i"))
        model->kind = PIPES_INLET_OUTLET;
    model->wrap = take(in, "w") || force_wrap;
    if (take(in, "#"))
        return report_error(in->problems, start, "net-seed",
                            "this is a random seed of Net, which holds no board; copy the game ID "
                            "instead");
    if (!take(in, ":"))
        return expected(in, "':', after the flags: first d, i or neither, then w or not");
    TRY(pipes_check_code_size(width, height, model->wrap, start, in->problems));
    model->width = (int32_t)width;
    model->height = (int32_t)height;
    return LVL_OK;
}

/* Done before the board is allocated, so that a short line cannot claim much memory. */
static lvl_status check_cells(scanner in, const pipes_board *model) {
    size_t count = 0;
    while (count < in.rest.size && cell_symbol_index(in.rest.data[count]) >= 0)
        count++;
    const size_t wanted = (size_t)pipes_cell_count(model);
    if (count == wanted)
        return LVL_OK;
    span_take(&in.rest, MIN(count, wanted), &in.at);
    if (count < wanted && in.rest.size > 0 && in.rest.data[0] != ';')
        return expected(&in, "a cell: 0-9 or a-f, g-v for a pump, or A-P for a drain");
    return report_error(in.problems, in.at, "bad-code",
                        "a %" PRId32 "x%" PRId32 " board has %zu cells, but the code has %zu",
                        model->width, model->height, wanted, count);
}

static lvl_status read_cells(scanner *in, pipes_board *board) {
    const int32_t cells = pipes_cell_count(board);
    for (int32_t cell = 0; cell < cells; cell++) {
        const int index = cell_symbol_index(in->rest.data[cell]);
        board->pieces[cell] = (uint8_t)(index % PIECE_COUNT);
        if (index < PIECE_COUNT)
            continue;
        const position at = {in->at.line, in->at.column ? in->at.column + (uint32_t)cell : 0};
        const bool is_pump = index / PIECE_COUNT == PIPES_PUMP;
        TRY(pipes_add_mark(board, is_pump ? PIPES_LIST_SOURCES : PIPES_LIST_DRAINS, cell, at,
                           in->problems));
    }
    take_bytes(in, (size_t)cells);
    return LVL_OK;
}

static lvl_status read_list(scanner *in, pipes_list_name list, pipes_board *board) {
    int64_t last = -1;
    do {
        const position at = in->at;
        int64_t number;
        if (!take_number(in, &number))
            return expected(in, "a number");
        if (number <= last)
            return report_error(in->problems, at, "bad-code",
                                "a list must ascend with no repeat, but %" PRId64
                                " follows %" PRId64,
                                number, last);
        TRY(pipes_add_mark(board, list, number, at, in->problems));
        last = number;
    } while (take(in, ","));
    return LVL_OK;
}

static lvl_status read_lists(scanner *in, pipes_board *board) {
    pipes_list_name list = PIPES_LIST_LOCKED;
    while (take(in, ";")) {
        while (list < PIPES_LIST_COUNT && !take(in, (char[]){pipes_lists[list].letter, '\0'}))
            list++;
        if (list == PIPES_LIST_COUNT)
            return expected(in, "a list's letter: l, w, b or k, once each and in that order");
        TRY(read_list(in, list++, board));
    }
    return in->rest.size == 0 ? LVL_OK : expected(in, "';' and a list, or nothing more");
}

lvl_status pipes_read_code(text_line code, bool force_wrap, arena *memory, pipes_board **board,
                           lvl_diagnostics *problems) {
    code = pipes_unquote(code);
    scanner in = {code.text, code.at, problems};
    pipes_board model = {.spelling = PIPES_AS_CODE};
    TRY(read_heading(&in, force_wrap, &model));
    TRY(check_cells(in, &model));
    *board = pipes_blank_board(memory, &model);
    if (!*board)
        return LVL_ERROR_MEMORY;
    TRY(read_cells(&in, *board));
    TRY(read_lists(&in, *board));
    return pipes_check_ends(*board, code.at, problems);
}

static void write_list(const pipes_board *board, pipes_list_name list, buffer *out) {
    buffer_char(out, ';');
    char separator = pipes_lists[list].letter;
    for (int32_t number = -1; pipes_list_next(board, list, &number); separator = ',') {
        buffer_char(out, separator);
        buffer_integer(out, number);
    }
}

void pipes_write_code(const pipes_board *board, const uint8_t *pieces, buffer *out) {
    static const char *const kind_flags[] = {"", "d", "i"};
    buffer_integer(out, board->width);
    buffer_char(out, 'x');
    buffer_integer(out, board->height);
    buffer_text(out, kind_flags[board->kind]);
    buffer_text(out, board->wrap ? "w:" : ":");

    const size_t cells = (size_t)pipes_cell_count(board);
    char *symbols = buffer_extend(out, cells);
    if (!symbols)
        return;
    unsigned marks_in_use = 0;
    for (size_t cell = 0; cell < cells; cell++) {
        const unsigned marks = board->marks[cell];
        marks_in_use |= marks;
        symbols[cell] =
            cell_symbols[(marks & (PIPES_PUMP | PIPES_DRAIN)) * PIECE_COUNT + pieces[cell]];
    }
    for (pipes_list_name list = PIPES_LIST_LOCKED; list < PIPES_LIST_COUNT; list++)
        if (marks_in_use & pipes_lists[list].marks)
            write_list(board, list, out);
}

/* Completes "would lose the level's ...". NULL if a code holds all of it. */
static const char *beyond_a_code(const pipes_board *board) {
    if (board->kind == PIPES_LOOPS)
        return "kind (loops)";
    if (board->leaks)
        return "leaks";
    if (MIN(board->width, board->height) < SUIDO_MIN_SIDE)
        return "size, since its sides are 2 or more";
    return pipes_uses_channels(board) ? "separate channels" : NULL;
}

bool pipes_has_code(const pipes_board *board) {
    return board->grid == PIPES_SQUARE && !beyond_a_code(board);
}

lvl_status pipes_check_codable(const pipes_board *board, position at, lvl_diagnostics *problems) {
    if (board->grid != PIPES_SQUARE)
        return report_error(problems, at, "rules-lost",
                            "a Suido code would lose the level's %s grid; write yaml or json",
                            pipes_grid_names[board->grid]);
    if (beyond_a_code(board))
        return report_error(problems, at, "rules-lost",
                            "a Suido code would lose the level's %s; write yaml or json",
                            beyond_a_code(board));
    if (MAX(board->width, board->height) > SUIDO_MAX_SIDE)
        report_warning(problems, at, "too-large-for-suido",
                       "Suido reads sides up to %d, and this board is %" PRId32 "x%" PRId32,
                       SUIDO_MAX_SIDE, board->width, board->height);
    return LVL_OK;
}
