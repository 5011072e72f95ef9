/* The files that hold half a level: a board as text, and a rule set as the playground's JSON. */
#ifndef SAND_FORMATS_FORMATS_H
#define SAND_FORMATS_FORMATS_H

#include "family/family.h"

/* NULL-terminated. */
extern const level_format *const sand_formats[];

#endif
