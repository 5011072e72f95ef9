/* Counting a hex level's solutions by their definition: every input and every coin, on plain
 * arrays, with a table of the positions already counted. */
#include "crosscheck/hex.h"

#include "base/numbers.h"
#include "families/hex/rules/outcomes.h"

#include <stdlib.h>

enum {
    MOST_POSITIONS = 400000, /* to bound the table's memory */
};

typedef struct counted_position {
    hex_board board;
    unsigned depth;
    uint64_t count;
} counted_position;

typedef struct counter {
    const hex_level *level;
    uint64_t wanted;
    budget *work;
    table positions;
    arena memory;
} counter;

static lvl_status count_from(counter *search, const hex_board *board, unsigned depth,
                             uint64_t *count);

static const counted_position *recall(const counter *search, const hex_board *board,
                                      unsigned depth) {
    const uint64_t hash = hex_board_hash(board);
    size_t cursor = 0;
    for (const counted_position *known; (known = table_next(&search->positions, hash, &cursor));)
        if (known->depth == depth && hex_boards_equal(&known->board, board))
            return known;
    return NULL;
}

static lvl_status remember(counter *search, counted_position counted) {
    if (search->positions.size == MOST_POSITIONS)
        return LVL_OK;
    const counted_position *kept = arena_copy(&search->memory, &counted, 1, sizeof counted);
    return kept ? table_add(&search->positions, hex_board_hash(&kept->board), kept)
                : LVL_ERROR_MEMORY;
}

static lvl_status multiply_outcomes(counter *search, const hex_outcomes *outcomes, unsigned depth,
                                    uint64_t *product) {
    *product = 1;
    for (size_t i = 0; i < outcomes->count && *product != 0; i++) {
        const hex_outcome *outcome = outcomes->items[i];
        uint64_t count = outcome->status == HEX_WON ? 1 : 0;
        if (outcome->status == HEX_PLAYING && depth + 1 < search->level->queue_length)
            TRY(count_from(search, &outcome->board, depth + 1, &count));
        *product = saturating_multiply(*product, count);
    }
    return LVL_OK;
}

/* `winners` keeps the outcomes of each different winning move, and has room for one more. */
static lvl_status sum_moves(counter *search, const hex_board *board, unsigned depth,
                            hex_outcomes *winners, uint64_t *count) {
    size_t winner_count = 0;
    for (unsigned input = 0; input < hex_input_count(board) && *count < search->wanted; input++) {
        hex_outcomes *outcomes = &winners[winner_count];
        TRY(hex_outcomes_of_move(outcomes, search->level, board, depth, hex_input(input),
                                 search->work));
        bool is_new = true;
        for (size_t i = 0; i < winner_count && is_new; i++)
            is_new = !hex_outcomes_equal(&winners[i], outcomes);
        uint64_t product = 0;
        if (is_new)
            TRY(multiply_outcomes(search, outcomes, depth, &product));
        *count = MIN(saturating_add(*count, product), search->wanted);
        if (product > 0)
            winner_count++;
        else
            hex_outcomes_free(outcomes);
    }
    return LVL_OK;
}

/* It recurses once for each triple of the queue. */
static lvl_status count_from(counter *search, const hex_board *board, unsigned depth,
                             uint64_t *count) {
    const counted_position *known = recall(search, board, depth);
    *count = known ? known->count : 0;
    if (known)
        return LVL_OK;
    hex_outcomes winners[HEX_MAX_INPUTS] = {0};
    const lvl_status status = sum_moves(search, board, depth, winners, count);
    for (size_t i = 0; i < HEX_MAX_INPUTS && winners[i].capacity > 0; i++)
        hex_outcomes_free(&winners[i]);
    TRY(status);
    return remember(search, (counted_position){*board, depth, *count});
}

lvl_status hex_plain_count(const void *puzzle, uint64_t wanted, budget *work, uint64_t *count) {
    counter search = {.level = puzzle, .wanted = wanted, .work = work};
    const lvl_status status = count_from(&search, &search.level->board, 0, count);
    table_free(&search.positions);
    arena_free(&search.memory);
    return status;
}
