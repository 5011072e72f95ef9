/* Once it is known where one cell goes and which way round, its neighbours must follow. So each
 * guess for the first tile is walked across the unit, and kept if every side of the unit agrees. */
#include "families/pipes/rules/symmetry.h"

#include "base/numbers.h"

enum {
    /* Centring a symmetry tries the shifts up to this many units from a first guess. */
    SHIFT_REACH = 2,
    SHIFT_SPAN = 2 * SHIFT_REACH + 1,
};

static bool is_step(pipes_spot step, int32_t along, int32_t down) {
    return step.along == along && step.down == down;
}

static bool is_same_spot(pipes_spot a, pipes_spot b) {
    return is_step(a, b.along, b.down) && a.tile == b.tile;
}

static unsigned side_count_of(const pipes_symmetry *map, unsigned tile) {
    return map->tiling->tiles[tile].side_count;
}

static unsigned map_side(const pipes_symmetry *map, unsigned tile, unsigned side) {
    const unsigned count = side_count_of(map, tile);
    return (map->images[tile].first_side + (map->is_mirror ? count - side : side)) % count;
}

static pipes_spot map_step(const pipes_symmetry *map, pipes_spot step) {
    return (pipes_spot){step.along * map->along.along + step.down * map->down.along,
                        step.along * map->along.down + step.down * map->down.down, 0};
}

pipes_spot pipes_map_spot(const pipes_symmetry *map, pipes_spot spot) {
    const pipes_spot start = map->images[spot.tile].spot;
    const pipes_spot step = map_step(map, spot);
    return (pipes_spot){start.along + step.along, start.down + step.down, start.tile};
}

uint8_t pipes_map_sides(const pipes_symmetry *map, unsigned tile, uint8_t sides) {
    unsigned image = 0;
    for (unsigned rest = sides; rest; rest &= rest - 1)
        image |= 1U << map_side(map, tile, lowest_bit(rest));
    return (uint8_t)image;
}

pipes_piece pipes_map_piece(const pipes_symmetry *map, unsigned tile, pipes_piece piece) {
    pipes_piece image = 0;
    for (; piece != 0; piece >>= 8)
        image = pipes_add_channel(image, pipes_map_sides(map, tile, (uint8_t)piece));
    return image;
}

/* Where the neighbour must go, given the image of the tile. */
static pipes_image image_beyond(const pipes_symmetry *map, unsigned tile, unsigned side) {
    const pipes_tile_side *own = &map->tiling->tiles[tile].sides[side];
    const pipes_spot from = map->images[tile].spot;
    const unsigned image_side = map_side(map, tile, side);
    const unsigned image_back = map->tiling->tiles[from.tile].sides[image_side].back;
    const unsigned count = side_count_of(map, own->beyond.tile);
    return (pipes_image){pipes_spot_beyond(map->tiling, from, image_side),
                         (image_back + (map->is_mirror ? own->back : count - own->back)) % count};
}

/* Finds the image of each tile of the unit. False if one has another number of sides. */
static bool walk_unit(pipes_symmetry *map) {
    unsigned queue[PIPES_MAX_TILES] = {0};
    bool is_reached[PIPES_MAX_TILES] = {true};
    for (size_t done = 0, count = 1; done < count; done++) {
        const unsigned tile = queue[done];
        if (side_count_of(map, tile) != side_count_of(map, map->images[tile].spot.tile))
            return false;
        for (unsigned side = 0; side < side_count_of(map, tile); side++) {
            const pipes_spot next = map->tiling->tiles[tile].sides[side].beyond;
            if (!is_step(next, 0, 0) || is_reached[next.tile])
                continue;
            is_reached[next.tile] = true;
            map->images[next.tile] = image_beyond(map, tile, side);
            queue[count++] = next.tile;
        }
    }
    return true;
}

static void find_steps(pipes_symmetry *map) {
    for (unsigned tile = 0; tile < map->tiling->tile_count; tile++) {
        for (unsigned side = 0; side < side_count_of(map, tile); side++) {
            const pipes_spot next = map->tiling->tiles[tile].sides[side].beyond;
            const pipes_spot from = map->images[next.tile].spot;
            const pipes_spot to = image_beyond(map, tile, side).spot;
            const pipes_spot step = {to.along - from.along, to.down - from.down, 0};
            if (is_step(next, 1, 0))
                map->along = step;
            else if (is_step(next, 0, 1))
                map->down = step;
        }
    }
}

