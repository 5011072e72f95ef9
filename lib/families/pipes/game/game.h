/* Playing and editing a pipes level. */
#ifndef PIPES_GAME_GAME_H
#define PIPES_GAME_GAME_H

#include "family.h"

extern const game_rules pipes_game;

#endif
