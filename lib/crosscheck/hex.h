#ifndef CROSSCHECK_HEX_H
#define CROSSCHECK_HEX_H

#include "crosscheck/engine.h"

engine_count hex_plain_count;

#endif
