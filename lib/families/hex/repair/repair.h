#ifndef HEX_REPAIR_REPAIR_H
#define HEX_REPAIR_REPAIR_H

#include "family/repair.h"

extern const fix_rules hex_repairs;

#endif
