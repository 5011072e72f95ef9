/* Pictures of glyphs laid out on a grid of terminal cells: a whole page, or a player's window. */
#ifndef SCENE_CANVAS_H
#define SCENE_CANVAS_H

#include "scene/scene.h"

enum {
    CANVAS_CONTINUED = 1, /* in place of a character: the right half of a wide one */
};

/* All zero is blank. */
typedef struct canvas_cell {
    uint32_t character;
    uint8_t colour; /* see palette_terminal_colour */
    bool marked;
    /* What follows the character and takes no column, in the text that was drawn. */
    uint8_t accents_size;
    const char *accents;
} canvas_cell;

/* What falls outside is dropped, so a canvas of no size serves for measuring. */
typedef struct canvas {
    canvas_cell *cells; /* row by row */
    int32_t columns;
    int32_t rows;
    bool unicode;
} canvas;

/* Blank. The caller frees it with canvas_free, even after a failure. */
lvl_status canvas_init(canvas *page, int32_t columns, int32_t rows, bool unicode);
void canvas_free(canvas *page);

/* Each function here draws with its top left at `at`, wraps at `room` columns where it can, and
 * returns the box that it covered. */

/* `text` is printable but for line feeds. */
box canvas_text(canvas *page, point at, int32_t room, span text, ink colour);

box canvas_panels(canvas *page, point at, int32_t room, const picture *drawing);
box canvas_captions(canvas *page, point at, int32_t room, const picture *drawing);

/* The heading, the panels and the captions. */
box canvas_picture(canvas *page, point at, int32_t room, const picture *drawing);

/* Where canvas_panels, given (0, 0), puts the glyph to keep in view; (0, 0) if there is none. */
point canvas_focus(int32_t room, const picture *drawing);

#endif
