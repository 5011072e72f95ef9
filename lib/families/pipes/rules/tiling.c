/* The table of tilings. Names, bits and the order of tiles are those of gereleth/hexapipes, but for
 * the square grid's bits, which are Suido's.
 *
 * A tile is {name, centre, is set back, number of sides, sides}, and a side is
 * {first corner, {along, down, tile} of the neighbour, its side back, its bit in a layout}. */
#include "families/pipes/rules/tiling.h"

#include "base/status.h"

#include <stddef.h>

/* clang-format off */
static const pipes_tile square[] = {
    {"square", {0, 0}, false, 4, {
        {{-0.5, -0.5}, {0, -1, 0}, 2, 1},
        {{0.5, -0.5}, {1, 0, 0}, 3, 2},
        {{0.5, 0.5}, {0, 1, 0}, 0, 4},
        {{-0.5, 0.5}, {-1, 0, 0}, 1, 8},
    }},
};

static const pipes_tile hex[] = {
    {"hexagon", {0, 0}, false, 6, {
        {{0.8660254, 0.5}, {1, 0, 0}, 3, 1},
        {{0.8660254, -0.5}, {1, -1, 0}, 4, 2},
        {{0, -1}, {0, -1, 0}, 5, 4},
        {{-0.8660254, -0.5}, {-1, 0, 0}, 0, 8},
        {{-0.8660254, 0.5}, {-1, 1, 0}, 1, 16},
        {{0, 1}, {0, 1, 0}, 2, 32},
    }},
};

/* Octagons, with a square at the lower right of each. */
static const pipes_tile octagonal[] = {
    {"octagon", {0, 0}, false, 8, {
        {{1.20710678, 0.5}, {1, 0, 0}, 4, 1},
        {{1.20710678, -0.5}, {0, -1, 1}, 2, 2},
        {{0.5, -1.20710678}, {0, -1, 0}, 6, 4},
        {{-0.5, -1.20710678}, {-1, -1, 1}, 3, 8},
        {{-1.20710678, -0.5}, {-1, 0, 0}, 0, 16},
        {{-1.20710678, 0.5}, {-1, 0, 1}, 0, 32},
        {{-0.5, 1.20710678}, {0, 1, 0}, 2, 64},
        {{0.5, 1.20710678}, {0, 0, 1}, 1, 128},
    }},
    {"square", {1.20710678, 1.20710678}, false, 4, {
        {{0.70710678, 0}, {1, 0, 0}, 5, 2},
        {{0, -0.70710678}, {0, 0, 0}, 7, 8},
        {{-0.70710678, 0}, {0, 1, 0}, 1, 32},
        {{0, 0.70710678}, {1, 1, 0}, 3, 128},
    }},
};

/* Rows of squares between rows of triangles. */
static const pipes_tile etrat[] = {
    {"triangle", {0, 0}, false, 3, {
        {{0.5, 0.28867513}, {1, -1, 2}, 2, 1},
        {{0, -0.57735027}, {0, -1, 2}, 0, 4},
        {{-0.5, 0.28867513}, {0, 0, 1}, 1, 8},
    }},
    {"square", {0, 0.78867513}, false, 4, {
        {{0.5, 0.5}, {1, 0, 1}, 2, 1},
        {{0.5, -0.5}, {0, 0, 0}, 2, 2},
        {{-0.5, -0.5}, {-1, 0, 1}, 0, 4},
        {{-0.5, 0.5}, {0, 0, 2}, 1, 8},
    }},
    {"triangle", {0, 1.57735027}, false, 3, {
        {{0, 0.57735027}, {0, 1, 0}, 1, 1},
        {{0.5, -0.28867513}, {0, 0, 1}, 3, 2},
        {{-0.5, -0.28867513}, {-1, 1, 0}, 0, 4},
    }},
};

/* Hexagons, each cut into three rhombi. */
static const pipes_tile cube[] = {
    {"rhombus", {0, 0}, false, 4, {
        {{0.4330127, -0.75}, {0, 0, 1}, 1, 1},
        {{-0.4330127, -0.25}, {0, 0, 2}, 0, 2},
        {{-0.4330127, 0.75}, {0, 1, 1}, 3, 4},
        {{0.4330127, 0.25}, {1, 0, 2}, 2, 8},
    }},
    {"rhombus", {-0.4330127, -0.75}, false, 4, {
        {{-0.8660254, 0}, {0, 0, 2}, 1, 1},
        {{0, 0.5}, {0, 0, 0}, 0, 2},
        {{0.8660254, 0}, {1, -1, 2}, 3, 4},
        {{0, -0.5}, {0, -1, 0}, 2, 8},
    }},
    {"rhombus", {-0.8660254, 0}, false, 4, {
        {{0.4330127, 0.75}, {0, 0, 0}, 1, 1},
        {{0.4330127, -0.25}, {0, 0, 1}, 0, 2},
        {{-0.4330127, -0.75}, {-1, 0, 0}, 3, 4},
        {{-0.4330127, 0.25}, {-1, 1, 1}, 2, 8},
    }},
};

