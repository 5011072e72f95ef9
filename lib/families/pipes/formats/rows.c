/* A square board as rows of text: `drawing`, `numbers` and `pipe-mania`.
 *
 * The text is walked twice. The first walk checks and measures it, so that a few bytes cannot claim
 * a vast board, and the second fills the board in. */
#include "base/utf8.h"
#include "families/pipes/formats/alphabet.h"
#include "families/pipes/formats/shared.h"

#include <inttypes.h>

/* Beside white space. The last three come with a copy from a spreadsheet or from source code. */
#define DELIMITERS ",;"
#define PADDING "\"[]"

/* Every piece of Pipe Mania starts with one of these. */
#define MANIA_INITIALS "FVBLfvbl"

enum {
    SYMBOLS_SAMPLED = 4096,
    LINES_SAMPLED = 16,
    LONGEST_FIELD = 64, /* a longer word is no piece, so it need not be read to its end */
    MOST_STRAYS = 32,
    LETTERS_IN_A_WORD = 3,
    FEWEST_COLUMN_NUMBERS = 3,
    FEWEST_ROW_NUMBERS = 2,
    UPRIGHT = 1 << PIPES_NORTH | 1 << PIPES_SOUTH,
    LEVEL = 1 << PIPES_EAST | 1 << PIPES_WEST,
    /* Below a faulty board of another family, so that stored files of those keep their meaning. */
    LIKENESS_OF_FAULTY_ROWS = 38,
    LARGEST_NUMBER_OF_OTHER_TABLES = 7,
};

/* The lines of a file or of a list, as they were typed. */
typedef struct line_reader {
    span rest;
    const doc_node *list; /* or NULL */
    uint32_t taken;
    bool drops_row_numbers;
} line_reader;

typedef struct rows {
    const pipes_alphabet *alphabet;
    line_reader lines; /* past the title */
    span title;
    position at; /* of the first row */

    /* What the first walk finds. A table's empty outer rows and columns are its margin. */
    int64_t margin;     /* on the left */
    int64_t width;      /* with that */
    int64_t shortest;   /* row of a table, with its empty fields */
    int64_t height;     /* without the empty rows */
    int64_t empty_rows; /* between the first row and the last */
    position first_empty_row;
    bool has_touching_rows;
    bool has_touching_pieces; /* side by side, below the first row */
    bool has_bend;

    /* For the second. */
    pipes_board *board;
    bool *is_free;
} rows;

static bool is_drawn(const pipes_alphabet *alphabet) {
    return alphabet->separator[0] == '\0';
}

typedef struct row_reader {
    const pipes_alphabet *alphabet;
    text_line rest;
    const char *delimiters; /* of a table's fields */
    bool is_field_open;     /* one has begun, and has no word yet */
} row_reader;

static bool has_delimiter(span text) {
    return memchr(text.data, ',', text.size) || memchr(text.data, ';', text.size);
}

static row_reader start_row(const pipes_alphabet *alphabet, text_line line) {
    if (is_drawn(alphabet)) {
        const span trimmed = span_trim(line.text);
        line.text.size =
            trimmed.size > 0 ? (size_t)(trimmed.data - line.text.data) + trimmed.size : 0;
    }
    return (row_reader){alphabet, line, has_delimiter(line.text) ? DELIMITERS : "\t", true};
}

static size_t leading_gap(span text) {
    if (text.size == 0 || is_digit(text.data[0]))
        return 0;
    return strchr(DELIMITERS PADDING, text.data[0]) ? 1 : span_leading_space(text);
}

static size_t leading_word(span text) {
    size_t size = 0;
    while (size < text.size && (size < LONGEST_FIELD || utf8_is_continuation(text.data[size])) &&
           leading_gap(span_slice(text, size, text.size)) == 0)
        size++;
    return size;
}

