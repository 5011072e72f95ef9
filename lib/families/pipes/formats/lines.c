/* Files with a Suido code or a Net ID on each line, and telling the two apart. */
#include "base/numbers.h"
#include "families/pipes/formats/code.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/formats/net.h"
#include "families/pipes/formats/script.h"
#include "families/pipes/formats/spreadsheet.h"

#include <stdlib.h>

/* How a line of either format starts, however faulty the rest is. */
#define EITHER_HEADING "(?i)^(\\d{1,12})\\h*(?:[x×]\\h*(\\d{1,12}))?([a-z][a-z\\d.]*)?\\h*([:#])"

enum {
    WIDTH_GROUP = 1,
    HEIGHT_GROUP,
    FLAGS_GROUP,
    COLON_GROUP,
    LONGEST_HEADING = 128,

    LIKENESS_OF_FAULTY_LINES = 60,
    LIKENESS_OF_NEARER_FAULTY_LINES = 70,
    /* A JSON list holds valid codes too, and gets the first try. */
    LIKENESS_INSIDE_A_LIST = 90,
};

/* NULL for `net_heading` reads Suido codes. */
static lvl_status read_line(pattern *net_heading, text_line line, bool force_wrap, arena *memory,
                            pipes_board **board, lvl_diagnostics *problems) {
    return net_heading ? pipes_read_net(net_heading, line, force_wrap, memory, board, problems)
                       : pipes_read_code(line, force_wrap, memory, board, problems);
}

/* The next line that starts with a digit, as both formats do. */
static bool next_candidate(const source *text, size_t *cursor, text_line *line) {
    while (source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, cursor, line)) {
        *line = pipes_unquote(*line);
        if (line->text.size > 0 && is_digit(line->text.data[0]))
            return true;
    }
    return false;
}

static bool has_colon_or_seed(span text) {
    return memchr(text.data, ':', text.size) || memchr(text.data, '#', text.size);
}

static lvl_status find_valid_line(const source *text, pattern *net_heading, bool *found) {
    lvl_status status = LVL_ERROR_INVALID;
    size_t cursor = 0;
    text_line line;
    while (status == LVL_ERROR_INVALID && next_candidate(text, &cursor, &line)) {
        if (!has_colon_or_seed(span_slice(line.text, 0, LONGEST_HEADING)))
            continue;
        arena scratch = {0};
        pipes_board *board;
        status = read_line(net_heading, line, false, &scratch, &board, NULL);
        arena_free(&scratch);
    }
    *found = status == LVL_OK;
    return status == LVL_ERROR_INVALID ? LVL_OK : status;
}

/* Roughly how many more edits would make the line a valid code than a valid Net ID. `heading` has
 * just matched it. */
static int64_t lean_toward_net(const pattern *heading, span line) {
    const span flags = pattern_group(heading, FLAGS_GROUP);
    int64_t width = 0;
    int64_t height = 0;
    span_to_integer(pattern_group(heading, WIDTH_GROUP), &width);
    if (!span_to_integer(pattern_group(heading, HEIGHT_GROUP), &height) ||
        span_starts_with(pattern_group(heading, COLON_GROUP), "#"))
        return 1;
    int64_t lean = 0;
    for (size_t i = 0; i < flags.size; i++)
        lean += (flags.data[i] == 'a' || flags.data[i] == 'b') -
                (flags.data[i] == 'd' || flags.data[i] == 'i');

    const span body = span_slice(line, pattern_group(heading, 0).size, line.size);
    int64_t digits = 0;
    bool has_pump = false;
    size_t size = 0;
    for (; size < body.size && body.data[size] != ';'; size++) {
        const char c = body.data[size];
        has_pump = has_pump || (c >= 'g' && c <= 'v');
        digits += hex_digit_value(c) >= 0;
        lean -= hex_digit_value(c) < 0 && c != 'h' && c != 'v';
    }
    const int64_t cells = MIN(width, PIPES_MAX_SIDE) * MIN(height, PIPES_MAX_SIDE);
    return lean + !has_pump - (int64_t)(body.size - size) + llabs((int64_t)size - cells) -
           llabs(digits - cells);
}

static lvl_status rate_faulty_lines(const source *text, bool as_net, unsigned *score) {
    pattern *heading = NULL;
    lvl_status status = LVL_OK;
    bool any_found = false;
    int64_t lean = 0;
    size_t cursor = 0;
    text_line line;
    while (status == LVL_OK && next_candidate(text, &cursor, &line)) {
        if (!has_colon_or_seed(span_slice(line.text, 0, LONGEST_HEADING)))
            continue;
        if (!heading)
            TRY(pattern_compile(&heading, EITHER_HEADING, NULL));
        bool found;
        status = pattern_match(heading, span_slice(line.text, 0, LONGEST_HEADING), &found);
        /* Without a size of two sides or a colon, it may well be a number and a comment. */
        if (found && (pattern_group(heading, HEIGHT_GROUP).data ||
                      span_starts_with(pattern_group(heading, COLON_GROUP), ":"))) {
            any_found = true;
            lean += lean_toward_net(heading, line.text);
        }
    }
    pattern_free(heading);
    if (any_found)
        *score = (lean > 0) == as_net ? LIKENESS_OF_NEARER_FAULTY_LINES : LIKENESS_OF_FAULTY_LINES;
    return status;
}

