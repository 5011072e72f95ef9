#ifndef CAVE_GENERATOR_EDITS_H
#define CAVE_GENERATOR_EDITS_H

#include "family/repair.h"

extern const edit_rules cave_edits;

#endif
