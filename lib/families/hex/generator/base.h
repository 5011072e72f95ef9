/* Making a queue, and a goal if need be, for a designer's pile. */
#ifndef HEX_GENERATOR_BASE_H
#define HEX_GENERATOR_BASE_H

#include "families/hex/puzzle.h"
#include "family/generator.h"

enum {
    HEX_MOST_GOALS = 32,
};

/* Each level gets one of them. Starts as {0}. */
typedef struct hex_goals {
    hex_goal items[HEX_MOST_GOALS];
    unsigned count;
} hex_goals;

/* Adds a goal to clear each colour of the pile, with a chain of `links`. */
void hex_add_colour_goals(hex_goals *goals, const hex_board *board, unsigned links);

/* Adds every kind of goal that the rules allow. */
void hex_add_any_goals(hex_goals *goals, const hex_level *level);

/* Refuses a pile that is not at rest, and drops the goals that it lacks the balls for; it is
 * refused if none is left. */
lvl_status hex_check_base(const hex_level *base, hex_goals *goals, lvl_diagnostics *problems);

/* The set of colours for the queue: the pile's, and others until they are `count`, unless 0. */
lvl_status hex_base_colours(const hex_level *base, unsigned count, unsigned *colours,
                            lvl_diagnostics *problems);

/* One attempt at a queue for `level`, which has its goal and the queue's length. */
lvl_status hex_draw_queue(hex_level level, unsigned colours, candidate_request *request,
                          candidate *made);

#endif
