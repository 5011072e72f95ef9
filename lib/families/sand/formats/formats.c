#include "families/sand/formats/formats.h"

#include "family/format.h"

enum {
    PLAYGROUND_STENCIL_SIDE = 3,

    ROWS_SAMPLED = 64,
    LIKENESS_OF_BOARD = 70,
    LIKENESS_OF_FAULTY_BOARD = 30,
};

/* Board text */

static size_t count_cells(span row) {
    size_t count = 0;
    for (size_t i = 0; i < row.size; i++)
        count += sand_is_cell(row.data[i]);
    return count;
}

/* Digits, perhaps with a decimal point among them. */
static bool is_number(span row) {
    size_t points = 0;
    for (size_t i = 0; i < row.size; i++) {
        const bool is_inside = i > 0 && i + 1 < row.size;
        if (!is_digit(row.data[i]) && !(row.data[i] == '.' && is_inside && points++ == 0))
            return false;
    }
    return true;
}

static bool holds_only_numbers(const source *text) {
    size_t cursor = 0;
    for (text_line line; source_next_line(text, SKIP_BLANK_LINES, &cursor, &line);)
        if (!is_number(line.text))
            return false;
    return true;
}

/* A few stray characters still make a board, so that its reader gets to point at them. Rows of mere
 * numbers are far more likely some other file gone wrong, which must not pass as a scene. */
static lvl_status board_likeness(const source *text, unsigned *score) {
    *score = LIKENESS_NONE;
    if (holds_only_numbers(text))
        return LVL_OK;
    size_t cursor = 0;
    size_t cells = 0;
    size_t bytes = 0;
    text_line line;
    for (int y = 0; y < ROWS_SAMPLED && source_next_line(text, SKIP_BLANK_LINES, &cursor, &line);
         y++) {
        const span sample = span_slice(line.text, 0, SAND_SIDE_LIMIT);
        cells += count_cells(sample);
        bytes += sample.size;
    }
    if (cells > 0 && cells == bytes)
        *score = LIKENESS_OF_BOARD;
    else if (cells > 3 * (bytes - cells))
        *score = LIKENESS_OF_FAULTY_BOARD;
    return LVL_OK;
}

static lvl_status read_rows(text_lines rows, level_sink *sink) {
    const position start = rows.count > 0 ? rows.items[0].at : NOWHERE;
    level_draft *draft = sink->begin_level(sink, start);
    if (!draft)
        return LVL_ERROR_MEMORY;
    sand_puzzle puzzle = {0};
    TRY(sand_board_parse(rows, start, draft->memory, &puzzle.board, draft->problems));
    return sand_finish_draft(puzzle, draft);
}

static lvl_status read_board(const source *text, level_sink *sink) {
    arena scratch = {0};
    text_lines rows;
    lvl_status status = source_read_lines(text, SKIP_BLANK_LINES, &scratch, &rows);
    if (status == LVL_OK)
        status = read_rows(rows, sink);
    arena_free(&scratch);
    return status;
}

static lvl_status write_board(const level_content *level, size_t index, size_t count, buffer *out,
                              lvl_diagnostics *problems) {
    (void)index;
    (void)count;
    const sand_puzzle *puzzle = level->puzzle;
    if (puzzle->task.has_goal)
        return report_error(problems, level->at, "rules-lost",
                            "board text cannot hold slots or a goal; use yaml or json");
    if (puzzle->rules.name != sand_shipped_names[0] || puzzle->steps > 0 || puzzle->seed != 0)
        report_warning(problems, level->at, "board-only",
                       "board text leaves out the level's rules, steps and seed");
    for (int32_t y = 0; y < puzzle->board.height; y++) {
        buffer_span(out, sand_board_row(&puzzle->board, y));
        buffer_char(out, '\n');
    }
    return LVL_OK;
}

static const level_format board_format = {
    .name = "sand",
    .likeness = board_likeness,
    .read_text = read_board,
    .holds_one_level = true,
    .write = write_board,
};

/* Rule files */

static bool claims_rules(const doc_node *root) {
    const doc_node *name = doc_find(root, "name");
    return doc_find(root, "settings") ||
           (name && doc_is_scalar(name) && span_is_word(doc_span(name), SAND_RULES_KIND));
}

static lvl_status read_rules(const doc_node *root, level_sink *sink) {
    level_draft *draft = sink->begin_level(sink, root->at);
    if (!draft)
        return LVL_ERROR_MEMORY;
    sand_puzzle puzzle = {0};
    TRY(sand_rules_read(root, draft->memory, &puzzle.rules, draft->problems));
    TRY(sand_board_new(SAND_BLANK_WIDTH, SAND_BLANK_HEIGHT, draft->memory, &puzzle.board));
    return sand_finish_draft(puzzle, draft);
}

static lvl_status write_rules(const level_content *level, size_t index, size_t count, buffer *out,
                              lvl_diagnostics *problems) {
    (void)index;
    (void)count;
    const sand_rules *rules = &((const sand_puzzle *)level->puzzle)->rules;
    if (rules->width != PLAYGROUND_STENCIL_SIDE || rules->height != PLAYGROUND_STENCIL_SIDE)
        report_warning(problems, level->at, "stencil-not-3x3",
                       "the playground imports only 3x3 stencils, and this one is %dx%d",
                       rules->width, rules->height);
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_JSON);
    sand_rules_write(rules, &writer);
    return LVL_OK;
}

static const level_format rules_format = {
    .name = "rules",
    .claims = claims_rules,
    .read_tree = read_rules,
    .holds_one_level = true,
    .write = write_rules,
};

const level_format *const sand_formats[] = {&board_format, &rules_format, NULL};
