#include "families/pipes/rules/words.h"

#include "base/numbers.h"

void pipes_say_sides(const pipes_tile *tile, uint8_t sides, const char *conjunction, buffer *out) {
    size_t index = 0;
    for (unsigned rest = sides; rest; rest &= rest - 1) {
        buffer_separator(out, index++, bit_count(sides), conjunction);
        buffer_text(out, pipes_side_name(tile, lowest_bit(rest)));
    }
}

void pipes_say_channels(const pipes_tile *tile, pipes_piece piece, buffer *out) {
    for (; piece != 0; piece >>= 8) {
        pipes_say_sides(tile, (uint8_t)piece, "and", out);
        if (pipes_is_split(piece))
            buffer_text(out, ", and separately ");
    }
}

static const char *split_name(pipes_piece piece) {
    const uint8_t first = (uint8_t)piece;
    const uint8_t second = (uint8_t)(piece >> 8);
    if (piece >> 16 != 0 || bit_count(first) != 2 || bit_count(second) != 2)
        return "split piece";
    return pipes_channels_cross(first, second) ? "crossover" : "double bend";
}

static const char *shape_name(const pipes_tile *tile, pipes_piece piece) {
    if (pipes_is_split(piece))
        return split_name(piece);
    const unsigned arms = bit_count(piece);
    if (arms == 1)
        return "end";
    if (arms == 2)
        return 2 * (highest_bit(piece) - lowest_bit(piece)) == tile->side_count ? "straight"
                                                                                : "bend";
    if (tile->side_count != 4)
        return "junction";
    return arms == 3 ? "tee" : "cross";
}

void pipes_say_piece(const pipes_board *board, int32_t cell, buffer *out) {
    const uint8_t marks = board->marks[cell];
    const char *name =
        shape_name(pipes_tile_of(board, cell), pipes_piece_at(board, board->pieces, cell));
    if (marks & PIPES_IN_SQUARE)
        name = "cell";
    const char *role = marks & PIPES_PUMP ? "pump's " : marks & PIPES_DRAIN ? "drain's " : "";
    buffer_format(out, "the %s%s%s at " PIPES_CELL_FORMAT, role,
                  marks & PIPES_LOCKED ? "locked " : "", name, PIPES_CELL_PLACE(board, cell));
}

const char *pipes_goal_words(const pipes_board *board) {
    static const char *const goals[] = {
        [PIPES_NETWORK] = "Fill every pipe, with no leak.",
        [PIPES_DRAINS] = "Fill every drain, with no leak.",
        [PIPES_INLET_OUTLET] = "Reach the drain, with no fork or leak.",
        [PIPES_LOOPS] = "Join every arm to another.",
    };
    return board->leaks ? "Fill every drain. Leaks do no harm." : goals[board->kind];
}
