#include "families/pipes/draw/stencil.h"

#include <stdlib.h>

enum {
    MOST_COLUMNS = 64, /* of a unit */
    MOST_ROWS = 32,
};

/* The characters of one unit. Those of every other fold onto them. */
typedef struct occupancy {
    const pipes_stencil *stencil;
    uint64_t rows[MOST_ROWS];
} occupancy;

static int32_t nearest(double value) {
    return (int32_t)(value < 0 ? value - 0.5 : value + 0.5);
}

static point to_characters(const pipes_stencil *stencil, pipes_point at) {
    const pipes_point unit = stencil->tiling->unit_size;
    return (point){nearest(at.x * stencil->pitch.x / unit.x),
                   nearest(at.y * stencil->pitch.y / unit.y)};
}

static int32_t row_shift(const pipes_stencil *stencil) {
    return stencil->tiling->is_staggered ? stencil->pitch.x / 2 : 0;
}

point pipes_stencil_centre(const pipes_stencil *stencil, pipes_spot spot) {
    const point centre = stencil->tiles[spot.tile].centre;
    return (point){centre.x + spot.along * stencil->pitch.x + spot.down * row_shift(stencil),
                   centre.y + spot.down * stencil->pitch.y};
}

int32_t pipes_line_length(point end) {
    return MAX(abs(end.x), abs(end.y));
}

point pipes_along_line(point end, int32_t steps) {
    const double length = MAX(pipes_line_length(end), 1);
    return (point){nearest(end.x * steps / length), nearest(end.y * steps / length)};
}

/* False if the character was taken. */
static bool claim(occupancy *taken, point centre, point offset) {
    const point pitch = taken->stencil->pitch;
    const int32_t y = centre.y + offset.y;
    const int32_t row = (y % pitch.y + pitch.y) % pitch.y;
    const int32_t x = centre.x + offset.x - (y - row) / pitch.y * row_shift(taken->stencil);
    const uint64_t column = UINT64_C(1) << (x % pitch.x + pitch.x) % pitch.x;
    const bool was_free = !(taken->rows[row] & column);
    taken->rows[row] |= column;
    return was_free;
}

/* -1, 0 or 1 as a heading points back along an axis, nearly across it, or forward. */
static int32_t lean_of(double along, double across) {
    const double slope_squared = 0.1716; /* of a sixteenth of a turn */
    return along * along < slope_squared * across * across ? 0 : along < 0 ? -1 : 1;
}

/* Two arms need a character each, but for upright ones, which have half-height characters. */
static bool claim_arm(occupancy *taken, unsigned tile, unsigned side) {
    const pipes_tiling *tiling = taken->stencil->tiling;
    const pipes_tile_stencil *own = &taken->stencil->tiles[tile];
    const point end = own->neighbours[side];
    const int32_t length = pipes_line_length(end);
    const pipes_point there = pipes_spot_centre(tiling, tiling->tiles[tile].sides[side].beyond);
    const pipes_point way = {there.x - tiling->tiles[tile].centre.x,
                             there.y - tiling->tiles[tile].centre.y};
    const point first = own->headings[side];
    bool fits = length >= (end.x == 0 ? 2 : 3) && first.x == lean_of(way.x, way.y) &&
                first.y == lean_of(way.y, way.x);
    const bool owns_middle = end.y > 0 || (end.y == 0 && end.x > 0);
    for (int32_t step = 1; fits && 2 * step < length + owns_middle; step++)
        fits = claim(taken, own->centre, pipes_along_line(end, step));
    return fits;
}

static bool claim_badge(occupancy *taken, point centre, int32_t way, point *place) {
    static const point places[] = {{1, -1}, {0, -1}, {0, 1},  {1, 1}, {-1, 1}, {-1, -1},
                                   {1, 0},  {-1, 0}, {2, -1}, {2, 1}, {1, -2}, {1, 2}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        *place = (point){way * places[i].x, places[i].y};
        if (claim(taken, centre, *place))
            return true;
    }
    return false;
}

static void place_tiles(pipes_stencil *stencil) {
    const pipes_tiling *tiling = stencil->tiling;
    for (unsigned tile = 0; tile < tiling->tile_count; tile++)
        stencil->tiles[tile].centre = to_characters(stencil, tiling->tiles[tile].centre);
    for (unsigned tile = 0; tile < tiling->tile_count; tile++) {
        pipes_tile_stencil *own = &stencil->tiles[tile];
        for (unsigned side = 0; side < tiling->tiles[tile].side_count; side++) {
            const pipes_tile_side *edge = &tiling->tiles[tile].sides[side];
            const point there = pipes_stencil_centre(stencil, edge->beyond);
            own->neighbours[side] = (point){there.x - own->centre.x, there.y - own->centre.y};
            own->headings[side] = pipes_along_line(own->neighbours[side], 1);
            own->corners[side] = to_characters(stencil, edge->corner);
        }
    }
}

static bool try_pitch(pipes_stencil *stencil) {
    const pipes_tiling *tiling = stencil->tiling;
    place_tiles(stencil);
    occupancy taken = {.stencil = stencil};
    bool fits = true;
    for (unsigned tile = 0; fits && tile < tiling->tile_count; tile++) {
        fits = claim(&taken, stencil->tiles[tile].centre, (point){0, 0});
        for (unsigned side = 0; fits && side < tiling->tiles[tile].side_count; side++)
            fits = claim_arm(&taken, tile, side);
    }
    for (unsigned tile = 0; fits && tile < tiling->tile_count; tile++) {
        pipes_tile_stencil *own = &stencil->tiles[tile];
        fits = claim_badge(&taken, own->centre, 1, &own->lock) &&
               claim_badge(&taken, own->centre, -1, &own->mark);
    }
    return fits;
}

/* A character is about twice as tall as wide, so each height starts from the width that keeps the
 * tiles in shape, and narrows from there. */
pipes_stencil pipes_stencil_of(const pipes_tiling *tiling) {
    pipes_stencil stencil = {.tiling = tiling};
    for (int32_t rows = 2; rows <= MOST_ROWS; rows++) {
        const int32_t square = nearest(rows * tiling->unit_size.x / tiling->unit_size.y - 0.1);
        for (int32_t columns = MIN(2 * square, MOST_COLUMNS); columns >= MAX(square, 2);
             columns -= 2) {
            stencil.pitch = (point){columns, rows};
            if (try_pitch(&stencil))
                return stencil;
        }
    }
    return stencil;
}
