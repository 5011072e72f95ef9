#ifndef HEX_GENERATOR_MAKE_H
#define HEX_GENERATOR_MAKE_H

#include "families/hex/generator/sketch.h"
#include "family/generator.h"

/* One attempt at a level with a single solution. */
lvl_status hex_make_level(const hex_plan *plan, candidate_request *request, candidate *made);

/* Takes the plan's level as it is, if it has a single solution and keeps a generated level's
 * promises. */
lvl_status hex_try_level(const hex_plan *plan, const candidate_request *request, candidate *made);

#endif
