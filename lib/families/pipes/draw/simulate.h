/* Turning pieces and running the water, for lvl-sim. These are hooks of family.h. */
#ifndef PIPES_DRAW_SIMULATE_H
#define PIPES_DRAW_SIMULATE_H

#include "family/view.h"

/* "3,4 0,1/2" turns cell (3, 4) one step clockwise and cell (0, 1) two. `moves` is the board then.
 */
lvl_status pipes_read_moves(const void *puzzle, span text, arena *memory, solution *moves,
                            lvl_diagnostics *problems);

lvl_status pipes_simulate(const void *puzzle, const simulation_request *request, doc_writer *facts,
                          picture *drawing, lvl_diagnostics *problems);

#endif
