/* Moves as "column/turn", in a stored solution and after --play. */
#include "families/hex/formats/formats.h"

#include <stdio.h>
#include <string.h>

hex_line hex_line_of(const solution *answer) {
    hex_line line = {0};
    if (answer && answer->size > 0) {
        line.length = (unsigned)(answer->size / sizeof(hex_move));
        memcpy(line.moves, answer->bytes, answer->size);
    }
    return line;
}

lvl_status hex_line_keep(const hex_line *line, arena *memory, solution *answer) {
    answer->bytes = arena_copy(memory, line->moves, line->length, sizeof(hex_move));
    answer->size = line->length * sizeof(hex_move);
    return answer->bytes ? LVL_OK : LVL_ERROR_MEMORY;
}

/* The move need not exist: whether it does is for the rules to say. */
static lvl_status parse_move(span text, position at, hex_move *move, lvl_diagnostics *problems) {
    const char *slash = memchr(text.data, '/', text.size);
    const size_t split = slash ? (size_t)(slash - text.data) : text.size;
    uint64_t column;
    uint64_t turn;
    if (!span_to_unsigned(span_trim(span_slice(text, 0, split)), &column) ||
        !span_to_unsigned(span_trim(span_slice(text, split + 1, text.size)), &turn) ||
        column > UINT8_MAX || turn > UINT8_MAX)
        return report_error(problems, at, "bad-move",
                            "'" SPAN_FORMAT "' is no move; write column/turn, such as 9/0",
                            SPAN_QUOTED(text));
    *move = (hex_move){(uint8_t)column, (uint8_t)turn};
    return LVL_OK;
}

lvl_status hex_read_solution(const void *puzzle, const doc_node *node, arena *memory,
                             solution *answer, lvl_diagnostics *problems) {
    (void)puzzle;
    TRY(doc_read_list(node, "solution", HEX_MAX_QUEUE, problems));
    hex_line line = {0};
    for (const doc_node *item = node->items; item < node->items + node->size; item++) {
        span text;
        TRY(doc_read_text(item, "a move", &text, problems));
        TRY(parse_move(text, item->at, &line.moves[line.length++], problems));
    }
    return hex_line_keep(&line, memory, answer);
}

void hex_write_solution(const void *puzzle, solution answer, doc_writer *writer) {
    (void)puzzle;
    const hex_line line = hex_line_of(&answer);
    doc_begin_list(writer, DOC_INLINE);
    for (unsigned i = 0; i < line.length; i++) {
        char text[sizeof "255/255"];
        snprintf(text, sizeof text, "%d/%d", line.moves[i].column, line.moves[i].turn);
        doc_write_text(writer, span_of(text));
    }
    doc_end(writer);
}

lvl_status hex_read_moves(const void *puzzle, span text, arena *memory, solution *moves,
                          lvl_diagnostics *problems) {
    const hex_level *level = puzzle;
    hex_line line = {0};
    for (span word; span_next_word(&text, ",", &word);) {
        hex_move move;
        if (parse_move(word, NOWHERE, &move, problems) != LVL_OK)
            return LVL_ERROR_USAGE;
        if (!hex_move_exists(&level->board, move))
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-move",
                                  "there is no move %d/%d: columns run from 1 to %d and turns from "
                                  "0 to 5",
                                  move.column, move.turn, hex_last_column(&level->board) - 1);
        if (line.length == level->queue_length)
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-move",
                                  "there are more moves than the %u in the level's queue",
                                  level->queue_length);
        line.moves[line.length++] = move;
    }
    return hex_line_keep(&line, memory, moves);
}
