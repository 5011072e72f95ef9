#include "families/hex/solver/pile.h"

#include "base/hash.h"
#include "base/numbers.h"

#include <string.h>

void hex_pile_from_board(hex_pile *pile, const hex_board *board) {
    *pile = (hex_pile){0};
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);)
        hex_pile_put(pile, (hex_spot){(uint8_t)cell.row, (uint8_t)(cell.column / 2)},
                     hex_ball_at(board, cell));
}

void hex_pile_to_board(const hex_pile *pile, hex_board *board) {
    memset(board->balls, HEX_EMPTY, sizeof board->balls);
    for (int row = 0; row < pile->rows; row++)
        for (unsigned colour = 1; colour <= HEX_COLOURS; colour++)
            for (unsigned bits = pile->row[row][colour]; bits != 0; bits &= bits - 1)
                board->balls[row][lowest_bit(bits)] = (uint8_t)colour;
}

uint64_t hex_pile_hash(const hex_pile *pile) {
    uint64_t hash = 0;
    for (int row = 0; row < pile->rows; row++) {
        uint64_t halves[2];
        memcpy(halves, &pile->row[row], sizeof halves);
        hash = (hash ^ hash >> 29 ^ halves[0]) * HASH_GOLDEN_RATIO + halves[1];
    }
    return hash_mix(hash);
}
