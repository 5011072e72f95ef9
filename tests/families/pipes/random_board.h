/* Valid pipes boards from a seed, made without the generator, so that they hold what it never
 * would: loops, joined pumps, blanks, islands, and no solution or very many. */
#ifndef PIPES_RANDOM_BOARD_H
#define PIPES_RANDOM_BOARD_H

#include "base/random.h"
#include "families/pipes/puzzle.h"

enum {
    RANDOM_BOARD_MAX_SIDE = 16,
    RANDOM_BOARD_MAX_CELLS = RANDOM_BOARD_MAX_SIDE * RANDOM_BOARD_MAX_SIDE,
};

/* `board` points into the struct, so do not copy it. */
typedef struct random_board {
    pipes_board board;
    uint8_t pieces[RANDOM_BOARD_MAX_CELLS * (1 + sizeof(pipes_piece))];
    uint8_t marks[RANDOM_BOARD_MAX_CELLS];
    uint8_t walls[RANDOM_BOARD_MAX_CELLS];
} random_board;

typedef void board_maker(random_board *made, rng *random, int32_t side);

/* Blank ground, like `model` in all but its cells. */
pipes_board *random_board_blank(random_board *made, const pipes_board *model);

/* Any grid, kind and mix of twists, with about as many cells at most as a square of
 * `longest_side`, which is at least 3. */
void random_board_make(random_board *made, rng *random, int32_t longest_side);

/* The same, with pieces of several channels on any kind but loops. */
void random_board_with_channels(random_board *made, rng *random, int32_t longest_side);

/* The same, but a drains board that leaks. */
void random_board_with_leaks(random_board *made, rng *random, int32_t longest_side);

/* One unit wide or high, or with wrap two, so that a cell may touch a neighbour twice. */
void random_board_narrow(random_board *made, rng *random, int32_t longest_side);

/* The same, but small enough to solve by plain trial. */
void random_board_make_small(random_board *made, rng *random);

/* A board with wrap and just two shapes of piece, so that little can be deduced and much must be
 * searched.
 */
void random_board_tangle(random_board *made, rng *random, int32_t side);

/* Loops of mostly end pieces, or a network of them with many pumps, on any grid. */
void random_board_of_ends(random_board *made, rng *random, int32_t longest_side);

/* As a level in YAML, to hand to the tools. The text lasts until the next call. */
const char *random_board_text(const pipes_board *board);

#endif
