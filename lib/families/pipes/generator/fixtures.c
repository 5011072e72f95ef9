#include "families/pipes/generator/fixtures.h"

#include "families/pipes/generator/spares.h"
#include "families/pipes/generator/squares.h"

bool pipes_has_wall(const pipes_sketch *sketch, pipes_side side) {
    return pipes_opens(pipes_walls_of(&sketch->board, side.cell), side.direction);
}

bool pipes_add_wall(pipes_sketch *sketch, pipes_side side) {
    const unsigned taken = sketch->joints[side.cell] | pipes_rim_sides(sketch->lattice, side.cell);
    if (sketch->walls == sketch->plan->walls || taken >> side.direction & 1 ||
        pipes_has_wall(sketch, side) ||
        pipes_is_inside_square(sketch, side, PIPES_BIG | PIPES_BLOCK))
        return false;
    pipes_set_wall(&sketch->board, side.cell, side.direction, true);
    sketch->walls++;
    return true;
}

bool pipes_add_lock(pipes_sketch *sketch, int32_t cell) {
    if (sketch->locks == sketch->plan->locks ||
        sketch->board.marks[cell] & (PIPES_LOCKED | PIPES_IN_SQUARE))
        return false;
    sketch->board.marks[cell] |= PIPES_LOCKED;
    sketch->locks++;
    return true;
}

void pipes_remove_lock(pipes_sketch *sketch, int32_t cell) {
    sketch->locks -= (sketch->board.marks[cell] & PIPES_LOCKED) != 0;
    sketch->board.marks[cell] &= (uint8_t)~PIPES_LOCKED;
}

bool pipes_has_all_fixtures(const pipes_sketch *sketch) {
    return sketch->locks == sketch->plan->locks && sketch->walls == sketch->plan->walls;
}

static size_t list_cells(pipes_sketch *sketch, bool wet) {
    size_t count = 0;
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        if ((sketch->joints[cell] != 0) == wet)
            sketch->list[count++] = cell;
    }
    return count;
}

/* Each round gives a cell at most one wall, which spreads them out. */
static void add_walls(pipes_sketch *sketch, bool beside_wet) {
    const unsigned directions = pipes_side_count(&sketch->board, 0);
    const size_t count = list_cells(sketch, beside_wet);
    for (unsigned round = 0; round < directions; round++) {
        for (size_t i = 0; i < count && sketch->walls < sketch->plan->walls; i++) {
            const int32_t cell = pipes_draw_from(sketch->random, sketch->list, i, count);
            const unsigned first = rng_below(sketch->random, directions);
            for (unsigned turn = 0; turn < directions; turn++) {
                if (pipes_add_wall(sketch,
                                   (pipes_side){cell, (uint8_t)((first + turn) % directions)}))
                    break;
            }
        }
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
        one_can_turn |= !(sketch->board.marks[cell] & PIPES_LOCKED) &&
                        sketch->joints[cell] != pipes_all_sides(sketch->lattice, cell);
    }
}

static void lock_spares(pipes_sketch *sketch, bool blank_ones) {
    const size_t count = list_cells(sketch, false);
    uint8_t *pieces = sketch->board.pieces;
    for (size_t i = 0; i < count && sketch->locks < sketch->plan->locks; i++) {
        const int32_t cell = pipes_draw_from(sketch->random, sketch->list, i, count);
        if ((pieces[cell] == 0) == blank_ones && pipes_add_lock(sketch, cell) && blank_ones)
            pieces[cell] = pipes_random_spare(sketch);
    }
}

void pipes_add_other_fixtures(pipes_sketch *sketch) {
    if (pipes_has_all_fixtures(sketch))
        return;
    add_walls(sketch, true);
    add_walls(sketch, false);
    lock_wet_pieces(sketch);
    lock_spares(sketch, false);
    lock_spares(sketch, true);
}