/* An empty field gives an empty symbol. */
static bool take_field(row_reader *row, text_line *symbol) {
    text_line *rest = &row->rest;
    size_t gap;
    while ((gap = leading_gap(rest->text)) > 0) {
        const bool is_delimiter = strchr(row->delimiters, rest->text.data[0]) != NULL;
        if (is_delimiter && row->is_field_open)
            break;
        row->is_field_open |= is_delimiter;
        span_take(&rest->text, gap, &rest->at);
    }
    const size_t size = leading_word(rest->text);
    const bool has_field = size > 0 || row->is_field_open;
    row->is_field_open = false;
    symbol->at = rest->at;
    symbol->text = span_take(&rest->text, size, &rest->at);
    return has_field;
}

static bool take_symbol(row_reader *row, text_line *symbol) {
    if (!is_drawn(row->alphabet))
        return take_field(row, symbol);
    symbol->at = row->rest.at;
    symbol->text = span_take(&row->rest.text, utf8_offset(row->rest.text, 1), &row->rest.at);
    return symbol->text.size > 0;
}

/* Leaves an empty field in its place, which becomes the table's margin. */
static bool take_row_number(text_line *line, uint64_t *number) {
    row_reader row = start_row(&pipes_numbers_alphabet, *line);
    text_line field;
    if (!take_field(&row, &field) || !span_to_unsigned(field.text, number))
        return false;
    *line = row.rest;
    return true;
}

static bool next_line(line_reader *lines, text_line *line) {
    if (lines->list ? lines->taken == lines->list->size : lines->rest.size == 0)
        return false;
    span ending;
    if (lines->list) {
        const doc_node *item = &lines->list->items[lines->taken];
        *line = (text_line){doc_span(item), doc_position_in(item, 0)};
    } else {
        *line = (text_line){span_next_line(&lines->rest, &ending), {lines->taken + 1, 1}};
    }
    lines->taken++;
    uint64_t number;
    if (lines->drops_row_numbers)
        take_row_number(line, &number);
    return true;
}

typedef struct tally {
    size_t pieces;
    size_t blanks; /* and free cells */
    size_t strays;
    size_t arms;
    unsigned sides; /* on which some piece opens */
} tally;

static void add_to_tally(const pipes_alphabet *alphabet, text_line line, tally *sum) {
    row_reader row = start_row(alphabet, line);
    text_line symbol;
    for (size_t i = 0; i < SYMBOLS_SAMPLED && take_symbol(&row, &symbol); i++) {
        if (symbol.text.size == 0)
            continue;
        const int piece = alphabet->read(symbol.text);
        sum->strays += piece == PIPES_NO_SYMBOL;
        sum->blanks += piece == 0 || piece == PIPES_FREE_SYMBOL;
        if (piece > 0 && piece != PIPES_FREE_SYMBOL) {
            sum->pieces++;
            sum->arms += bit_count((unsigned)piece);
            sum->sides |= (unsigned)piece;
        }
        /* Every file is sampled, so words that are plainly no pieces are not read to their end. */
        if (!is_drawn(alphabet) && sum->strays >= MOST_STRAYS &&
            sum->strays > sum->pieces + sum->blanks)
            return;
    }
}

static bool has_a_word(span text) {
    size_t letters = 0;
    for (size_t i = 0; i < text.size && letters < LETTERS_IN_A_WORD; i++)
        letters = is_ascii_letter(text.data[i]) || !utf8_is_ascii(text.data[i]) ? letters + 1 : 0;
    return letters == LETTERS_IN_A_WORD;
}

/* A row with one mistake must not pass for a title, or the board would silently lose it. */
static bool is_title(const pipes_alphabet *alphabet, text_line line) {
    if (!is_drawn(alphabet) && !has_a_word(line.text))
        return false;
    tally sum = {0};
    add_to_tally(alphabet, line, &sum);
    if (!is_drawn(alphabet))
        return sum.strays >= sum.pieces + sum.blanks;
    const bool is_ruled_off = sum.sides == LEVEL && sum.strays >= LETTERS_IN_A_WORD;
    return sum.strays > 0 && (sum.pieces == 0 || is_ruled_off);
}

