/* The rotations and mirrors of a tiling. They are found from its table of neighbours, exactly. */
#ifndef PIPES_RULES_SYMMETRY_H
#define PIPES_RULES_SYMMETRY_H

#include "base/status.h"
#include "families/pipes/puzzle.h"

enum {
    PIPES_MAX_SYMMETRIES = 12, /* no tiling of the plane has more, shifts aside */
};

/* Where a cell goes, and which side there its side 0 becomes. */
typedef struct pipes_image {
    pipes_spot spot;
    unsigned first_side;
} pipes_image;

typedef struct pipes_symmetry {
    const pipes_tiling *tiling;
    bool is_mirror;
    pipes_image images[PIPES_MAX_TILES]; /* of the unit at the origin */
    pipes_spot along;                    /* what a step of one unit along becomes */
    pipes_spot down;
} pipes_symmetry;

/* All of them but for shifts, the identity first. Returns their number. */
size_t pipes_list_symmetries(const pipes_tiling *tiling, pipes_symmetry list[PIPES_MAX_SYMMETRIES]);

pipes_spot pipes_map_spot(const pipes_symmetry *map, pipes_spot spot);

/* The images of some sides of that tile, and of a piece on it. */
uint8_t pipes_map_sides(const pipes_symmetry *map, unsigned tile, uint8_t sides);
pipes_piece pipes_map_piece(const pipes_symmetry *map, unsigned tile, pipes_piece piece);

/* Adds the shift that takes `spot` to `image`. False if the image is the wrong tile for that. */
bool pipes_symmetry_pin(pipes_symmetry *map, pipes_spot spot, pipes_spot image);

/* Whether it carries the repeats of one board that wraps onto those of another. */
bool pipes_symmetry_keeps_wrap(const pipes_symmetry *map, const pipes_board *from,
                               const pipes_board *to);

/* PIPES_NO_CELL if the image is off the board. */
static inline int32_t pipes_map_cell(const pipes_symmetry *map, const pipes_board *from,
                                     int32_t cell, const pipes_board *to) {
    return pipes_cell_on(to, pipes_map_spot(map, pipes_spot_of(from, cell)));
}

/* The mirror, or else the half turn, that pairs off the most cells of a board. A mirror swaps left
 * and right if the grid has such a one. False if there is none, as on some boards that wrap. */
bool pipes_find_own_symmetry(const pipes_board *board, bool is_mirror, pipes_symmetry *map);

/* Boards that play the same: but for scrambling, and for a rotation, mirror or (with wrap) shift of
 * the grid. A network's drain marks, and the place of its only pump, are no rules, so they do not
 * count either. */

/* Equal for duplicates, and nearly never for others. It takes linear time. */
lvl_status pipes_signature(const pipes_board *board, uint64_t *signature);

/* Exact. */
lvl_status pipes_is_duplicate(const pipes_board *a, const pipes_board *b, bool *same);

#endif
