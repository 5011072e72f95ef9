#ifndef SAND_GENERATOR_EDITS_H
#define SAND_GENERATOR_EDITS_H

#include "family/repair.h"

extern const edit_rules sand_edits;

#endif
