/* The six-ball puzzle: triples of coloured balls drop onto a hexagonally packed pile. */
#ifndef HEX_HEX_H
#define HEX_HEX_H

#include "family.h"

extern const family hex_family;

#endif
