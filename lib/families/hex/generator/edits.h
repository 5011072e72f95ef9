#ifndef HEX_GENERATOR_EDITS_H
#define HEX_GENERATOR_EDITS_H

#include "family/repair.h"

extern const edit_rules hex_edits;

#endif
