#include "families/hex/rules/outcomes.h"

#include "base/hash.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    EVENT_COST = 80,
    CELLS_OF_AN_EVENT = 120, /* each further one costs a unit more */
    /* Past this many, each board that is kept costs enough that the default budget runs out
     * before a few hundred megabytes do. */
    CHEAP_BOARDS = 50000,
    CHEAP_BOARD_COST = 20,
    DEAR_BOARD_COST = 8000,
};

/* The ties of one move. Coins often lead back to the same tie, which is then followed only once. */
typedef struct tie_tree {
    table met;
    arena memory;
    const hex_cascade **unfinished; /* whose coin has yet to fall right */
    size_t unfinished_count;
    size_t capacity;
} tie_tree;

uint64_t hex_board_hash(const hex_board *board) {
    return hash_bytes(0, board->balls, (size_t)hex_pile_rows(board) * sizeof board->balls[0]);
}

static lvl_status pay_for_board(budget *work, size_t kept) {
    return budget_spend(work, kept < CHEAP_BOARDS ? CHEAP_BOARD_COST : DEAR_BOARD_COST);
}

bool hex_outcomes_contain(const hex_outcomes *set, const hex_board *board, hex_status status) {
    const uint64_t hash = hex_board_hash(board);
    size_t cursor = 0;
    for (const hex_outcome *known; (known = table_next(&set->index, hash, &cursor));)
        if (known->status == status && hex_boards_equal(&known->board, board))
            return true;
    return false;
}

lvl_status hex_outcomes_add(hex_outcomes *set, const hex_board *board, hex_status status,
                            budget *work) {
    if (hex_outcomes_contain(set, board, status))
        return LVL_OK;
    TRY(pay_for_board(work, set->count));
    const hex_outcome **items =
        array_grow(set->items, &set->capacity, set->count + 1, sizeof *items);
    if (!items)
        return LVL_ERROR_MEMORY;
    set->items = items;
    hex_outcome *outcome = ARENA_NEW(&set->memory, hex_outcome);
    if (!outcome)
        return LVL_ERROR_MEMORY;
    *outcome = (hex_outcome){*board, status};
    items[set->count++] = outcome;
    return table_add(&set->index, hex_board_hash(board), outcome);
}

static lvl_status meet_tie(tie_tree *ties, const hex_cascade *cascade, budget *work, bool *is_new) {
    const uint64_t hash = hex_board_hash(&cascade->board);
    *is_new = false;
    size_t cursor = 0;
    for (const hex_cascade *known; (known = table_next(&ties->met, hash, &cursor));)
        if (memcmp(known, cascade, sizeof *cascade) == 0)
            return LVL_OK;
    *is_new = true;
    TRY(pay_for_board(work, ties->met.size));
    const hex_cascade **unfinished = array_grow(ties->unfinished, &ties->capacity,
                                                ties->unfinished_count + 1, sizeof *unfinished);
    if (!unfinished)
        return LVL_ERROR_MEMORY;
    ties->unfinished = unfinished;
    const hex_cascade *kept = arena_copy(&ties->memory, cascade, 1, sizeof *cascade);
    if (!kept)
        return LVL_ERROR_MEMORY;
    unfinished[ties->unfinished_count++] = kept;
    return table_add(&ties->met, hash, kept);
}

static lvl_status follow_left(hex_outcomes *set, const hex_level *level, hex_cascade cascade,
                              tie_tree *ties, budget *work) {
    const int cells = hex_pile_rows(&cascade.board) * cascade.board.width;
    for (bool is_new = true; is_new;) {
        TRY(budget_spend(work, EVENT_COST));
        TRY(budget_surcharge(work, (uint64_t)MAX(cells - CELLS_OF_AN_EVENT, 0)));
        const hex_event event = hex_next_event(level, &cascade.board);
        if (event.kind == HEX_EVENT_REST)
            return hex_outcomes_add(set, &cascade.board, hex_judge_move(level, &cascade), work);
        if (event.kind == HEX_EVENT_TIE)
            TRY(meet_tie(ties, &cascade, work, &is_new));
        hex_apply(&cascade, &event);
    }
    return LVL_OK;
}

