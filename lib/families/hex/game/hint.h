#ifndef HEX_GAME_HINT_H
#define HEX_GAME_HINT_H

#include "family/game.h"

/* Aims at a move that keeps the win certain, or in the endless game at one that builds well. */
lvl_status hex_game_hint(void *state, const hint_request *request, step_list *advice,
                         lvl_move *move);

#endif
