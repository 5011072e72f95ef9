/* A board spelled out as a mapping with Suido's field names, in a pack or in a file of its own. */
#include "families/pipes/formats/shared.h"
#include "families/pipes/rules/judge.h"

#include <inttypes.h>
#include <string.h>

const char *const pipes_kind_names[] = {"network", "drains", "inlet-outlet", "loops", NULL};

static const char *const layout_keys[] = {
    "width",   "height", "grid",   "kind",  "wrap", "leaks",  "cells",
    "sources", "drains", "locked", "walls", "bigs", "blocks", NULL,
};

lvl_status pipes_read_extent(const doc_node *map, const char *what, bool force_wrap,
                             pipes_board *model, lvl_diagnostics *problems) {
    const doc_node *width_node;
    const doc_node *height_node;
    int64_t width = 0;
    int64_t height = 0;
    TRY(doc_require(map, "width", what, &width_node, problems));
    TRY(doc_require(map, "height", what, &height_node, problems));
    TRY(doc_read_integer(width_node, "width", 0, INT64_MAX, &width, problems));
    TRY(doc_read_integer(height_node, "height", 0, INT64_MAX, &height, problems));
    TRY(doc_read_bool(doc_find(map, "wrap"), "wrap", &model->wrap, problems));
    model->wrap = model->wrap || force_wrap;
    model->width = (int32_t)MIN(width, INT32_MAX);
    model->height = (int32_t)MIN(height, INT32_MAX);
    return LVL_OK;
}

lvl_status pipes_check_read_extent(const doc_node *map, const pipes_board *model,
                                   lvl_diagnostics *problems) {
    pipes_board narrow = *model;
    narrow.height = pipes_least_side(model) + 1;
    TRY(pipes_check_extent(&narrow, doc_find(map, "width")->at, problems));
    return pipes_check_extent(model, doc_find(map, "height")->at, problems);
}

int32_t pipes_row_length(const pipes_board *board) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    return board->width * (tiling->lists_tile_by_tile ? 1 : (int32_t)tiling->tile_count);
}

/* Where the tile is alone in its unit, its bits are in order, which saves spelling them out. */
static bool has_plain_bits(const pipes_board *board) {
    return pipes_tiling_of(board)->tile_count == 1;
}

static lvl_status refuse_bits(const doc_node *node, const char *what, const pipes_tile *tile,
                              lvl_diagnostics *problems) {
    buffer bits = {0};
    size_t index = 0;
    for (unsigned rest = pipes_to_file_bits(tile, UINT8_MAX); rest; rest &= rest - 1) {
        buffer_separator(&bits, index++, tile->side_count, "and");
        buffer_integer(&bits, 1 << lowest_bit(rest));
    }
    report(problems, LVL_SEVERITY_ERROR, node->at, "pipes-cells",
           "%s %s does not fit this cell, since the %s has only the sides %s", what, node->text,
           tile->name, buffer_string(&bits));
    const lvl_status status = bits.failed ? LVL_ERROR_MEMORY : LVL_ERROR_INVALID;
    buffer_free(&bits);
    return status;
}

static bool has_plus(const doc_node *node) {
    return doc_is_scalar(node) && node->size > 2 && strchr(node->text + 1, '+');
}

static bool has_any_plus(const doc_node *list) {
    for (const doc_node *item = list->items; item < list->items + list->size; item++)
        if (item->kind == DOC_LIST ? has_any_plus(item) : has_plus(item))
            return true;
    return false;
}

