/* Pipes: turn pieces until the water goes where it should. */
#ifndef PIPES_PIPES_H
#define PIPES_PIPES_H

#include "family.h"

extern const family pipes_family;

#endif
