/* Suido's level rows: a list of [code, turns, twists], in JSON or in a TypeScript file. */
#include "families/pipes/formats/shared.h"
#include "families/pipes/rules/judge.h"

#include <inttypes.h>
#include <string.h>

enum {
    CODE_FIELD,
    TURNS_FIELD,
    TWISTS_FIELD,
    FIELD_COUNT,
    MOST_FIELDS = FIELD_COUNT + 1, /* one more than a row has, so that too many show */
    TWIST_COUNT = 8,
};

static const char *const twist_names[TWIST_COUNT + 1] = {
    "drains", "pumps", "locked", "walls", "wrap", "inlet-outlet", "big-pieces", "block-turns", NULL,
};

static void write_twists(const pipes_board *board, buffer *out) {
    const bool has_twist[TWIST_COUNT] = {
        board->kind == PIPES_DRAINS,
        pipes_count_marked(board, PIPES_PUMP) > 1,
        pipes_count_marked(board, PIPES_LOCKED) > 0,
        pipes_count_marked(board, PIPES_WALLED) > 0,
        board->wrap,
        board->kind == PIPES_INLET_OUTLET,
        pipes_count_marked(board, PIPES_BIG) > 0,
        pipes_count_marked(board, PIPES_BLOCK) > 0,
    };
    const char *separator = "";
    for (size_t i = 0; i < TWIST_COUNT; i++) {
        if (has_twist[i]) {
            buffer_text(out, separator);
            buffer_text(out, twist_names[i]);
            separator = " ";
        }
    }
}

/* A row, or a bare code in its place. */
static const doc_node *code_of(const doc_node *row) {
    return row->kind == DOC_LIST && row->size > 0 ? &row->items[CODE_FIELD] : row;
}

static bool claims_rows(const doc_node *root) {
    for (size_t i = 0; root->kind == DOC_LIST && i < root->size; i++) {
        const doc_node *code = code_of(&root->items[i]);
        if (doc_is_scalar(code) && is_digit(code->text[0]) && strchr(code->text, ':'))
            return true;
    }
    return false;
}

static bool carries_a_digit(const pipes_board *board, int32_t cell) {
    return pipes_corner_of(board, cell) == cell;
}

static lvl_status read_turns(const doc_node *node, const pipes_board *board, level_draft *draft) {
    span turns;
    TRY(doc_read_text(node, "turns", &turns, draft->problems));
    turns = span_trim(turns);
    if (turns.size == 0)
        return LVL_OK;
    const size_t cells = (size_t)pipes_cell_count(board);
    if (turns.size != cells)
        return report_error(draft->problems, node->at, "bad-turns",
                            "turns must have a digit for each of the %zu cells", cells);
    solution *answer = ARENA_NEW(draft->memory, solution);
    uint8_t *pieces = arena_copy(draft->memory, board->pieces, cells, 1);
    if (!answer || !pieces)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < (int32_t)cells; cell++) {
        const int count = turns.data[cell] - '0';
        if (count < 0 || count > (carries_a_digit(board, cell) ? 3 : 0))
            return report_error(draft->problems,
                                doc_position_in(node, (size_t)(turns.data + cell - node->text)),
                                "bad-turns",
                                "a cell's turns are from 0 to 3, and 0 in a square but for its "
                                "top left cell");
        for (int turn = 0; turn < count; turn++)
            pipes_turn_cell(board, cell, pieces);
    }
    *answer = (solution){pieces, cells};
    draft->answer = answer;
    return LVL_OK;
}

/* The code holds the rules, so these words change nothing. */
static lvl_status check_twists(const doc_node *node, lvl_diagnostics *problems) {
    span rest;
    span word;
    TRY(doc_read_text(node, "twists", &rest, problems));
    while (span_next_word(&rest, "", &word)) {
        const char *nearest = nearest_word(word, twist_names);
        const position at = doc_position_in(node, (size_t)(word.data - node->text));
        if (!nearest)
            report_warning(problems, at, "unknown-twist", "'" SPAN_FORMAT "' is no twist",
                           SPAN_QUOTED(word));
        else if (!span_is_word(word, nearest))
            report_warning(problems, at, "unknown-twist",
                           "'" SPAN_FORMAT "' is no twist; did you mean '%s'?", SPAN_QUOTED(word),
                           nearest);
    }
    return LVL_OK;
}

