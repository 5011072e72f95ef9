#include "families/pipes/rules/lattice.h"

#include "base/invariant.h"
#include "base/numbers.h"

#include <string.h>

/* Where a unit lies. Its places are this many times the number of tiles, and those after. */
enum {
    LEFT_COLUMN = 1 << 0,
    RIGHT_COLUMN = 1 << 1,
    TOP_ROW = 1 << 2,
    BOTTOM_ROW = 1 << 3,
    ODD_ROW = 1 << 4,
    UNIT_PLACES = 1 << 5,
};

/* A copy of the inland place for one end of the row, where these sides lead past that end. */
static void measure_end(pipes_place *end, const pipes_place *inland, unsigned sides, bool wrap,
                        int32_t lap) {
    *end = *inland;
    end->rim_sides |= (uint8_t)(wrap ? 0 : sides);
    for (; sides != 0; sides &= sides - 1)
        end->steps[lowest_bit(sides)] = wrap ? inland->steps[lowest_bit(sides)] + lap : 0;
}

/* The places of one tile in a row: inland, at each end, and at both if the row has one unit. */
static void measure_places(const pipes_board *board, pipes_address start, int32_t stride,
                           pipes_place *inland) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    const pipes_tile *tile = &tiling->tiles[start.tile];
    const int32_t first = pipes_cell_at(board, start);
    const pipes_spot spot = pipes_spot_at(board, start);
    unsigned rim = 0;
    unsigned own = 0;
    unsigned leftward = 0;
    unsigned rightward = 0;
    for (unsigned side = 0; side < tile->side_count; side++) {
        const pipes_address next = pipes_address_on(board, pipes_spot_beyond(tiling, spot, side));
        const bool is_rim = next.y < 0 || next.y >= board->height;
        INVARIANT(is_rim || (next.x >= -1 && next.x <= 1));
        inland->steps[side] = is_rim ? 0 : pipes_cell_at(board, next) - first;
        inland->back[side] = tile->sides[side].back;
        rim |= (unsigned)is_rim << side;
        own |= (unsigned)pipes_owns_side(tiling, start.tile, side) << side;
        leftward |= (unsigned)(next.x < 0) << side;
        rightward |= (unsigned)(next.x > 0) << side;
    }
    inland->tile = (uint8_t)start.tile;
    inland->side_count = (uint8_t)tile->side_count;
    inland->all_sides = (uint8_t)pipes_tile_sides(tile);
    inland->rim_sides = (uint8_t)rim;
    inland->own_sides = (uint8_t)own;
    const int32_t lap = board->width * stride;
    pipes_place *left = inland + LEFT_COLUMN * tiling->tile_count;
    measure_end(left, inland, leftward, board->wrap, lap);
    measure_end(inland + RIGHT_COLUMN * tiling->tile_count, inland, rightward, board->wrap, -lap);
    if (board->width == 1)
        measure_end(left + RIGHT_COLUMN * tiling->tile_count, left, rightward, board->wrap, -lap);
}

static unsigned place_of_row(const pipes_board *board, int32_t y) {
    return (y == 0 ? TOP_ROW : 0) | (y == board->height - 1 ? BOTTOM_ROW : 0) |
           (pipes_tiling_of(board)->is_staggered && y % 2 == 1 ? ODD_ROW : 0);
}

/* One tile of each unit of a row. `model` is an earlier row that lies alike, or -1. */
static void measure_row(pipes_lattice *lattice, const pipes_board *board, pipes_address start,
                        int32_t model) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    const unsigned tiles = tiling->tile_count;
    const int32_t stride = tiling->lists_tile_by_tile ? 1 : (int32_t)tiles;
    uint32_t *numbers = lattice->place_numbers + pipes_cell_at(board, start);
    if (model >= 0 && stride == 1) {
        memcpy(numbers, numbers - (ptrdiff_t)(start.y - model) * board->width,
               (size_t)board->width * sizeof *numbers);
        return;
    }
    const int32_t last = (board->width - 1) * stride;
    const unsigned inland = place_of_row(board, start.y) * tiles + start.tile;
    for (int32_t cell = 0; cell < last; cell += stride)
        numbers[cell] = inland;
    numbers[last] = inland + RIGHT_COLUMN * tiles;
    numbers[0] += LEFT_COLUMN * tiles;
    if (model < 0)
        measure_places(board, start, stride, &lattice->places[inland]);
}

void pipes_lattice_measure(pipes_lattice *lattice, const pipes_board *board) {
    int32_t models[UNIT_PLACES];
    memset(models, -1, sizeof models);
    for (int32_t y = 0; y < board->height; y++) {
        const unsigned place = place_of_row(board, y);
        for (unsigned tile = 0; tile < pipes_tiling_of(board)->tile_count; tile++)
            measure_row(lattice, board, (pipes_address){0, y, tile}, models[place]);
        models[place] = y;
    }
    lattice->wraps = board->wrap;
}

lvl_status pipes_lattice_init(pipes_lattice *lattice, const pipes_board *board, arena *memory) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    const size_t places = (tiling->is_staggered ? UNIT_PLACES : ODD_ROW) * tiling->tile_count;
    lattice->cell_count = pipes_cell_count(board);
    lattice->places = ARENA_ARRAY(memory, pipes_place, places);
    lattice->place_numbers = ARENA_ARRAY(memory, uint32_t, (size_t)lattice->cell_count);
    if (!lattice->places || !lattice->place_numbers)
        return LVL_ERROR_MEMORY;
    pipes_lattice_measure(lattice, board);
    return LVL_OK;
}

lvl_status pipes_lattice_loosen(pipes_lattice *copy, const pipes_lattice *original, int32_t room,
                                arena *memory) {
    *copy = *original;
    copy->places = ARENA_ARRAY(memory, pipes_place, (size_t)room);
    copy->place_numbers = ARENA_ARRAY(memory, uint32_t, (size_t)room);
    if (!copy->places || !copy->place_numbers)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < room; cell++)
        copy->place_numbers[cell] = (uint32_t)cell;
    for (int32_t cell = 0; cell < original->cell_count; cell++)
        copy->places[cell] = *pipes_place_of(original, cell);
    return LVL_OK;
}

void pipes_lattice_link(pipes_lattice *lattice, pipes_side a, pipes_side b) {
    lattice->places[a.cell].steps[a.direction] = b.cell - a.cell;
    lattice->places[a.cell].back[a.direction] = b.direction;
    lattice->places[b.cell].steps[b.direction] = a.cell - b.cell;
    lattice->places[b.cell].back[b.direction] = a.direction;
}