lvl_status pipes_read_sums(const doc_node *node, unsigned most, pipes_piece *sums,
                           lvl_diagnostics *problems) {
    int64_t sum = 0;
    if (!has_plus(node)) {
        TRY(doc_read_integer(node, "a piece", 0, most, &sum, problems));
        *sums = (pipes_piece)sum;
        return LVL_OK;
    }
    *sums = 0;
    for (const char *part = node->text, *end = part; *end; part = end + 1) {
        end = part + strcspn(part, "+");
        if (!span_to_integer(span_trim((span){part, (size_t)(end - part)}), &sum) || sum < 1 ||
            sum > most)
            return report_error(problems, node->at, "pipes-channels",
                                "each channel of '" SPAN_FORMAT "' must be a sum from 1 to %u",
                                SPAN_QUOTED(doc_span(node)), most);
        if (pipes_arms(*sums) & sum)
            return report_error(problems, node->at, "pipes-channels",
                                "two channels of '" SPAN_FORMAT "' share the side %d",
                                SPAN_QUOTED(doc_span(node)),
                                1 << lowest_bit(pipes_arms(*sums) & (uint8_t)sum));
        *sums = pipes_add_channel(*sums, (uint8_t)sum);
    }
    return LVL_OK;
}

bool pipes_piece_of_sums(const pipes_tile *tile, pipes_piece sums, pipes_piece *piece) {
    *piece = 0;
    for (pipes_piece rest = sums; rest != 0; rest >>= 8)
        *piece = pipes_add_channel(*piece, pipes_from_file_bits(tile, (uint8_t)rest));
    return pipes_to_file_bits(tile, pipes_arms(*piece)) == pipes_arms(sums);
}

static pipes_piece sums_of(const pipes_tile *tile, pipes_piece piece) {
    pipes_piece sums = 0;
    for (; piece != 0; piece >>= 8)
        sums = pipes_add_channel(sums, pipes_to_file_bits(tile, (uint8_t)piece));
    return sums;
}

static void spell_sums(pipes_piece sums, buffer *out) {
    buffer_unsigned(out, (uint8_t)sums);
    while ((sums >>= 8) != 0)
        buffer_format(out, "+%u", (uint8_t)sums);
}

void pipes_spell_piece(const pipes_tile *tile, pipes_piece piece, buffer *out) {
    spell_sums(sums_of(tile, piece), out);
}

/* Each item of `list` as the piece of a cell, from `first` on. */
static lvl_status read_pieces(const doc_node *list, const pipes_board *board, int32_t first,
                              uint8_t *pieces, lvl_diagnostics *problems) {
    const bool is_plain = has_plain_bits(board);
    const unsigned most = is_plain ? pipes_tile_sides(pipes_tile_of(board, 0)) : UINT8_MAX;
    int32_t cell = first;
    for (const doc_node *item = list->items; item < list->items + list->size; item++, cell++) {
        pipes_piece piece;
        TRY(pipes_read_sums(item, most, &piece, problems));
        if (!is_plain && !pipes_piece_of_sums(pipes_tile_of(board, cell), piece, &piece))
            return refuse_bits(item, "the piece", pipes_tile_of(board, cell), problems);
        pieces[cell] = (uint8_t)piece;
        if (pipes_is_split(piece)) {
            TRY(pipes_check_piece(board, piece, item->at, problems));
            pipes_put_piece(board, pieces, cell, piece);
        }
    }
    return LVL_OK;
}

/* A JavaScript console ends a long list with "... 44 more items". */
static lvl_status check_not_cut_short(const doc_node *list, lvl_diagnostics *problems) {
    const doc_node *last = list->size > 0 ? &list->items[list->size - 1] : NULL;
    if (last && doc_is_scalar(last) && strstr(last->text, " more item"))
        return report_error(problems, last->at, "pipes-cells",
                            "the console cut this list short; print the layout with "
                            "JSON.stringify");
    return LVL_OK;
}

static lvl_status check_length(const doc_node *list, const char *what, int32_t wanted,
                               const char *unit, lvl_diagnostics *problems) {
    TRY(doc_read_list(list, what, SIZE_MAX, problems));
    TRY(check_not_cut_short(list, problems));
    if (list->size != (uint32_t)wanted)
        return report_error(problems, list->at, "pipes-cells",
                            "%s must have %" PRId32 " %s to fit the board's size, not %" PRIu32,
                            what, wanted, unit, list->size);
    return LVL_OK;
}

