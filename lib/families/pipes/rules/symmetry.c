#include "families/pipes/rules/symmetry.h"

#include "base/numbers.h"

static pipes_vector place_of(const pipes_board *board, int32_t cell) {
    const int32_t y = cell / board->width;
    return (pipes_vector){cell % board->width - (board->grid == PIPES_HEX ? y / 2 : 0), y};
}

/* A board that wraps repeats after (width, 0), and after this. */
static pipes_vector downward_period(const pipes_board *board) {
    return (pipes_vector){board->grid == PIPES_HEX ? -((board->height - 1) / 2) : 0, board->height};
}

static int32_t floor_divide(int32_t number, int32_t divisor) {
    return number / divisor - (number % divisor < 0);
}

static int32_t cell_at(const pipes_board *board, pipes_vector place) {
    if (board->wrap) {
        const int32_t laps = floor_divide(place.down, board->height);
        place.along -= laps * downward_period(board).along;
        place.down -= laps * board->height;
    }
    int32_t x = place.along + (board->grid == PIPES_HEX ? place.down / 2 : 0);
    if (board->wrap)
        x -= floor_divide(x, board->width) * board->width;
    if (x < 0 || x >= board->width || place.down < 0 || place.down >= board->height)
        return PIPES_NO_CELL;
    return place.down * board->width + x;
}

static pipes_vector transform(const pipes_symmetry *map, pipes_vector v) {
    const bool hex = map->from->grid == PIPES_HEX;
    if (map->mirrored)
        v = (pipes_vector){v.along + (hex ? v.down : 0), -v.down};
    for (unsigned turn = 0; turn < map->turns; turn++)
        v = (pipes_vector){-v.down, v.along + (hex ? v.down : 0)};
    return v;
}

int32_t pipes_map_cell(const pipes_symmetry *map, int32_t cell) {
    const pipes_vector v = transform(map, place_of(map->from, cell));
    return cell_at(map->to, (pipes_vector){v.along + map->shift.along, v.down + map->shift.down});
}

void pipes_symmetry_pin(pipes_symmetry *map, int32_t cell, int32_t image) {
    const pipes_vector start = transform(map, place_of(map->from, cell));
    const pipes_vector end = place_of(map->to, image);
    map->shift = (pipes_vector){end.along - start.along, end.down - start.down};
}

static bool reads_earlier(pipes_vector a, pipes_vector b) {
    return a.down != b.down ? a.down < b.down : a.along < b.along;
}

/* Rows are straight and boards have no holes, so the two ends of each row speak for the rest. */
static bool fit_outlines(pipes_symmetry *map) {
    const int32_t width = map->from->width;
    const int32_t ends = 2 * map->from->height;
    int32_t first = 0;
    for (int32_t end = 0; end < ends; end++) {
        const int32_t cell = end / 2 * width + end % 2 * (width - 1);
        if (reads_earlier(transform(map, place_of(map->from, cell)),
                          transform(map, place_of(map->from, first))))
            first = cell;
    }
    pipes_symmetry_pin(map, first, 0);
    for (int32_t end = 0; end < ends; end++)
        if (pipes_map_cell(map, end / 2 * width + end % 2 * (width - 1)) == PIPES_NO_CELL)
            return false;
    return true;
}

bool pipes_symmetry_fit(pipes_symmetry *map) {
    if (!map->from->wrap)
        return fit_outlines(map);
    return cell_at(map->to, transform(map, (pipes_vector){map->from->width, 0})) == 0 &&
           cell_at(map->to, transform(map, downward_period(map->from))) == 0;
}

uint8_t pipes_map_sides(const pipes_symmetry *map, uint8_t sides) {
    const pipes_grid grid = map->from->grid;
    if (map->mirrored) {
        /* East stays put: it is direction 0 of the hex grid, and 1 of the square one. */
        const unsigned count = pipes_direction_count(grid);
        const unsigned twice_east = grid == PIPES_HEX ? 0 : 2;
        unsigned mirrored = 0;
        for (unsigned rest = sides; rest; rest &= rest - 1)
            mirrored |= 1U << (count + twice_east - lowest_bit(rest)) % count;
        sides = (uint8_t)mirrored;
    }
    for (unsigned turn = 0; turn < map->turns; turn++)
        sides = pipes_turn(grid, sides);
    return sides;
}