/* Among words, a comment is as good as empty. A row that starts with a spreadsheet's "#N/A" is
 * none. */
static bool is_empty(const pipes_alphabet *alphabet, text_line line) {
    if (is_drawn(alphabet))
        return span_trim(line.text).size == 0;
    span rest = line.text;
    while (leading_gap(rest) > 0)
        rest = span_slice(rest, leading_gap(rest), rest.size);
    if (!span_starts_with(rest, "#"))
        return rest.size == 0;
    tally sum = {0};
    add_to_tally(alphabet, line, &sum);
    return leading_word(rest) == 1 || sum.strays > sum.pieces + sum.blanks;
}

/* Of an empty line. In a table that takes empty fields, since a bare line only spaces the rows. */
static bool is_blank_row(const pipes_alphabet *alphabet, text_line line) {
    const span text = line.text;
    return is_drawn(alphabet) ||
           (!memchr(text.data, '#', text.size) && !memchr(text.data, ']', text.size) &&
            (has_delimiter(text) || memchr(text.data, '\t', text.size)));
}

/* Without the empty fields that a spreadsheet puts after it. */
static span bare_title(const pipes_alphabet *alphabet, span title) {
    title = span_trim(title);
    while (!is_drawn(alphabet) && strchr(DELIMITERS, title.data[title.size - 1]))
        title.size--;
    return span_trim(title);
}

static rows start_rows(const pipes_alphabet *alphabet, line_reader lines) {
    rows found = {.alphabet = alphabet,
                  .lines = lines,
                  .at = {1, 1},
                  .margin = INT64_MAX,
                  .shortest = INT64_MAX};
    for (text_line line; next_line(&lines, &line); found.lines = lines) {
        if (is_empty(alphabet, line))
            continue;
        found.at = line.at;
        if (found.title.size > 0 || !is_title(alphabet, line))
            break;
        found.title = bare_title(alphabet, line.text);
    }
    return found;
}

static lvl_status report_stray(const pipes_alphabet *alphabet, text_line symbol,
                               lvl_diagnostics *problems) {
    const char first = symbol.text.data[0];
    if (first == '\t')
        return report_error(problems, symbol.at, "bad-piece", "the row has a tab where it needs %s",
                            alphabet->needed);
    if (first == '?' && alphabet == &pipes_drawing_alphabet)
        return report_error(problems, symbol.at, "bad-piece",
                            "'?' is a free cell, which only a base may have; draw a piece there, "
                            "or generate levels from this drawing" FLAGS("lvl-gen pipes --base"));
    return report_error(problems, symbol.at, "bad-piece",
                        "the row has '" SPAN_FORMAT "' where it needs %s", SPAN_QUOTED(symbol.text),
                        alphabet->needed);
}

static lvl_status measure_row(rows *in, text_line line, lvl_diagnostics *problems) {
    row_reader row = start_row(in->alphabet, line);
    int64_t fields = 0;
    int64_t width = 0;
    position end = line.at;
    int before = 0;
    for (text_line symbol; width <= PIPES_MAX_SIDE && take_symbol(&row, &symbol); fields++) {
        const int piece = symbol.text.size > 0 ? in->alphabet->read(symbol.text) : 0;
        if (piece == PIPES_NO_SYMBOL)
            return report_stray(in->alphabet, symbol, problems);
        if (symbol.text.size > 0) {
            in->margin = MIN(in->margin, fields);
            width = fields + 1;
            end = symbol.at;
        }
        in->has_bend |= (piece & UPRIGHT) && (piece & LEVEL);
        in->has_touching_pieces |= in->height > 0 && piece && before;
        before = piece;
    }
    in->height++;
    if (MAX(width, in->height) > PIPES_MAX_SIDE)
        return pipes_check_size(width, in->height, false, end, problems);
    if (!is_drawn(in->alphabet) && (fields < in->width || width > in->shortest))
        return report_error(problems, end, "row-length",
                            "this row has %" PRId64 " cells, but an earlier one has %" PRId64,
                            fields, fields < in->width ? in->width : in->shortest);
    in->width = MAX(in->width, width);
    in->shortest = MIN(in->shortest, fields);
    return LVL_OK;
}

