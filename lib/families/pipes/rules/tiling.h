/* The grids, each described once, as an endless plane. Nothing else knows one from another.
 *
 * A tiling repeats a unit: the fewest tiles that will do, all in one piece, which touch the next
 * unit along and the next one down. Sides are numbered from 0 round each tile, and a piece has bit
 * s set if it opens on side s. Every side is 1 long, and y grows downward. */
#ifndef PIPES_RULES_TILING_H
#define PIPES_RULES_TILING_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PIPES_GRID_COUNT = 9,
    PIPES_MAX_TILES = 6,      /* of a unit */
    PIPES_MAX_DIRECTIONS = 8, /* the sides of a tile */
};

/* An index of pipes_tilings. The two that other games' formats need have a name. */
typedef enum pipes_grid {
    PIPES_SQUARE,
    PIPES_HEX,
} pipes_grid;

/* The sides of the square grid. */
enum {
    PIPES_NORTH,
    PIPES_EAST,
    PIPES_SOUTH,
    PIPES_WEST,
};

typedef struct pipes_point {
    double x;
    double y;
} pipes_point;

/* A cell of the plane: that tile of the unit so many steps from the origin. */
typedef struct pipes_spot {
    int32_t along;
    int32_t down;
    unsigned tile;
} pipes_spot;

typedef struct pipes_tile_side {
    pipes_point corner; /* from the centre. The side runs from here to the next side's corner. */
    pipes_spot beyond;  /* the neighbour, with its unit counted from this one */
    uint8_t back;       /* the neighbour's number for this side */
    uint8_t file_bit;   /* its value in a layout */
} pipes_tile_side;

typedef struct pipes_tile {
    const char *name; /* such as "octagon" */
    pipes_point centre;
    bool is_set_back; /* in odd rows, a board takes this tile from the unit before */
    unsigned side_count;
    pipes_tile_side sides[PIPES_MAX_DIRECTIONS];
} pipes_tile;

/* How a board that wraps is cut from the plane. */
typedef enum pipes_seam {
    PIPES_SEAM_PLAIN, /* each row starts a step down from the one above, slant or no slant */
    PIPES_SEAM_RIGHT, /* the top row comes again half a unit right of itself, or else a whole one */
    PIPES_SEAM_LEVEL, /* it comes again below itself, or else half a unit left of that */
} pipes_seam;

typedef struct pipes_tiling {
    pipes_point unit_size; /* from one column to the next, and from one row to the next */
    const pipes_tile *tiles;
    unsigned tile_count;
    pipes_seam seam;
    bool is_staggered;       /* a step down also goes half a column right */
    bool is_clockwise;       /* the order of the sides */
    bool lists_tile_by_tile; /* a board numbers every unit's first tile before any second one */
} pipes_tiling;

extern const pipes_tiling pipes_tilings[PIPES_GRID_COUNT];
extern const char *const pipes_grid_names[PIPES_GRID_COUNT + 1]; /* NULL-terminated */

static inline unsigned pipes_tile_sides(const pipes_tile *tile) {
    return (1U << tile->side_count) - 1;
}

/* Moves each arm to the side with the next number, `turns` times, from 0 to `side_count`. */
static inline uint8_t pipes_rotate(unsigned piece, unsigned turns, unsigned side_count) {
    return (uint8_t)((piece << turns | piece >> (side_count - turns)) & ((1U << side_count) - 1));
}

static inline pipes_spot pipes_spot_beyond(const pipes_tiling *tiling, pipes_spot spot,
                                           unsigned side) {
    const pipes_spot step = tiling->tiles[spot.tile].sides[side].beyond;
    return (pipes_spot){spot.along + step.along, spot.down + step.down, step.tile};
}

/* True for just one of the two cells at each edge. */
static inline bool pipes_owns_side(const pipes_tiling *tiling, unsigned tile, unsigned side) {
    const pipes_tile_side *own = &tiling->tiles[tile].sides[side];
    return tile == own->beyond.tile ? side < own->back : tile < own->beyond.tile;
}

/* The centre of a cell. */
pipes_point pipes_spot_centre(const pipes_tiling *tiling, pipes_spot spot);

/* From the tile's centre to the middle of a side. */
pipes_point pipes_side_middle(const pipes_tile *tile, unsigned side);

/* The nearest of the eight points of the compass, such as "north-east". */
const char *pipes_side_name(const pipes_tile *tile, unsigned side);

/* A piece as a layout spells it, and back. The second drops bits that are no side of the tile. */
uint8_t pipes_to_file_bits(const pipes_tile *tile, uint8_t piece);
uint8_t pipes_from_file_bits(const pipes_tile *tile, uint8_t bits);

#endif
