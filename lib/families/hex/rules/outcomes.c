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
