/* What every hook of repairing needs: a board with edits made, and where none may be. */
#include "families/pipes/repair/repair.h"

bool pipes_is_protected(const edit_request *request, int32_t cell) {
    if (request->area_count == 0)
        return false;
    const pipes_address address = pipes_address_of(request->puzzle, cell);
    const point place = {address.x, address.y};
    return edit_is_protected(request, place, place);
}

uint8_t pipes_least_facing(const pipes_board *board, int32_t cell, uint8_t piece) {
    const unsigned sides = pipes_side_count(board, cell);
    uint8_t least = piece;
    for (unsigned turns = 1; turns < sides; turns++)
        least = MIN(least, pipes_rotate(piece, turns, sides));
    return least;
}

pipes_board *pipes_edited(const pipes_board *board, edit_list edits, arena *memory) {
    pipes_board *copy = pipes_blank_board(memory, board);
    if (!copy)
        return NULL;
    pipes_copy_cells(copy, board);
    for (size_t i = 0; i < edits.count; i++) {
        const level_edit made = edits.items[i];
        const int32_t cell = made.target[0];
        if (made.kind == PIPES_EDIT_WALL) {
            pipes_set_wall(copy, cell, (unsigned)made.target[1], true);
            continue;
        }
        copy->pieces[cell] = (uint8_t)made.values[0];
        if (made.kind == PIPES_EDIT_LOCK)
            copy->marks[cell] |= PIPES_LOCKED;
        if (copy->pieces[cell] == 0)
            copy->marks[cell] &= (uint8_t)~PIPES_LOCKED;
    }
    return copy;
}
