/* The variables of a pipes board, and the clauses that say that nothing leaks. */
#ifndef CROSSCHECK_PIPES_CLAUSES_H
#define CROSSCHECK_PIPES_CLAUSES_H

#include "families/pipes/puzzle.h"

#include <ccadical.h>

/* True if the cell holds water. */
int pipes_wet_variable(int32_t cell);

/* True if water crosses that side of the cell. Neighbours share it. 0 at a wall or the rim. */
int pipes_flow_variable(const pipes_board *board, int32_t cell, unsigned direction);

/* Whether a piece in this cell must be wet for the board to be solved. */
bool pipes_needs_water(const pipes_board *board, int32_t cell);

/* A model of these clauses is a solution, but for islands: closed pipework with no pump. */
void pipes_add_clauses(const pipes_board *board, CCaDiCaL *sat);

#endif
