#ifndef HEX_GAME_GAME_H
#define HEX_GAME_GAME_H

#include "family/game.h"

extern const game_rules hex_game_rules;

#endif
