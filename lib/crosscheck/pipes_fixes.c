/* Every lock, wall and piece with one channel. */
#include "crosscheck/fixes.h"
#include "families/pipes/formats/validity.h"

enum {
    ALLOW_LOCK = 1 << 0,
    ALLOW_WALL = 1 << 1,
    ALLOW_PIECE = 1 << 2,

    /* The fixes of a cell are a piece, then a wall on a side, then the lock. */
    FIRST_WALL = 1 << PIPES_MAX_DIRECTIONS,
    THE_LOCK = FIRST_WALL + PIPES_MAX_DIRECTIONS,
    FIXES_PER_CELL,
};

static size_t fix_count(const void *puzzle) {
    return (size_t)pipes_cell_count(puzzle) * FIXES_PER_CELL;
}

static bool exists(const plain_draft *draft, int32_t cell, unsigned which, unsigned kinds) {
    const pipes_board *board = draft->puzzle;
    if (which < FIRST_WALL)
        return kinds & ALLOW_PIECE && which < 1U << pipes_side_count(board, cell);
    if (which < THE_LOCK)
        return kinds & ALLOW_WALL && which - FIRST_WALL < pipes_side_count(board, cell) &&
               pipes_reachable_neighbour(board, cell, which - FIRST_WALL) > cell;
    return kinds & ALLOW_LOCK && draft->intended.bytes;
}

static lvl_status fix(plain_draft *draft, size_t number, unsigned kinds, arena *memory) {
    const pipes_board *old = draft->puzzle;
    const int32_t cell = (int32_t)(number / FIXES_PER_CELL);
    const unsigned which = (unsigned)(number % FIXES_PER_CELL);
    if (!exists(draft, cell, which, kinds)) {
        draft->puzzle = NULL;
        return LVL_OK;
    }
    pipes_board *board = pipes_blank_board(memory, old);
    uint8_t *intended = arena_copy(memory, draft->intended.bytes, draft->intended.size, 1);
    if (!board || !intended)
        return LVL_ERROR_MEMORY;
    pipes_copy_cells(board, old);
    draft->puzzle = board;
    if (which == THE_LOCK) {
        board->marks[cell] |= PIPES_LOCKED;
        pipes_put_piece(board, board->pieces, cell, pipes_piece_at(board, intended, cell));
    } else if (which >= FIRST_WALL) {
        pipes_set_wall(board, cell, which - FIRST_WALL, true);
    } else {
        pipes_put_piece(board, board->pieces, cell, which);
        if (draft->intended.bytes) {
            pipes_put_piece(board, intended, cell, which);
            draft->intended.bytes = intended;
        }
    }
    return LVL_OK;
}

static bool is_fit(const void *puzzle, const void *original) {
    (void)original;
    arena memory = {0};
    pipes_board *copy;
    const bool is_valid = pipes_checked_copy(puzzle, &memory, &copy, NULL) == LVL_OK;
    arena_free(&memory);
    return is_valid;
}

const plain_editor pipes_plain_editor = {fix_count, fix, is_fit};
