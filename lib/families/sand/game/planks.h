/* Sand's part in the shared game of planks, and in its edit mode. */
#ifndef SAND_GAME_PLANKS_H
#define SAND_GAME_PLANKS_H

#include "families/placement/game/game.h"

extern const placement_world sand_world;

#endif
