/* Nearly all second solutions of a square network swap two parallel joints of some 2x2 patch for
 * the other two. Looking for that shape costs far less than a survey, and saves most of them. */
#ifndef PIPES_GENERATOR_SWAPS_H
#define PIPES_GENERATOR_SWAPS_H

#include "families/pipes/generator/sketch.h"

/* Both rewire the patches that they find, and promise nothing: the proof is the survey's. */
void pipes_remove_swaps(pipes_sketch *sketch);
void pipes_remove_swaps_near(pipes_sketch *sketch, int32_t cell);

#endif