static lvl_status measure(rows *in, lvl_diagnostics *problems) {
    line_reader lines = in->lines;
    int64_t gap = 0;
    for (text_line line; next_line(&lines, &line);) {
        if (is_empty(in->alphabet, line)) {
            if (in->height > 0 && is_blank_row(in->alphabet, line) && gap++ + in->empty_rows == 0)
                in->first_empty_row = line.at;
            continue;
        }
        in->has_touching_rows |= in->height > 0 && gap == 0;
        in->empty_rows += gap;
        gap = 0;
        TRY(measure_row(in, line, problems));
    }
    /* A bend between two rows of blank ground could never fit, so a drawing with a bend in which
     * all rows stand apart is only double-spaced. */
    if (is_drawn(in->alphabet) && !in->has_touching_rows && in->has_bend)
        in->empty_rows = 0;
    return LVL_OK;
}

static void fill(const rows *in) {
    line_reader lines = in->lines;
    int64_t y = 0;
    for (text_line line; next_line(&lines, &line);) {
        if (is_empty(in->alphabet, line)) {
            y += y > 0 && in->empty_rows > 0 && is_blank_row(in->alphabet, line);
            continue;
        }
        row_reader row = start_row(in->alphabet, line);
        int64_t cell = y++ * in->board->width - in->margin;
        for (text_line symbol; take_symbol(&row, &symbol); cell++) {
            const int piece = symbol.text.size > 0 ? in->alphabet->read(symbol.text) : 0;
            if (in->is_free && piece == PIPES_FREE_SYMBOL)
                in->is_free[cell] = true;
            else if (piece != 0)
                in->board->pieces[cell] = (uint8_t)piece;
        }
    }
}

static lvl_status read_rows(rows *in, bool wrap, arena *memory, lvl_diagnostics *problems) {
    TRY(measure(in, problems));
    const int64_t width = MAX(in->width - in->margin, 0);
    const int64_t height = in->height + in->empty_rows;
    TRY(pipes_check_size(width, height, wrap, in->at, problems));
    const pipes_board model = {.width = (int32_t)width,
                               .height = (int32_t)height,
                               .wrap = wrap,
                               .may_be_meant_to_wrap = true,
                               .spelling = PIPES_AS_LAYOUT};
    in->board = pipes_blank_board(memory, &model);
    if (!in->board)
        return LVL_ERROR_MEMORY;
    if (in->alphabet == &pipes_base_alphabet) {
        in->is_free = ARENA_ARRAY(memory, bool, (size_t)pipes_cell_count(in->board));
        if (!in->is_free)
            return LVL_ERROR_MEMORY;
    }
    fill(in);
    return LVL_OK;
}

lvl_status pipes_read_base(const doc_node *lines, arena *memory, pipes_board **drawn,
                           bool **is_free, lvl_diagnostics *problems) {
    rows in = start_rows(&pipes_base_alphabet, (line_reader){.list = lines});
    TRY(read_rows(&in, false, memory, problems));
    *drawn = in.board;
    *is_free = in.is_free;
    return LVL_OK;
}

/* What a file that does not say its kind is taken for. */
static pipes_kind likely_kind(const pipes_board *board) {
    return pipes_has_arms_of_a_tree(board) ? PIPES_NETWORK : PIPES_LOOPS;
}

static const option_value *given_kind(const level_draft *draft) {
    return draft->overrides && draft->overrides[PIPES_READ_KIND].given
               ? &draft->overrides[PIPES_READ_KIND]
               : NULL;
}

