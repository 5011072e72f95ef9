#include "families/pipes/rules/tiling.h"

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
