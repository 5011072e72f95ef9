#include "families/hex/rules/judge.h"

#include "families/hex/rules/outcomes.h"

/* Makes the adviser's move on each of `boards` from index `first` on that is not yet won. */
static lvl_status take_advice(const hex_level *level, const hex_outcomes *boards, size_t first,
                              unsigned depth, hex_adviser *adviser, budget *work,
                              hex_outcomes *next, bool *holds) {
    for (size_t i = first; i < boards->count && *holds; i++) {
        const hex_outcome *outcome = boards->items[i];
        if (outcome->status == HEX_WON)
            continue;
        hex_line advice = {0};
        if (outcome->status == HEX_PLAYING && depth < level->queue_length)
            TRY(adviser(level, &outcome->board, depth, work, &advice));
        *holds = advice.length > 0 && hex_move_exists(&level->board, advice.moves[0]);
        if (*holds)
            TRY(hex_outcomes_of_move(next, level, &outcome->board, depth, advice.moves[0], work));
    }
    return LVL_OK;
}

/* Whether every outcome but the written one can still be won, with the triples from `depth` on. */
static lvl_status others_hold(const hex_level *level, const hex_outcomes *outcomes, unsigned depth,
                              hex_adviser *adviser, budget *work, bool *holds) {
    hex_outcomes boards = {0};
    *holds = true;
    lvl_status status = take_advice(level, outcomes, 1, depth, adviser, work, &boards, holds);
    while (status == LVL_OK && *holds && boards.count > 0) {
        hex_outcomes next = {0};
        status = take_advice(level, &boards, 0, ++depth, adviser, work, &next, holds);
        hex_outcomes_free(&boards);
        boards = next;
    }
    hex_outcomes_free(&boards);
    return status;
}

/* Returns what is wrong with the move along the written line, or NULL. */
static const char *play_written(const hex_level *level, const hex_line *line, unsigned depth,
                                hex_board *board) {
    if (depth == level->queue_length)
        return "has no triple left in the queue";
    if (!hex_move_exists(board, line->moves[depth]))
        return "does not exist on this board";
    hex_cascade cascade = hex_drop(board, level->queue[depth], line->moves[depth]);
    hex_finish(level, &cascade);
    *board = cascade.board;
    const hex_status status = hex_judge_move(level, &cascade);
    if (status == HEX_LOST)
        return "loses, with a ball above the top";
    if (depth + 1 < line->length)
        return status == HEX_WON ? "already wins, and more moves follow it" : NULL;
    return status == HEX_WON ? NULL : "is the last, and does not meet the goal";
}

static lvl_status check_coins(const hex_level *level, const hex_board *board, unsigned depth,
                              hex_move move, hex_adviser *adviser, budget *work, bool *holds) {
    hex_outcomes outcomes = {0};
    lvl_status status = hex_outcomes_of_move(&outcomes, level, board, depth, move, work);
    if (status == LVL_OK)
        status = others_hold(level, &outcomes, depth + 1, adviser, work, holds);
    hex_outcomes_free(&outcomes);
    return status;
}

static lvl_status blame(const hex_line *line, unsigned depth, const char *reason, buffer *fault) {
    if (fault)
        buffer_format(fault, "move %u (%d/%d) %s", depth + 1, line->moves[depth].column,
                      line->moves[depth].turn, reason);
    return LVL_OK;
}

lvl_status hex_judge_line(const hex_level *level, const hex_line *line, hex_adviser *adviser,
                          budget *work, bool *wins, buffer *fault) {
    *wins = false;
    if (line->length == 0) {
        if (fault)
            buffer_text(fault, "it has no moves, and only a move can win");
        return LVL_OK;
    }
    hex_board boards[HEX_MAX_QUEUE + 1] = {level->board};
    for (unsigned depth = 0; depth < line->length; depth++) {
        boards[depth + 1] = boards[depth];
        const char *reason = play_written(level, line, depth, &boards[depth + 1]);
        if (reason)
            return blame(line, depth, reason, fault);
    }
    for (unsigned depth = 0; depth < line->length; depth++) {
        bool holds;
        TRY(check_coins(level, &boards[depth], depth, line->moves[depth], adviser, work, &holds));
        if (!holds)
            return blame(line, depth, "leaves the win to chance: it fails if a coin falls right",
                         fault);
    }
    *wins = true;
    return LVL_OK;
}