static pipes_kind choose_kind(const rows *in, const level_draft *draft) {
    if (in->alphabet->is_always_network)
        return PIPES_NETWORK;
    if (given_kind(draft))
        return given_kind(draft)->number ? PIPES_LOOPS : PIPES_NETWORK;
    const bool is_network = likely_kind(in->board) == PIPES_NETWORK;
    report_warning(draft->problems, in->at, "kind-assumed",
                   "the file does not say its kind, and is taken for %s, since its arms %s as a "
                   "tree's do; name the kind to be sure" FLAGS("--kind %s"),
                   is_network ? "a network" : "loops", is_network ? "add up" : "do not add up",
                   is_network ? "network" : "loops");
    return likely_kind(in->board);
}

/* Whether the line counts up from 0 or 1, as column numbers do. It may start with a corner that is
 * no number, as it does above a column of row numbers. */
static bool counts_up(text_line line, bool *has_corner) {
    row_reader row = start_row(&pipes_numbers_alphabet, line);
    uint64_t first = 0;
    uint64_t count = 0;
    *has_corner = false;
    for (text_line symbol; take_symbol(&row, &symbol);) {
        uint64_t number;
        if (!span_to_unsigned(symbol.text, &number)) {
            *has_corner |= count == 0;
            continue;
        }
        first = count == 0 ? number : first;
        const bool is_padded = symbol.text.size > 1 && symbol.text.data[0] == '0';
        if (first > 1 || number != first + count++ || is_padded)
            return false;
    }
    return count >= FEWEST_COLUMN_NUMBERS;
}

/* If column numbers follow a corner and the rows count up too, leaves both out from now on. */
static bool skip_both_numberings(rows *in) {
    line_reader below = in->lines;
    text_line line;
    bool has_corner;
    if (!next_line(&below, &line) || !counts_up(line, &has_corner) || !has_corner)
        return false;
    uint64_t first = 0;
    uint64_t count = 0;
    for (line_reader lines = below; next_line(&lines, &line);) {
        uint64_t number;
        if (is_empty(in->alphabet, line))
            continue;
        if (!take_row_number(&line, &number))
            return false;
        first = count == 0 ? number : first;
        if (first > 1 || number != first + count++)
            return false;
    }
    if (count < FEWEST_ROW_NUMBERS)
        return false;
    in->lines = below;
    in->lines.drops_row_numbers = true;
    return true;
}

static bool is_tree(tally sum) {
    return sum.arms + 2 == 2 * sum.pieces;
}

/* Such a first row may be column numbers or pieces. A count of arms often rules one reading out. */
static lvl_status skip_column_numbers(rows *in, const level_draft *draft) {
    if (skip_both_numberings(in))
        return given_kind(draft)
                   ? LVL_OK
                   : report_error(draft->problems, in->at, "ambiguous",
                                  "the first row and column count up, so they may be numbering or "
                                  "pieces; name the kind to leave them out" FLAGS("--kind"));
    line_reader below = in->lines;
    text_line first;
    bool has_corner;
    if (!next_line(&below, &first) || !counts_up(first, &has_corner))
        return LVL_OK;
    tally without = {0};
    line_reader lines = below;
    for (text_line line; next_line(&lines, &line);)
        if (!is_empty(in->alphabet, line))
            add_to_tally(in->alphabet, line, &without);
    tally with = without;
    add_to_tally(in->alphabet, first, &with);
    const bool is_loops =
        given_kind(draft) ? given_kind(draft)->number : !is_tree(with) && !is_tree(without);
    const bool cannot_be_pieces = with.strays > without.strays;
    const bool fits_with = !cannot_be_pieces && (is_loops ? with.arms % 2 == 0 : is_tree(with));
    const bool fits_without =
        cannot_be_pieces || (is_loops ? without.arms % 2 == 0 : is_tree(without));
    if (has_corner || fits_with == fits_without)
        return report_error(
            draft->problems, first.at, "ambiguous",
            "this row counts up, so it may be column numbers or pieces; remove "
            "column and row numbers, or write a 0 before the first piece, as in 01");
    if (fits_without)
        in->lines = below;
    return LVL_OK;
}

