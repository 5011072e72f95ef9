/* Crossovers and double bends.
 *
 * The sketch's lattice leads straight through each channel, from the cell at one end to the cell at
 * the other, and the split cell itself is barred like one outside the outline. So growing, pruning
 * and rewiring take a channel for an ordinary joint. No two such pieces open toward each other. */
#include "families/pipes/generator/sketch.h"

#include <string.h>

enum {
    SPLIT_ARMS = 4,
    TRIES_PER_SPLIT = 40,
};

lvl_status pipes_weave_init(pipes_sketch *sketch, arena *memory) {
    const pipes_ground *open = &sketch->plan->ground;
    const int32_t cells = open->lattice.cell_count;
    pipes_ground *woven = arena_copy(memory, open, 1, sizeof *open);
    if (!woven)
        return LVL_ERROR_MEMORY;
    sketch->ground = sketch->woven = woven;
    sketch->lattice = &woven->lattice;
    woven->usable = ARENA_ARRAY(memory, uint8_t, (size_t)cells);
    woven->required = ARENA_ARRAY(memory, uint8_t, (size_t)cells);
    if (!woven->usable || !woven->required)
        return LVL_ERROR_MEMORY;
    return pipes_lattice_loosen(&woven->lattice, &open->lattice, cells, memory);
}

static void copy_ground(pipes_ground *copy, const pipes_ground *original) {
    for (int32_t cell = 0; cell < original->lattice.cell_count; cell++) {
        copy->lattice.places[cell] = *pipes_place_of(&original->lattice, cell);
        copy->usable[cell] = original->usable[cell];
        copy->required[cell] = (uint8_t)pipes_required_sides(original, cell);
    }
}

void pipes_weave_copy(pipes_sketch *copy, const pipes_sketch *original) {
    copy_ground(copy->woven, original->woven);
    copy->splits = original->splits;
}

static pipes_side end_of(const pipes_sketch *sketch, int32_t cell, unsigned arm) {
    return pipes_across(&sketch->plan->ground.lattice, cell, arm);
}

/* A wet channel keeps its joints, and is from now on a joint between its ends. */
static void weave(pipes_sketch *sketch, int32_t cell, pipes_piece piece, bool is_required) {
    pipes_ground *woven = sketch->woven;
    pipes_put_piece(sketch->board, sketch->board->pieces, cell, piece);
    pipes_ground_bar(woven, cell, ~(unsigned)pipes_arms(piece));
    woven->usable[cell] = 0;
    sketch->joints[cell] = 0;
    sketch->splits++;
    for (; piece != 0; piece >>= 8) {
        const pipes_side a = end_of(sketch, cell, lowest_bit((uint8_t)piece));
        const pipes_side b = end_of(sketch, cell, highest_bit((uint8_t)piece));
        pipes_lattice_link(&woven->lattice, a, b);
        woven->required[a.cell] |= (uint8_t)(is_required << a.direction);
        woven->required[b.cell] |= (uint8_t)(is_required << b.direction);
    }
}

static unsigned take_random_side(pipes_sketch *sketch, unsigned *sides) {
    unsigned rest = *sides;
    for (unsigned skipped = rng_below(sketch->random, bit_count(rest)); skipped > 0; skipped--)
        rest &= rest - 1;
    *sides &= ~(rest & -rest);
    return rest & -rest;
}

/* A piece for the cell that has its joints as one channel, if it has any; or 0. */
static pipes_piece draw_split(pipes_sketch *sketch, int32_t cell, bool crosses) {
    const unsigned joints = sketch->joints[cell];
    unsigned sides = sketch->ground->usable[cell];
    if (bit_count(sides) < SPLIT_ARMS || sketch->board->marks[cell] != 0 ||
        (joints != 0 && bit_count(joints) != 2) ||
        pipes_required_sides(&sketch->plan->ground, cell) != 0)
        return 0;
    for (unsigned rest = sides; rest != 0; rest &= rest - 1)
        if (pipes_is_bridged(sketch, (pipes_side){cell, (uint8_t)lowest_bit(rest)}))
            return 0;
    for (unsigned try = 0; try < PIPES_MAX_DIRECTIONS; try++) {
        unsigned left = sides & ~joints;
        uint8_t channels[] = {(uint8_t)joints, 0};
        for (size_t i = 0; i < 2; i++)
            while (bit_count(channels[i]) < 2)
                channels[i] |= (uint8_t)take_random_side(sketch, &left);
        const pipes_piece piece = pipes_add_channel(channels[0], channels[1]);
        if (pipes_channels_cross(channels[0], channels[1]) == crosses &&
            pipes_may_lay(sketch, cell, piece, 0))
            return piece;
    }
    return 0;
}

/* The sketch's list holds the sets of cells that channels join. */
static int32_t head_of_end(const pipes_sketch *sketch, int32_t cell, unsigned arm) {
    int32_t head = end_of(sketch, cell, arm).cell;
    while (sketch->list[head] != head)
        head = sketch->list[head];
    return head;
}

