/* Files with a level on each line: a Suido code, or a game ID of Net from Simon Tatham's puzzles,
 * such as "3x2w:19c4v2a". An ID may stand in a link or a saved game. The two formats look alike, so
 * they are told apart here. */
#include "base/pattern.h"
#include "base/utf8.h"
#include "families/pipes/formats/shared.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* How a line of either format starts, however faulty the rest is. */
#define EITHER_HEADING "(?i)^(\\d{1,12})\\h*(?:[x×]\\h*(\\d{1,12}))?([a-z][a-z\\d.]*)?\\h*([:#])"

/* Every part is optional, so that a match ends where the fault is. */
#define NET_HEADING                                                                                \
    "(?i)^(?:(\\d+)\\h*(?:[x×]\\h*(\\d+))?\\h*((?:[wa]|b[\\d.]*(?:e-\\d+)?)*)\\h*([:#]|%3A|%23)?" \
    "\\h*)?"

#define NETSLIDE_PAGE "netslide.html#"

enum {
    WIDTH_GROUP = 1,
    HEIGHT_GROUP,
    OPTIONS_GROUP,
    COLON_GROUP,
    LONGEST_HEADING = 128,
    LONGEST_ADDRESS = 2048,

    LIKENESS_OF_FAULTY_LINES = 60,
    LIKENESS_OF_NEARER_FAULTY_LINES = 70,
    /* A JSON list holds valid codes too, and gets the first try. */
    LIKENESS_INSIDE_A_LIST = 90,
};

static const pipes_network_game net = {
    .name = "Net", .has_walls = true, .has_central_source = true};

/* What follows the '#' of a link. Any other line stays as it is. */
static text_line without_link(text_line line) {
    const span start = span_slice(line.text, 0, LONGEST_ADDRESS);
    const char *mark =
        start.size > 0 && is_digit(start.data[0]) ? NULL : memchr(start.data, '#', start.size);
    const size_t size = mark ? (size_t)(mark - start.data) : 0;
    const bool is_address = memchr(start.data, '/', size) || memchr(start.data, '.', size);
    if (is_address && !memchr(start.data, ' ', size))
        span_take(&line.text, size + 1, &line.at);
    return line;
}

static int64_t side_of(span digits) {
    int64_t side;
    return span_to_integer(digits, &side) ? side : INT64_MAX;
}

static lvl_status read_heading(pattern *heading, text_line id, pipes_board *model, text_line *body,
                               lvl_diagnostics *problems) {
    bool found;
    TRY(pattern_match(heading, span_slice(id.text, 0, LONGEST_HEADING), &found));
    const span matched = pattern_group(heading, 0);
    const span colon = pattern_group(heading, COLON_GROUP);
    *body = (text_line){span_slice(id.text, matched.size, id.text.size),
                        position_after(id.at, matched)};
    if (!colon.data)
        return report_error(problems, body->at, "bad-net-id",
                            "a game ID of Net starts with a size, w if it wraps, and ':', as in "
                            "5x5w:");
    if (span_starts_with(colon, "#") || span_starts_with(colon, "%23"))
        return report_error(problems, id.at, "net-seed",
                            "this is a random seed of Net, which holds no board; copy the game ID "
                            "instead");
    const span options = pattern_group(heading, OPTIONS_GROUP);
    for (size_t i = 0; i < options.size; i++)
        model->wrap = model->wrap || to_lower(options.data[i]) == 'w';
    const span second_side = pattern_group(heading, HEIGHT_GROUP);
    const int64_t width = side_of(pattern_group(heading, WIDTH_GROUP));
    const int64_t height = second_side.data ? side_of(second_side) : width;
    TRY(pipes_check_code_size(width, height, model->wrap, id.at, problems));
    model->width = (int32_t)width;
    model->height = (int32_t)height;
    return LVL_OK;
}

/* All that comes before `offset` is ASCII. */
static position place_in(text_line body, size_t offset) {
    return (position){body.at.line, body.at.column + (uint32_t)offset};
}

