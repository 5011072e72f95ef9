/* Finding groups and shapes. */
#include "base/status.h"
#include "families/hex/rules/physics.h"

typedef struct figure {
    hex_shape shape;
    hex_cell offsets[HEX_SHAPE_SIZE];
} figure;

static const figure figures[] = {
    {HEX_HEXAGON, {{0, 0}, {0, 2}, {1, -1}, {1, 3}, {2, 0}, {2, 2}}},
    {HEX_PYRAMID, {{0, 0}, {0, 2}, {0, 4}, {1, 1}, {1, 3}, {2, 2}}},
    {HEX_INVERTED_PYRAMID, {{0, 0}, {1, -1}, {1, 1}, {2, -2}, {2, 0}, {2, 2}}},
    {HEX_STRAIGHT, {{0, 0}, {0, 2}, {0, 4}, {0, 6}, {0, 8}, {0, 10}}},
    {HEX_STRAIGHT, {{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}, {5, 5}}},
    {HEX_STRAIGHT, {{0, 0}, {1, -1}, {2, -2}, {3, -3}, {4, -4}, {5, -5}}},
};

static bool figure_starts_at(const hex_board *board, const figure *outline, hex_cell start) {
    for (int i = 1; i < HEX_SHAPE_SIZE; i++)
        if (hex_ball_at(board, hex_offset(start, outline->offsets[i])) != hex_ball_at(board, start))
            return false;
    return true;
}

/* Returns the set of colours that form a shape. */
static unsigned find_shapes(const hex_board *board, unsigned allowed, unsigned *formed) {
    unsigned colours = 0;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);) {
        for (size_t i = 0; i < COUNT_OF(figures); i++) {
            const unsigned shape = hex_shape_bit(figures[i].shape);
            if ((allowed & shape) && figure_starts_at(board, &figures[i], cell)) {
                *formed |= shape;
                colours |= hex_colour_bit(hex_ball_at(board, cell));
            }
        }
    }
    return colours;
}

unsigned hex_find_group(const hex_board *board, hex_cell start, hex_cell_set *seen,
                        hex_cell group[HEX_MAX_CELLS]) {
    const uint8_t colour = hex_ball_at(board, start);
    unsigned size = 0;
    group[size++] = start;
    hex_set_add(seen, start);
    for (unsigned next = 0; next < size; next++) {
        for (int i = 0; i < HEX_NEIGHBOURS; i++) {
            const hex_cell neighbour = hex_offset(group[next], hex_neighbour_offsets[i]);
            if (hex_ball_at(board, neighbour) == colour && !hex_set_has(seen, neighbour)) {
                hex_set_add(seen, neighbour);
                group[size++] = neighbour;
            }
        }
    }
    return size;
}

bool hex_find_clearing(const hex_board *board, hex_rules rules, hex_clearing *clearing) {
    *clearing = (hex_clearing){0};
    const unsigned shaped_colours = find_shapes(board, rules.shapes, &clearing->shapes);
    hex_cell_set seen = {0};
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);) {
        if (hex_set_has(&seen, cell))
            continue;
        hex_cell group[HEX_MAX_CELLS];
        const unsigned size = hex_find_group(board, cell, &seen, group);
        const unsigned colour = hex_colour_bit(hex_ball_at(board, cell));
        if (size < rules.connect && !(shaped_colours & colour))
            continue;
        clearing->colours |= colour;
        for (unsigned i = 0; i < size; i++)
            hex_set_add(&clearing->cells, group[i]);
    }
    return clearing->colours != 0;
}
