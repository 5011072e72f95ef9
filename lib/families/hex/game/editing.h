/* Editing a level's pile, queue, goal and ties. */
#ifndef HEX_GAME_EDITING_H
#define HEX_GAME_EDITING_H

#include "families/hex/game/playing.h"

game_effect hex_edit_press(hex_game *game, uint32_t key);
void hex_edit_draw(const hex_game *game, picture *drawing);

#endif