/* Done before the board is allocated, so that a short line cannot claim much memory. */
static lvl_status check_body(text_line body, const pipes_board *model, lvl_diagnostics *problems) {
    const size_t wanted = (size_t)pipes_cell_count(model);
    size_t count = 0;
    size_t first_extra = body.text.size;
    for (size_t i = 0; i < body.text.size; i++) {
        const char c = to_lower(body.text.data[i]);
        if (hex_digit_value(c) >= 0) {
            if (count++ == wanted)
                first_extra = i;
        } else if (count == 0 || (c != 'v' && c != 'h')) {
            span found = span_slice(body.text, i, body.text.size);
            found.size = utf8_offset(found, 1);
            return report_error(problems, place_in(body, i), "bad-net-id",
                                "the ID has '" SPAN_FORMAT
                                "' where it needs a hex digit, or v or h after one",
                                SPAN_QUOTED(found));
        }
    }
    if (count != wanted)
        return report_error(problems, place_in(body, first_extra), "bad-net-id",
                            "a %" PRId32 "x%" PRId32 " board has %zu cells, but the ID has %zu",
                            model->width, model->height, wanted, count);
    return LVL_OK;
}

/* Net lets a barrier stand on the rim, where it changes nothing. */
static void read_body(span body, pipes_board *board) {
    int32_t cell = -1;
    for (size_t i = 0; i < body.size; i++) {
        const int digit = hex_digit_value(body.data[i]);
        const unsigned side = to_lower(body.data[i]) == 'h' ? PIPES_SOUTH : PIPES_EAST;
        if (digit >= 0)
            board->pieces[++cell] = pipes_swap_net_bits((uint8_t)digit);
        else if (pipes_neighbour(board, cell, side) != PIPES_NO_CELL)
            pipes_set_wall(board, cell, side, true);
    }
}

static lvl_status read_board(text_line body, const pipes_board *model, position at, arena *memory,
                             pipes_board **board, lvl_diagnostics *problems) {
    TRY(check_body(body, model, problems));
    *board = pipes_blank_board(memory, model);
    if (!*board)
        return LVL_ERROR_MEMORY;
    read_body(body.text, *board);
    return pipes_import_network(&net, *board, at, problems);
}

static lvl_status read_net_id(pattern *heading, text_line line, bool force_wrap, arena *memory,
                              pipes_board **board, lvl_diagnostics *problems) {
    line = pipes_unquote(line);
    const text_line id = without_link(line);
    /* That game's IDs look the same, but its pieces slide. */
    const span page = span_slice(line.text, 0, line.text.size - id.text.size);
    const size_t name_size = strlen(NETSLIDE_PAGE);
    if (page.size >= name_size &&
        span_starts_with(span_slice(page, page.size - name_size, page.size), NETSLIDE_PAGE))
        return report_error(problems, line.at, "bad-net-id", "this links to Netslide, not to Net");
    pipes_board model = {.wrap = force_wrap, .spelling = PIPES_AS_CODE};
    text_line body;
    TRY(read_heading(heading, id, &model, &body, problems));
    return read_board(body, &model, id.at, memory, board, problems);
}

/* A line of a saved game is "KEY:size:value". False if it has no such form. */
static bool split_record(text_line line, span *key, text_line *value, bool *is_whole) {
    span rest = line.text;
    span size_text;
    uint64_t size;
    if (!span_next_word(&rest, ":", key) || !span_next_word(&rest, ":", &size_text) ||
        !span_to_unsigned(size_text, &size))
        return false;
    *value = line;
    span_take(&value->text, line.text.size - rest.size + 1, &value->at);
    *is_whole = value->text.size == size;
    return true;
}

static bool starts_saved_game(text_line line) {
    return span_starts_with(line.text, "SAVEFILE:");
}

typedef struct saved_game {
    text_line game;
    text_line parameters;
    text_line description;
    bool is_cut_short;
} saved_game;

/* Leaves `cursor` before the next game. The moves play no part. */
static saved_game take_records(const source *text, size_t *cursor) {
    saved_game saved = {0};
    text_line line;
    for (size_t next = *cursor;
         source_next_line(text, SKIP_BLANK_LINES, &next, &line) && !starts_saved_game(line);
         *cursor = next) {
        span key;
        text_line value;
        bool is_whole;
        if (!split_record(line, &key, &value, &is_whole))
            continue;
        if (span_is_word(key, "GAME"))
            saved.game = value;
        /* The first are those of the next new game, and the second those of this one. */
        if (span_is_word(key, "PARAMS") || span_is_word(key, "CPARAMS"))
            saved.parameters = value;
        if (span_is_word(key, "DESC")) {
            saved.description = value;
            saved.is_cut_short = !is_whole;
        }
    }
    return saved;
}

