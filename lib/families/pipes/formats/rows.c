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
    MOST_STRAYS = 32,
    LETTERS_IN_A_WORD = 3,
    /* Below what release 1 took for a board of another family, since that keeps its meaning. */
    LIKENESS_OF_FAULTY_ROWS = 38,
    LARGEST_NUMBER_OF_OTHER_TABLES = 7,
};

/* The lines of a file or of a list, as they were typed. */
typedef struct line_reader {
    span rest;
    const doc_node *list; /* or NULL */
    uint32_t taken;
} line_reader;

typedef struct rows {
    const pipes_alphabet *alphabet;
    line_reader lines; /* past the title */
    span title;
    position at; /* of the first row */

    /* What the first walk finds. */
    int64_t width;
    int64_t height;     /* without the empty lines */
    int64_t empty_rows; /* between the first row and the last */
    position first_empty_row;
    bool has_touching_rows;
    bool has_bend;

    /* For the second. */
    pipes_board *board;
    bool *is_free;
} rows;

static bool is_drawn(const pipes_alphabet *alphabet) {
    return alphabet->separator[0] == '\0';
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
    const span trimmed = span_trim(line->text);
    line->text.size =
        trimmed.size > 0 ? (size_t)(trimmed.data - line->text.data) + trimmed.size : 0;
    return true;
}

/* A spreadsheet's empty field comes out as its delimiter, which no alphabet reads. */
static bool take_word(text_line *rest, bool is_first, text_line *symbol) {
    span after = rest->text;
    span word;
    if (!span_next_word(&after, DELIMITERS PADDING, &word))
        return false;
    size_t start = 0;
    for (bool needs_word = is_first; rest->text.data + start < word.data; start++) {
        const bool is_delimiter = strchr(DELIMITERS, rest->text.data[start]) != NULL;
        if (is_delimiter && needs_word) {
            word = span_slice(rest->text, start, start + 1);
            break;
        }
        needs_word |= is_delimiter;
    }
    span_take(&rest->text, start, &rest->at);
    symbol->at = rest->at;
    symbol->text = span_take(&rest->text, word.size, &rest->at);
    return true;
}

static bool take_symbol(const pipes_alphabet *alphabet, text_line *rest, bool is_first,
                        text_line *symbol) {
    if (!is_drawn(alphabet))
        return take_word(rest, is_first, symbol);
    if (rest->text.size == 0)
        return false;
    symbol->at = rest->at;
    symbol->text = span_take(&rest->text, utf8_offset(rest->text, 1), &rest->at);
    return true;
}

typedef struct tally {
    size_t pieces;
    size_t blanks; /* and free cells */
    size_t strays;
    int largest;
} tally;

