/* Suido codes in a spreadsheet: a row of headings that names `code`, perhaps `id` and `title` too,
 * and a level in each row below it. */
#include "families/pipes/formats/shared.h"

#define SEPARATORS ",;\t| "
#define NO_COLUMN SIZE_MAX

enum {
    MOST_LINES_ABOVE = 32,
    LONGEST_HEADINGS = 4096,
    ROWS_SAMPLED = 8,
    LIKENESS_WITHOUT_A_CODE = 45,
};

typedef enum column_name {
    CODE_COLUMN,
    ID_COLUMN,
    TITLE_COLUMN,
    COLUMN_COUNT,
} column_name;

static const char *const column_names[COLUMN_COUNT] = {"code", "id", "title"};

typedef struct spreadsheet {
    span rest;
    position at; /* of `rest` */
    char separator;
    size_t width;
    size_t columns[COLUMN_COUNT];
    size_t other_columns;
    bool repeats_a_heading;
} spreadsheet;

typedef struct field {
    span text; /* without its quotes, but with those inside still doubled */
    position at;
    bool is_quoted;
} field;

typedef struct record {
    position at;
    field fields[COLUMN_COUNT];
    size_t field_count;
    size_t filled_count;
    bool starts_as_comment;
    position excess; /* of the first field past the last heading, or NOWHERE */
} record;

static span take(spreadsheet *in, size_t size) {
    return span_take(&in->rest, size, &in->at);
}

static bool ends_field(const spreadsheet *in, size_t offset) {
    return offset >= in->rest.size || in->rest.data[offset] == in->separator ||
           in->rest.data[offset] == '\n';
}

/* The offset after the spaces at `offset`. */
static size_t past_spaces(const spreadsheet *in, size_t offset) {
    for (size_t size = 1; size > 0 && !ends_field(in, offset); offset += size)
        size = span_leading_space(span_slice(in->rest, offset, in->rest.size));
    return offset;
}

/* The offset of the quote that closes the field, or 0 if the field is not in quotes as a whole. */
static size_t closing_quote(const spreadsheet *in) {
    if (!span_starts_with(in->rest, "\""))
        return 0;
    for (size_t i = 1; i < in->rest.size; i++) {
        if (in->rest.data[i] != '"')
            continue;
        if (i + 1 == in->rest.size || in->rest.data[i + 1] != '"')
            return ends_field(in, past_spaces(in, i + 1)) ? i : 0;
        i++;
    }
    return 0;
}

/* Returns whether the row goes on. */
static bool take_field(spreadsheet *in, field *taken) {
    while (in->separator == ' ' && span_starts_with(in->rest, " "))
        take(in, 1);
    take(in, past_spaces(in, 0));
    const size_t closing = closing_quote(in);
    size_t size = closing;
    while (!ends_field(in, size))
        size++;
    *taken = (field){.at = in->at, .is_quoted = closing > 0};
    taken->at.column += taken->is_quoted;
    const span whole = take(in, size);
    taken->text = closing > 0 ? span_slice(whole, 1, closing) : span_trim(whole);
    const span end = take(in, 1);
    return end.size > 0 && end.data[0] != '\n';
}

static void note_heading(spreadsheet *in, span heading) {
    column_name name = CODE_COLUMN;
    while (name < COLUMN_COUNT && !span_is_word(span_trim(heading), column_names[name]))
        name++;
    if (name == COLUMN_COUNT) {
        in->other_columns += heading.size > 0;
        return;
    }
    in->repeats_a_heading |= in->columns[name] != NO_COLUMN;
    in->columns[name] = in->width;
}

/* Leaves `found` at the row below. Among spaces, any sentence with the word "code" would pass, so
 * no other word may be there. */
static bool read_headings(text_line rest, char separator, spreadsheet *found) {
    *found = (spreadsheet){.rest = span_slice(rest.text, 0, LONGEST_HEADINGS),
                           .at = rest.at,
                           .separator = separator,
                           .columns = {NO_COLUMN, NO_COLUMN, NO_COLUMN}};
    for (bool goes_on = true; goes_on; found->width++) {
        field heading;
        goes_on = take_field(found, &heading);
        note_heading(found, heading.text);
    }
    found->rest = span_slice(rest.text, (size_t)(found->rest.data - rest.text.data), SIZE_MAX);
    /* In a lone column, a code's own commas need no quotes. */
    if (found->width == 1)
        found->separator = '\n';
    return found->columns[CODE_COLUMN] != NO_COLUMN &&
           (separator != ' ' || found->other_columns == 0);
}

static record take_record(spreadsheet *in) {
    record row = {.at = in->at};
    row.fields[CODE_COLUMN] = (field){span_of(""), in->at, false};
    row.starts_as_comment =
        span_starts_with(span_slice(in->rest, past_spaces(in, 0), SIZE_MAX), "#");
    bool goes_on = true;
    for (size_t column = 0; goes_on; column++) {
        field cell;
        goes_on = take_field(in, &cell);
        row.field_count++;
        row.filled_count += cell.text.size > 0;
        if (column >= in->width && cell.text.size > 0 && row.excess.line == 0)
            row.excess = cell.at;
        for (column_name name = CODE_COLUMN; name < COLUMN_COUNT; name++)
            if (in->columns[name] == column)
                row.fields[name] = cell;
    }
    return row;
}