static bool keeps_neighbours(const pipes_symmetry *map) {
    for (unsigned tile = 0; tile < map->tiling->tile_count; tile++) {
        for (unsigned side = 0; side < side_count_of(map, tile); side++) {
            const pipes_spot next = map->tiling->tiles[tile].sides[side].beyond;
            const pipes_image walked = image_beyond(map, tile, side);
            if (!is_same_spot(walked.spot, pipes_map_spot(map, next)) ||
                walked.first_side != map->images[next.tile].first_side)
                return false;
        }
    }
    return true;
}

size_t pipes_list_symmetries(const pipes_tiling *tiling,
                             pipes_symmetry list[PIPES_MAX_SYMMETRIES]) {
    size_t count = 0;
    for (unsigned tile = 0; tile < tiling->tile_count; tile++) {
        for (unsigned way = 0; way < 2 * tiling->tiles[0].side_count; way++) {
            pipes_symmetry map = {tiling, .is_mirror = way % 2,
                                  .images = {{{0, 0, tile}, way / 2}}};
            if (!walk_unit(&map))
                continue;
            find_steps(&map);
            if (keeps_neighbours(&map))
                list[count++] = map;
        }
    }
    return count;
}

bool pipes_symmetry_pin(pipes_symmetry *map, pipes_spot spot, pipes_spot image) {
    const pipes_spot now = pipes_map_spot(map, spot);
    for (unsigned tile = 0; tile < map->tiling->tile_count; tile++) {
        map->images[tile].spot.along += image.along - now.along;
        map->images[tile].spot.down += image.down - now.down;
    }
    return now.tile == image.tile;
}

bool pipes_symmetry_keeps_wrap(const pipes_symmetry *map, const pipes_board *from,
                               const pipes_board *to) {
    return pipes_cell_on(to, map_step(map, (pipes_spot){from->width, 0, 0})) == 0 &&
           pipes_cell_on(to, map_step(map, pipes_downward_period(from))) == 0;
}

/* The square of how far the map moves the middle of the board, but for a factor. The two rows at
 * each end of the outermost columns stand for the whole. */
static double drift_of(const pipes_symmetry *map, const pipes_board *board) {
    const int32_t rows[] = {0, 1, board->height - 2, board->height - 1};
    pipes_point drift = {0, 0};
    for (size_t i = 0; i < 8; i++) {
        for (unsigned tile = 0; tile < map->tiling->tile_count; tile++) {
            const pipes_address address = {i < 4 ? 0 : board->width - 1, rows[i % 4], tile};
            const pipes_spot spot = pipes_spot_at(board, address);
            const pipes_point from = pipes_spot_centre(map->tiling, spot);
            const pipes_point to = pipes_spot_centre(map->tiling, pipes_map_spot(map, spot));
            drift = (pipes_point){drift.x + to.x - from.x, drift.y + to.y - from.y};
        }
    }
    return drift.x * drift.x + drift.y * drift.y;
}

/* Gives the map the shift that moves the board least, of those with which it undoes itself. */
static bool centre_on(pipes_symmetry *map, const pipes_board *board) {
    const pipes_spot middle =
        pipes_spot_at(board, (pipes_address){board->width / 2, board->height / 2, 0});
    pipes_symmetry tried = *map;
    double least = -1;
    for (int32_t i = 0; i < SHIFT_SPAN * SHIFT_SPAN; i++) {
        const pipes_spot image = {middle.along + i % SHIFT_SPAN - SHIFT_REACH,
                                  middle.down + i / SHIFT_SPAN - SHIFT_REACH,
                                  tried.images[0].spot.tile};
        pipes_symmetry_pin(&tried, middle, image);
        const double drift = drift_of(&tried, board);
        if (is_same_spot(pipes_map_spot(&tried, image), middle) && (least < 0 || drift < least)) {
            least = drift;
            *map = tried;
        }
    }
    return least >= 0;
}

bool pipes_find_own_symmetry(const pipes_board *board, bool is_mirror, pipes_symmetry *map) {
    pipes_symmetry list[PIPES_MAX_SYMMETRIES];
    const size_t count = pipes_list_symmetries(pipes_tiling_of(board), list);
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        const bool reverses_rows = is_step(list[i].along, -1, 0);
        if (list[i].is_mirror != is_mirror || !(is_mirror || reverses_rows) ||
            (board->wrap && !pipes_symmetry_keeps_wrap(&list[i], board, board)) ||
            !centre_on(&list[i], board))
            continue;
        *map = list[i];
        found = true;
        if (reverses_rows)
            break;
    }
    return found;
}