static void add_to_tally(const pipes_alphabet *alphabet, text_line line, tally *sum) {
    text_line symbol;
    for (size_t i = 0; i < SYMBOLS_SAMPLED && take_symbol(alphabet, &line, i == 0, &symbol); i++) {
        const int piece = alphabet->read(symbol.text);
        sum->strays += piece == PIPES_NO_SYMBOL;
        sum->blanks += piece == 0 || piece == PIPES_FREE_SYMBOL;
        sum->pieces += piece > 0 && piece != PIPES_FREE_SYMBOL;
        sum->largest = MAX(sum->largest, piece);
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
    if (is_drawn(alphabet))
        return sum.pieces == 0 && sum.strays > 0;
    return sum.strays >= sum.pieces + sum.blanks;
}

/* Among words, a comment is as good as empty. A row that starts with a spreadsheet's "#N/A" is
 * none. */
static bool is_empty(const pipes_alphabet *alphabet, text_line line) {
    span rest = line.text;
    span word;
    if (is_drawn(alphabet) || !span_next_word(&rest, DELIMITERS PADDING, &word))
        return !is_drawn(alphabet) || line.text.size == 0;
    if (word.data[0] != '#')
        return false;
    tally sum = {0};
    add_to_tally(alphabet, line, &sum);
    return word.size == 1 || sum.strays > sum.pieces + sum.blanks;
}

/* Without the empty fields that a spreadsheet puts after it. */
static span bare_title(const pipes_alphabet *alphabet, span title) {
    while (!is_drawn(alphabet) && strchr(DELIMITERS, title.data[title.size - 1]))
        title.size--;
    return span_trim(title);
}

static rows start_rows(const pipes_alphabet *alphabet, line_reader lines) {
    rows found = {.alphabet = alphabet, .lines = lines, .at = {1, 1}};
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
    if (first == '\t' || (!is_drawn(alphabet) && strchr(DELIMITERS, first)))
        return report_error(problems, symbol.at, "bad-piece", "the row has %s where it needs %s",
                            first == '\t' ? "a tab" : "an empty field", alphabet->needed);
    if (first == '?' && alphabet == &pipes_drawing_alphabet)
        return report_error(problems, symbol.at, "bad-piece",
                            "'?' is a free cell, which only a base may have; draw a piece there, "
                            "or generate levels from this drawing" FLAGS("lvl-gen pipes --base"));
    return report_error(problems, symbol.at, "bad-piece",
                        "the row has '" SPAN_FORMAT "' where it needs %s", SPAN_QUOTED(symbol.text),
                        alphabet->needed);
}

static bool is_bend(int piece) {
    enum {
        UPRIGHT = 1 << PIPES_NORTH | 1 << PIPES_SOUTH,
        LEVEL = 1 << PIPES_EAST | 1 << PIPES_WEST,
    };
    return (piece & UPRIGHT) && (piece & LEVEL);
}

static lvl_status measure_row(rows *in, text_line line, lvl_diagnostics *problems) {
    int64_t width = 0;
    text_line symbol = line;
    for (; width <= PIPES_MAX_SIDE && take_symbol(in->alphabet, &line, width == 0, &symbol);
         width++) {
        const int piece = in->alphabet->read(symbol.text);
        if (piece == PIPES_NO_SYMBOL)
            return report_stray(in->alphabet, symbol, problems);
        in->has_bend |= is_bend(piece);
    }
    in->height++;
    if (MAX(width, in->height) > PIPES_MAX_SIDE)
        return pipes_check_size(width, in->height, false, symbol.at, problems);
    if (!is_drawn(in->alphabet) && in->height > 1 && width != in->width)
        return report_error(problems, symbol.at, "row-length",
                            "this row has %" PRId64 " cells, but the first has %" PRId64, width,
                            in->width);
    in->width = MAX(in->width, width);
    return LVL_OK;
}

static lvl_status measure(rows *in, lvl_diagnostics *problems) {
    line_reader lines = in->lines;
    int64_t gap = 0;
    for (text_line line; next_line(&lines, &line);) {
        if (is_empty(in->alphabet, line)) {
            if (gap++ == 0 && in->empty_rows == 0)
                in->first_empty_row = line.at;
            continue;
        }
        in->has_touching_rows |= in->height > 0 && gap == 0;
        in->empty_rows += gap;
        gap = 0;
        TRY(measure_row(in, line, problems));
    }
    /* In a drawing an empty line is a row of blank ground. But a bend with such a row on either
     * side could never fit, so where all rows stand apart, the text is only double-spaced. */
    if (!is_drawn(in->alphabet) || (!in->has_touching_rows && in->has_bend))
        in->empty_rows = 0;
    return LVL_OK;
}

static void fill(const rows *in) {
    line_reader lines = in->lines;
    int32_t y = 0;
    for (text_line line; next_line(&lines, &line);) {
        if (is_empty(in->alphabet, line)) {
            y += in->empty_rows > 0;
            continue;
        }
        text_line symbol;
        for (int32_t x = 0; take_symbol(in->alphabet, &line, x == 0, &symbol); x++) {
            const int piece = in->alphabet->read(symbol.text);
            const int32_t cell = y * in->board->width + x;
            if (in->is_free && piece == PIPES_FREE_SYMBOL)
                in->is_free[cell] = true;
            else
                in->board->pieces[cell] = (uint8_t)piece;
        }
        y++;
    }
}

static lvl_status read_rows(rows *in, bool wrap, arena *memory, lvl_diagnostics *problems) {
    TRY(measure(in, problems));
    const int64_t height = in->height + in->empty_rows;
    TRY(pipes_check_size(in->width, height, wrap, in->at, problems));
    const pipes_board model = {.width = (int32_t)in->width,
                               .height = (int32_t)height,
                               .wrap = wrap,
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

static pipes_kind choose_kind(const rows *in, const level_draft *draft) {
    if (in->alphabet->is_always_network)
        return PIPES_NETWORK;
    if (draft->overrides && draft->overrides[PIPES_READ_KIND].given)
        return draft->overrides[PIPES_READ_KIND].number ? PIPES_LOOPS : PIPES_NETWORK;
    const bool is_network = likely_kind(in->board) == PIPES_NETWORK;
    report_warning(draft->problems, in->at, "kind-assumed",
                   "the file does not say its kind, and is taken for %s, since its arms %s as a "
                   "tree's do; name the kind to be sure" FLAGS("--kind %s"),
                   is_network ? "a network" : "loops", is_network ? "add up" : "do not add up",
                   is_network ? "network" : "loops");
    return likely_kind(in->board);
}

static lvl_status read_level(rows *in, level_draft *draft) {
    if (in->title.size > 0) {
        draft->title = arena_string(draft->memory, in->title.data, in->title.size);
        if (!draft->title)
            return LVL_ERROR_MEMORY;
    }
    TRY(read_rows(in, pipes_wrap_is_forced(draft), draft->memory, draft->problems));
    in->board->kind = choose_kind(in, draft);
    if (in->board->kind == PIPES_LOOPS)
        return LVL_OK;
    if (in->empty_rows > 0)
        report_warning(draft->problems, in->first_empty_row, "empty-row",
                       "this empty line is a row of blank ground, which cuts the network in two; "
                       "remove it, or write the row as dots");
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
    *score = sum.largest > LARGEST_NUMBER_OF_OTHER_TABLES && sum.pieces >= PIPES_SQUARE_CELLS
                 ? rate(sum, LIKENESS_LIKELY)
                 : LIKENESS_NONE;
    return LVL_OK;
}

static lvl_status mania_likeness(const source *text, unsigned *score) {
    *score = strpbrk(buffer_view(&text->text).data, MANIA_INITIALS)
                 ? rate(sample(&pipes_mania_alphabet, text), LIKENESS_UNMISTAKABLE)
                 : LIKENESS_NONE;
    return LVL_OK;
}

#define DEFINE_FORMAT(word, format_name)                                                           \
    static lvl_status read_##word(const source *text, level_sink *sink) {                          \
        return read_file(&pipes_##word##_alphabet, text, sink);                                    \
    }                                                                                              \
    static lvl_status write_##word(const level_content *level, size_t index, size_t count,         \
                                   buffer *out, lvl_diagnostics *problems) {                       \
        (void)index, (void)count;                                                                  \
        return write_file(&pipes_##word##_alphabet, level, out, problems);                         \
    }                                                                                              \
    const level_format pipes_##word##_format = {.name = (format_name),                             \
                                                .likeness = word##_likeness,                       \
                                                .read_text = read_##word,                          \
                                                .holds_one_level = true,                           \
                                                .write = write_##word}

DEFINE_FORMAT(drawing, "drawing");
DEFINE_FORMAT(numbers, "numbers");
DEFINE_FORMAT(mania, "pipe-mania");
