/* What every hook of repairing needs: a board with fixes made, and where none may be. */
#include "families/pipes/formats/legend.h"
#include "families/pipes/repair/repair.h"

bool pipes_is_protected(const fix_request *request, int32_t cell) {
    if (request->area_count == 0)
        return false;
    const pipes_address address = pipes_address_of(request->puzzle, cell);
    const point place = {address.x, address.y};
    return fix_is_protected(request, place, place);
}

level_fix pipes_fix_with(unsigned kind, int32_t cell, pipes_piece piece, uint32_t cost) {
    level_fix made = {(uint16_t)kind, .target = {cell}, .cost = cost};
    for (size_t i = 0; i < COUNT_OF(made.values); i++)
        made.values[i] = (uint16_t)(piece >> 16 * i);
    return made;
}

pipes_piece pipes_piece_of_fix(level_fix made) {
    pipes_piece piece = 0;
    for (size_t i = 0; i < COUNT_OF(made.values); i++)
        piece |= (pipes_piece)made.values[i] << 16 * i;
    return piece;
}

bool pipes_can_spell(const fix_request *request, int32_t cell, pipes_piece piece, unsigned mark) {
    const pipes_board *board = request->puzzle;
    const unsigned marks = piece == 0 ? 0 : board->marks[cell] | mark;
    return !request->legend || pipes_find_symbol(request->legend->spelling,
                                                 pipes_address_of(board, cell).tile, piece, marks);
}

pipes_piece pipes_least_facing(const pipes_board *board, int32_t cell, pipes_piece piece) {
    const unsigned sides = pipes_side_count(board, cell);
    pipes_piece least = piece;
    for (unsigned turns = 1; turns < sides; turns++) {
        const pipes_piece turned = pipes_rotate_piece(piece, turns, sides);
        least = MIN(least, turned);
    }
    return least;
}

static void make_fix(pipes_board *board, level_fix made) {
    const int32_t cell = made.target[0];
    if (made.kind == PIPES_FIX_WALL) {
        pipes_set_wall(board, cell, (unsigned)made.target[1], true);
        return;
    }
    pipes_put_piece(board, board->pieces, cell, pipes_piece_of_fix(made));
    if (made.kind == PIPES_FIX_LOCK)
        board->marks[cell] |= PIPES_LOCKED;
    if (board->pieces[cell] == 0)
        board->marks[cell] &= (uint8_t)~PIPES_LOCKED;
}

pipes_board *pipes_fixed(const pipes_board *board, fix_list fixes, arena *memory) {
    pipes_board *copy = pipes_blank_board(memory, board);
    if (!copy)
        return NULL;
    pipes_copy_cells(copy, board);
    /* A lock brings the old piece, so a new piece for the same cell must come after it. */
    for (unsigned kind = PIPES_FIX_LOCK; kind <= PIPES_FIX_PIECE; kind++)
        for (size_t i = 0; i < fixes.count; i++)
            if (fixes.items[i].kind == kind)
                make_fix(copy, fixes.items[i]);
    return copy;
}