lvl_status pipes_read_cells(const doc_node *cells, const char *what, const pipes_board *model,
                            arena *memory, pipes_board **board, lvl_diagnostics *problems) {
    const bool by_rows =
        cells->kind == DOC_LIST && cells->size > 0 && cells->items[0].kind == DOC_LIST;
    const int32_t row_length = pipes_row_length(model);
    const int32_t rows = pipes_cell_count(model) / row_length;
    if (by_rows) {
        TRY(check_length(cells, what, rows, "rows", problems));
        for (size_t y = 0; y < cells->size; y++)
            TRY(check_length(&cells->items[y], "a row", row_length, "pieces", problems));
    } else {
        TRY(check_length(cells, what, pipes_cell_count(model), "pieces", problems));
    }
    pipes_board with_room = *model;
    with_room.has_channels = has_any_plus(cells);
    *board = pipes_blank_board(memory, &with_room);
    if (!*board)
        return LVL_ERROR_MEMORY;
    if (!by_rows)
        return read_pieces(cells, *board, 0, (*board)->pieces, problems);
    for (int32_t y = 0; y < rows; y++)
        TRY(read_pieces(&cells->items[y], *board, y * row_length, (*board)->pieces, problems));
    return LVL_OK;
}

/* A wall as [cell, bit]. Its two cells may both list it. */
static lvl_status read_wall(const doc_node *pair, pipes_board *board, lvl_diagnostics *problems) {
    if (pair->kind != DOC_LIST || pair->size != 2)
        return report_error(
            problems, pair->at, "pipes-mark",
            "a wall on the %s grid is [cell, bit], with the bit of that cell's side",
            pipes_grid_names[board->grid]);
    int64_t cell = 0;
    int64_t bit = 0;
    TRY(doc_read_integer(&pair->items[0], "a wall's cell", 0, pipes_cell_count(board) - 1, &cell,
                         problems));
    TRY(doc_read_integer(&pair->items[1], "a wall's bit", 1, UINT8_MAX, &bit, problems));
    const pipes_tile *tile = pipes_tile_of(board, (int32_t)cell);
    const uint8_t sides = pipes_from_file_bits(tile, (uint8_t)bit);
    if (sides == 0 || bit_count((uint64_t)bit) != 1)
        return refuse_bits(&pair->items[1], "a wall at side", tile, problems);
    if (pipes_walls_of(board, (int32_t)cell) & sides)
        return LVL_OK;
    const pipes_side wall = {(int32_t)cell, (uint8_t)lowest_bit(sides)};
    return pipes_add_checked_wall(board, wall, pair->at, problems);
}

static lvl_status read_list(const doc_node *layout, pipes_list_name list, pipes_board *board,
                            lvl_diagnostics *problems) {
    const char *key = pipes_lists[list].key;
    const doc_node *numbers = doc_find(layout, key);
    if (!numbers || doc_is_null(numbers) ||
        (numbers->kind == DOC_PLAIN && span_is_word(doc_span(numbers), "undefined")))
        return LVL_OK;
    TRY(doc_read_list(numbers, key, SIZE_MAX, problems));
    TRY(check_not_cut_short(numbers, problems));
    for (size_t i = 0; i < numbers->size; i++) {
        const doc_node *item = &numbers->items[i];
        if (list == PIPES_LIST_WALLS && (board->grid != PIPES_SQUARE || item->kind == DOC_LIST)) {
            TRY(read_wall(item, board, problems));
            continue;
        }
        int64_t number = 0;
        TRY(doc_read_integer(item, "a number in this list", 0, INT32_MAX, &number, problems));
        TRY(pipes_add_mark(board, list, number, item->at, problems));
    }
    return LVL_OK;
}

