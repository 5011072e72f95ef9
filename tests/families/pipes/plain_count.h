/* Pipes by trial alone: follow the water, and try each facing of the first piece that it meets.
 * Spares are never met, so each solution is found once. It suits boards of a few dozen cells. */
#ifndef PIPES_PLAIN_COUNT_H
#define PIPES_PLAIN_COUNT_H

#include "crosscheck/engine.h"

/* `puzzle` is a pipes_board. */
engine_count pipes_plain_count;

#endif