static lvl_status read_row(const doc_node *row, level_draft *draft, pipes_board **board) {
    const doc_node *code = code_of(row);
    const size_t fields = row->kind == DOC_LIST ? row->size : 1;
    if (!doc_is_scalar(code) || fields > FIELD_COUNT)
        return report_error(draft->problems, row->at, "bad-suido-row",
                            "a row of Suido's is a list of three texts: code, turns and twists");
    TRY(pipes_read_code((text_line){doc_span(code), doc_position_in(code, 0)},
                        pipes_wrap_is_forced(draft), draft->memory, board, draft->problems));
    if (fields > TURNS_FIELD)
        TRY(read_turns(&row->items[TURNS_FIELD], *board, draft));
    if (fields > TWISTS_FIELD)
        TRY(check_twists(&row->items[TWISTS_FIELD], draft->problems));
    return LVL_OK;
}

static lvl_status read_rows(const doc_node *root, level_sink *sink) {
    const bool is_list = root->kind == DOC_LIST;
    /* One row by itself, as copied out of the list, has no code in its second field. */
    const bool is_one_row =
        !is_list ||
        (root->size > TURNS_FIELD && doc_is_scalar(&root->items[CODE_FIELD]) &&
         doc_is_scalar(&root->items[TURNS_FIELD]) &&
         strspn(root->items[TURNS_FIELD].text, "0123") == root->items[TURNS_FIELD].size);
    const doc_node *rows = is_one_row ? root : root->items;
    for (size_t i = 0; i < (is_one_row ? 1 : root->size); i++) {
        level_draft *draft = sink->begin_level(sink, rows[i].at);
        if (!draft)
            return LVL_ERROR_MEMORY;
        pipes_board *board = NULL;
        const lvl_status status = read_row(&rows[i], draft, &board);
        TRY(pipes_finish_draft(draft, board, status));
    }
    return LVL_OK;
}

/* In the file of TypeScript or JavaScript that holds the rows, only comments, strings and square
 * brackets mean anything. */

/* Starts as {text, {1, 1}}. */
typedef struct script_reader {
    span rest;
    position at;  /* of `rest` */
    size_t depth; /* of the lists that are open */
} script_reader;

/* A list of strings that starts with a code or lies in another list; or a code by itself. */
typedef struct script_row {
    position at;
    text_line fields[MOST_FIELDS];
    size_t field_count;
    bool is_faulty; /* it holds more than strings, or is cut short */
} script_row;

typedef enum token_kind {
    TOKEN_END,
    TOKEN_STRING,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_OTHER,
} token_kind;

/* The size of the front of `text`, up to and with the first `end` from `start` on. */
static size_t size_through(span text, size_t start, const char *end) {
    while (start < text.size && !span_starts_with(span_slice(text, start, text.size), end))
        start++;
    return MIN(start + strlen(end), text.size);
}

static void skip_spaces_and_comments(script_reader *in) {
    for (size_t size = 1; size > 0;) {
        size = span_starts_with(in->rest, "//")   ? size_through(in->rest, 2, "\n")
               : span_starts_with(in->rest, "/*") ? size_through(in->rest, 2, "*/")
                                                  : span_leading_space(in->rest);
        span_take(&in->rest, size, &in->at);
    }
}

/* One that is not closed ends with its line, and is no string. */
static token_kind take_string(script_reader *in, text_line *content) {
    const char quote = span_take(&in->rest, 1, &in->at).data[0];
    size_t size = 0;
    while (size < in->rest.size && in->rest.data[size] != quote && in->rest.data[size] != '\n')
        size += in->rest.data[size] == '\\' ? 2 : 1;
    content->at = in->at;
    content->text = span_take(&in->rest, size, &in->at);
    const span end = span_take(&in->rest, 1, &in->at);
    return end.size > 0 && end.data[0] == quote ? TOKEN_STRING : TOKEN_OTHER;
}

static token_kind take_token(script_reader *in, text_line *token) {
    skip_spaces_and_comments(in);
    if (in->rest.size == 0)
        return TOKEN_END;
    const char first = in->rest.data[0];
    if (strchr("\"'`", first))
        return take_string(in, token);
    size_t size = 1;
    while (is_ascii_letter(first) && size < in->rest.size && is_ascii_letter(in->rest.data[size]))
        size++;
    token->at = in->at;
    token->text = span_take(&in->rest, size, &in->at);
    in->depth += first == '[';
    in->depth -= first == ']' && in->depth > 0;
    if (first == '[' || first == ']')
        return first == '[' ? TOKEN_OPEN : TOKEN_CLOSE;
    return first == ',' ? TOKEN_COMMA : TOKEN_OTHER;
}

/* Whether a string that starts with a code comes next, perhaps after a comma. */
static bool code_follows(script_reader in) {
    text_line token;
    token_kind kind = take_token(&in, &token);
    if (kind == TOKEN_COMMA)
        kind = take_token(&in, &token);
    return kind == TOKEN_STRING && pipes_looks_like_code(token.text);
}

