/* Growing the wet pipes outward from the pumps. */
#ifndef PIPES_GENERATOR_GROW_H
#define PIPES_GENERATOR_GROW_H

#include "families/pipes/generator/sketch.h"

enum {
    PIPES_ALWAYS = 100,
};

typedef struct pipes_growth {
    int32_t trees;
    /* How often, in 100, the newest pipe grows on and not a random one. More gives fewer ends. */
    unsigned winding;
    /* How often, in 100, a pipe may run beside another. At 100 the trees cover the board. */
    unsigned crowding;
    bool joins_blocks; /* as it does big pieces, which leaves the most edges for walls */
} pipes_growth;

/* Grows trees on a sketch that has only its squares, and marks each root as a pump. A crowded board
 * may have room for fewer than were asked for. False if a part of it has room for none. */
bool pipes_grow(pipes_sketch *sketch, pipes_growth growth);

#endif
