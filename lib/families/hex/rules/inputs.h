#ifndef HEX_RULES_INPUTS_H
#define HEX_RULES_INPUTS_H

#include "base/budget.h"
#include "families/hex/puzzle.h"

/* For each move of a line that can be played, how many inputs have the same set of outcomes. */
lvl_status hex_count_inputs(const hex_level *level, const hex_line *line, budget *work,
                            unsigned inputs[HEX_MAX_QUEUE]);

#endif