static lvl_status read_level(rows *in, level_draft *draft) {
    if (in->title.size > 0) {
        draft->title = arena_string(draft->memory, in->title.data, in->title.size);
        if (!draft->title)
            return LVL_ERROR_MEMORY;
    }
    if (in->alphabet == &pipes_numbers_alphabet)
        TRY(skip_column_numbers(in, draft));
    TRY(read_rows(in, pipes_wrap_is_forced(draft), draft->memory, draft->problems));
    in->board->kind = choose_kind(in, draft);
    if (in->board->kind == PIPES_LOOPS)
        return LVL_OK;
    if (in->empty_rows > 0)
        report_warning(draft->problems, in->first_empty_row, "empty-row",
                       "this empty line is a row of blank ground, which cuts the network in two; "
                       "remove it, or write the row as %s",
                       is_drawn(in->alphabet) ? "dots" : "zeros");
    return pipes_add_pump(in->board, in->at, draft->problems);
}

static lvl_status read_file(const pipes_alphabet *alphabet, const source *text, level_sink *sink) {
    rows in = start_rows(alphabet, (line_reader){.rest = buffer_view(&text->text)});
    level_draft *draft = sink->begin_level(sink, in.at);
    if (!draft)
        return LVL_ERROR_MEMORY;
    const lvl_status status = read_level(&in, draft);
    return pipes_finish_draft(draft, in.board, status);
}

/* Of the first rows, less what other formats take for comments. It gives up soon on what is plainly
 * something else. */
static tally sample(const pipes_alphabet *alphabet, const source *text) {
    rows in = start_rows(alphabet, (line_reader){.rest = buffer_view(&text->text)});
    tally sum = {0};
    for (text_line line;
         sum.strays < MOST_STRAYS && sum.pieces < SYMBOLS_SAMPLED && next_line(&in.lines, &line);)
        if (!is_empty(alphabet, line) && !span_starts_with(span_trim(line.text), "#"))
            add_to_tally(alphabet, line, &sum);
    return sum;
}

static unsigned rate(tally sum, unsigned if_flawless) {
    if (sum.pieces > 0 && sum.strays == 0)
        return if_flawless;
    return sum.pieces > sum.strays ? MIN(LIKENESS_OF_FAULTY_ROWS, if_flawless) : LIKENESS_NONE;
}

static bool is_readable_as_title(const pipes_alphabet *alphabet, const char *title) {
    buffer printable = {0};
    const span text = span_trim(span_of(title ? title : ""));
    buffer_printable(&printable, text);
    const bool is_one_line = printable.size == text.size;
    buffer_free(&printable);
    return is_drawn(alphabet) && is_one_line && is_title(alphabet, (text_line){text, NOWHERE});
}

static bool first_row_counts_up(const pipes_board *board) {
    int32_t x = 0;
    while (x < board->width && board->pieces[x] == board->pieces[0] + x)
        x++;
    return board->pieces[0] <= 1 && x == board->width && x >= FEWEST_COLUMN_NUMBERS;
}