lvl_status pipes_read_rules(const doc_node *map, pipes_board *model, lvl_diagnostics *problems) {
    size_t grid = PIPES_SQUARE;
    size_t kind = PIPES_NETWORK;
    const doc_node *leaks = doc_find(map, "leaks");
    TRY(doc_read_choice(doc_find(map, "grid"), "grid", pipes_grid_names, &grid, problems));
    TRY(doc_read_choice(doc_find(map, "kind"), "kind", pipes_kind_names, &kind, problems));
    TRY(doc_read_bool(leaks, "leaks", &model->leaks, problems));
    model->grid = (pipes_grid)grid;
    model->kind = (pipes_kind)kind;
    return leaks ? pipes_check_leaks(model, leaks->at, problems) : LVL_OK;
}

static lvl_status read_layout(const doc_node *layout, bool force_wrap, arena *memory,
                              pipes_board **board, lvl_diagnostics *problems) {
    TRY(doc_read_keys(layout, "a layout", layout_keys, problems));
    pipes_board model = {.spelling = PIPES_AS_LAYOUT};
    TRY(pipes_read_rules(layout, &model, problems));
    TRY(pipes_read_extent(layout, "a layout", force_wrap, &model, problems));
    TRY(pipes_check_read_extent(layout, &model, problems));

    const doc_node *cells;
    TRY(doc_require(layout, "cells", "a layout", &cells, problems));
    TRY(pipes_read_cells(cells, "cells", &model, memory, board, problems));
    for (pipes_list_name list = 0; list < PIPES_LIST_COUNT; list++)
        TRY(read_list(layout, list, *board, problems));
    return pipes_check_ends(*board, layout->at, problems);
}

static void write_sums(pipes_piece sums, doc_writer *writer) {
    if (!pipes_is_split(sums)) {
        doc_write_unsigned(writer, sums);
        return;
    }
    buffer text = {0};
    spell_sums(sums, &text);
    doc_write_text(writer, buffer_view(&text));
    writer->out->failed |= text.failed;
    buffer_free(&text);
}

/* A flat list, with a row on each line. */
static void write_pieces(const pipes_board *board, const uint8_t *pieces, doc_writer *writer) {
    const bool is_plain = has_plain_bits(board);
    const int32_t cells = pipes_cell_count(board);
    doc_begin_grid(writer, (uint32_t)pipes_row_length(board));
    for (int32_t cell = 0; cell < cells; cell++) {
        const pipes_piece piece = pipes_piece_at(board, pieces, cell);
        write_sums(is_plain ? piece : sums_of(pipes_tile_of(board, cell), piece), writer);
    }
    doc_end(writer);
}

static void write_member(const pipes_board *board, pipes_list_name list, int32_t number,
                         doc_writer *writer) {
    if (list != PIPES_LIST_WALLS || board->grid == PIPES_SQUARE) {
        doc_write_integer(writer, number);
        return;
    }
    const pipes_side wall = pipes_wall_of_number(board, number);
    doc_begin_list(writer, DOC_INLINE);
    doc_write_integer(writer, wall.cell);
    doc_write_integer(writer, pipes_tile_of(board, wall.cell)->sides[wall.direction].file_bit);
    doc_end(writer);
}

static void write_list(const pipes_board *board, pipes_list_name list, doc_writer *writer) {
    int32_t number = -1;
    if (!pipes_list_next(board, list, &number))
        return;
    doc_write_key(writer, pipes_lists[list].key);
    doc_begin_list(writer, DOC_INLINE);
    do
        write_member(board, list, number, writer);
    while (pipes_list_next(board, list, &number));
    doc_end(writer);
}

