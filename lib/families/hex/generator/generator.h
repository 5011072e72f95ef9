#ifndef HEX_GENERATOR_GENERATOR_H
#define HEX_GENERATOR_GENERATOR_H

#include "family/generator.h"

extern const generator hex_generator;

#endif
