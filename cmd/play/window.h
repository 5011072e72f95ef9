/* The terminal, taken over through curses and always given back. */
#ifndef PLAY_WINDOW_H
#define PLAY_WINDOW_H

#include "cli/cli.h"

#include <lvlkit/play.h>

typedef enum window_event {
    WINDOW_KEY,
    WINDOW_NOTHING, /* time passed, or the window has a new size */
    WINDOW_GONE,
} window_event;

/* False, after a message, if there is no terminal to play on. */
bool window_open(cli *run);
void window_close(void);

lvl_status window_draw(lvl_player *player);

/* Waits for a key, for ever if `milliseconds` is negative. */
window_event window_wait(int milliseconds, uint32_t *key);

#endif