static void write_layout(const pipes_board *board, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    doc_put_integer(writer, "width", board->width);
    doc_put_integer(writer, "height", board->height);
    if (board->grid != PIPES_SQUARE)
        doc_put_word(writer, "grid", pipes_grid_names[board->grid]);
    doc_put_word(writer, "kind", pipes_kind_names[board->kind]);
    doc_put_bool(writer, "wrap", board->wrap);
    if (board->leaks)
        doc_put_bool(writer, "leaks", true);
    doc_write_key(writer, "cells");
    write_pieces(board, board->pieces, writer);
    for (pipes_list_name list = 0; list < PIPES_LIST_COUNT; list++)
        write_list(board, list, writer);
    doc_end(writer);
}

static lvl_status read_code_node(const doc_node *node, const char *what, bool force_wrap,
                                 arena *memory, pipes_board **board, lvl_diagnostics *problems) {
    span text;
    TRY(doc_read_text(node, what, &text, problems));
    return pipes_read_code((text_line){text, doc_position_in(node, 0)}, force_wrap, memory, board,
                           problems);
}

lvl_status pipes_read_level(const doc_node *level, level_draft *draft) {
    const doc_node *code = doc_find(level, "code");
    const doc_node *layout = doc_find(level, "layout");
    if (!code == !layout)
        return report_error(draft->problems, layout ? layout->at : level->at, "code-or-layout",
                            "a pipes level has either 'code' or 'layout', and this one has %s",
                            code ? "both" : "neither");
    const bool force_wrap = pipes_wrap_is_forced(draft);
    lvl_diagnostics *problems = draft->problems;
    pipes_board *board = NULL;
    const lvl_status status =
        code ? read_code_node(code, "code", force_wrap, draft->memory, &board, problems)
             : read_layout(layout, force_wrap, draft->memory, &board, problems);
    /* The ends are checked last, so a board that fails there has been read whole. */
    const lvl_diagnostic *last = lvl_diagnostics_get(problems, lvl_diagnostics_size(problems) - 1);
    if (status == LVL_OK)
        draft->puzzle = board;
    else if (last && strcmp(last->code, "pipes-ends") == 0)
        draft->flawed_puzzle = board;
    return status;
}

static void write_code_value(const pipes_board *board, const uint8_t *pieces, doc_writer *writer) {
    buffer code = {0};
    pipes_write_code(board, pieces, &code);
    doc_write_text(writer, buffer_view(&code));
    writer->out->failed |= code.failed;
    buffer_free(&code);
}

static bool is_spelled_as_code(const pipes_board *board) {
    return board->spelling == PIPES_AS_CODE && pipes_has_code(board);
}

void pipes_write_level(const void *puzzle, doc_writer *writer) {
    const pipes_board *board = puzzle;
    if (is_spelled_as_code(board)) {
        doc_write_key(writer, "code");
        write_code_value(board, board->pieces, writer);
    } else {
        doc_write_key(writer, "layout");
        write_layout(board, writer);
    }
}

static bool differ_only_in_pieces(const pipes_board *a, const pipes_board *b) {
    if (a->width != b->width || a->height != b->height || a->kind != b->kind || a->wrap != b->wrap)
        return false;
    for (int32_t cell = 0; cell < pipes_cell_count(a); cell++)
        if (a->marks[cell] != b->marks[cell] || pipes_walls_of(a, cell) != pipes_walls_of(b, cell))
            return false;
    return true;
}

/* An edit by hand leaves a stale solution behind. That fails the level, but must not make it
 * unreadable, or nothing could refresh it. */
static lvl_status keep_other_board(const doc_node *code, arena *memory, solution *answer) {
    uint8_t *bytes = arena_alloc(memory, code->size + 1, 1);
    if (!bytes)
        return LVL_ERROR_MEMORY;
    bytes[0] = PIPES_OTHER_BOARD;
    memcpy(bytes + 1, code->text, code->size);
    *answer = (solution){bytes, code->size + 1};
    return LVL_OK;
}