static void finish_row(script_reader *in, script_row *row) {
    const size_t depth = in->depth;
    while (in->depth >= depth) {
        text_line token;
        const token_kind kind = take_token(in, &token);
        if (kind == TOKEN_STRING && row->field_count < MOST_FIELDS)
            row->fields[row->field_count++] = token;
        row->is_faulty |= kind == TOKEN_OTHER || kind == TOKEN_OPEN || kind == TOKEN_END;
        if (kind == TOKEN_END)
            in->depth = 0;
    }
}

/* False at the end. If `depth` is not 0 then, the file was cut short. */
static bool next_script_row(script_reader *script, script_row *row) {
    text_line token;
    for (token_kind kind, last = TOKEN_OTHER; (kind = take_token(script, &token)) != TOKEN_END;
         last = kind) {
        if (kind != TOKEN_STRING)
            continue;
        const bool is_code = pipes_looks_like_code(token.text);
        const bool opens_row =
            last == TOKEN_OPEN && (is_code || script->depth > 1) && !code_follows(*script);
        if (!opens_row && !is_code)
            continue;
        *row = (script_row){.at = token.at, .fields = {token}, .field_count = 1};
        if (opens_row)
            finish_row(script, row);
        return true;
    }
    return false;
}

bool pipes_is_script(span text) {
    static const char *const openings[] = {"import",  "export",    "const", "let",
                                           "var",     "module",    "type",  "interface",
                                           "declare", "use strict"};
    script_reader script = {text, {1, 1}, 0};
    text_line first;
    if (take_token(&script, &first) == TOKEN_END || span_starts_with(script.rest, ":"))
        return false;
    script_row row;
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (span_equals(first.text, span_of(openings[i])))
            return next_script_row(&script, &row);
    return false;
}

static lvl_status script_likeness(const source *text, unsigned *score) {
    *score = pipes_is_script(buffer_view(&text->text)) ? LIKENESS_UNMISTAKABLE : LIKENESS_NONE;
    return LVL_OK;
}

/* As the tree that JSON would have given. A faulty row has an item too many. */
static lvl_status read_script_row(const script_row *found, level_draft *draft,
                                  pipes_board **board) {
    doc_node fields[MOST_FIELDS];
    for (size_t i = 0; i < found->field_count; i++) {
        const text_line field = found->fields[i];
        fields[i] =
            (doc_node){.kind = DOC_QUOTED,
                       .size = (uint32_t)field.text.size,
                       .at = {field.at.line, field.at.column - 1},
                       .text = arena_string(draft->memory, field.text.data, field.text.size)};
        if (!fields[i].text)
            return LVL_ERROR_MEMORY;
    }
    const size_t size = found->is_faulty ? FIELD_COUNT + 1 : found->field_count;
    const doc_node row = {
        .kind = DOC_LIST, .size = (uint32_t)size, .at = found->at, .items = fields};
    return read_row(&row, draft, board);
}

static lvl_status read_script(const source *text, level_sink *sink) {
    script_reader script = {buffer_view(&text->text), {1, 1}, 0};
    for (script_row row; next_script_row(&script, &row);) {
        level_draft *draft = sink->begin_level(sink, row.at);
        if (!draft)
            return LVL_ERROR_MEMORY;
        pipes_board *board = NULL;
        const lvl_status status = read_script_row(&row, draft, &board);
        TRY(pipes_finish_draft(draft, board, status));
    }
    if (script.depth == 0)
        return LVL_OK;
    level_draft *missing = sink->begin_level(sink, script.at);
    return missing ? report_error(missing->problems, script.at, "bad-suido-row",
                                  "the list of rows is never closed; the file may be cut short")
                   : LVL_ERROR_MEMORY;
}

static lvl_status write_row(const level_content *level, size_t index, size_t count, buffer *out,
                            lvl_diagnostics *problems) {
    const pipes_board *board = level->puzzle;
    TRY(pipes_check_codable(board, level->at, problems));
    if (!level->answer || !pipes_can_reach(board, *level->answer, NULL))
        return report_error(problems, level->at, "bad-solution",
                            "a row of Suido's holds the turns to a solution, and the level has "
                            "none that turning gives");
    buffer_text(out, index == 0 ? "[\n[\"" : "[\"");
    pipes_write_code(board, board->pieces, out);
    buffer_text(out, "\", \"");
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const int turns = pipes_turns_between(board, cell, board->pieces, level->answer->bytes);
        buffer_char(out, (char)('0' + (carries_a_digit(board, cell) ? turns : 0)));
    }
    buffer_text(out, "\", \"");
    write_twists(board, out);
    buffer_text(out, index + 1 == count ? "\"]\n]\n" : "\"],\n");
    return buffer_status(out);
}

const level_format pipes_suido_format = {
    .name = "suido",
    .likeness = script_likeness,
    .read_text = read_script,
    .claims = claims_rows,
    .read_tree = read_rows,
    .stores_solutions = true,
    .write = write_row,
};
