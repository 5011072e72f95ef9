#include "families/sand/puzzle.h"

#include "base/hash.h"

#include <string.h>

static const point origin = {0, 0};

lvl_status sand_puzzle_copy(const sand_puzzle *puzzle, arena *memory, sand_puzzle *twin) {
    *twin = *puzzle;
    TRY(placement_copy(&puzzle->task, memory, &twin->task));
    TRY(sand_board_copy(&puzzle->board, memory, &twin->board));
    return sand_rules_copy(&puzzle->rules, memory, &twin->rules);
}

lvl_status sand_signature(const void *puzzle, uint64_t *signature) {
    const sand_puzzle *level = puzzle;
    uint64_t hash;
    TRY(placement_signature(&level->task, origin, &hash));
    hash = hash_combine(hash, (uint64_t)level->board.width);
    hash = hash_bytes(hash, level->board.cells, sand_board_size(&level->board));
    hash = hash_combine(hash, sand_rules_signature(&level->rules));
    hash = hash_combine(hash, level->steps);
    *signature = hash_combine(hash, level->seed);
    return LVL_OK;
}

static bool same_board(const sand_board *a, const sand_board *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cells, b->cells, sand_board_size(a)) == 0;
}

lvl_status sand_is_duplicate(const void *a, const void *b, bool *same) {
    const sand_puzzle *first = a;
    const sand_puzzle *second = b;
    *same = first->steps == second->steps && first->seed == second->seed &&
            same_board(&first->board, &second->board) &&
            sand_rules_equal(&first->rules, &second->rules);
    return *same ? placement_is_same(&first->task, origin, &second->task, origin, same) : LVL_OK;
}

void sand_measure(const void *puzzle, uint32_t *width, uint32_t *height) {
    const sand_puzzle *level = puzzle;
    *width = (uint32_t)level->board.width;
    *height = (uint32_t)level->board.height;
}
