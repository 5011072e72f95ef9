#include "families/hex/solver/settle.h"

/* Whether the row has a ball within `reach` columns of `column`. */
static bool has_ball_near(const hex_pile *pile, int row, int column, int reach) {
    const int first =
        (column - reach - (row & 1) + 3) / 2; /* each one too high, to stay positive */
    const int last = (column + reach - (row & 1) + 2) / 2;
    const unsigned near = ((2U << last) - (1U << first)) >> 1;
    return (hex_pile_bits(pile, row, HEX_ANY) & near) != 0;
}

static hex_spot spot_at(int row, int column) {
    return (hex_spot){(uint8_t)row, (uint8_t)(column / 2)};
}

hex_spots hex_pile_touchdown(const hex_pile *pile, int width, hex_move move) {
    const bool points_up = move.turn % 2 == 0;
    int column = move.column;
    int row = pile->rows;
    while (row > 0 && !has_ball_near(pile, row - 1, column, points_up ? 2 : 1) &&
           !has_ball_near(pile, row, column, points_up ? 1 : 2))
        row--;
    const int lowest = column - points_up;
    if ((lowest + row) & 1)
        column += lowest >= width - 1 ? -1 : 1;
    if (points_up)
        return (hex_spots){
            {spot_at(row + 1, column), spot_at(row, column - 1), spot_at(row, column + 1)}};
    return (hex_spots){
        {spot_at(row + 1, column + 1), spot_at(row + 1, column - 1), spot_at(row, column)}};
}

static unsigned settle_from(hex_pile *pile, int width, int row, hex_coins *coins) {
    unsigned rolls = 0;
    hex_lanes rolled = {0};
    for (hex_roll roll = {.row = row > 1 ? row : 1}; hex_pile_find_roll(pile, width, &roll);
         rolls++) {
        if (roll.is_tie)
            roll.goes_right = hex_toss(coins);
        rolled |= hex_pile_roll(pile, &roll);
    }
    hex_pile_end_settling(pile, rolled);
    return rolls;
}

unsigned hex_pile_drop(hex_pile *pile, int width, hex_move move, hex_triple triple,
                       hex_coins *coins) {
    const hex_spots spots = hex_pile_touchdown(pile, width, move);
    hex_pile_put_triple(pile, &spots, triple, move.turn);
    return settle_from(pile, width, spots.balls[HEX_TRIPLE_SIZE - 1].row, coins);
}

unsigned hex_pile_settle(hex_pile *pile, int width, hex_coins *coins) {
    return settle_from(pile, width, 1, coins);
}
