/* Making pipes levels. generator.c tells how. */
#ifndef PIPES_GENERATOR_GENERATOR_H
#define PIPES_GENERATOR_GENERATOR_H

#include "family.h"

extern const generator pipes_generator;

#endif
