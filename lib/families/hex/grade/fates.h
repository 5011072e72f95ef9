/* Which ball is which through a whole line of play, with every coin falling left. */
#ifndef HEX_GRADE_FATES_H
#define HEX_GRADE_FATES_H

#include "families/hex/rules/physics.h"

typedef struct hex_fate {
    uint8_t colour;
    hex_cell first_rest;  /* in the pile at the start, or when its triple has rolled out */
    unsigned arrives;     /* with this move, from 1; 0 in the pile */
    unsigned clears;      /* in this move, from 1; or 0 */
    unsigned clears_with; /* that link of it, from 1 */
} hex_fate;

typedef struct hex_fates {
    hex_fate balls[HEX_MAX_CELLS + HEX_MAX_QUEUE * HEX_TRIPLE_SIZE];
    unsigned count;
    bool has_tie; /* whether a coin fell */
} hex_fates;

/* The line can be played. */
void hex_follow_balls(const hex_level *level, const hex_line *line, hex_fates *fates);

#endif
