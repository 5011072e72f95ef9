/* The task of puzzle-pipes.com: a hex digit a cell, with Net's bits, and no size. */
#include "base/utf8.h"
#include "families/pipes/formats/shared.h"

#include <inttypes.h>

enum {
    FEWEST_LIKELY_CELLS = 9,
    LIKENESS_OF_FAULTY_TASK = 35,
};

static const pipes_network_game site = {
    .name = "puzzle-pipes.com", .lacks_wrap = true, .has_central_source = true};

static size_t leading_digits(span text) {
    size_t count = 0;
    while (count < text.size && hex_digit_value(text.data[count]) >= 0)
        count++;
    return count;
}

/* 0 if the cells make no square. */
static int32_t side_of_square(size_t cells) {
    size_t side = 0;
    while (side * side < cells)
        side++;
    return side * side == cells ? (int32_t)side : 0;
}

static lvl_status find_size(text_line task, const level_draft *draft, pipes_board *model) {
    const option_value *size = draft->overrides ? &draft->overrides[PIPES_READ_SIZE] : NULL;
    if (size && size->given) {
        if ((size_t)size->x * (size_t)size->y != task.text.size)
            return report_error(draft->problems, task.at, "bad-task",
                                "a %" PRId32 "x%" PRId32 " board has %" PRId32
                                " cells, but the task has %zu",
                                size->x, size->y, size->x * size->y, task.text.size);
        model->width = size->x;
        model->height = size->y;
        return LVL_OK;
    }
    const int32_t side = side_of_square(task.text.size);
    if (side == 0)
        return report_error(draft->problems, task.at, "bad-task",
                            "the task's %zu cells make no square; name the board's "
                            "size" FLAGS("--size WxH"),
                            task.text.size);
    model->width = model->height = side;
    return LVL_OK;
}

static lvl_status read_board(text_line task, level_draft *draft, pipes_board **board) {
    const size_t digits = leading_digits(task.text);
    if (digits < task.text.size) {
        span_take(&task.text, digits, &task.at);
        task.text.size = utf8_offset(task.text, 1);
        return report_error(draft->problems, task.at, "bad-piece",
                            "the task has '" SPAN_FORMAT "' where it needs a hex digit",
                            SPAN_QUOTED(task.text));
    }
    pipes_board model = {.wrap = pipes_wrap_is_forced(draft),
                         .may_be_meant_to_wrap = true,
                         .spelling = PIPES_AS_LAYOUT};
    TRY(find_size(task, draft, &model));
    TRY(pipes_check_extent(&model, task.at, draft->problems));
    *board = pipes_blank_board(draft->memory, &model);
    if (!*board)
        return LVL_ERROR_MEMORY;
    for (size_t cell = 0; cell < digits; cell++)
        (*board)->pieces[cell] =
            pipes_swap_net_bits((uint8_t)hex_digit_value(task.text.data[cell]));
    return pipes_import_network(&site, *board, task.at, draft->problems);
}

static lvl_status read_task(const source *text, level_sink *sink) {
    size_t cursor = 0;
    text_line line;
    if (!source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &line))
        return LVL_OK;
    level_draft *draft = sink->begin_level(sink, line.at);
    if (!draft)
        return LVL_ERROR_MEMORY;
    text_line next;
    if (source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &next))
        return report_error(draft->problems, next.at, "bad-task",
                            "a task is one line, and a file holds one task");
    pipes_board *board = NULL;
    const lvl_status status = read_board(pipes_unquote(line), draft, &board);
    return pipes_finish_draft(draft, board, status);
}

static lvl_status likeness(const source *text, unsigned *score) {
    *score = LIKENESS_NONE;
    size_t cursor = 0;
    text_line line;
    text_line next;
    if (!source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &line) ||
        source_next_line(text, SKIP_BLANK_AND_COMMENT_LINES, &cursor, &next))
        return LVL_OK;
    const span task = pipes_unquote(line).text;
    size_t digits = 0;
    for (size_t i = 0; i < task.size; i++)
        digits += hex_digit_value(task.data[i]) >= 0;
    if (digits >= FEWEST_LIKELY_CELLS && digits + 1 >= task.size)
        *score = digits == task.size ? LIKENESS_LIKELY : LIKENESS_OF_FAULTY_TASK;
    return LVL_OK;
}

static lvl_status write_task(const level_content *level, size_t index, size_t count, buffer *out,
                             lvl_diagnostics *problems) {
    (void)index, (void)count;
    const pipes_board *board = level->puzzle;
    TRY(pipes_check_exportable(&site, board, level->at, problems));
    if (board->width != board->height)
        report_warning(problems, level->at, "needs-option",
                       "a task cannot say that its board is not square; name the size when reading "
                       "it" FLAGS("--size %" PRId32 "x%" PRId32),
                       board->width, board->height);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        buffer_char(out, "0123456789abcdef"[pipes_swap_net_bits(board->pieces[cell])]);
    buffer_char(out, '\n');
    return buffer_status(out);
}

const level_format pipes_task_format = {
    .name = "task",
    .likeness = likeness,
    .read_text = read_task,
    .holds_one_level = true,
    .write = write_task,
};
