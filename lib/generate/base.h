/* Options whose value is a level, as a base is. */
#ifndef GENERATE_BASE_H
#define GENERATE_BASE_H

#include "generate/recipe.h"

/* Gives each such option its puzzle, and as its node the family's keys, so that an origin can make
 * the level again without the file. */
lvl_status section_load_levels(section *part, arena *memory, lvl_diagnostics *problems);

#endif
