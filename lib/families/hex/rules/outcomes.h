/* Every way that a move can end as the coins fall, and whether a line wins in all of them. */
#ifndef HEX_RULES_OUTCOMES_H
#define HEX_RULES_OUTCOMES_H

#include "base/arena.h"
#include "base/budget.h"
#include "base/buffer.h"
#include "base/table.h"
#include "families/hex/puzzle.h"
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

/* Where the balls of a triple may come to rest, before anything clears. */
typedef struct hex_landing_places {
    /* Sets of colours, by row and then half the column. */
    uint8_t possible[HEX_MAX_ROWS][HEX_MAX_WIDTH];
    uint8_t certain[HEX_MAX_ROWS][HEX_MAX_WIDTH];
    bool is_chancy; /* whether those two differ */
} hex_landing_places;

/* `board` is at rest. */
hex_landing_places hex_find_landing_places(const hex_level *level, const hex_board *board,
                                           hex_triple triple, hex_move move);

/* For each move of a line that can be played, how many inputs have the same set of outcomes. */
lvl_status hex_count_inputs(const hex_level *level, const hex_line *line, budget *work,
                            unsigned inputs[HEX_MAX_QUEUE]);

/* Proposes how to win from a board with the triples from `depth` on, or leaves the line empty. */
typedef lvl_status hex_adviser(const hex_level *level, const hex_board *board, unsigned depth,
                               budget *work, hex_line *line);

/* The line says nothing of what to do when a coin falls right, so `adviser` is asked. Its moves are
 * played out under every coin: bad advice can fail a good line, but never pass a bad one.
 * `fault` may be NULL. */
lvl_status hex_judge_line(const hex_level *level, const hex_line *line, hex_adviser *adviser,
                          budget *work, bool *wins, buffer *fault);

#endif