/* Such as the dashes below the headings of a table in Markdown. */
static bool is_ruled_line(span code) {
    size_t size = 0;
    while (size < code.size && (code.data[size] == '-' || code.data[size] == ':'))
        size++;
    return size > 0 && size == code.size;
}

/* An id may start with '#' too, and so does a spreadsheet's "#REF!". Such a row is a level if it
 * has a code, or has all its fields and a word with a digit or a sign in place of the code. */
static bool is_comment(const spreadsheet *in, const record *row) {
    span code = row->fields[CODE_COLUMN].text;
    if (!row->starts_as_comment || pipes_looks_like_code(code))
        return false;
    code = span_slice(code, span_starts_with(code, "#"), code.size);
    bool has_sign = false;
    for (size_t i = 0; i < code.size; i++)
        has_sign |= is_digit(code.data[i]) || strchr(":!?/", code.data[i]);
    return !has_sign || memchr(code.data, ' ', code.size) || pipes_looks_like_code(code) ||
           in->separator == ' ' || row->field_count != in->width || row->filled_count < 2;
}

static bool next_record(spreadsheet *in, record *row) {
    while (in->rest.size > 0) {
        *row = take_record(in);
        if (row->filled_count > 0 && !is_comment(in, row) &&
            !is_ruled_line(row->fields[CODE_COLUMN].text))
            return true;
    }
    return false;
}

static bool starts_with_code(spreadsheet in) {
    record row;
    return next_record(&in, &row) && pipes_looks_like_code(row.fields[CODE_COLUMN].text);
}

/* A quick test, for a letter of "code", or a quote that may carry the row on to another line. */
static bool may_hold_headings(span text) {
    return memchr(text.data, 'd', text.size) || memchr(text.data, 'D', text.size) ||
           memchr(text.data, '"', text.size);
}

/* Leaves `found` at the row below the headings. */
static bool find_headings(const source *text, spreadsheet *found) {
    span rest = buffer_view(&text->text);
    if (!may_hold_headings(rest))
        return false;
    for (uint32_t number = 1; number <= MOST_LINES_ABOVE && rest.size > 0; number++) {
        const text_line from_here = {rest, {number, 1}};
        span ending;
        const span words = span_trim(span_next_line(&rest, &ending));
        /* A level above the headings must not pass for a title, but "5x5: easy" is one. */
        if (pipes_looks_like_code(words) && !memchr(words.data, ' ', words.size))
            return false;
        if (words.size == 0 || !may_hold_headings(words))
            continue;
        for (const char *separator = SEPARATORS; *separator; separator++)
            if (read_headings(from_here, *separator, found) &&
                (!span_starts_with(words, "# ") || (*separator != ' ' && starts_with_code(*found))))
                return true;
    }
    return false;
}

unsigned pipes_spreadsheet_likeness(const source *text) {
    spreadsheet in;
    if (!find_headings(text, &in))
        return LIKENESS_NONE;
    record row;
    for (unsigned i = 0; i < ROWS_SAMPLED && next_record(&in, &row); i++)
        if (pipes_looks_like_code(span_trim(row.fields[CODE_COLUMN].text)))
            return LIKENESS_UNMISTAKABLE;
    return LIKENESS_WITHOUT_A_CODE;
}

/* An empty field leaves `copy` alone. */
static lvl_status copy_text(field cell, arena *memory, const char **copy) {
    if (cell.text.size == 0)
        return LVL_OK;
    char *text = arena_alloc(memory, cell.text.size + 1, 1);
    if (!text)
        return LVL_ERROR_MEMORY;
    *copy = text;
    for (size_t i = 0; i < cell.text.size; i++) {
        *text++ = cell.text.data[i];
        i += cell.is_quoted && cell.text.data[i] == '"';
    }
    return LVL_OK;
}

static lvl_status read_record(const spreadsheet *in, const record *row, level_draft *draft,
                              pipes_board **board) {
    const field code = row->fields[CODE_COLUMN];
    if (in->repeats_a_heading)
        return report_error(draft->problems, row->at, "bad-spreadsheet",
                            "two columns have the same heading: code, id or title");
    if (row->excess.line > 0)
        return report_error(draft->problems, row->excess, "bad-spreadsheet",
                            "the row has more fields than there are headings; put a code or title "
                            "that holds the separator in double quotes");
    TRY(copy_text(row->fields[ID_COLUMN], draft->memory, &draft->id));
    TRY(copy_text(row->fields[TITLE_COLUMN], draft->memory, &draft->title));
    if (code.text.size == 0)
        return report_error(draft->problems, code.at, "bad-spreadsheet", "the row has no code");
    return pipes_read_code((text_line){code.text, code.at}, pipes_wrap_is_forced(draft),
                           draft->memory, board, draft->problems);
}

lvl_status pipes_read_spreadsheet(const source *text, level_sink *sink) {
    spreadsheet in;
    if (!find_headings(text, &in))
        return LVL_OK;
    for (record row; next_record(&in, &row);) {
        level_draft *draft = sink->begin_level(sink, row.at);
        if (!draft)
            return LVL_ERROR_MEMORY;
        pipes_board *board = NULL;
        const lvl_status status = read_record(&in, &row, draft, &board);
        TRY(pipes_finish_draft(draft, board, status));
    }
    return LVL_OK;
}
