/* Sand: a cellular automaton with stencil rules, and plank puzzles on it. See docs/sand.md. */
#ifndef SAND_SAND_H
#define SAND_SAND_H

#include "family.h"

extern const family sand_family;

#endif
