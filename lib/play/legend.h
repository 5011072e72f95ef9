/* The words around the board. Those that take `at` and `room` draw there, wrapped, and return the
 * rows that they used. */
#ifndef PLAY_LEGEND_H
#define PLAY_LEGEND_H

#include "play/player.h"
#include "scene/canvas.h"

/* On the top row. */
void legend_heading(const lvl_player *player, canvas *page);

/* The verdict or the game's end, then the latest message. */
int32_t legend_news(const lvl_player *player, canvas *page, point at, int32_t room);

int32_t legend_keys(const lvl_player *player, canvas *page, point at, int32_t room);

/* The whole page. */
void legend_help(const lvl_player *player, canvas *page);

#endif
