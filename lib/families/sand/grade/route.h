/* Where a plank sends the sand, in words. */
#ifndef SAND_GRADE_ROUTE_H
#define SAND_GRADE_ROUTE_H

#include "doc/steps.h"
#include "families/sand/puzzle.h"

/* Adds to the open step the cells that end as sand only because of the plank in `slot`. */
lvl_status sand_tell_route(const sand_puzzle *puzzle, const slot_set *filled, unsigned slot,
                           budget *work, step_list *steps);

#endif
