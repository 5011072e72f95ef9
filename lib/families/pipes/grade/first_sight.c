/* The notes that a player can make before any reasoning. */
#include "base/numbers.h"
#include "families/pipes/grade/notes.h"

#include <stdlib.h>

static pipes_facings turns_of(pipes_grid grid, uint8_t piece) {
    pipes_facings facings = pipes_facing(0, piece);
    unsigned slot = 1;
    for (uint8_t turned = pipes_turn(grid, piece); turned != piece;
         turned = pipes_turn(grid, turned))
        facings |= pipes_facing(slot++, turned);
    return facings;
}

static void note_square(pipes_notes *notes, int32_t corner) {
    int32_t cells[4];
    pipes_square_cells(notes->board, corner, cells);
    for (unsigned i = 0; i < 4; i++) {
        uint8_t piece = notes->board->pieces[cells[i]];
        for (unsigned turns = 0; turns < 4; turns++, piece = pipes_turn(PIPES_SQUARE, piece)) {
            pipes_note *note = &notes->cells[cells[(i + turns) % 4]];
            note->facings |= pipes_facing(turns, piece);
            note->most_arms = (uint8_t)MAX(note->most_arms, bit_count(piece));
        }
    }
}

/* `turns` remembers the facings of each piece met so far. */
static void note_piece(pipes_notes *notes, int32_t cell, pipes_facings *turns) {
    const pipes_board *board = notes->board;
    const uint8_t piece = board->pieces[cell];
    const uint8_t marks = board->marks[cell];
    pipes_note *note = &notes->cells[cell];
    if (!turns[piece])
        turns[piece] = turns_of(board->grid, piece);
    note->most_arms = (uint8_t)bit_count(piece);
    note->facings = marks & PIPES_LOCKED ? pipes_facing(0, piece) : turns[piece];
    if (board->kind == PIPES_NETWORK || marks & (PIPES_PUMP | PIPES_DRAIN))
        return;
    if (piece == 0 || (board->kind == PIPES_INLET_OUTLET && note->most_arms > 2))
        note->facings = 0;
    note->facings |= pipes_facing(PIPES_DRY_SLOT, 0);
}

static void note_cells(pipes_notes *notes) {
    const pipes_board *board = notes->board;
    const bool is_network = board->kind == PIPES_NETWORK;
    pipes_facings turns[PIPES_FACING_SIDES + 1] = {0};
    pipes_cluster *whole = &notes->whole;
    for (int32_t cell = 0; cell < notes->lattice.cell_count; cell++) {
        const uint8_t marks = board->marks[cell];
        if (marks & (PIPES_BIG | PIPES_BLOCK))
            note_square(notes, cell);
        else if (!(marks & PIPES_IN_SQUARE))
            note_piece(notes, cell, turns);
        pipes_note *note = &notes->cells[cell];
        note->parent = cell;
        note->cluster = (pipes_cluster){.loose_arms = note->most_arms,
                                        .pumps = (marks & PIPES_PUMP) != 0,
                                        .thirst = is_network || marks & PIPES_DRAIN};
        whole->loose_arms += (int32_t)bit_count(board->pieces[cell]);
        whole->pumps += note->cluster.pumps;
        whole->thirst += is_network ? board->pieces[cell] != 0 : note->cluster.thirst;
        notes->changed[cell] = cell;
        notes->is_changed[cell] = true;
    }
    notes->changed_count = notes->lattice.cell_count;
    notes->is_forest = is_network && whole->loose_arms == 2 * (whole->thirst - whole->pumps);
}

static void close_side(pipes_notes *notes, int32_t cell, unsigned side) {
    pipes_note *note = &notes->cells[cell];
    note->known_sides |= (uint8_t)(1U << side);
    pipes_keep_facings(notes, cell, pipes_facings_where(note->facings, side, false));
}

static void close_wall(pipes_notes *notes, int32_t cell, unsigned side) {
    close_side(notes, cell, side);
    close_side(notes, pipes_step(&notes->lattice, cell, side), notes->lattice.opposite[side]);
}

static void close_rim_and_walls(pipes_notes *notes) {
    for (int32_t cell = 0; cell < notes->lattice.cell_count; cell++) {
        for (unsigned rim = pipes_rim_sides(&notes->lattice, cell); rim; rim &= rim - 1)
            close_side(notes, cell, lowest_bit(rim));
        if (notes->board->marks[cell] & PIPES_WALL_EAST)
            close_wall(notes, cell, PIPES_EAST);
        if (notes->board->marks[cell] & PIPES_WALL_SOUTH)
            close_wall(notes, cell, PIPES_SOUTH);
    }
}

lvl_status pipes_notes_start(pipes_notes *notes, const pipes_board *board, arena *memory) {
    *notes = (pipes_notes){.board = board};
    TRY(pipes_lattice_init(&notes->lattice, board, memory));
    const size_t count = (size_t)pipes_cell_count(board);
    notes->cells = ARENA_ARRAY(memory, pipes_note, count);
    notes->changed = ARENA_ARRAY(memory, int32_t, count + 1);
    notes->is_changed = ARENA_ARRAY(memory, bool, count);
    notes->news = ARENA_ARRAY(memory, pipes_news, count);
    if (!notes->cells || !notes->changed || !notes->is_changed || !notes->news)
        return LVL_ERROR_MEMORY;
    note_cells(notes);
    close_rim_and_walls(notes);
    return LVL_OK;
}

void pipes_notes_free(pipes_notes *notes) {
    free(notes->saved);
}
