#include "families/pipes/formats/net.h"

#include "base/utf8.h"
#include "families/pipes/formats/code.h"
#include "families/pipes/formats/network.h"
#include "families/pipes/formats/validity.h"

#include <inttypes.h>
#include <string.h>

/* Every part is optional, so that a match ends where the fault is. */
#define HEADING                                                                                    \
    "(?i)^(?:(\\d+)\\h*(?:[x×]\\h*(\\d+))?\\h*((?:[wa]|b[\\d.]*(?:e-\\d+)?)*)\\h*([:#])?\\h*)?"

enum {
    WIDTH_GROUP = 1,
    HEIGHT_GROUP,
    OPTIONS_GROUP,
    COLON_GROUP,
    LONGEST_HEADING = 128,
};

static const pipes_network_game net = {.name = "Net", .has_walls = true};

lvl_status pipes_net_heading(pattern **heading) {
    return pattern_compile(heading, HEADING, NULL);
}

int pipes_net_digit(char c) {
    if (is_digit(c))
        return c - '0';
    c = to_lower(c);
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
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
    if (colon.data[0] == '#')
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
        if (pipes_net_digit(c) >= 0) {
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
        const int digit = pipes_net_digit(body.text.data[i]);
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

lvl_status pipes_read_net(pattern *heading, text_line id, bool force_wrap, arena *memory,
                          pipes_board **board, lvl_diagnostics *problems) {
    id = pipes_unquote(id);
    pipes_board model = {.wrap = force_wrap, .spelling = PIPES_AS_CODE};
    text_line body;
    TRY(read_heading(heading, id, &model, &body, problems));
    TRY(check_body(body, &model, problems));
    *board = pipes_blank_board(memory, &model);
    if (!*board)
        return LVL_ERROR_MEMORY;
    TRY(read_body(body, *board, problems));
    return pipes_import_network(&net, *board, id.at, problems);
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
