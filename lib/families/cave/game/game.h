/* Playing and editing a cave. */
#ifndef CAVE_GAME_GAME_H
#define CAVE_GAME_GAME_H

#include "family/game.h"

extern const game_rules cave_game;

#endif