static lvl_status write_file(const pipes_alphabet *alphabet, const level_content *level,
                             buffer *out, lvl_diagnostics *problems) {
    const pipes_board *board = level->puzzle;
    const pipes_network_game format = {.name = alphabet->noun,
                                       .has_loops = !alphabet->is_always_network,
                                       .has_cycles = true,
                                       .lacks_wrap = true};
    TRY(pipes_check_exportable(&format, board, level->at, problems));
    if (!alphabet->is_always_network && likely_kind(board) != board->kind)
        report_warning(problems, level->at, "needs-option",
                       "the file cannot say its kind, and would be taken for the other; name the "
                       "kind when reading it" FLAGS("--kind %s"),
                       board->kind == PIPES_LOOPS ? "loops" : "network");
    if (is_readable_as_title(alphabet, level->title)) {
        buffer_span(out, span_trim(span_of(level->title)));
        buffer_char(out, '\n');
    }
    if (alphabet == &pipes_numbers_alphabet && first_row_counts_up(board))
        buffer_char(out, '0');
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        if (!alphabet->write(board->pieces[cell], out))
            return report_error(problems, level->at, "rules-lost",
                                "the format of %s has no symbol for the %s at " PIPES_CELL_FORMAT
                                "; write yaml or json",
                                alphabet->noun, board->pieces[cell] ? "cross" : "blank ground",
                                PIPES_CELL_PLACE(board, cell));
        buffer_text(out, (cell + 1) % board->width == 0 ? "\n" : alphabet->separator);
    }
    return buffer_status(out);
}

/* Nothing else is mostly box characters, so even a faulty drawing is unmistakable. */
static lvl_status drawing_likeness(const source *text, unsigned *score) {
    const tally sum = text->is_ascii ? (tally){0} : sample(&pipes_base_alphabet, text);
    *score = sum.pieces > sum.strays ? LIKENESS_UNMISTAKABLE : LIKENESS_NONE;
    return LVL_OK;
}

static lvl_status numbers_likeness(const source *text, unsigned *score) {
    const tally sum = sample(&pipes_numbers_alphabet, text);
    *score = sum.sides > LARGEST_NUMBER_OF_OTHER_TABLES && sum.pieces > 1
                 ? rate(sum, LIKENESS_LIKELY)
                 : LIKENESS_NONE;
    return LVL_OK;
}

/* A hex pile is a table of small numbers too, but no two of its balls stand side by side.
 * One row must have a number that is no colour. */
static bool could_be_numbers(const source *text) {
    const size_t end =
        text->line_count > LINES_SAMPLED ? text->line_starts[LINES_SAMPLED] : SIZE_MAX;
    const span start = span_slice(buffer_view(&text->text), 0, end);
    rows in = start_rows(&pipes_numbers_alphabet, (line_reader){.rest = start});
    const bool is_numbered = skip_both_numberings(&in);
    if (measure(&in, NULL) != LVL_OK)
        return false;
    if (is_numbered)
        return in.has_touching_pieces;
    if (!in.has_touching_pieces)
        return in.height == 1 && in.width > 2 &&
               sample(&pipes_numbers_alphabet, text).sides > LARGEST_NUMBER_OF_OTHER_TABLES;
    text_line first;
    bool has_corner;
    return next_line(&in.lines, &first) && !(counts_up(first, &has_corner) && has_corner);
}

static lvl_status mania_likeness(const source *text, unsigned *score) {
    *score = strpbrk(buffer_view(&text->text).data, MANIA_INITIALS)
                 ? rate(sample(&pipes_mania_alphabet, text), LIKENESS_UNMISTAKABLE)
                 : LIKENESS_NONE;
    return LVL_OK;
}

#define DEFINE_FORMAT(word, ...)                                                                   \
    static lvl_status read_##word(const source *text, level_sink *sink) {                          \
        return read_file(&pipes_##word##_alphabet, text, sink);                                    \
    }                                                                                              \
    static lvl_status write_##word(const level_content *level, size_t index, size_t count,         \
                                   buffer *out, lvl_diagnostics *problems) {                       \
        (void)index, (void)count;                                                                  \
        return write_file(&pipes_##word##_alphabet, level, out, problems);                         \
    }                                                                                              \
    const level_format pipes_##word##_format = {__VA_ARGS__, .likeness = word##_likeness,          \
                                                .read_text = read_##word, .holds_one_level = true, \
                                                .write = write_##word}

DEFINE_FORMAT(drawing, .name = "drawing", .free_cell = '?');
DEFINE_FORMAT(numbers, .name = "numbers", .telling_option = "kind", .could_be = could_be_numbers);
DEFINE_FORMAT(mania, .name = "pipe-mania");