static lvl_status rate_lines(const source *text, pattern *net_heading, unsigned *score) {
    bool has_valid_line;
    TRY(find_valid_line(text, net_heading, &has_valid_line));
    if (!has_valid_line)
        return rate_faulty_lines(text, net_heading != NULL, score);
    size_t cursor = 0;
    text_line first;
    source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &first);
    *score = span_starts_with(first.text, "[") ? LIKENESS_INSIDE_A_LIST : LIKENESS_CERTAIN;
    return LVL_OK;
}

static lvl_status read_lines(const source *text, pattern *net_heading, level_sink *sink) {
    size_t cursor = 0;
    text_line line;
    while (source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &line)) {
        level_draft *draft = sink->begin_level(sink, line.at);
        if (!draft)
            return LVL_ERROR_MEMORY;
        pipes_board *board = NULL;
        const lvl_status status =
            net_heading && pipes_is_saved_net(line)
                ? pipes_read_saved_net(net_heading, text, &cursor, line.at, draft, &board)
                : read_line(net_heading, line, pipes_wrap_is_forced(draft), draft->memory, &board,
                            draft->problems);
        TRY(pipes_finish_draft(draft, board, status));
    }
    return LVL_OK;
}

static lvl_status code_likeness(const source *text, unsigned *score) {
    *score = LIKENESS_NONE;
    if (pipes_is_script(buffer_view(&text->text)))
        return LVL_OK;
    *score = pipes_spreadsheet_likeness(text);
    if (*score != LIKENESS_NONE || !has_colon_or_seed(buffer_view(&text->text)))
        return LVL_OK;
    return rate_lines(text, NULL, score);
}

static lvl_status read_codes(const source *text, level_sink *sink) {
    return pipes_spreadsheet_likeness(text) != LIKENESS_NONE ? pipes_read_spreadsheet(text, sink)
                                                             : read_lines(text, NULL, sink);
}

static lvl_status write_code_line(const level_content *level, size_t index, size_t count,
                                  buffer *out, lvl_diagnostics *problems) {
    (void)index, (void)count;
    const pipes_board *board = level->puzzle;
    TRY(pipes_check_codable(board, level->at, problems));
    pipes_write_code(board, board->pieces, out);
    buffer_char(out, '\n');
    return buffer_status(out);
}

static bool starts_with_link_or_saved_game(const source *text) {
    size_t cursor = 0;
    text_line first;
    if (!source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &first))
        return false;
    first = pipes_unquote(first);
    const span id = pipes_unlink(first).text;
    /* A '#' and a digit also meet in a drawn board, which has no size such as 5x5 after them. */
    return pipes_is_saved_net(first) || (id.size < first.text.size && id.size > 0 &&
                                         is_digit(id.data[0]) && memchr(id.data, 'x', id.size));
}

static lvl_status net_likeness(const source *text, unsigned *score) {
    *score = starts_with_link_or_saved_game(text) ? LIKENESS_UNMISTAKABLE : LIKENESS_NONE;
    if (*score != LIKENESS_NONE || !has_colon_or_seed(buffer_view(&text->text)))
        return LVL_OK;
    pattern *heading;
    TRY(pipes_net_heading(&heading));
    const lvl_status status = rate_lines(text, heading, score);
    pattern_free(heading);
    return status;
}

static lvl_status read_net_ids(const source *text, level_sink *sink) {
    pattern *heading;
    TRY(pipes_net_heading(&heading));
    const lvl_status status = read_lines(text, heading, sink);
    pattern_free(heading);
    return status;
}

static lvl_status write_net_line(const level_content *level, size_t index, size_t count,
                                 buffer *out, lvl_diagnostics *problems) {
    (void)index, (void)count;
    TRY(pipes_write_net(level->puzzle, level->at, out, problems));
    buffer_char(out, '\n');
    return buffer_status(out);
}

const level_format pipes_code_format = {
    .name = "code",
    .likeness = code_likeness,
    .read_text = read_codes,
    .write = write_code_line,
};

const level_format pipes_net_format = {
    .name = "net",
    .likeness = net_likeness,
    .read_text = read_net_ids,
    .write = write_net_line,
};
