/* Choosing where the pipes end: the drains, and the pumps that share another's tree. */
#ifndef PIPES_GENERATOR_TERMINALS_H
#define PIPES_GENERATOR_TERMINALS_H

#include "families/pipes/generator/sketch.h"

/* Marks them on grown trees, and unless the board is a network, cuts away every pipe that
 * leads to none. False if the trees are too small to hold them. */
bool pipes_place_terminals(pipes_sketch *sketch);

/* Cuts away a wet cell that leads nowhere, and so on toward its root. */
void pipes_prune(pipes_sketch *sketch, int32_t cell);

/* Moves a pump or drain at the end of a pipe one cell upstream. False if there is none, or no room.
 */
bool pipes_withdraw_end(pipes_sketch *sketch, int32_t cell);

/* Puts the wet cells in the sketch's list, nearest to a root first, and returns their number. */
size_t pipes_list_downstream(pipes_sketch *sketch);

#endif