/* Hexagons that touch at their corners, with triangles between. */
static const pipes_tile trihexagonal[] = {
    {"hexagon", {0, 0}, false, 6, {
        {{1, 0}, {0, 0, 1}, 2, 1},
        {{0.5, -0.8660254}, {0, -1, 2}, 2, 2},
        {{-0.5, -0.8660254}, {-1, 0, 1}, 0, 4},
        {{-1, 0}, {-1, 0, 2}, 0, 8},
        {{-0.5, 0.8660254}, {-1, 1, 1}, 1, 16},
        {{0.5, 0.8660254}, {0, 0, 2}, 1, 32},
    }},
    {"triangle", {1, -0.57735027}, true, 3, {
        {{0, 0.57735027}, {1, 0, 0}, 2, 32},
        {{0.5, -0.28867513}, {1, -1, 0}, 4, 2},
        {{-0.5, -0.28867513}, {0, 0, 0}, 0, 8},
    }},
    {"triangle", {1, 0.57735027}, true, 3, {
        {{0.5, 0.28867513}, {1, 0, 0}, 3, 1},
        {{0, -0.57735027}, {0, 0, 0}, 5, 4},
        {{-0.5, 0.28867513}, {0, 1, 0}, 1, 16},
    }},
};

/* Tilted squares, with pairs of triangles between. */
static const pipes_tile snubsquare[] = {
    {"square", {0, 0}, false, 4, {
        {{0.61237244, 0.35355339}, {0, 0, 1}, 2, 1},
        {{0.35355339, -0.61237244}, {0, -1, 5}, 2, 2},
        {{-0.61237244, -0.35355339}, {-1, 0, 2}, 0, 4},
        {{-0.35355339, 0.61237244}, {0, 0, 4}, 1, 8},
    }},
    {"triangle", {0.76180168, -0.20412415}, false, 3, {
        {{-0.14942925, 0.55767754}, {0, 0, 2}, 1, 1},
        {{0.55767754, -0.14942925}, {0, -1, 3}, 3, 2},
        {{-0.40824829, -0.40824829}, {0, 0, 0}, 0, 4},
    }},
    {"triangle", {1.17004997, 0.20412415}, false, 3, {
        {{0.40824829, 0.40824829}, {1, 0, 0}, 2, 1},
        {{0.14942925, -0.55767754}, {0, 0, 1}, 0, 4},
        {{-0.55767754, 0.14942925}, {0, 0, 3}, 1, 8},
    }},
    {"square", {0.96592583, 0.96592583}, false, 4, {
        {{0.35355339, 0.61237244}, {1, 0, 5}, 1, 1},
        {{0.61237244, -0.35355339}, {0, 0, 2}, 2, 2},
        {{-0.35355339, -0.61237244}, {0, 0, 4}, 0, 4},
        {{-0.61237244, 0.35355339}, {0, 1, 1}, 1, 8},
    }},
    {"triangle", {0.20412415, 0.76180168}, false, 3, {
        {{0.14942925, 0.55767754}, {0, 0, 3}, 2, 1},
        {{0.40824829, -0.40824829}, {0, 0, 0}, 3, 2},
        {{-0.55767754, -0.14942925}, {0, 0, 5}, 0, 4},
    }},
    {"triangle", {-0.20412415, 1.17004997}, false, 3, {
        {{0.55767754, 0.14942925}, {0, 0, 4}, 2, 1},
        {{-0.14942925, -0.55767754}, {-1, 0, 3}, 0, 4},
        {{-0.40824829, 0.40824829}, {0, 1, 0}, 1, 8},
    }},
};

/* Hexagons, each in a ring of squares and triangles. */
static const pipes_tile rhombitrihexagonal[] = {
    {"hexagon", {0, 0}, false, 6, {
        {{0.8660254, 0.5}, {0, 0, 1}, 2, 1},
        {{0.8660254, -0.5}, {0, 0, 3}, 2, 2},
        {{0, -1}, {0, 0, 5}, 3, 8},
        {{-0.8660254, -0.5}, {-1, 0, 1}, 0, 16},
        {{-0.8660254, 0.5}, {-1, 1, 3}, 0, 32},
        {{0, 1}, {0, 1, 5}, 1, 128},
    }},
    {"square", {1.3660254, 0}, false, 4, {
        {{0.5, 0.5}, {1, 0, 0}, 3, 1},
        {{0.5, -0.5}, {0, 0, 2}, 2, 4},
        {{-0.5, -0.5}, {0, 0, 0}, 0, 16},
        {{-0.5, 0.5}, {0, 1, 4}, 0, 64},
    }},
    {"triangle", {1.3660254, -0.78867513}, false, 3, {
        {{0.5, 0.28867513}, {1, 0, 5}, 2, 2},
        {{0, -0.57735027}, {0, 0, 3}, 3, 8},
        {{-0.5, 0.28867513}, {0, 0, 1}, 1, 64},
    }},
    {"square", {0.6830127, -1.1830127}, false, 4, {
        {{0.6830127, -0.1830127}, {1, -1, 0}, 4, 2},
        {{-0.1830127, -0.6830127}, {0, 0, 4}, 2, 8},
        {{-0.6830127, 0.1830127}, {0, 0, 0}, 1, 32},
        {{0.1830127, 0.6830127}, {0, 0, 2}, 1, 128},
    }},
    {"triangle", {0, -1.57735027}, false, 3, {
        {{0.5, -0.28867513}, {0, -1, 1}, 3, 4},
        {{-0.5, -0.28867513}, {0, 0, 5}, 0, 32},
        {{0, 0.57735027}, {0, 0, 3}, 1, 128},
    }},
    {"square", {-0.6830127, -1.1830127}, false, 4, {
        {{0.6830127, 0.1830127}, {0, 0, 4}, 1, 2},
        {{0.1830127, -0.6830127}, {0, -1, 0}, 5, 8},
        {{-0.6830127, -0.1830127}, {-1, 0, 2}, 0, 32},
        {{-0.1830127, 0.6830127}, {0, 0, 0}, 2, 128},
    }},
};

