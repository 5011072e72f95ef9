/* Making caves with one solution. */
#ifndef CAVE_GENERATOR_GENERATOR_H
#define CAVE_GENERATOR_GENERATOR_H

#include "family/generator.h"

extern const generator cave_generator;

#endif
