/* Groups and shapes, on bitboards. */
#ifndef HEX_SOLVER_GROUPS_H
#define HEX_SOLVER_GROUPS_H

#include "families/hex/solver/pile.h"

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

/* A shape's six cells, each shifted to the bit of its lower left one. Where all six have a bit, a
 * colour forms the shape. */
typedef struct hex_figure {
    hex_lanes balls[HEX_SHAPE_SIZE];
} hex_figure;

/* For the shapes of three rows, with the lowest in `row`. */
static inline hex_figure hex_figure_at(const hex_pile *pile, int row, hex_shape shape) {
    const hex_lanes base = pile->row[row];
    const hex_lanes middle = row + 1 < pile->rows ? pile->row[row + 1] : (hex_lanes){0};
    const hex_lanes top = row + 2 < pile->rows ? pile->row[row + 2] : (hex_lanes){0};
    const hex_lanes up_left = middle << (~row & 1);
    const hex_lanes up_right = middle >> (row & 1);
    if (shape == HEX_HEXAGON)
        return (hex_figure){{base, base >> 1, up_left, up_right >> 1, top, top >> 1}};
    if (shape == HEX_PYRAMID)
        return (hex_figure){{base, base >> 1, base >> 2, up_right, up_right >> 1, top >> 1}};
    return (hex_figure){{base, up_left, up_right, top << 1, top, top >> 1}};
}

/* Every shape is a group of six, so no smaller group than this ever clears. */
static inline unsigned hex_least_clear(hex_rules rules) {
    return rules.shapes != 0 && rules.connect > HEX_SHAPE_SIZE ? HEX_SHAPE_SIZE : rules.connect;
}

/* Takes one link of a chain, looking only at a set of colours. False if nothing clears. */
bool hex_pile_clear(hex_pile *pile, hex_rules rules, unsigned colours);

#endif