static const pipes_tile triangular[] = {
    {"triangle", {0, 0}, false, 3, {
        {{0.5, 0.28867513}, {1, 0, 1}, 2, 1},
        {{0, -0.57735027}, {0, 0, 1}, 0, 4},
        {{-0.5, 0.28867513}, {0, 1, 1}, 1, 8},
    }},
    {"triangle", {-0.5, -0.28867513}, false, 3, {
        {{0, 0.57735027}, {0, 0, 0}, 1, 1},
        {{0.5, -0.28867513}, {0, -1, 0}, 2, 2},
        {{-0.5, -0.28867513}, {-1, 0, 0}, 0, 4},
    }},
};
/* clang-format on */

#define TILES(list) .tiles = (list), .tile_count = COUNT_OF(list)

const pipes_tiling pipes_tilings[] = {
    {TILES(square), .unit_size = {1, 1}, .is_clockwise = true},
    {TILES(hex), .unit_size = {1.73205081, 1.5}, .is_staggered = true, .seam = PIPES_SEAM_RIGHT},
    {TILES(octagonal), .unit_size = {2.41421356, 2.41421356}, .lists_tile_by_tile = true},
    {TILES(etrat), .unit_size = {1, 1.8660254}, .is_staggered = true, .seam = PIPES_SEAM_RIGHT},
    {TILES(cube), .unit_size = {1.73205081, 1.5}, .is_staggered = true, .seam = PIPES_SEAM_RIGHT},
    {TILES(trihexagonal), .unit_size = {2, 1.73205081}, .is_staggered = true,
     .seam = PIPES_SEAM_LEVEL},
    {TILES(snubsquare), .unit_size = {1.93185165, 1.93185165}},
    {TILES(rhombitrihexagonal), .unit_size = {2.73205081, 2.3660254}, .is_staggered = true,
     .seam = PIPES_SEAM_PLAIN},
    {TILES(triangular), .unit_size = {1, 0.8660254}, .is_staggered = true,
     .seam = PIPES_SEAM_PLAIN},
};

const char *const pipes_grid_names[] = {
    "square",       "hex",        "octagonal",          "etrat",      "cube",
    "trihexagonal", "snubsquare", "rhombitrihexagonal", "triangular", NULL,
};

pipes_point pipes_spot_centre(const pipes_tiling *tiling, pipes_spot spot) {
    const pipes_point centre = tiling->tiles[spot.tile].centre;
    const double columns = spot.along + (tiling->is_staggered ? 0.5 * spot.down : 0);
    return (pipes_point){centre.x + columns * tiling->unit_size.x,
                         centre.y + spot.down * tiling->unit_size.y};
}

pipes_point pipes_side_middle(const pipes_tile *tile, unsigned side) {
    const pipes_point from = tile->sides[side].corner;
    const pipes_point to = tile->sides[(side + 1) % tile->side_count].corner;
    return (pipes_point){(from.x + to.x) / 2, (from.y + to.y) / 2};
}

/* 0, 1 or 2 as a heading points back along an axis, nearly across it, or forward. */
static unsigned lean_of(double along, double across) {
    const double slope_squared = 0.1716; /* of a sixteenth of a turn */
    return along * along < slope_squared * across * across ? 1 : along < 0 ? 0 : 2;
}

const char *pipes_side_name(const pipes_tile *tile, unsigned side) {
    static const char *const names[3][3] = {{"north-west", "north", "north-east"},
                                            {"west", "", "east"},
                                            {"south-west", "south", "south-east"}};
    const pipes_point way = pipes_side_middle(tile, side);
    return names[lean_of(way.y, way.x)][lean_of(way.x, way.y)];
}

uint8_t pipes_to_file_bits(const pipes_tile *tile, uint8_t piece) {
    unsigned bits = 0;
    for (unsigned side = 0; side < tile->side_count; side++)
        bits |= ((unsigned)piece >> side & 1U) * tile->sides[side].file_bit;
    return (uint8_t)bits;
}

uint8_t pipes_from_file_bits(const pipes_tile *tile, uint8_t bits) {
    unsigned piece = 0;
    for (unsigned side = 0; side < tile->side_count; side++)
        piece |= (unsigned)((bits & tile->sides[side].file_bit) != 0) << side;
    return (uint8_t)piece;
}
