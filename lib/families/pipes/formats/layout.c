#include "families/pipes/formats/layout.h"

#include "families/pipes/formats/validity.h"

#include <inttypes.h>
#include <string.h>

const char *const pipes_kind_names[] = {"network", "drains", "inlet-outlet", NULL};
const char *const pipes_grid_names[] = {"square", "hex", NULL};

static const char *const layout_keys[] = {
    "width",  "height", "grid",  "kind", "wrap",   "cells", "sources",
    "drains", "locked", "walls", "bigs", "blocks", NULL,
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
    TRY(pipes_check_size(width, width, model->wrap, width_node->at, problems));
    TRY(pipes_check_size(width, height, model->wrap, height_node->at, problems));
    model->width = (int32_t)width;
    model->height = (int32_t)height;
    return LVL_OK;
}

lvl_status pipes_read_pieces(const doc_node *list, pipes_grid grid, uint8_t *pieces,
                             lvl_diagnostics *problems) {
    const int64_t all_arms = (1 << pipes_direction_count(grid)) - 1;
    for (size_t i = 0; i < list->size; i++) {
        int64_t piece = 0;
        TRY(doc_read_integer(&list->items[i], "a piece", 0, all_arms, &piece, problems));
        pieces[i] = (uint8_t)piece;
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
    if (by_rows) {
        TRY(check_length(cells, what, model->height, "rows", problems));
        for (size_t y = 0; y < cells->size; y++)
            TRY(check_length(&cells->items[y], "a row", model->width, "pieces", problems));
    } else {
        TRY(check_length(cells, what, pipes_cell_count(model), "pieces", problems));
    }
    *board = pipes_blank_board(memory, model);
    if (!*board)
        return LVL_ERROR_MEMORY;
    if (!by_rows)
        return pipes_read_pieces(cells, model->grid, (*board)->pieces, problems);
    for (int32_t y = 0; y < model->height; y++)
        TRY(pipes_read_pieces(&cells->items[y], model->grid, (*board)->pieces + y * model->width,
                              problems));
    return LVL_OK;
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
        int64_t number = 0;
        TRY(doc_read_integer(item, "a number in this list", 0, INT32_MAX, &number, problems));
        TRY(pipes_add_mark(board, list, number, item->at, problems));
    }
    return LVL_OK;
}

lvl_status pipes_read_layout(const doc_node *layout, bool force_wrap, arena *memory,
                             pipes_board **board, lvl_diagnostics *problems) {
    TRY(doc_read_keys(layout, "a layout", layout_keys, problems));
    size_t grid = PIPES_SQUARE;
    size_t kind = PIPES_NETWORK;
    TRY(doc_read_choice(doc_find(layout, "grid"), "grid", pipes_grid_names, &grid, problems));
    TRY(doc_read_choice(doc_find(layout, "kind"), "kind", pipes_kind_names, &kind, problems));
    pipes_board model = {
        .grid = (pipes_grid)grid, .kind = (pipes_kind)kind, .spelling = PIPES_AS_LAYOUT};
    TRY(pipes_read_extent(layout, "a layout", force_wrap, &model, problems));

    const doc_node *cells;
    TRY(doc_require(layout, "cells", "a layout", &cells, problems));
    TRY(pipes_read_cells(cells, "cells", &model, memory, board, problems));
    for (pipes_list_name list = 0; list < PIPES_LIST_COUNT; list++)
        TRY(read_list(layout, list, *board, problems));
    return pipes_check_ends(*board, layout->at, problems);
}

void pipes_write_pieces(const uint8_t *pieces, size_t count, int32_t width, doc_writer *writer) {
    doc_begin_grid(writer, (uint32_t)width);
    for (size_t i = 0; i < count; i++)
        doc_write_integer(writer, pieces[i]);
    doc_end(writer);
}

static void write_list(const pipes_board *board, pipes_list_name list, doc_writer *writer) {
    int32_t number = -1;
    if (!pipes_list_next(board, list, &number))
        return;
    doc_write_key(writer, pipes_lists[list].key);
    doc_begin_list(writer, DOC_INLINE);
    do
        doc_write_integer(writer, number);
    while (pipes_list_next(board, list, &number));
    doc_end(writer);
}

void pipes_write_layout(const pipes_board *board, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    doc_put_integer(writer, "width", board->width);
    doc_put_integer(writer, "height", board->height);
    if (board->grid != PIPES_SQUARE)
        doc_put_word(writer, "grid", pipes_grid_names[board->grid]);
    doc_put_word(writer, "kind", pipes_kind_names[board->kind]);
    doc_put_bool(writer, "wrap", board->wrap);
    doc_write_key(writer, "cells");
    pipes_write_pieces(board->pieces, (size_t)pipes_cell_count(board), board->width, writer);
    for (pipes_list_name list = 0; list < PIPES_LIST_COUNT; list++)
        write_list(board, list, writer);
    doc_end(writer);
}
