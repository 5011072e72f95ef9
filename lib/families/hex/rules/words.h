/* The parts of a level in a player's words, for captions, hints and explanations. */
#ifndef HEX_RULES_WORDS_H
#define HEX_RULES_WORDS_H

#include "base/buffer.h"
#include "families/hex/rules/physics.h"

/* "red and blue" */
void hex_say_colours(buffer *out, unsigned colours);

/* "clear every red ball and form a pyramid" */
void hex_say_goal(buffer *out, const hex_goal *goal);

/* Two sentences: what clears, and how ties go. */
void hex_say_rules(buffer *out, const hex_level *level);

/* "RRB" */
void hex_say_triple(buffer *out, hex_triple triple);

/* "9/0 4/3" */
void hex_say_line(buffer *out, const hex_line *line);

/* "7 red clear", "a pyramid clears 9 blue" */
void hex_say_clearing(buffer *out, const hex_board *board, const hex_clearing *clearing);

/* What the first ball that is not at rest would do, "roll" or "clear"; or NULL if there is none. */
const char *hex_find_restless_ball(const hex_level *level, hex_cell *ball);

#endif
