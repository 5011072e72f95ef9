#include "families/hex/rules/board.h"

#include "base/span.h"

#include <string.h>

static const char letters[] = ".RBGYPC";

const hex_cell hex_neighbour_offsets[HEX_NEIGHBOURS] = {
    {0, -2}, {-1, -1}, {-1, 1}, {0, 2}, {1, 1}, {1, -1},
};

bool hex_next_ball(const hex_board *board, hex_cell *cell) {
    int index = (cell->column + 2) / 2;
    for (int row = cell->row; row < board->height + HEX_SPARE_ROWS; row++, index = 0) {
        for (; index < board->width; index++) {
            if (board->balls[row][index] != HEX_EMPTY) {
                *cell = hex_cell_in_row(row, index);
                return true;
            }
        }
    }
    return false;
}

int hex_pile_rows(const hex_board *board) {
    static const uint8_t empty_row[HEX_MAX_WIDTH];
    int rows = HEX_MAX_ROWS;
    while (rows > 0 && memcmp(board->balls[rows - 1], empty_row, sizeof empty_row) == 0)
        rows--;
    return rows;
}

unsigned hex_count_balls(const hex_board *board, unsigned colours) {
    unsigned count = 0;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);)
        if (colours & hex_colour_bit(hex_ball_at(board, cell)))
            count++;
    return count;
}

bool hex_boards_equal(const hex_board *a, const hex_board *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

char hex_colour_letter(unsigned colour) {
    return letters[colour];
}

const char *hex_colour_name(unsigned colour) {
    static const char *const names[] = {"empty",  "red",    "blue", "green",
                                        "yellow", "purple", "cyan"};
    return names[colour];
}

bool hex_colour_of(uint32_t character, uint8_t *colour) {
    for (unsigned i = 0; i <= HEX_COLOURS; i++) {
        if (character == (uint32_t)letters[i] || character == (uint32_t)to_lower(letters[i]) ||
            character == '0' + i) {
            *colour = (uint8_t)i;
            return true;
        }
    }
    return false;
}
