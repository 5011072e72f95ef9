/* Every way that a move can end, as the coins fall. */
#ifndef HEX_RULES_OUTCOMES_H
#define HEX_RULES_OUTCOMES_H

#include "base/arena.h"
#include "base/budget.h"
#include "base/table.h"
#include "families/hex/rules/physics.h"

typedef struct hex_outcome {
    hex_board board;
    hex_status status;
} hex_outcome;

/* A set, in order of arrival. Starts as {0}. */
typedef struct hex_outcomes {
    const hex_outcome **items;
    size_t count;
    size_t capacity;
    table index;
    arena memory;
} hex_outcomes;

uint64_t hex_board_hash(const hex_board *board);

lvl_status hex_outcomes_add(hex_outcomes *set, const hex_board *board, hex_status status,
                            budget *work);

/* Adds each end of a move under way. The first is the one where every coin falls left. */
lvl_status hex_outcomes_of_cascade(hex_outcomes *set, const hex_level *level,
                                   const hex_cascade *start, budget *work);

/* The same for the triple at `depth` in the queue. */
lvl_status hex_outcomes_of_move(hex_outcomes *set, const hex_level *level, const hex_board *board,
                                unsigned depth, hex_move move, budget *work);

bool hex_outcomes_contain(const hex_outcomes *set, const hex_board *board, hex_status status);
bool hex_outcomes_equal(const hex_outcomes *a, const hex_outcomes *b);

/* Leaves the set empty and ready for use. */
void hex_outcomes_free(hex_outcomes *set);

#endif
