/* The colour of each ink, on a page and on a terminal. */
#ifndef SCENE_PALETTE_H
#define SCENE_PALETTE_H

#include "scene/scene.h"

typedef enum theme {
    THEME_LIGHT,
    THEME_DARK,
} theme;

/* As 0xRRGGBB. INK_NONE gives the page's own colour. */
uint32_t palette_colour(theme look, ink colour);

/* One of a terminal's sixteen colours, which its user has tuned to its background; 0 stands for the
 * default. */
uint8_t palette_terminal_colour(ink colour);

#endif
