/* The views of a pipes level. */
#ifndef PIPES_DRAW_DRAW_H
#define PIPES_DRAW_DRAW_H

#include "families/pipes/puzzle.h"
#include "family/view.h"

/* As the `draw` of family.h. */
lvl_status pipes_draw(const pipes_board *board, const view_request *request, picture *drawing,
                      lvl_diagnostics *problems);

#endif