/* The same for a list, as its sums. Its size tells it from a solution of this board. */
static lvl_status keep_other_cells(const pipes_board *board, const doc_node *list, arena *memory,
                                   solution *answer, lvl_diagnostics *problems) {
    pipes_piece *sums = ARENA_ARRAY(memory, pipes_piece, list->size + 1);
    if (!sums)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < list->size; i++)
        TRY(pipes_read_sums(&list->items[i], UINT8_MAX, &sums[i], problems));
    const size_t size = list->size * sizeof *sums;
    *answer = (solution){(const uint8_t *)sums, size + (size == pipes_pieces_size(board))};
    return LVL_OK;
}

static void write_other_cells(const pipes_board *board, solution answer, doc_writer *writer) {
    pipes_piece sums;
    doc_begin_grid(writer, (uint32_t)pipes_row_length(board));
    for (size_t i = 0; i < answer.size / sizeof sums; i++) {
        memcpy(&sums, answer.bytes + i * sizeof sums, sizeof sums);
        write_sums(sums, writer);
    }
    doc_end(writer);
}

lvl_status pipes_read_solution(const void *puzzle, const doc_node *node, arena *memory,
                               solution *answer, lvl_diagnostics *problems) {
    const pipes_board *board = puzzle;
    if (is_spelled_as_code(board)) {
        const char *what = "the solution of a level given by code";
        pipes_board *solved;
        /* The level has had its warnings, so the first reading reports nothing. */
        const lvl_status status = read_code_node(node, what, false, memory, &solved, NULL);
        if (status == LVL_ERROR_INVALID)
            TRY(read_code_node(node, what, false, memory, &solved, problems));
        TRY(status);
        if (!differ_only_in_pieces(board, solved))
            return keep_other_board(node, memory, answer);
        *answer = (solution){solved->pieces, (size_t)pipes_cell_count(board)};
        return LVL_OK;
    }
    TRY(doc_read_list(node, "the solution of a level given by layout", SIZE_MAX, problems));
    if (node->size != (uint32_t)pipes_cell_count(board) ||
        (!board->has_channels && has_any_plus(node)))
        return keep_other_cells(board, node, memory, answer, problems);
    uint8_t *pieces = arena_alloc(memory, pipes_pieces_size(board), 1);
    if (!pieces)
        return LVL_ERROR_MEMORY;
    *answer = (solution){pieces, pipes_pieces_size(board)};
    return read_pieces(node, board, 0, pieces, problems);
}

void pipes_write_solution(const void *puzzle, solution answer, doc_writer *writer) {
    const pipes_board *board = puzzle;
    const bool as_code = is_spelled_as_code(board);
    if (!as_code && answer.size != pipes_pieces_size(board))
        write_other_cells(board, answer, writer);
    else if (!as_code)
        write_pieces(board, answer.bytes, writer);
    else if (answer.bytes[0] == PIPES_OTHER_BOARD)
        doc_write_text(writer, (span){(const char *)answer.bytes + 1, answer.size - 1});
    else
        write_code_value(board, answer.bytes, writer);
}

static bool claims_layout(const doc_node *root) {
    return doc_find(root, "cells") && (doc_find(root, "width") || doc_find(root, "sources"));
}

static lvl_status read_layout_file(const doc_node *root, level_sink *sink) {
    level_draft *draft = sink->begin_level(sink, root->at);
    if (!draft)
        return LVL_ERROR_MEMORY;
    pipes_board *board = NULL;
    const lvl_status status =
        read_layout(root, pipes_wrap_is_forced(draft), draft->memory, &board, draft->problems);
    return pipes_finish_draft(draft, board, status);
}

static lvl_status write_layout_file(const level_content *level, size_t index, size_t count,
                                    buffer *out, lvl_diagnostics *problems) {
    (void)index, (void)count, (void)problems;
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_JSON);
    write_layout(level->puzzle, &writer);
    return buffer_status(out);
}

const level_format pipes_layout_format = {
    .name = "layout",
    .claims = claims_layout,
    .read_tree = read_layout_file,
    .holds_one_level = true,
    .write = write_layout_file,
};
