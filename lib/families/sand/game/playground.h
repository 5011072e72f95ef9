/* A board to draw on while its rules run. */
#ifndef SAND_GAME_PLAYGROUND_H
#define SAND_GAME_PLAYGROUND_H

#include "families/sand/puzzle.h"

typedef struct playground playground;

/* It starts paused. With a NULL puzzle the board is blank, under the default rules and `seed`. */
lvl_status playground_new(const sand_puzzle *puzzle, uint64_t seed, playground **made);
lvl_status playground_copy(const playground *ground, playground **twin);

/* The same board, as it is now, under the rules of `puzzle`. */
lvl_status playground_with_rules(const playground *ground, const sand_puzzle *puzzle,
                                 playground **twin);
void playground_free(playground *ground);

lvl_status playground_press(playground *ground, uint32_t key, game_effect *effect);
bool playground_is_running(const playground *ground);
lvl_status playground_step(playground *ground);
void playground_draw(const playground *ground, picture *drawing);

#endif
