/* The colour of each ink, on a page and on a terminal. */
#ifndef SCENE_PALETTE_H
#define SCENE_PALETTE_H

#include "scene/scene.h"

typedef enum theme {
    THEME_LIGHT,
    THEME_DARK,
} theme;

/* A game's own colours, which stand in for the theme's. */
struct lvl_palette {
    bool is_given[INK_COUNT];
    uint32_t colours[INK_COUNT];
};

/* What a palette file calls each ink. NULL-terminated. */
extern const char *const palette_ink_names[INK_COUNT + 1];

/* As 0xRRGGBB. INK_NONE gives the page's own colour. */
uint32_t palette_colour(theme look, ink colour);

/* One of a terminal's sixteen colours, which its user has tuned to its background; 0 stands for the
 * default. */
uint8_t palette_terminal_colour(ink colour);

#endif
