#include "families/pipes/formats/net.h"

#include "base/utf8.h"
#include "families/pipes/formats/code.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/formats/network.h"
#include "families/pipes/formats/validity.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Every part is optional, so that a match ends where the fault is. */
#define HEADING                                                                                    \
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
};

static const pipes_network_game net = {.name = "Net", .has_walls = true};

lvl_status pipes_net_heading(pattern **heading) {
    return pattern_compile(heading, HEADING, NULL);
}

text_line pipes_unlink(text_line line) {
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
    TRY(pipes_check_size(width, height, model->wrap, id.at, problems));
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

static lvl_status read_body(text_line body, pipes_board *board, lvl_diagnostics *problems) {
    int32_t cell = -1;
    for (size_t i = 0; i < body.text.size; i++) {
        const int digit = hex_digit_value(body.text.data[i]);
        if (digit >= 0) {
            board->pieces[++cell] = pipes_swap_net_bits((uint8_t)digit);
        } else {
            const bool below = to_lower(body.text.data[i]) == 'h';
            TRY(pipes_add_mark(board, PIPES_LIST_WALLS, 2 * cell + below, place_in(body, i),
                               problems));
        }
    }
    return LVL_OK;
}

static lvl_status read_board(text_line body, const pipes_board *model, position at, arena *memory,
                             pipes_board **board, lvl_diagnostics *problems) {
    TRY(check_body(body, model, problems));
    *board = pipes_blank_board(memory, model);
    if (!*board)
        return LVL_ERROR_MEMORY;
    TRY(read_body(body, *board, problems));
    return pipes_import_network(&net, *board, at, problems);
}

lvl_status pipes_read_net(pattern *heading, text_line line, bool force_wrap, arena *memory,
                          pipes_board **board, lvl_diagnostics *problems) {
    line = pipes_unquote(line);
    const text_line id = pipes_unlink(line);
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

bool pipes_is_saved_net(text_line line) {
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
         source_next_line(text, SKIP_BLANK_LINES, &next, &line) && !pipes_is_saved_net(line);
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

lvl_status pipes_read_saved_net(pattern *heading, const source *text, size_t *cursor, position at,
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

lvl_status pipes_write_net(const pipes_board *board, position at, buffer *out,
                           lvl_diagnostics *problems) {
    TRY(pipes_check_exportable(&net, board, at, problems));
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
    return LVL_OK;
}
