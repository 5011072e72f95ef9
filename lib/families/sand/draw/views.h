/* The views of lvl-render. */
#ifndef SAND_DRAW_VIEWS_H
#define SAND_DRAW_VIEWS_H

#include "family/view.h"

/* The hook of that name. */
lvl_status sand_draw(const void *puzzle, const view_request *request, picture *drawing,
                     lvl_diagnostics *problems);

#endif
