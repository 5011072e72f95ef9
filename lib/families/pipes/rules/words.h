/* Pieces and sides as a player would name them. */
#ifndef PIPES_RULES_WORDS_H
#define PIPES_RULES_WORDS_H

#include "base/buffer.h"
#include "families/pipes/puzzle.h"

/* Such as "north, east and west". */
void pipes_say_sides(const pipes_tile *tile, uint8_t sides, const char *conjunction, buffer *out);

/* Such as "north and east, and separately south and west". */
void pipes_say_channels(const pipes_tile *tile, pipes_piece piece, buffer *out);

/* Such as "the locked bend at (3, 4)". */
void pipes_say_piece(const pipes_board *board, int32_t cell, buffer *out);

/* What wins the board, as a sentence. */
const char *pipes_goal_words(const pipes_board *board);

#endif
