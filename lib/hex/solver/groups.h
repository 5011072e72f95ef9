/* Groups and shapes, on bitboards. */
#ifndef HEX_SOLVER_GROUPS_H
#define HEX_SOLVER_GROUPS_H

#include "hex/solver/pile.h"

/* Touching balls of one colour. Rows outside `lowest` to `highest` are undefined. */
typedef struct hex_group {
    int lowest;
    int highest;
    unsigned size;
    uint16_t rows[HEX_MAX_ROWS];
} hex_group;

/* Hands out the groups of one colour. */
typedef struct hex_group_walk {
    int row; /* no ball is left below it */
    unsigned balls_left;
    uint16_t left[HEX_MAX_ROWS + 1];
} hex_group_walk;

void hex_groups_start(hex_group_walk *walk, const hex_pile *pile, unsigned colour);

/* `walk->balls_left` is not 0. */
void hex_groups_next(hex_group_walk *walk, hex_group *group);

/* Every shape is a group of six, so no smaller group than this ever clears. */
static inline unsigned hex_least_clear(hex_rules rules) {
    return rules.shapes != 0 && rules.connect > HEX_SHAPE_SIZE ? HEX_SHAPE_SIZE : rules.connect;
}

/* Takes one link of a chain, looking only at a set of colours. False if nothing clears. */
bool hex_pile_clear(hex_pile *pile, hex_rules rules, unsigned colours);

#endif
