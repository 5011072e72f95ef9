/* A second way to count a family's solutions. An engine reads the family's puzzle struct, and
 * shares no search code with its solver. */
#ifndef CROSSCHECK_ENGINE_H
#define CROSSCHECK_ENGINE_H

#include "base/budget.h"

/* Counts up to `wanted`. After LVL_ERROR_BUDGET, `count` holds what was found until then. */
typedef lvl_status engine_count(const void *puzzle, uint64_t wanted, budget *work, uint64_t *count);

#endif
