/* A puzzle of gereleth/hexapipes, as JSON. */
#include "families/pipes/formats/formats.h"
#include "families/pipes/formats/layout.h"
#include "families/pipes/formats/network.h"

static const pipes_network_game hexapipes = {.name = "hexapipes", .has_hex_grid = true};

static const char *const keys[] = {"grid", "width", "height", "wrap", "comment", "tiles", NULL};
static const char *const grid_names[] = {[PIPES_SQUARE] = "square", [PIPES_HEX] = "hexagonal"};

static bool claims_puzzle(const doc_node *root) {
    return doc_find(root, "tiles") != NULL;
}

static lvl_status read_grid(const doc_node *node, pipes_grid *grid, lvl_diagnostics *problems) {
    span name = span_of(grid_names[PIPES_HEX]);
    TRY(doc_read_text(node, "grid", &name, problems));
    name = span_trim(name);
    *grid = span_is_word(name, grid_names[PIPES_SQUARE]) ? PIPES_SQUARE : PIPES_HEX;
    if (!span_is_word(name, grid_names[*grid]))
        return report_error(problems, node->at, "unsupported-grid",
                            "the grid '" SPAN_FORMAT "' is not supported; lvlkit reads square and "
                            "hexagonal",
                            SPAN_QUOTED(name));
    return LVL_OK;
}

static lvl_status read_title(const doc_node *comment, level_draft *draft) {
    if (!comment || doc_is_null(comment))
        return LVL_OK;
    span text;
    TRY(doc_read_text(comment, "comment", &text, draft->problems));
    draft->title = arena_string(draft->memory, text.data, text.size);
    return draft->title ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status read_board(const doc_node *root, level_draft *draft, pipes_board **board) {
    const char *what = "a hexapipes puzzle";
    lvl_diagnostics *problems = draft->problems;
    pipes_board model = {0};
    TRY(read_grid(doc_find(root, "grid"), &model.grid, problems));
    model.spelling = model.grid == PIPES_HEX ? PIPES_AS_LAYOUT : PIPES_AS_CODE;
    TRY(doc_read_keys(root, what, keys, problems));
    TRY(read_title(doc_find(root, "comment"), draft));
    TRY(pipes_read_extent(root, what, pipes_wrap_is_forced(draft), &model, problems));
    const doc_node *tiles;
    TRY(doc_require(root, "tiles", what, &tiles, problems));
    TRY(pipes_read_cells(tiles, "tiles", &model, draft->memory, board, problems));
    for (int32_t cell = 0; model.grid == PIPES_SQUARE && cell < pipes_cell_count(&model); cell++)
        (*board)->pieces[cell] = pipes_swap_net_bits((*board)->pieces[cell]);
    return pipes_import_network(&hexapipes, *board, root->at, problems);
}

static lvl_status read_puzzle(const doc_node *root, level_sink *sink) {
    level_draft *draft = sink->begin_level(sink, root->at);
    if (!draft)
        return LVL_ERROR_MEMORY;
    pipes_board *board = NULL;
    const lvl_status status = read_board(root, draft, &board);
    return pipes_finish_draft(draft, board, status);
}

static lvl_status write_puzzle(const level_content *level, size_t index, size_t count, buffer *out,
                               lvl_diagnostics *problems) {
    (void)index, (void)count;
    const pipes_board *board = level->puzzle;
    TRY(pipes_check_exportable(&hexapipes, board, level->at, problems));
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_JSON);
    doc_begin_map(&writer, DOC_STACKED);
    if (level->title)
        doc_put_text(&writer, "comment", span_of(level->title));
    doc_put_word(&writer, "grid", grid_names[board->grid]);
    doc_put_integer(&writer, "width", board->width);
    doc_put_integer(&writer, "height", board->height);
    doc_put_bool(&writer, "wrap", board->wrap);
    doc_write_key(&writer, "tiles");
    doc_begin_grid(&writer, (uint32_t)board->width);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const uint8_t piece = board->pieces[cell];
        doc_write_integer(&writer, board->grid == PIPES_HEX ? piece : pipes_swap_net_bits(piece));
    }
    doc_end(&writer);
    doc_end(&writer);
    return buffer_status(out);
}

const level_format pipes_hexapipes_format = {
    .name = "hexapipes",
    .claims = claims_puzzle,
    .read_tree = read_puzzle,
    .holds_one_level = true,
    .write = write_puzzle,
};
