#ifndef HEX_GENERATOR_MAKE_H
#define HEX_GENERATOR_MAKE_H

#include "families/hex/generator/sketch.h"
#include "family.h"

/* One attempt at a level with a single solution. */
lvl_status hex_make_level(const hex_plan *plan, candidate_request *request, candidate *made);

#endif
