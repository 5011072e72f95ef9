/* Locks and walls. Each agrees with the sketch's solution, so it can only take others away. */
#include "families/pipes/generator/sketch.h"

bool pipes_add_wall(pipes_sketch *sketch, pipes_side side) {
    const unsigned unused = sketch->ground->usable[side.cell] & ~sketch->joints[side.cell];
    if (sketch->walls == sketch->plan->walls || !(unused >> side.direction & 1) ||
        pipes_has_wall(sketch, side) || pipes_is_bridged(sketch, side) ||
        pipes_is_inside_square(sketch, side, PIPES_BIG | PIPES_BLOCK))
        return false;
    pipes_set_wall(sketch->board, side.cell, side.direction, true);
    sketch->walls++;
    return true;
}

bool pipes_add_lock(pipes_sketch *sketch, int32_t cell) {
    if (sketch->locks == sketch->plan->locks ||
        sketch->board->marks[cell] & (PIPES_LOCKED | PIPES_IN_SQUARE) ||
        !pipes_may_lay(sketch, cell, pipes_piece_at(sketch->board, sketch->board->pieces, cell),
                       PIPES_LOCKED))
        return false;
    sketch->board->marks[cell] |= PIPES_LOCKED;
    sketch->locks++;
    return true;
}

void pipes_remove_lock(pipes_sketch *sketch, int32_t cell) {
    sketch->locks -= (sketch->board->marks[cell] & PIPES_LOCKED) != 0;
    sketch->board->marks[cell] &= (uint8_t)~PIPES_LOCKED;
}

bool pipes_has_all_fixtures(const pipes_sketch *sketch) {
    return sketch->locks == sketch->plan->locks && sketch->walls == sketch->plan->walls;
}

static size_t list_cells(pipes_sketch *sketch, bool wet) {
    size_t count = 0;
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        if ((sketch->joints[cell] != 0) == wet && pipes_is_inside(sketch, cell))
            sketch->list[count++] = cell;
    }
    return count;
}

static void add_wall_beside(pipes_sketch *sketch, int32_t cell) {
    const unsigned sides = pipes_sides_at(sketch, cell);
    const unsigned first = rng_below(sketch->random, sides);
    for (unsigned turn = 0; turn < sides; turn++) {
        if (pipes_add_wall(sketch, (pipes_side){cell, (uint8_t)((first + turn) % sides)}))
            return;
    }
}

/* Each round gives a cell at most one wall, which spreads them out. */
static void add_walls(pipes_sketch *sketch, bool beside_wet) {
    const pipes_tiling *tiling = pipes_tiling_of(sketch->board);
    unsigned rounds = 0;
    for (unsigned tile = 0; tile < tiling->tile_count; tile++)
        rounds = MAX(rounds, tiling->tiles[tile].side_count);
    const size_t count = list_cells(sketch, beside_wet);
    for (; rounds > 0; rounds--) {
        for (size_t i = 0; i < count && sketch->walls < sketch->plan->walls; i++)
            add_wall_beside(sketch, pipes_draw_from(sketch->random, sketch->list, i, count));
    }
}

/* Some wet piece is left free, so that the level does not start solved. */
static void lock_wet_pieces(pipes_sketch *sketch) {
    const size_t count = list_cells(sketch, true);
    bool one_can_turn = sketch->plan->bigs + sketch->plan->blocks > 0;
    for (size_t i = 0; i < count && sketch->locks < sketch->plan->locks; i++) {
        const int32_t cell = pipes_draw_from(sketch->random, sketch->list, i, count);
        if (one_can_turn)
            pipes_add_lock(sketch, cell);
        one_can_turn |= !(sketch->board->marks[cell] & PIPES_LOCKED) &&
                        sketch->joints[cell] != pipes_all_sides(sketch->lattice, cell);
    }
}

static void lock_spares(pipes_sketch *sketch, bool blank_ones) {
    const size_t count = list_cells(sketch, false);
    uint8_t *pieces = sketch->board->pieces;
    for (size_t i = 0; i < count && sketch->locks < sketch->plan->locks; i++) {
        const int32_t cell = pipes_draw_from(sketch->random, sketch->list, i, count);
        if ((pieces[cell] == 0) == blank_ones && pipes_add_lock(sketch, cell) && blank_ones)
            pieces[cell] = pipes_random_spare(sketch, cell);
    }
}

void pipes_add_other_fixtures(pipes_sketch *sketch) {
    if (pipes_has_all_fixtures(sketch))
        return;
    add_walls(sketch, true);
    add_walls(sketch, false);
    lock_wet_pieces(sketch);
    if (!pipes_has_spares(sketch->board->kind))
        return;
    lock_spares(sketch, false);
    lock_spares(sketch, true);
}
