#include "families/pipes/solver/lattice.h"

#include <string.h>

enum {
    LEFT_COLUMN = 1 << 0,
    RIGHT_COLUMN = 1 << 1,
    TOP_ROW = 1 << 2,
    BOTTOM_ROW = 1 << 3,
    ODD_HEX_ROW = 1 << 4,
};

static void measure_steps(pipes_lattice *lattice, const pipes_board *board, int32_t cell) {
    const unsigned place = lattice->places[cell];
    unsigned rim = 0;
    for (unsigned direction = 0; direction < lattice->directions; direction++) {
        const int32_t next = pipes_neighbour(board, cell, direction);
        lattice->steps[place][direction] = next == PIPES_NO_CELL ? 0 : next - cell;
        if (next == PIPES_NO_CELL)
            rim |= 1U << direction;
    }
    lattice->rim_sides[place] = (uint8_t)rim;
}

static uint8_t place_of_row(const pipes_board *board, int32_t y) {
    return (uint8_t)((y == 0 ? TOP_ROW : 0) | (y == board->height - 1 ? BOTTOM_ROW : 0) |
                     (board->grid == PIPES_HEX && y % 2 == 1 ? ODD_HEX_ROW : 0));
}

lvl_status pipes_lattice_init(pipes_lattice *lattice, const pipes_board *board, arena *memory) {
    lattice->cell_count = pipes_cell_count(board);
    lattice->directions = pipes_direction_count(board->grid);
    lattice->all_sides = (1U << lattice->directions) - 1;
    for (unsigned direction = 0; direction < lattice->directions; direction++)
        lattice->opposite[direction] = (uint8_t)pipes_opposite(board->grid, direction);
    lattice->places = ARENA_ARRAY(memory, uint8_t, (size_t)lattice->cell_count);
    if (!lattice->places)
        return LVL_ERROR_MEMORY;

    bool measured[PIPES_PLACE_COUNT] = {false};
    for (int32_t y = 0; y < board->height; y++) {
        const uint8_t place = place_of_row(board, y);
        const int32_t first = y * board->width;
        const int32_t last = first + board->width - 1;
        memset(lattice->places + first, place, (size_t)board->width);
        lattice->places[first] |= LEFT_COLUMN;
        lattice->places[last] |= RIGHT_COLUMN;
        if (measured[place])
            continue;
        measured[place] = true;
        measure_steps(lattice, board, first);
        measure_steps(lattice, board, first + 1);
        measure_steps(lattice, board, last);
    }
    return LVL_OK;
}
