/* The pieces that stay dry, and lead the player astray. */
#ifndef PIPES_GENERATOR_SPARES_H
#define PIPES_GENERATOR_SPARES_H

#include "families/pipes/generator/sketch.h"

/* Gives a cell inside the outline a spare, which is a useless one that often in 100. */
void pipes_scatter_spare(pipes_sketch *sketch, int32_t cell, unsigned useless);

/* Gives each wet cell the piece that its joints call for. */
void pipes_fit_wet_pieces(pipes_sketch *sketch);

/* Never blank. */
uint8_t pipes_random_spare(pipes_sketch *sketch, int32_t cell);

/* A piece that water cannot use, so that it opens no new way for any. It may be blank. */
uint8_t pipes_useless_spare(pipes_sketch *sketch, int32_t cell);

#endif