/* Joins the ends of each channel, unless that closes a cycle or gives a piece too many arms. */
static bool join_ends(pipes_sketch *sketch, int32_t cell, pipes_piece piece) {
    for (unsigned arms = pipes_arms(piece); arms != 0; arms &= arms - 1) {
        const int32_t end = end_of(sketch, cell, lowest_bit(arms)).cell;
        const unsigned most =
            sketch->board->kind == PIPES_INLET_OUTLET ? 2 : pipes_usual_arms(sketch, end);
        if (bit_count(sketch->woven->required[end]) >= most)
            return false;
    }
    const uint8_t first = (uint8_t)piece;
    const uint8_t second = (uint8_t)(piece >> 8);
    const int32_t joined = head_of_end(sketch, cell, lowest_bit(first));
    sketch->list[joined] = head_of_end(sketch, cell, highest_bit(first));
    const int32_t a = head_of_end(sketch, cell, lowest_bit(second));
    const int32_t b = head_of_end(sketch, cell, highest_bit(second));
    if (sketch->list[joined] == joined || a == b) {
        sketch->list[joined] = joined;
        return false;
    }
    sketch->list[a] = b;
    return true;
}

static bool add_splits(pipes_sketch *sketch, int32_t count, bool crosses, bool is_required) {
    const int32_t patience = TRIES_PER_SPLIT * count;
    for (int32_t tries = 2 * patience; count > 0 && tries > 0; tries--) {
        const int32_t cell = pipes_random_cell(sketch);
        /* A decoy misleads more on the water's way, so every other one is sought there at first. */
        if (!is_required && count % 2 == 1 && tries > patience && sketch->joints[cell] == 0)
            continue;
        const pipes_piece piece = draw_split(sketch, cell, crosses);
        if (piece != 0 && (!is_required || join_ends(sketch, cell, piece))) {
            weave(sketch, cell, piece, is_required);
            count--;
        }
    }
    return count == 0;
}

void pipes_lay_splits(pipes_sketch *sketch, int32_t crossovers, int32_t double_bends) {
    copy_ground(sketch->woven, &sketch->plan->ground);
    memset(sketch->board->pieces, 0, pipes_pieces_size(sketch->board));
    sketch->splits = 0;
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++)
        sketch->list[cell] = cell;
    add_splits(sketch, double_bends, false, true);
    add_splits(sketch, crossovers, true, true);
}

void pipes_release_splits(pipes_sketch *sketch) {
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++)
        sketch->woven->required[cell] = (uint8_t)pipes_required_sides(&sketch->plan->ground, cell);
}

uint8_t pipes_wet_arms(const pipes_sketch *sketch, int32_t cell) {
    unsigned wet = sketch->joints[cell];
    for (unsigned arms = pipes_has_split(sketch, cell) ? sketch->board->pieces[cell] : 0; arms != 0;
         arms &= arms - 1) {
        const pipes_side end = end_of(sketch, cell, lowest_bit(arms));
        wet |= pipes_opens(sketch->joints[end.cell], end.direction) ? arms & -arms : 0;
    }
    return (uint8_t)wet;
}

static bool is_crossing(const pipes_sketch *sketch, int32_t cell) {
    const pipes_piece piece = pipes_piece_at(sketch->board, sketch->board->pieces, cell);
    return pipes_channels_cross((uint8_t)piece, (uint8_t)(piece >> 8)) &&
           pipes_wet_arms(sketch, cell) == pipes_arms(piece);
}

int32_t pipes_count_crossings(const pipes_sketch *sketch) {
    int32_t count = 0;
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++)
        count += sketch->joints[cell] == 0 && is_crossing(sketch, cell);
    return count;
}

/* Leaves the cell its wet channel as a plain piece, if it has one. */
static void unsplit(pipes_sketch *sketch, int32_t cell) {
    const uint8_t wet = pipes_wet_arms(sketch, cell);
    pipes_put_piece(sketch->board, sketch->board->pieces, cell, wet);
    sketch->joints[cell] = wet;
    for (unsigned arms = wet; arms != 0; arms &= arms - 1) {
        const pipes_side end = end_of(sketch, cell, lowest_bit(arms));
        if (sketch->inflow[end.cell] != end.direction)
            sketch->inflow[cell] = (uint8_t)lowest_bit(arms);
    }
}

bool pipes_add_decoys(pipes_sketch *sketch) {
    const pipes_board *board = sketch->board;
    copy_ground(sketch->woven, &sketch->plan->ground);
    sketch->splits = 0;
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        if (is_crossing(sketch, cell))
            weave(sketch, cell, pipes_piece_at(board, board->pieces, cell), false);
        else if (pipes_has_split(sketch, cell))
            unsplit(sketch, cell);
    }
    return add_splits(sketch, sketch->plan->crossovers - sketch->splits, true, false) &&
           add_splits(sketch, sketch->plan->double_bends, false, false);
}
