/* Where a tiling's cells and arms fall among the characters of a terminal. Each edge is a straight
 * line of characters from one cell's centre to the next, and each cell owns its half. */
#ifndef PIPES_DRAW_STENCIL_H
#define PIPES_DRAW_STENCIL_H

#include "families/pipes/rules/tiling.h"
#include "scene/scene.h"

/* All in columns and rows from the tile's centre, but for `centre` itself. */
typedef struct pipes_tile_stencil {
    point centre;                           /* in the unit */
    point neighbours[PIPES_MAX_DIRECTIONS]; /* by side */
    point headings[PIPES_MAX_DIRECTIONS];   /* the first step toward each */
    point corners[PIPES_MAX_DIRECTIONS];
    point lock; /* this and the next are free of every arm */
    point mark;
} pipes_tile_stencil;

typedef struct pipes_stencil {
    const pipes_tiling *tiling;
    point pitch; /* of the units */
    pipes_tile_stencil tiles[PIPES_MAX_TILES];
} pipes_stencil;

/* The smallest in which no two things share a character, and each arm leaves its cell toward the
 * nearest point of the compass. */
pipes_stencil pipes_stencil_of(const pipes_tiling *tiling);

point pipes_stencil_centre(const pipes_stencil *stencil, pipes_spot spot);

/* The steps from (0, 0) to `end`, and the character that so many of them reach. */
int32_t pipes_line_length(point end);
point pipes_along_line(point end, int32_t steps);

#endif
