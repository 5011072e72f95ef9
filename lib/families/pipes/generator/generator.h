/* Making pipes levels. generator.c tells how. */
#ifndef PIPES_GENERATOR_GENERATOR_H
#define PIPES_GENERATOR_GENERATOR_H

#include "family/generator.h"

extern const generator pipes_generator;

#endif
