/* A level's keys in a pack, and a file that holds only a layout. */
#include "families/pipes/formats/code.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/formats/layout.h"
#include "families/pipes/rules/judge.h"

#include <string.h>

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
    pipes_board *board;
    if (code)
        TRY(read_code_node(code, "code", force_wrap, draft->memory, &board, draft->problems));
    else
        TRY(pipes_read_layout(layout, force_wrap, draft->memory, &board, draft->problems));
    draft->puzzle = board;
    return LVL_OK;
}

static void write_code_value(const pipes_board *board, const uint8_t *pieces, doc_writer *writer) {
    buffer code = {0};
    pipes_write_code(board, pieces, &code);
    doc_write_text(writer, buffer_view(&code));
    writer->out->failed |= code.failed;
    buffer_free(&code);
}

static bool is_spelled_as_code(const pipes_board *board) {
    return board->spelling == PIPES_AS_CODE && board->grid == PIPES_SQUARE &&
           board->kind != PIPES_LOOPS;
}

void pipes_write_level(const void *puzzle, doc_writer *writer) {
    const pipes_board *board = puzzle;
    if (is_spelled_as_code(board)) {
        doc_write_key(writer, "code");
        write_code_value(board, board->pieces, writer);
    } else {
        doc_write_key(writer, "layout");
        pipes_write_layout(board, writer);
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
    uint8_t *pieces = arena_alloc(memory, node->size, 1);
    if (!pieces)
        return LVL_ERROR_MEMORY;
    *answer = (solution){pieces, node->size};
    return pipes_read_pieces(node, board, 0, pieces, problems);
}

void pipes_write_solution(const void *puzzle, solution answer, doc_writer *writer) {
    const pipes_board *board = puzzle;
    if (!is_spelled_as_code(board))
        pipes_write_pieces(board, answer, writer);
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
    const lvl_status status = pipes_read_layout(root, pipes_wrap_is_forced(draft), draft->memory,
                                                &board, draft->problems);
    return pipes_finish_draft(draft, board, status);
}

static lvl_status write_layout_file(const level_content *level, size_t index, size_t count,
                                    buffer *out, lvl_diagnostics *problems) {
    (void)index, (void)count, (void)problems;
    doc_writer writer;
    doc_writer_start(&writer, out, DOC_JSON);
    pipes_write_layout(level->puzzle, &writer);
    return buffer_status(out);
}

const level_format pipes_layout_format = {
    .name = "layout",
    .claims = claims_layout,
    .read_tree = read_layout_file,
    .holds_one_level = true,
    .write = write_layout_file,
};