lvl_status hex_outcomes_of_cascade(hex_outcomes *set, const hex_level *level,
                                   const hex_cascade *start, budget *work) {
    tie_tree ties = {0};
    lvl_status status = follow_left(set, level, *start, &ties, work);
    while (status == LVL_OK && ties.unfinished_count > 0) {
        hex_cascade cascade = *ties.unfinished[--ties.unfinished_count];
        hex_event tie = hex_next_event(level, &cascade.board);
        tie.side = HEX_RIGHT;
        hex_apply(&cascade, &tie);
        status = follow_left(set, level, cascade, &ties, work);
    }
    free(ties.unfinished);
    table_free(&ties.met);
    arena_free(&ties.memory);
    return status;
}

lvl_status hex_outcomes_of_move(hex_outcomes *set, const hex_level *level, const hex_board *board,
                                unsigned depth, hex_move move, budget *work) {
    const hex_cascade start = hex_drop(board, level->queue[depth], move);
    return hex_outcomes_of_cascade(set, level, &start, work);
}

bool hex_outcomes_equal(const hex_outcomes *a, const hex_outcomes *b) {
    if (a->count != b->count)
        return false;
    for (size_t i = 0; i < a->count; i++)
        if (!hex_outcomes_contain(b, &a->items[i]->board, a->items[i]->status))
            return false;
    return true;
}

void hex_outcomes_free(hex_outcomes *set) {
    free(set->items);
    table_free(&set->index);
    arena_free(&set->memory);
    *set = (hex_outcomes){0};
}

/* Where a triple may land */

/* It recurses at each tie. Only the three new balls roll, so there are few. */
static void add_landings(const hex_level *level, const hex_board *before, hex_cascade play,
                         hex_landing_places *places) {
    hex_event event = hex_next_event(level, &play.board);
    for (; event.kind == HEX_EVENT_ROLL || event.kind == HEX_EVENT_TIE;
         event = hex_next_event(level, &play.board)) {
        if (event.kind == HEX_EVENT_TIE) {
            hex_cascade other = play;
            hex_apply(&other, &(hex_event){.kind = event.kind, event.ball, HEX_RIGHT});
            add_landings(level, before, other, places);
        }
        hex_apply(&play, &event);
    }
    for (int row = 0; row < HEX_MAX_ROWS; row++) {
        for (int index = 0; index < HEX_MAX_WIDTH; index++) {
            const uint8_t colour = play.board.balls[row][index];
            const unsigned landed =
                colour != before->balls[row][index] ? hex_colour_bit(colour) : 0;
            places->possible[row][index] |= (uint8_t)landed;
            places->certain[row][index] &= (uint8_t)landed;
        }
    }
}

hex_landing_places hex_find_landing_places(const hex_level *level, const hex_board *board,
                                           hex_triple triple, hex_move move) {
    hex_landing_places places = {0};
    memset(places.certain, HEX_ALL_COLOURS, sizeof places.certain);
    add_landings(level, board, hex_drop(board, triple, move), &places);
    places.is_chancy = memcmp(places.possible, places.certain, sizeof places.certain) != 0;
    return places;
}

/* Inputs that make the same move */

static lvl_status count_equals(const hex_level *level, const hex_board *board, unsigned depth,
                               const hex_outcomes *made, budget *work, unsigned *count) {
    *count = 0;
    for (unsigned input = 0; input < hex_input_count(board); input++) {
        /* One end settles most inputs, and spares listing thousands. */
        hex_cascade play = hex_drop(board, level->queue[depth], hex_input(input));
        hex_finish(level, &play);
        if (!hex_outcomes_contain(made, &play.board, hex_judge_move(level, &play)))
            continue;
        hex_outcomes other = {0};
        const lvl_status status =
            hex_outcomes_of_move(&other, level, board, depth, hex_input(input), work);
        *count += hex_outcomes_equal(made, &other);
        hex_outcomes_free(&other);
        TRY(status);
    }
    return LVL_OK;
}

lvl_status hex_count_inputs(const hex_level *level, const hex_line *line, budget *work,
                            unsigned inputs[HEX_MAX_QUEUE]) {
    hex_board board = level->board;
    for (unsigned depth = 0; depth < line->length; depth++) {
        hex_outcomes made = {0};
        lvl_status status =
            hex_outcomes_of_move(&made, level, &board, depth, line->moves[depth], work);
        if (status == LVL_OK) {
            status = count_equals(level, &board, depth, &made, work, &inputs[depth]);
            board = made.items[0]->board;
        }
        hex_outcomes_free(&made);
        TRY(status);
    }
    return LVL_OK;
}

/* Judging a line */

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