static lvl_status read_saved_game(pattern *heading, const source *text, size_t *cursor, position at,
                                  level_draft *draft, pipes_board **board) {
    lvl_diagnostics *problems = draft->problems;
    const saved_game saved = take_records(text, cursor);
    if (saved.game.text.size > 0 && !span_is_word(saved.game.text, net.name))
        return report_error(problems, saved.game.at, "bad-net-id",
                            "this is a saved game of '" SPAN_FORMAT "', not of Net",
                            SPAN_QUOTED(saved.game.text));
    if (saved.parameters.text.size == 0 || saved.description.text.size == 0 || saved.is_cut_short)
        return report_error(problems, at, "bad-net-id",
                            "the saved game lacks its PARAMS or part of its DESC");
    char start[LONGEST_HEADING];
    snprintf(start, sizeof start, "%.*s:", (int)MIN(saved.parameters.text.size, sizeof start - 2),
             saved.parameters.text.data);
    pipes_board model = {.wrap = pipes_wrap_is_forced(draft), .spelling = PIPES_AS_CODE};
    text_line rest;
    TRY(read_heading(heading, (text_line){span_of(start), saved.parameters.at}, &model, &rest,
                     problems));
    return read_board(saved.description, &model, at, draft->memory, board, problems);
}

static lvl_status write_net_line(const level_content *level, size_t index, size_t count,
                                 buffer *out, lvl_diagnostics *problems) {
    (void)index, (void)count;
    const pipes_board *board = level->puzzle;
    TRY(pipes_check_code_size(board->width, board->height, false, level->at, problems));
    TRY(pipes_check_exportable(&net, board, level->at, problems));
    buffer_integer(out, board->width);
    buffer_char(out, 'x');
    buffer_integer(out, board->height);
    buffer_text(out, board->wrap ? "w:" : ":");

    const int32_t cells = pipes_cell_count(board);
    int32_t walls = 0;
    for (int32_t number = -1; pipes_list_next(board, PIPES_LIST_WALLS, &number);)
        walls++;
    char *next = buffer_extend(out, (size_t)cells + (size_t)walls);
    if (!next)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < cells; cell++) {
        *next++ = "0123456789abcdef"[pipes_swap_net_bits(board->pieces[cell])];
        if (pipes_opens(pipes_walls_of(board, cell), PIPES_EAST))
            *next++ = 'v';
        if (pipes_opens(pipes_walls_of(board, cell), PIPES_SOUTH))
            *next++ = 'h';
    }
    buffer_char(out, '\n');
    return buffer_status(out);
}

/* NULL for `net_heading` reads Suido codes. */
static lvl_status read_line(pattern *net_heading, text_line line, bool force_wrap, arena *memory,
                            pipes_board **board, lvl_diagnostics *problems) {
    return net_heading ? read_net_id(net_heading, line, force_wrap, memory, board, problems)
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
    const span flags = pattern_group(heading, OPTIONS_GROUP);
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
            net_heading && starts_saved_game(line)
                ? read_saved_game(net_heading, text, &cursor, line.at, draft, &board)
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
    const span id = without_link(first).text;
    /* A '#' and a digit also meet in a drawn board, which has no size such as 5x5 after them. */
    return starts_saved_game(first) || (id.size < first.text.size && id.size > 0 &&
                                        is_digit(id.data[0]) && memchr(id.data, 'x', id.size));
}

static lvl_status net_likeness(const source *text, unsigned *score) {
    *score = starts_with_link_or_saved_game(text) ? LIKENESS_UNMISTAKABLE : LIKENESS_NONE;
    if (*score != LIKENESS_NONE || !has_colon_or_seed(buffer_view(&text->text)))
        return LVL_OK;
    pattern *heading;
    TRY(pattern_compile(&heading, NET_HEADING, NULL));
    const lvl_status status = rate_lines(text, heading, score);
    pattern_free(heading);
    return status;
}

static lvl_status read_net_ids(const source *text, level_sink *sink) {
    pattern *heading;
    TRY(pattern_compile(&heading, NET_HEADING, NULL));
    const lvl_status status = read_lines(text, heading, sink);
    pattern_free(heading);
    return status;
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
