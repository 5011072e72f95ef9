/* A board to draw on while its rules run. */
#ifndef SAND_GAME_PLAYGROUND_H
#define SAND_GAME_PLAYGROUND_H

#include "family/game.h"

enum {
    SAND_KEY_RELOAD = 'r',
};

/* It starts paused. With a NULL puzzle the board is blank, under the default rules. */
extern const game_rules sand_playground;

/* Puts a cell of a board into the running sand. */
void sand_playground_paint(void *game, point at, char cell);

#endif
