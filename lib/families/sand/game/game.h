/* A level with a goal is a game of planks, and one without is a playground. */
#ifndef SAND_GAME_GAME_H
#define SAND_GAME_GAME_H

#include "family/game.h"

extern const game_rules sand_game;

#endif
