/* The fast search for a hex level's solutions. */
#ifndef HEX_SOLVER_SOLVER_H
#define HEX_SOLVER_SOLVER_H

#include "families/hex/puzzle.h"
#include "family/family.h"

lvl_status hex_solve(const void *puzzle, const search_request *request, search_result *result);

/* The same with no surcharge for a large pile. Which piles the generator gives up on, and so its
 * levels, must hang on effort alone. */
lvl_status hex_solve_by_effort(const hex_level *level, const search_request *request,
                               search_result *result);

/* A line that wins for certain from `board`, with the triples from `depth` on, in as few moves as
 * any. It is empty if there is none. */
lvl_status hex_find_line(const hex_level *level, const hex_board *board, unsigned depth,
                         budget *work, hex_line *line);

#endif
