/* The rotations, mirrors and shifts that carry one board's grid onto another's. */
#ifndef PIPES_RULES_SYMMETRY_H
#define PIPES_RULES_SYMMETRY_H

#include "families/pipes/puzzle.h"

/* A cell's place along the east axis, and along the south (for hex, south-east) one. In these
 * coordinates every symmetry of either grid is linear. */
typedef struct pipes_vector {
    int32_t along;
    int32_t down;
} pipes_vector;

typedef struct pipes_symmetry {
    const pipes_board *from;
    const pipes_board *to;
    bool mirrored;  /* first, north for south */
    unsigned turns; /* then, steps clockwise */
    pipes_vector shift;
} pipes_symmetry;

/* Whether the rotation and mirror fit the grids together. Without wrap only one shift can, and this
 * sets it. The boards agree in their grid, their wrap and their number of cells. */
bool pipes_symmetry_fit(pipes_symmetry *map);

/* With wrap: sets the shift that takes `cell` to `image`. */
void pipes_symmetry_pin(pipes_symmetry *map, int32_t cell, int32_t image);

/* PIPES_NO_CELL if the image is off the board. */
int32_t pipes_map_cell(const pipes_symmetry *map, int32_t cell);

/* The image of a piece, or of any other set of sides. */
uint8_t pipes_map_sides(const pipes_symmetry *map, uint8_t sides);

#endif
