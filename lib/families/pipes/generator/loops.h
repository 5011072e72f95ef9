/* Figures for a loops board. Any set of joints is a solution, so the art is in their looks. */
#ifndef PIPES_GENERATOR_LOOPS_H
#define PIPES_GENERATOR_LOOPS_H

#include "families/pipes/generator/sketch.h"

/* Each is how often, in 100. */
typedef struct pipes_figures {
    unsigned
        rings; /* the cells round a corner are joined in a ring, which merges with its neighbours */
    unsigned cuts; /* a curve is cut, or joined to another: ends and forks make a board harder */
    unsigned gaps; /* a cell that no curve passes stays blank */
} pipes_figures;

/* Both keep to the ground and its symmetry. The first takes a blank sketch. */
void pipes_draw_loops(pipes_sketch *sketch, pipes_figures figures);

/* Makes or parts one joint near the cell. */
void pipes_change_loops_near(pipes_sketch *sketch, int32_t cell);

/* Joins the cell to every neighbour that it can, so that its piece cannot face wrongly. */
void pipes_make_crossing(pipes_sketch *sketch, int32_t cell);

#endif
